"""The QR code."""

from functools import lru_cache

import segno
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from territoires_gui.ui import art, theme


def draw_code(painter: QPainter, box: QRectF, url: str) -> None:
    image, side = _modules(url), min(box.width(), box.height())
    art.draw_card(painter, art.square(box.center(), side), QColor(Qt.GlobalColor.white))
    # Whole pixels to a module: uneven ones are harder for a camera.
    pixels = abs(painter.deviceTransform().determinant()) ** 0.5
    modules = image.width() + 8  # with the blank margin that the standard asks for
    step = max(1, int(side * pixels / modules)) / pixels
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.drawImage(art.square(QPointF(box.center()), step * image.width()), image)
    painter.restore()


@lru_cache(maxsize=4)
def _modules(url: str) -> QImage:
    matrix = segno.make_qr(url, error="m").matrix
    image = QImage(len(matrix), len(matrix), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    for y, row in enumerate(matrix):
        for x in (x for x, dark in enumerate(row) if dark):
            image.setPixelColor(x, y, theme.NIGHT)
    return image
