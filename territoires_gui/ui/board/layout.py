"""Where each part of the board goes, in layout units, for a size and a number of players."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QTransform

from territoires_gui.model.setup import Continent
from territoires_gui.ui.art import inset, square
from territoires_gui.ui.board import rim
from territoires_gui.ui.board.atlas import project
from territoires_gui.ui.board.rim import Spot

HEADER = 60
GAP = 8
PLAQUE = QSizeF(244, 102)
RIBBON = 28
WARNING = QSizeF(384, 56)
MARKER = QSizeF(64, 68)
_PROMPT = 40
_LEAST_MAT = 186
_LEAST_SPAN = 36  # degrees of latitude
# A plaque and all that can hang under it.
_STACK = PLAQUE.height() + RIBBON + WARNING.height() + 10
# Longitude and latitude of each plaque's middle, then the view's middle and its width in degrees.
_WIDE = {Continent.EUROPE: (20, 50.5), Continent.AFRICA: (4, 28), Continent.ASIA: (56, 36)}
_TALL = {Continent.EUROPE: (21, 53), Continent.AFRICA: (4, 17), Continent.ASIA: (46, 36)}
_WIDE_VIEW, _TALL_VIEW = (24, 37, 96), (24, 34, 70)


@dataclass(frozen=True)
class Layout:
    whole: QRectF
    header: QRectF
    land: QRectF  # the part of the map that nothing covers
    prompt: QRectF
    gold: QRectF
    mats: Sequence[Spot]
    to_scene: QTransform  # from map units
    plaques: Mapping[Continent, QRectF]

    @property
    def portrait(self) -> bool:
        return self.whole.height() > self.whole.width()

    def socket(self, continent: Continent) -> QRectF:
        plaque = self.plaques[continent]
        return square(QPointF(plaque.right() - 44, plaque.y() + 39), 60)

    def under(self, continent: Continent, size: QSizeF, drop: float) -> QRectF:
        """A box this far below a plaque, kept on the map."""
        plaque = self.plaques[continent]
        box = QRectF(QPointF(plaque.center().x() - size.width() / 2, plaque.bottom() + drop), size)
        return _kept_in(box, inset(self.land, GAP, 0))

    def markers(self, continent: Continent, count: int, drop: float) -> list[QRectF]:
        """Beside the plaque, on its landward side; Asia's go under it, `drop` below."""
        plaque, width, height = self.plaques[continent], MARKER.width(), MARKER.height()
        if continent is Continent.ASIA:
            step = min(width, WARNING.width() / max(count, 1))
            row = self.under(continent, QSizeF(step * count, height), drop)
            return [QRectF(row.x() + i * step, row.y(), step, height) for i in range(count)]
        rows = self.marker_rows(continent, count)
        across = max(1, math.ceil(count / rows))
        width = min(width, self._marker_room(continent) / across)
        if continent is Continent.EUROPE:
            first, step = plaque.x() - GAP - width, -width
        else:
            first, step = plaque.right() + GAP, width
        top = plaque.y() + (16 if rows == 1 else -4)
        return [
            QRectF(first + i % across * step, top + i // across * height, width, height)
            for i in range(count)
        ]

    def marker_rows(self, continent: Continent, count: int) -> int:
        if continent is Continent.ASIA:
            return 1
        return 1 if count <= min(4, self._marker_room(continent) // MARKER.width()) else 2

    def _marker_room(self, continent: Continent) -> float:
        plaque = self.plaques[continent]
        if continent is Continent.EUROPE:
            return plaque.x() - self.land.x() - GAP
        limit = self.land.right() if self.portrait else self.under(Continent.ASIA, WARNING, 0).x()
        return limit - plaque.right() - GAP


def arrange(
    size: QSizeF, players: int, atlas: QRectF, places: Sequence[float] | None, watching: bool
) -> Layout:
    """With `places`, mats go round the edge; without, along the bottom."""
    whole = QRectF(QPointF(), size)
    portrait = size.height() > size.width()
    frame = whole if places is None else inset(whole, rim.DEPTH)
    inner = inset(frame, 12, GAP)
    gold = QRectF(0, 0, 0 if watching else 240 if inner.width() > 1100 else 204, 56)
    gold.moveBottomRight(inner.bottomRight())
    beside_gold = inner.width() - gold.width() - GAP * bool(gold.width())
    if places is not None:
        mats = [rim.spot(whole, place) for place in places]
        prompt = QRectF(inner.x(), gold.y(), beside_gold, gold.height())
        footer = prompt.y() - GAP
    elif portrait:
        gold.moveTop(inner.bottom() - gold.height())
        prompt = QRectF(inner.x(), gold.y(), beside_gold, gold.height())
        mats = _rows(inner.x(), prompt.y() - GAP, inner.width(), players)
        footer = mats[0].box.y() - GAP
    else:
        mats = _rows(inner.x(), inner.bottom(), beside_gold, players)
        gold.setTop(mats[0].box.y())
        prompt = QRectF(inner.x(), gold.y() - _PROMPT, inner.width(), _PROMPT)
        footer = prompt.y()

    header = QRectF(frame.x(), frame.y(), frame.width(), HEADER)
    land = QRectF(header.bottomLeft(), QPointF(frame.right(), footer))
    to_scene = _framing(land, atlas, _TALL_VIEW if portrait else _WIDE_VIEW)
    plaques = _plaques(land, to_scene, portrait)
    return Layout(whole, header, land, prompt, gold, mats, to_scene, plaques)


def _rows(left: float, bottom: float, width: float, players: int) -> list[Spot]:
    rows = math.ceil(players / max(1, int((width + GAP) // (_LEAST_MAT + GAP))))
    across = math.ceil(players / rows)
    step, height = min((width + GAP) / across, 340), 72 if rows == 1 else 58
    top = bottom - rows * (height + 6) + 6
    return [
        Spot(QRectF(left + i % across * step, top + i // across * (height + 6), step - GAP, height))
        for i in range(players)
    ]


def _framing(land: QRectF, atlas: QRectF, view: tuple[float, float, float]) -> QTransform:
    lon, lat, degrees = view
    wished = min(
        land.width() / project(degrees, 0).x(), land.height() / project(0, -_LEAST_SPAN).y()
    )
    zoom = max(wished, land.width() / atlas.width(), land.height() / atlas.height())
    seen = QRectF(QPointF(), land.size() / zoom)
    seen.moveCenter(project(lon, lat))
    corner = _kept_in(seen, atlas).topLeft()
    framing = QTransform().translate(land.x(), land.y()).scale(zoom, zoom)
    return framing.translate(-corner.x(), -corner.y())


def _plaques(land: QRectF, to_scene: QTransform, portrait: bool) -> dict[Continent, QRectF]:
    boxes = {}
    for continent, degrees in (_TALL if portrait else _WIDE).items():
        box = QRectF(QPointF(), PLAQUE)
        box.moveCenter(to_scene.map(project(*degrees)))
        below = _STACK - PLAQUE.height() + (MARKER.height() if continent is Continent.ASIA else 0)
        boxes[continent] = _kept_in(box, land.adjusted(GAP, 6, -GAP, -below - 4))
    europe, africa, asia = boxes.values()
    europe.moveLeft(max(europe.x(), land.x() + 4 * MARKER.width() + GAP))
    if portrait:
        # One column: each keeps clear of what may hang from the one above.
        africa.moveTop(max(africa.y(), min(asia.y() + _STACK + 76, land.bottom() - _STACK - 4)))
        asia.moveTop(min(asia.y(), africa.y() - _STACK - 76))
    above = asia if portrait else africa
    europe.moveTop(max(land.y() + 6, min(europe.y(), above.y() - _STACK - 6)))
    return boxes


def _kept_in(box: QRectF, area: QRectF) -> QRectF:
    x = max(area.x(), min(box.x(), area.right() - box.width()))
    y = max(area.y(), min(box.y(), area.bottom() - box.height()))
    return QRectF(QPointF(x, y), box.size())
