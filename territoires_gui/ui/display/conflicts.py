"""An Age's conflicts: each city's shields, and the tokens that it takes."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from territoires_gui.model.state import Figure, State
from territoires_gui.rules import conflicts
from territoires_gui.ui import art, theme
from territoires_gui.ui.art import square
from territoires_gui.ui.looks import Look
from territoires_gui.ui.scene.layer import Layer
from territoires_gui.ui.text import LEFT, draw_text
from territoires_gui.wording import prompts, terms, translate

_TITLE, _ROW = 124, 96


def heading(age: int) -> str:
    return translate("display", "Conflicts of {age}").format(age=terms.age(age))


def lay_conflicts(layer: Layer, area: QRectF, state: State, judged: bool) -> None:
    """With `judged`, the state's clashes are those of its shields."""
    seats = state.setup.city_seats
    across = 2 if len(seats) > 4 and area.width() > area.height() else 1
    rows = math.ceil(len(seats) / across)
    step = min(_ROW, (area.height() - _TITLE - 40) / rows)
    card = QRectF(0, 0, min(area.width() - 24, 820 * across), _TITLE + rows * step + 14)
    card.moveCenter(area.center())
    layer.put("paper", card, Look(art.draw_parchment, 22))
    line, said = QRectF(card.x() + 20, card.y() + 12, card.width() - 40, 64), heading(state.age)
    layer.put("title", line, Look(draw_text, said, 52, theme.INK, bold=True, serif=True), said)
    said = prompts.instruction(state)
    look = Look(draw_text, said, 26, theme.SEPIA)
    layer.put("note", line.adjusted(0, 62, 0, 38), look, said)
    width = (line.width() + 10) / across
    for index, seat in enumerate(seats):
        column, row = divmod(index, rows)
        box = QRectF(
            line.x() + column * width, card.y() + _TITLE + row * step, width - 10, step - 8
        )
        name = f"{terms.figure(Figure.SHIELDS)} {state.cities[seat].shields}"
        takes = judged and seat != state.setup.free_city
        if takes:
            name += f", {terms.tokens(*conflicts.tokens(state.clashes, seat))}"
        name = terms.labelled(terms.player(state, seat), name)
        layer.put(f"city.{seat}", box, Look(_draw_row, state, seat, takes), name)


def lay_spoils(layer: Layer, mat: QRectF, state: State, seat: int) -> None:
    """In the place of a mat, once the Age is confirmed."""
    taken = terms.tokens(*conflicts.tokens(state.clashes, seat))
    name = terms.labelled(terms.player(state, seat), taken)
    layer.put(f"spoils.{seat}", mat, Look(_draw_spoils, state, seat), name)


def _draw_row(painter: QPainter, box: QRectF, state: State, seat: int, takes: bool) -> None:
    art.draw_card(painter, box, theme.NIGHT, radius=14)
    side = min(60 if box.width() > 540 else 50, box.height() - 12)
    tokens = QRectF(box.right() - 2.6 * side - 10, box.center().y() - side / 2, 2.6 * side, side)
    shields = square(QPointF(tokens.x() - 76, box.center().y()), 42)
    pawn = square(QPointF(box.x() + 10 + side / 2, box.center().y()), side)
    if seat != state.setup.free_city:
        art.draw_pawn(painter, pawn, state.setup.players[seat])
    name = QRectF(QPointF(pawn.right() + 10, box.y()), QPointF(shields.x() - 6, box.bottom()))
    draw_text(
        painter,
        art.inset(name, 0, 8),
        terms.player(state, seat),
        36,
        align=LEFT,
        bold=True,
        wrap=True,
    )
    art.draw_sign(painter, shields, Figure.SHIELDS)
    count = str(state.cities[seat].shields)
    draw_text(painter, shields.adjusted(44, -8, 52, 8), count, 44, align=LEFT, bold=True)
    if takes:
        _draw_tokens(painter, tokens, state, seat)


def _draw_spoils(painter: QPainter, box: QRectF, state: State, seat: int) -> None:
    art.draw_card(painter, box, theme.PANEL, theme.PAPER)
    home = square(QPointF(box.x() + 6 + 25, box.center().y()), 50)
    art.draw_pawn(painter, home, state.setup.players[seat], faded=True)
    side = min(46, (box.width() - 120) / 2.1)
    count = max(1, len(_tokens(state, seat)))
    width = min(count, 2.6) * side + 4
    tokens = QRectF(box.right() - width - 6, box.center().y() - side / 2, width, side)
    name = QRectF(QPointF(home.right() + 6, box.y() + 2), QPointF(tokens.x() - 2, box.bottom() - 2))
    draw_text(painter, name, terms.player(state, seat), 22, align=LEFT, bold=True, wrap=True)
    _draw_tokens(painter, tokens, state, seat)


def _tokens(state: State, seat: int) -> list[int]:
    won = [clash.points for clash in state.clashes if clash.winner == seat]
    return won + [-1] * conflicts.tokens(state.clashes, seat)[1]


def _draw_tokens(painter: QPainter, box: QRectF, state: State, seat: int) -> None:
    values = _tokens(state, seat)
    if not values:
        draw_text(painter, box, "—", box.height() * 0.6, theme.MIST)
        return
    step = min(box.height() + 4, box.width() / len(values))
    for index, value in enumerate(values):
        centre = box.center() + QPointF((index - (len(values) - 1) / 2) * step, 0)
        token = square(centre, step - 3)
        won = value > 0
        fill, ink = (theme.PAPER, theme.INK) if won else (theme.BRICK, theme.PAPER)
        art.draw_card(
            painter,
            token,
            fill,
            theme.LAUREL if won else theme.ALERT,
            step / (2 if won else 5),
            step / 16,
        )
        text = "+" * won + terms.number(value)
        draw_text(painter, art.inset(token, step / 9), text, step * 0.54, ink, bold=True)
