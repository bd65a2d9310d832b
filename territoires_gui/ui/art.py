"""The pieces: pawns, coins, and the signs of a city's figures. Each fills the box it is given."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QRadialGradient,
    QTransform,
)

from territoires_gui.model.setup import Colour, Emblem, Player
from territoires_gui.model.state import Figure
from territoires_gui.ui import theme
from territoires_gui.ui.stamps import stamp
from territoires_gui.ui.text import draw_text

_ORIGIN = QPointF()
_SHADOW = QColor(0, 0, 0, 70)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def inset(box: QRectF, by: float, down: float | None = None) -> QRectF:
    down = by if down is None else down
    return box.adjusted(by, down, -by, -down)


def draw_card(
    painter: QPainter,
    box: QRectF,
    fill: QColor | None,
    edge: QColor | None = None,
    radius: float = 12,
    line: float = 1.5,
) -> None:
    painter.setPen(QPen(edge, line) if edge else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QBrush(fill) if fill else QBrush())
    painter.drawRoundedRect(inset(box, line / 2) if edge else box, radius, radius)


def draw_parchment(painter: QPainter, box: QRectF, radius: float = 14) -> None:
    draw_card(painter, box.translated(0, 4), _SHADOW, radius=radius)
    draw_card(painter, box, theme.PAPER, theme.SEPIA, radius)
    draw_card(painter, inset(box, 4), None, QColor(150, 115, 60, 90), radius - 3, 1)


@contextmanager
def _unit(painter: QPainter, box: QRectF) -> Iterator[None]:
    """Draw from -1 to 1 in the largest square that the box holds."""
    painter.save()
    painter.translate(box.center())
    half = min(box.width(), box.height()) / 2
    painter.scale(half, half)
    painter.setPen(Qt.PenStyle.NoPen)
    yield
    painter.restore()


def _disc(painter: QPainter, radius: float, brush: QColor | QRadialGradient) -> None:
    painter.setBrush(brush)
    painter.drawEllipse(_ORIGIN, radius, radius)


def _lit(light: QColor, dark: QColor) -> QRadialGradient:
    gradient = QRadialGradient(QPointF(-0.35, -0.45), 1.45)
    gradient.setColorAt(0, light)
    gradient.setColorAt(1, dark)
    return gradient


def _polygon(*points: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
    path.closeSubpath()
    return path


def _round(*radii: float) -> QPainterPath:
    turn = math.tau / len(radii)
    return _polygon(
        *((r * math.sin(i * turn), -r * math.cos(i * turn)) for i, r in enumerate(radii))
    )


def _circle(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    # Drawn large: path subtraction flattens curves to a fixed tolerance.
    path.addEllipse(QPointF(x * 100, y * 100), radius * 100, radius * 100)
    return path


@cache
def _emblem(emblem: Emblem) -> QPainterPath:
    small = QTransform.fromScale(0.01, 0.01)
    match emblem:
        case Emblem.TRIANGLE:
            return _round(0.58, 0.58, 0.58)
        case Emblem.DIAMOND:
            return _round(0.58, 0.44, 0.58, 0.44)
        case Emblem.STAR:
            return _round(*(0.6, 0.26) * 5)
        case Emblem.HEXAGON:
            return _round(*(0.5,) * 6)
        case Emblem.MOON:
            return small.map(_circle(0, 0, 0.52).subtracted(_circle(0.26, -0.14, 0.43)))
        case Emblem.RING:
            return small.map(_circle(0, 0, 0.5).subtracted(_circle(0, 0, 0.27)))
        case Emblem.CROWN:
            right = ((0.22, -0.02), (0.5, -0.32), (0.38, 0.36))
            return _polygon((0, -0.48), *right, *((-x, y) for x, y in reversed(right)))
        case Emblem.BOLT:
            half = ((0.2, -0.62), (0.1, -0.12), (0.4, -0.12))
            return _polygon(*half, *((-x, -y) for x, y in half))


def draw_pawn(painter: QPainter, box: QRectF, player: Player, faded: bool = False) -> None:
    stamp(painter, box, _pawn, player.colour, player.emblem, faded)


def _pawn(painter: QPainter, box: QRectF, which: Colour, emblem: Emblem, faded: bool) -> None:
    colour = theme.PAWNS[which]
    with _unit(painter, box):
        if faded:
            painter.setOpacity(painter.opacity() * 0.35)
        else:
            painter.setBrush(_SHADOW)
            painter.drawEllipse(QPointF(0, 0.1), 0.98, 0.98)
        _disc(painter, 0.98, theme.INK)
        _disc(painter, 0.95, theme.PAPER)
        _disc(painter, 0.84, _lit(colour.lighter(118), colour.darker(122)))
        pale = colour.redF() * 0.3 + colour.greenF() * 0.6 + colour.blueF() * 0.1 > 0.5
        painter.fillPath(_emblem(emblem), theme.INK if pale else theme.PAPER)


def draw_marker(painter: QPainter, box: QRectF, player: Player) -> None:
    """A pawn that is only trying its luck."""
    with _unit(painter, box):
        _disc(painter, 1, QColor(16, 34, 43, 150))
        painter.setPen(QPen(theme.PAPER, 0.08, Qt.PenStyle.DotLine, Qt.PenCapStyle.FlatCap))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(_ORIGIN, 0.92, 0.92)
    draw_pawn(painter, inset(box, box.width() * 0.11), player)


def _coin(painter: QPainter, box: QRectF) -> None:
    with _unit(painter, box):
        _disc(painter, 1, QColor("#7c5613"))
        _disc(painter, 0.95, _lit(QColor("#fae49d"), QColor("#cf9a2c")))
        painter.setPen(QPen(QColor(124, 86, 19, 90), 0.04))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(_ORIGIN, 0.8, 0.8)


def draw_coin(painter: QPainter, box: QRectF, text: str = "") -> None:
    stamp(painter, box, _coin)
    side = min(box.width(), box.height())
    draw_text(painter, square(box.center(), side * 0.76), text, side * 0.56, theme.INK, bold=True)


@cache
def _wreath() -> QPainterPath:
    leaf = QPainterPath()
    leaf.addEllipse(_ORIGIN, 0.2, 0.095)
    wreath = QPainterPath()
    wreath.setFillRule(Qt.FillRule.WindingFill)
    for side in (1, -1):
        for angle in range(12, 150, 26):
            for reach, lean in ((0.88, -32), (0.72, 24)):
                place = QTransform().rotate(side * angle).translate(0, reach).rotate(side * lean)
                wreath.addPath(place.map(leaf))
    return wreath


def _laurel(painter: QPainter, box: QRectF) -> None:
    with _unit(painter, box):
        painter.fillPath(_wreath(), theme.LAUREL)


def draw_laurel(
    painter: QPainter, box: QRectF, text: str = "", colour: QColor = theme.PAPER
) -> None:
    stamp(painter, box, _laurel)
    side = min(box.width(), box.height())
    draw_text(painter, square(box.center(), side * 0.62), text, side * 0.52, colour, bold=True)


def draw_sign(painter: QPainter, box: QRectF, figure: Figure) -> None:
    if figure is Figure.COINS:
        return draw_coin(painter, box)
    if figure is Figure.POINTS:
        return draw_laurel(painter, box)
    with _unit(painter, box):
        if figure is Figure.SHIELDS:
            shield = QPainterPath(QPointF(0, -0.95))
            shield.quadTo(0.4, -0.68, 0.8, -0.72)
            shield.cubicTo(0.85, 0.2, 0.55, 0.65, 0, 0.98)
            shield.cubicTo(-0.55, 0.65, -0.85, 0.2, -0.8, -0.72)
            shield.quadTo(-0.4, -0.68, 0, -0.95)
            painter.fillPath(shield, QColor("#e0644f"))
        elif figure is Figure.STAGES:
            for tier, half in enumerate((0.32, 0.64, 0.96)):
                painter.fillRect(QRectF(-half, -0.8 + tier * 0.56, 2 * half, 0.48), theme.GOLD)
        elif figure is Figure.DEFEATS:
            painter.fillPath(QTransform().rotate(22.5).map(_round(*(0.98,) * 8)), theme.ALERT)
            painter.fillRect(QRectF(-0.5, -0.15, 1, 0.3), theme.INK)
        else:
            painter.fillPath(_round(*(1.0, 0.62) * 8), QColor("#e0644f"))
            _disc(painter, 0.36, theme.PAPER)
    return None
