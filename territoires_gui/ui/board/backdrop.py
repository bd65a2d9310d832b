"""The map and the dark frame round it, painted once for each size."""

from collections.abc import Collection

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPixmap

from territoires_gui.model.setup import Continent
from territoires_gui.ui import theme
from territoires_gui.ui.board.atlas import Atlas
from territoires_gui.ui.board.layout import Layout


class Backdrop:
    def __init__(self) -> None:
        self.atlas = Atlas()
        self._map = QPixmap()
        self._drawn = QRectF()  # what the pixmap shows, in map units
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
        pixels = painter.deviceTransform().mapRect(layout.land).toRect().size()
        seen = layout.to_scene.inverted()[0].mapRect(layout.land)
        wanted = (pixels, seen, in_play)
        if wanted != self._drawn_for and not (hurried and self._drawn_for):
            self._render(pixels, seen, in_play)
            self._drawn_for = wanted
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.fillRect(layout.whole.adjusted(-2, -2, 2, 2), theme.NIGHT)
        painter.fillRect(layout.land.adjusted(-1, -1, 1, 1), QColor("#7c6535"))
        painter.setClipRect(layout.land)
        painter.drawPixmap(layout.to_scene.mapRect(self._drawn), self._map, self._map.rect())
        if lit:
            painter.setTransform(layout.to_scene, combine=True)
            self.atlas.light(painter, lit)
        painter.restore()

    def _render(self, pixels: QSize, seen: QRectF, in_play: Collection[Continent]) -> None:
        self._map = QPixmap()  # the old one goes before the new one comes
        self._map, self._drawn = QPixmap(pixels), seen
        with QPainter(self._map) as painter:
            painter.scale(pixels.width() / seen.width(), pixels.height() / seen.height())
            painter.translate(-seen.topLeft())
            self.atlas.paint(painter, seen, in_play)
