"""The map and the dark frame round it. The map is painted once for each size, then copied.

The view's own CacheBackground would hold a second, larger copy, and lose it each time the
continents light up.
"""

from collections.abc import Collection

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPixmap, QRegion, QTransform

from territoires_gui.model.setup import Continent
from territoires_gui.ui import theme
from territoires_gui.ui.board.atlas import Atlas
from territoires_gui.ui.board.layout import Layout

_RULE = QColor("#7c6535")


class Backdrop:
    def __init__(self) -> None:
        self.atlas = Atlas()
        self.forget()

    def forget(self) -> None:
        self._map = QPixmap()
        self._drawn_for: object = None

    def paint(
        self,
        painter: QPainter,
        layout: Layout,
        in_play: Collection[Continent],
        lit: Collection[Continent],
        hurried: bool,
    ) -> None:
        """In a hurry, as while the window is resized, the last picture is stretched instead."""
        ratio = painter.device().devicePixelRatioF()
        to_pixels = painter.transform() * QTransform.fromScale(ratio, ratio)
        land = to_pixels.mapRect(layout.land).toRect()
        seen = layout.to_scene.inverted()[0].mapRect(layout.land)
        wanted = (land.size(), seen, in_play)
        if wanted != self._drawn_for and not (hurried and self._drawn_for):
            self._render(land.size(), seen, in_play)
            self._drawn_for = wanted

        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        to_scene = painter.transform()
        # In whole device pixels, so that the map is copied and not resampled.
        painter.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        whole, line = to_pixels.mapRect(layout.whole).toRect(), round(to_pixels.m11())
        edged = land.adjusted(-line, -line, line, line)
        for outer, inner, colour in (
            (whole.adjusted(-2, -2, 2, 2), edged, theme.NIGHT),
            (edged, land, _RULE),
        ):
            for strip in QRegion(outer).subtracted(QRegion(inner)):  # type: ignore[attr-defined]
                painter.fillRect(strip, colour)
        painter.drawPixmap(land, self._map)
        if lit:
            painter.setTransform(layout.to_scene * to_scene)
            self.atlas.light(painter, seen, lit)
        painter.restore()

    def _render(self, pixels: QSize, seen: QRectF, in_play: Collection[Continent]) -> None:
        self.forget()  # the old one goes before the new one comes
        self._map = QPixmap(pixels)
        with QPainter(self._map) as painter:
            painter.scale(pixels.width() / seen.width(), pixels.height() / seen.height())
            painter.translate(-seen.topLeft())
            self.atlas.paint(painter, seen, in_play)
