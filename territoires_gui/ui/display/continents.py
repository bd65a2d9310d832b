"""The continents at three metres: a column each, so that nothing is ever small or crowded."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from territoires_gui.model.setup import Continent
from territoires_gui.model.state import Phase, State
from territoires_gui.rules import rulebook
from territoires_gui.ui import art, theme
from territoires_gui.ui.art import inset, square
from territoires_gui.ui.board import pieces
from territoires_gui.ui.looks import Look
from territoires_gui.ui.scene.layer import Layer
from territoires_gui.ui.text import LEFT, draw_text, width_of
from territoires_gui.wording import prompts, terms, translate

# From west to east, each with how far down its column it would rather hang.
COLUMNS = {Continent.AFRICA: 0.62, Continent.EUROPE: 0.02, Continent.ASIA: 0.36}
_PLAQUE, _TRIBUTE, _THREAT, _CHIP, _GAP = 126, 40, 68, 54, 5
_SOCKET, _NAME = 92, 30


class _Note(NamedTuple):
    kind: str
    height: float
    text: str
    fill: QColor


def height_needed(state: State, continent: Continent) -> float:
    rows = math.ceil(len(state.announcers(continent)) / _across(state, continent))
    return _PLAQUE + _GAP + sum(note.height for note in _notes(state, continent)) + rows * _CHIP


def lay_continent(
    layer: Layer, column: QRectF, state: State, continent: Continent
) -> tuple[QRectF, dict[int, QRectF]]:
    """Gives the places of its holder's pawn, and of the tokens of those who announced it."""
    needs = height_needed(state, continent)
    # A full column tightens all that hangs under the plaque.
    squeeze = min(1, (column.height() - _PLAQUE - _GAP) / max(1, needs - _PLAQUE - _GAP))
    wished = column.y() + COLUMNS[continent] * column.height()
    top = max(column.y(), min(wished, column.bottom() - needs))

    plaque = QRectF(column.x(), top, column.width(), _PLAQUE)
    _lay_plaque(layer, plaque, state, continent)
    y = plaque.bottom() + 2 * _GAP
    for kind, height, said, fill in _notes(state, continent):
        box = QRectF(column.x(), y, column.width(), height * squeeze - _GAP)
        layer.put(f"{kind}.{continent}", box, Look(pieces.draw_note, said, fill, 24), said)
        y += height * squeeze
    seats, across = state.announcers(continent), _across(state, continent)
    tokens, chip = {}, _CHIP * squeeze
    step = min((column.width() + _GAP) / across, _widest_chip(state, continent))
    for index, seat in enumerate(seats):
        row, place = divmod(index, across)
        left = column.center().x() - (min(across, len(seats) - row * across) * step - _GAP) / 2
        box = QRectF(left + place * step, y + row * chip, step - _GAP, chip - _GAP)
        name = terms.player(state, seat)
        said = translate("display", "{name} announces {continent}")
        said = said.format(name=name, continent=terms.the(continent))
        layer.put(f"tag.{seat}", box, Look(_draw_chip, name), said)
        tokens[seat] = QRectF(box.x(), box.y(), box.height(), box.height())
    return _socket(plaque), tokens


def _notes(state: State, continent: Continent) -> list[_Note]:
    notes = []
    for due in state.tribute if state.phase is Phase.TURN else ():
        if due.continent == continent:
            said = prompts.tribute(state, due, state.turns_paid)
            notes.append(_Note("tribute", _TRIBUTE, said, theme.NIGHT))
    if said := prompts.threat(state, continent):
        answered = state.announcements.get(state.holders[continent]) == continent
        notes.append(_Note("threat", _THREAT, said, theme.PANEL if answered else theme.BRICK))
    return notes


def _widest_chip(state: State, continent: Continent) -> float:
    names = [terms.player(state, seat) for seat in state.announcers(continent)]
    return _CHIP + 32 + max((width_of(name, _NAME, True) for name in names), default=0)


def _across(state: State, continent: Continent) -> int:
    """A few long names have a line each."""
    return (
        1 if len(state.announcers(continent)) <= 3 and _widest_chip(state, continent) > 220 else 2
    )


def _lay_plaque(layer: Layer, box: QRectF, state: State, continent: Continent) -> None:
    key, title = f"plaque.{continent}", terms.continent(continent)
    if continent not in state.setup.continents:
        why = translate("display", "In play from 5 players")
        look = Look(pieces.draw_closed_plaque, title, why)
        layer.put(key, inset(box, 30, 12), look, terms.labelled(title, why))
        return
    seat = state.holders.get(continent)
    holder = translate("display", "Unclaimed") if seat is None else terms.player(state, seat)
    look = Look(_draw_plaque, title, rulebook.TRIBUTE[continent], holder, seat is not None)
    layer.put(key, box, look, terms.labelled(title, holder))


def _socket(plaque: QRectF) -> QRectF:
    return square(QPointF(plaque.x() + 12 + _SOCKET / 2, plaque.center().y()), _SOCKET)


def _draw_plaque(
    painter: QPainter, box: QRectF, title: str, tribute: tuple[int, int], holder: str, held: bool
) -> None:
    art.draw_parchment(painter, box, 18)
    painter.setPen(QPen(theme.SEPIA, 1.5, Qt.PenStyle.DashLine))
    painter.setBrush(theme.PAPER_SHADE)
    painter.drawEllipse(inset(_socket(box), 6))
    line = box.adjusted(_SOCKET + 20, 12, -12, -68)
    coins, points = tribute
    sign = square(QPointF(line.right() - 20, line.center().y()), 42)
    if points:
        art.draw_laurel(painter, sign, str(points), theme.INK)
        sign.translate(-41, 0)
    art.draw_coin(painter, inset(sign, 2), str(coins))
    words = QRectF(line.topLeft(), QPointF(sign.x() - 2, line.bottom()))
    draw_text(painter, words, title.upper(), 32, theme.INK, LEFT, bold=True, serif=True)
    line = QRectF(line.x(), line.bottom() + 2, line.width(), 54)
    art.draw_card(painter, line, theme.NIGHT if held else theme.PAPER_SHADE)
    colour, size = (theme.PAPER, 40) if held else (theme.SEPIA, 28)
    draw_text(painter, inset(line, 8, 0), holder, size, colour, bold=held, serif=not held)


def _draw_chip(painter: QPainter, box: QRectF, name: str) -> None:
    art.draw_card(painter, box, theme.NIGHT, radius=box.height() / 2)
    words = box.adjusted(box.height() + 8, 3, -10, -3)
    draw_text(painter, words, name, _NAME, align=LEFT, bold=True, wrap=True)
