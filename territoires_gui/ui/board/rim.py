"""The edge of a tablet lying flat, where each mat faces its player.

A place runs from 0 to 1 clockwise, a quarter for each side: bottom, left, top, right.
"""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QTransform

DEPTH = 76
MAT = QSizeF(228, 64)
_STEPS = 240
# How many sit at the near long side, a short side, the far long side and the other short side.
_SEATED = {
    2: (1, 0, 1, 0),
    3: (1, 1, 0, 1),
    4: (1, 1, 1, 1),
    5: (2, 1, 1, 1),
    6: (2, 1, 2, 1),
    7: (3, 1, 2, 1),
    8: (3, 1, 3, 1),
}


class Spot(NamedTuple):
    """A box turned about its middle."""

    box: QRectF
    angle: float = 0

    def point(self, x: float, y: float) -> QPointF:
        """In the scene, from the box's middle as its player sees it."""
        return self.box.center() + QTransform().rotate(self.angle).map(QPointF(x, y))

    @property
    def covers(self) -> QRectF:
        half = self.box.size() / 2
        corners = self.point(-half.width(), -half.height()), self.point(half.width(), half.height())
        return QRectF(*corners).normalized()


def usual_places(players: int, portrait: bool) -> tuple[float, ...]:
    return tuple(
        ((side + portrait) % 4 + (index + 0.5) / count) / 4
        for side, count in enumerate(_SEATED[players])
        for index in range(count)
    )


def spot(whole: QRectF, place: float) -> Spot:
    side, along = divmod(place % 1 * 4, 1)
    upright = side % 2 == 0
    length, depth = (whole.width(), whole.height()) if upright else (whole.height(), whole.width())
    # The corners belong to the top and bottom sides.
    reach = length / 2 - MAT.width() / 2 - (6 if upright else DEPTH)
    across = max(-reach, min(reach, (0.5 - along) * length))
    box = QRectF(QPointF(), MAT)
    box.moveCenter(Spot(whole, side * 90).point(across, depth / 2 - DEPTH / 2))
    return Spot(box, side * 90)


def nearest_free(whole: QRectF, point: QPointF, taken: Sequence[float]) -> float:
    others = [spot(whole, place).covers.adjusted(-2, -2, 2, 2) for place in taken]

    def cost(place: float) -> tuple[bool, float]:
        tried = spot(whole, place)
        crowded = any(tried.covers.intersects(other) for other in others)
        return crowded, QLineF(tried.box.center(), point).length()

    return min((step / _STEPS for step in range(_STEPS)), key=cost)


def spread(whole: QRectF, places: Sequence[float]) -> tuple[float, ...]:
    """Places chosen in a larger window may collide in this one: the later mat gives way."""
    settled: list[float] = []
    for place in places:
        mine = spot(whole, place)
        crowded = any(mine.covers.intersects(spot(whole, other).covers) for other in settled)
        settled.append(nearest_free(whole, mine.box.center(), settled) if crowded else place)
    return tuple(settled)
