"""How the board's parts are drawn."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from territoires_gui.model.setup import Player
from territoires_gui.model.state import City, Figure
from territoires_gui.ui import art, theme
from territoires_gui.ui.art import draw_card, inset, square
from territoires_gui.ui.looks import TONES, Icon, Tone, draw_icon
from territoires_gui.ui.text import LEFT, draw_text, width_of

MAT_FIGURES = (Figure.SHIELDS, Figure.STAGES, Figure.DEFEATS, Figure.POINTS)
PAWN = 50


def draw_plaque(
    painter: QPainter,
    box: QRectF,
    title: str,
    caption: str,
    tribute: tuple[int, int],
    holder: str,
    held: bool,
    lit: bool,
) -> None:
    if lit:
        draw_card(painter, inset(box, -5), theme.GOLD, radius=18)
    art.draw_parchment(painter, box)
    left = QRectF(box.x() + 16, box.y() + 5, box.width() - 98, 32)
    draw_text(painter, left, title.upper(), 26, theme.INK, LEFT, bold=True, serif=True)
    left.translate(0, 33)
    draw_text(painter, left.adjusted(0, 0, -80, 0), caption, 17, theme.SEPIA, LEFT)
    coins, points = tribute
    art.draw_coin(painter, square(QPointF(left.x() + 84, left.center().y()), 28), str(coins))
    if points:
        wreath = square(QPointF(left.x() + 119, left.center().y()), 32)
        art.draw_laurel(painter, wreath, str(points), theme.INK)

    painter.setPen(QPen(theme.SEPIA, 1.2, Qt.PenStyle.DashLine))
    painter.setBrush(theme.PAPER_SHADE)
    painter.drawEllipse(square(QPointF(box.right() - 44, box.y() + 39), 54))
    strip = QRectF(box.x() + 7, box.bottom() - 31, box.width() - 14, 25)
    draw_card(painter, strip, theme.NIGHT if held else theme.PAPER_SHADE, radius=8)
    colour = theme.PAPER if held else theme.SEPIA
    draw_text(
        painter, inset(strip, 6, 0), holder, 21 if held else 17, colour, bold=held, serif=not held
    )


def draw_closed_plaque(painter: QPainter, box: QRectF, title: str, why: str) -> None:
    box = inset(box, 16, 12)
    draw_card(painter, box, theme.NIGHT, theme.EDGE)
    top = QRectF(box.x() + 8, box.y() + 8, box.width() - 16, 34)
    draw_text(painter, top, title.upper(), 25, theme.MIST, bold=True, serif=True)
    draw_text(painter, top.translated(0, 30), why, 16, theme.MIST)


def draw_note(
    painter: QPainter, box: QRectF, text: str, fill: QColor, size: float, spare: float = 0
) -> None:
    """Words on a patch of colour, with `spare` left free on the right."""
    draw_card(painter, box, fill, radius=min(12, box.height() / 2))
    draw_text(painter, box.adjusted(10, 1, -10 - spare, -1), text, size, wrap=True, bold=size < 16)


def draw_token(painter: QPainter, box: QRectF, player: Player, marker: bool, chosen: bool) -> None:
    if chosen:
        painter.setPen(QPen(theme.NIGHT, 1))
        painter.setBrush(theme.GOLD)
        painter.drawEllipse(inset(box, -5))
    (art.draw_marker if marker else art.draw_pawn)(painter, box, player)


def draw_tag(painter: QPainter, box: QRectF, name: str) -> None:
    draw_card(painter, box, theme.NIGHT, radius=box.height() / 2)
    draw_text(painter, inset(box, 3, 0), name, 14, bold=True)


def draw_mat(
    painter: QPainter,
    box: QRectF,
    player: Player,
    city: City,
    holds: bool,
    badge: Icon | None,
) -> None:
    colour = theme.PAWNS[player.colour]
    edge = theme.MIST if colour.lightness() < 50 else colour.lighter(125)
    draw_card(painter, box, theme.PANEL, edge if holds else None, line=2)
    home = square(QPointF(box.x() + 6 + PAWN / 2, box.center().y()), PAWN)
    art.draw_pawn(painter, home, player, faded=True)
    rest = box.adjusted(PAWN + 12, 3, -5, -3)
    name = QRectF(rest.x(), rest.y(), rest.width() - 22 * bool(badge), rest.height() / 2)
    draw_text(painter, name, player.name, 20 if box.height() > 60 else 18, align=LEFT, bold=True)
    if badge:
        draw_icon(painter, QRectF(name.right(), name.y(), 22, name.height()), badge, theme.MIST)

    # Each figure takes the room that its digits need, and shares what is left.
    values = [str(city[figure]) for figure in MAT_FIGURES]
    side = 18 if rest.width() > 150 else 15
    needs = [side + 3 + width_of(value, 18, True) for value in values]
    squeeze = min(1.0, (rest.width() - 6) / sum(needs))
    x, spare = rest.x(), min(14.0, (rest.width() - sum(needs) * squeeze) / 3)
    for figure, value, need in zip(MAT_FIGURES, values, needs, strict=True):
        cell = QRectF(x, name.bottom(), need * squeeze + 1, name.height())
        sign = side * squeeze
        art.draw_sign(painter, square(QPointF(x + sign / 2, cell.center().y()), sign), figure)
        tint = theme.PAPER if city[figure] else theme.MIST
        draw_text(painter, cell.adjusted(sign + 2, 0, 2, 0), value, 18, tint, LEFT, bold=True)
        x += need * squeeze + spare


def draw_turns(
    painter: QPainter, box: QRectF, turn: int, turns: int, title: str, hand: str
) -> None:
    step = 19 if box.width() > 300 else 0
    for number in range(1, turns + 1) if step else ():
        painter.setPen(QPen(theme.GOLD, 1.5))
        painter.setBrush(theme.GOLD if number <= turn else theme.NIGHT)
        centre = QPointF(box.x() + step * number - 6, box.center().y())
        painter.drawEllipse(square(centre, 16 if number == turn else 10))
    words = box.adjusted(step * turns + 12, 0, -4, 0)
    if words.width() > 320:
        width = width_of(title, 28, True) + 18
        draw_text(painter, words, title, 28, align=LEFT, bold=True)
        draw_text(painter, words.adjusted(width, 3, 0, 0), hand, 22, theme.MIST, LEFT)
    else:
        draw_text(painter, words.adjusted(0, 0, 0, -21), title, 24, align=LEFT, bold=True)
        draw_text(painter, words.adjusted(0, 27, 0, 0), hand, 17, theme.MIST, LEFT)


def draw_step_button(painter: QPainter, box: QRectF, icon: Icon, verb: str, step: str) -> None:
    """Undo or redo, with the step that it concerns."""
    _, edge, colour = TONES[Tone.PLAIN if step else Tone.OFF]
    draw_card(painter, box, None, edge)
    draw_icon(painter, QRectF(box.x(), box.y(), theme.TARGET, box.height()), icon, colour)
    words = box.adjusted(44, 2, -8, -2)
    if words.width() > 40 and not step:
        draw_text(painter, words, verb, 16, colour, LEFT)
    elif words.width() > 40:
        draw_text(painter, words.adjusted(0, 0, 0, -27), verb, 13, theme.MIST, LEFT)
        draw_text(painter, words.adjusted(0, 17, 0, 0), step, 16, colour, LEFT)
