"""Where things are on the map, as packaging/draw_map.py baked it. Units are pixels of world.jpg."""

import json
from functools import cached_property

from PySide6.QtCore import QObject, QPoint, QPointF, QRect, QRectF, Signal, Slot
from PySide6.QtGui import QImage
from PySide6.QtQml import QmlElement, QmlSingleton, QQmlEngine

from territoires_gui.paths import resource

QML_IMPORT_NAME = "Territoires"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
@QmlSingleton
class Atlas(QObject):
    """A `shape` is "wide" or "tall": that of the room that the map has."""

    painted = Signal(str)  # "image://map/" and this can be read now

    def __init__(self) -> None:
        from territoires_gui.ui.board.map_painter import MapPainter  # the bare map needs none

        super().__init__()
        self.places = json.loads(resource("map/places.json").read_bytes())
        self._boxes = {land: _rect(box) for land, box in self.places["washes"].items()}
        self._painter = MapPainter(self.places["tile"], self._boxes)

    @staticmethod
    def create(engine: QQmlEngine) -> "Atlas":
        """Qt calls it once for each engine that shows a board."""
        atlas = Atlas()
        engine.addImageProvider("map", atlas._painter)
        return atlas

    @Slot(str)
    def paint(self, asked: str) -> None:
        self._painter.start(asked, self.painted.emit)

    @Slot(str, result=QRectF)
    def frame(self, shape: str) -> QRectF:
        """What must be in sight."""
        return QRectF(_rect(self.places[shape]["frame"]))

    @Slot(str, result=QRectF)
    def box(self, continent: str) -> QRectF:
        return QRectF(self._boxes[continent])

    @Slot(str, str, str, result=QPointF)
    def mark(self, shape: str, continent: str, name: str) -> QPointF:
        """The middle of its "title" or its challengers' "camp", or the foot of its "holder"."""
        mark = self.places[shape][continent][name]
        return QPointF(mark["x"], mark["y"])

    @Slot(QPointF, result=str)
    def continentAt(self, point: QPointF) -> str:
        """Coastal waters count as the nearest land, and the open sea is ""."""
        scale = self._regions.width() / self.places["width"]
        pixel = QPoint(round(point.x() * scale - 0.5), round(point.y() * scale - 0.5))
        number = self._regions.pixelIndex(pixel) if self._regions.valid(pixel) else 0
        return str(("", *self._boxes)[number])

    @cached_property
    def _regions(self) -> QImage:
        return QImage(str(resource("map/regions.png")))


def _rect(box: dict[str, int]) -> QRect:
    return QRect(box["x"], box["y"], box["width"], box["height"])
