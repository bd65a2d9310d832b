"""Each player's tribute points, for a table that counts its score on paper."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from territoires_gui.model.state import State
from territoires_gui.ui import art, theme
from territoires_gui.ui.looks import Look, draw_city
from territoires_gui.ui.text import RIGHT, draw_text
from territoires_gui.wording import terms, translate

Piece = tuple[str, QRectF, Look, str]  # key, place, look and accessible name


def tally(area: QRectF, state: State) -> Iterator[Piece]:
    seats, heading = state.setup.seats, 92
    step, width = min(76.0, (area.height() - heading) / len(seats)), min(640.0, area.width())
    top = area.center().y() - (heading + step * len(seats)) / 2
    box = QRectF(area.center().x() - width / 2, top, width, 50)
    title = translate("game", "Tribute points")
    yield "title", box, Look(draw_text, title, 38, bold=True, serif=True), title
    advice = translate("game", "Add your tribute points to your score.")
    yield "advice", box.adjusted(0, 50, 0, 32), Look(draw_text, advice, 20, theme.MIST), advice
    for seat in seats:
        name = terms.labelled(terms.player(state, seat), terms.points(state.cities[seat].points))
        line = QRectF(box.x(), top + heading + step * seat, width, step - 4)
        yield f"tally.{seat}", line, Look(draw_tally, state, seat), name


def draw_tally(painter: QPainter, box: QRectF, state: State, seat: int) -> None:
    art.draw_card(painter, box, theme.PANEL)
    draw_city(painter, box.adjusted(10, 0, -140, 0), state, seat, 26)
    wreath = QRectF(box.right() - 50, box.center().y() - 18, 36, 36)
    art.draw_laurel(painter, wreath)
    points = f"+{state.cities[seat].points}"
    draw_text(painter, box.adjusted(0, 0, -60, 0), points, 36, align=RIGHT, bold=True)
