"""Small shaded pieces are slow to paint and quick to copy, so each is painted once a size."""

import math
from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPaintEngine, QPainter, QTransform

_LARGEST = 256  # pixels; larger ones are rare, and dear to keep
_SHADOW = 0.06  # of the side: how far a piece may overhang its box


def stamp(painter: QPainter, box: QRectF, draw: Callable[..., None], *about: object) -> None:
    """As `draw(painter, box, *about)`, for a drawing that fills the box's largest square."""
    placing, ratio = painter.transform(), painter.device().devicePixelRatioF()
    side = round(min(box.width(), box.height()) * placing.m11() * ratio)
    on_pixels = painter.paintEngine().type() == QPaintEngine.Type.Raster
    if not on_pixels or placing.isRotating() or not 0 < side <= _LARGEST:
        draw(painter, box, *about)
        return
    image = _image(side, draw, about)
    corner = placing.map(box.center()) * ratio - QPointF(image.width(), image.height()) / 2
    painter.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
    painter.drawImage(corner.toPoint(), image)
    painter.setTransform(placing)


@lru_cache(maxsize=48)
def _image(side: int, draw: Callable[..., None], about: tuple[object, ...]) -> QImage:
    margin = math.ceil(side * _SHADOW)
    image = QImage(side + 2 * margin, side + 2 * margin, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter, QRectF(margin, margin, side, side), *about)
    return image
