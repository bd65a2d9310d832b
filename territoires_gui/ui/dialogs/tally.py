"""Each player's tribute points, for a table that counts its score on paper."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from territoires_gui.model.state import State
from territoires_gui.ui import art, theme
from territoires_gui.ui.looks import Look, draw_city
from territoires_gui.ui.text import RIGHT, draw_text
from territoires_gui.wording import terms, translate

Piece = tuple[str, QRectF, Look, str]  # key, place, look and accessible name
_GAP = 16


def tally(area: QRectF, state: State) -> Iterator[Piece]:
    seats, heading = state.setup.seats, 108
    # A second column rather than thin lines, where the width allows.
    crowded = (area.height() - heading) / len(seats) < 76
    columns = 2 if crowded and area.width() > 900 else 1
    lines = math.ceil(len(seats) / columns)
    step = min(96.0, (area.height() - heading) / lines)
    width = min(900.0, (area.width() + _GAP) / columns - _GAP)
    top = area.center().y() - (heading + step * lines) / 2
    left = area.center().x() - ((width + _GAP) * columns - _GAP) / 2
    box = QRectF(area.x(), top, area.width(), 56)
    title = translate("game", "Tribute points")
    yield "title", box, Look(draw_text, title, 46, bold=True, serif=True), title
    advice = translate("game", "Add your tribute points to your score.")
    yield "advice", box.adjusted(0, 56, 0, 46), Look(draw_text, advice, 28, theme.MIST), advice
    for seat in seats:
        name = terms.labelled(terms.player(state, seat), terms.points(state.cities[seat].points))
        column, line = divmod(seat, lines)
        place = QRectF(left + (width + _GAP) * column, top + heading + step * line, width, step - 6)
        yield f"tally.{seat}", place, Look(draw_tally, state, seat), name


def draw_tally(painter: QPainter, box: QRectF, state: State, seat: int) -> None:
    art.draw_card(painter, box, theme.PANEL)
    draw_city(painter, box.adjusted(10, 0, -150, 0), state, seat, min(38, box.height() * 0.5))
    side = min(48, box.height() - 6)
    art.draw_laurel(painter, art.square(QPointF(box.right() - 34, box.center().y()), side))
    points = f"+{state.cities[seat].points}"
    draw_text(painter, box.adjusted(0, 0, -66, 0), points, 46, align=RIGHT, bold=True)
