"""The ancient world: where things are on it, and how it is painted.

packaging/draw_map.py bakes everything that is slow. Soft washes are small images, enlarged; every
line is a vector, and so sharp on any screen.
"""

import math
import struct
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import accumulate
from xml.etree import ElementTree

from PySide6.QtCore import QByteArray, QDataStream, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QTransform,
)
from PySide6.QtSvg import QSvgRenderer

from territoires_gui.model.state import Continent
from territoires_gui.paths import resource

# In map units, each about a pixel of a 1080p screen.
GLOW_MARGIN = 24
_DEGREE_EAST = 20
_DEGREE_NORTH = 23
_REACH = _DEGREE_EAST / 2
_HATCH_GAP = 13

_BEYOND = QColor("#10222b")
_COAST = QColor(58, 42, 24, 215)
_VEIL = QColor(52, 65, 72, 222)
_HATCH = QColor("#2c383e")


def project(lon: float, lat: float) -> QPointF:
    """Degrees to map units. Equirectangular, true to shape at 30° north; y grows southward."""
    return QPointF(lon * _DEGREE_EAST, -lat * _DEGREE_NORTH)


class Atlas:
    def __init__(self) -> None:
        self.bounds, self._shapes = _world()

    def continent_at(self, point: QPointF) -> Continent | None:
        """The continent under a point, or else the nearest within about half a degree."""
        if not self.bounds.contains(point):
            return None
        # Level with a flat stretch of coast, Qt miscounts crossings: keep off the vertices' grid.
        point = QPointF(point.x(), round(point.y(), 1) + 0.05)
        for continent, shape in self._shapes.items():
            if shape.contains(point):
                return continent
        for reach in (_REACH / 4, _REACH / 2, _REACH):
            around = QRectF(point.x() - reach, point.y() - reach, 2 * reach, 2 * reach)
            for continent, shape in self._shapes.items():
                if shape.intersects(around):
                    return continent
        return None

    def paint(self, painter: QPainter, visible: QRectF, in_play: Collection[Continent]) -> None:
        """Cover `visible` with sea and land. The painter maps map units to the device."""
        if not self.bounds.contains(visible):
            painter.fillRect(visible, _BEYOND)
        with _clipped(painter, visible & self.bounds):
            painter.drawImage(self.bounds, _image("sea"))
            for continent, shape in self._shapes.items():
                painter.fillPath(shape, _stretched(_image(continent), shape.boundingRect()))
            QSvgRenderer(str(resource("map/ornaments.svg"))).render(painter, self.bounds)
            for continent, shape in self._shapes.items():
                if continent not in in_play:
                    painter.fillPath(shape, _tiled(painter, _hatching(_zoom(painter))))
                _outline(painter, shape, _COAST)
            painter.fillRect(self.bounds, _tiled(painter, _image("grain")))

    def light(self, painter: QPainter, visible: QRectF, lit: Collection[Continent]) -> None:
        """Make these continents glow, over what `paint` drew. Cheap enough for a drag frame."""
        with _clipped(painter, visible):
            # Brightens the land and leaves its dark coastline sharp.
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Overlay)
            for continent in lit:
                area = self._shapes[continent].boundingRect()
                area.adjust(-GLOW_MARGIN, -GLOW_MARGIN, GLOW_MARGIN, GLOW_MARGIN)
                painter.drawImage(area, _glow(continent))


@cache
def _world() -> tuple[QRectF, dict[Continent, QPainterPath]]:
    """The only part kept in memory: pictures and ornaments are read again for each painting."""
    svg = ElementTree.parse(resource("map/continents.svg")).getroot()
    x, y, width, height = map(float, svg.attrib["viewBox"].split())
    shapes = {Continent(path.attrib["id"]): _shape(path.attrib["d"]) for path in svg}
    return QRectF(x, y, width, height), shapes


@cache
def _glow(continent: Continent) -> QImage:
    return _image(f"{continent}-glow")


def _shape(data: str) -> QPainterPath:
    """Read "M x y l dx dy ...". A stream fills a polygon far faster than a QPointF at a time."""
    shape = QPainterPath()
    for ring in data.replace("l", " ").split("M")[1:]:
        values = list(map(float, ring.split()))
        values[0::2], values[1::2] = accumulate(values[0::2]), accumulate(values[1::2])
        packed = struct.pack(f">I{len(values)}d", len(values) // 2, *values)
        polygon = QPolygonF()
        QDataStream(QByteArray(packed)) >> polygon
        shape.addPolygon(polygon)
    return shape


def _image(name: str) -> QImage:
    """Load a palette image into a format that Qt enlarges quickly."""
    image = QImage(str(resource(f"map/{name}.png")))
    if image.hasAlphaChannel():
        return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
    return image.convertToFormat(QImage.Format.Format_RGB32)


@contextmanager
def _clipped(painter: QPainter, area: QRectF) -> Iterator[None]:
    painter.save()
    painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    # Fills are much quicker without, and the coastline hides their steps.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    try:
        yield
    finally:
        painter.restore()


def _zoom(painter: QPainter) -> float:
    """Device pixels to a map unit."""
    return math.sqrt(abs(painter.deviceTransform().determinant()))


def _stretched(image: QImage, area: QRectF) -> QBrush:
    brush = QBrush(image)
    place = QTransform.fromTranslate(area.x(), area.y())
    brush.setTransform(place.scale(area.width() / image.width(), area.height() / image.height()))
    return brush


def _tiled(painter: QPainter, image: QImage) -> QBrush:
    """A brush that repeats an image pixel for pixel, whatever the zoom."""
    brush = QBrush(image)
    brush.setTransform(painter.deviceTransform().inverted()[0])
    return brush


def _hatching(zoom: float) -> QImage:
    gap = max(6, round(_HATCH_GAP * zoom))
    side = 8 * gap
    tile = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    tile.fill(_VEIL)
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(_HATCH, gap / 6))
        for x in range(0, 2 * side + 1, gap):
            painter.drawLine(x + gap, -gap, x - side - gap, side + gap)
    return tile


def _outline(painter: QPainter, shape: QPainterPath, colour: QColor) -> None:
    """Thicken the line by repeating a hairline: Qt is many times slower with a wider pen."""
    zoom = _zoom(painter)
    nudges = [(0.0, 0.0)] if zoom < 1.5 else [(0, -0.5), (0.45, 0.3), (-0.45, 0.3)]
    for x, y in nudges:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(x / zoom, y / zoom)
        painter.strokePath(shape, QPen(colour, 0))
        painter.restore()
