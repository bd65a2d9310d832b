"""The game's end: each player's tribute points, to add to their score."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from territoires_gui.model.state import State
from territoires_gui.referee import Referee
from territoires_gui.ui import art, theme
from territoires_gui.ui.looks import Look, Tone, draw_city
from territoires_gui.ui.text import RIGHT, draw_text
from territoires_gui.ui.widgets.sheet import Sheet
from territoires_gui.wording import terms, translate

Choices = Sequence[tuple[str, str, Callable[[], None]]]


class TallySheet(Sheet):
    def __init__(self, referee: Referee, choices: Callable[[], Choices]) -> None:
        """`choices` gives the key, text and action of each button; the last is the gold one."""
        super().__init__()
        self._referee, self._choices = referee, choices

    def build(self) -> QWidget:
        state, choices = self._referee.state, self._choices()
        rows = [
            self.picture(
                Look(draw_tally, state, seat),
                terms.labelled(terms.player(state, seat), terms.points(state.cities[seat].points)),
                height=48 if len(state.setup.players) > 6 else 58,
            )
            for seat in state.setup.seats
        ]
        buttons = [
            self.button(key, text, action, Tone.GOLD if key == choices[-1][0] else Tone.PLAIN)
            for key, text, action in choices
        ]
        advice = self.label(
            translate("game", "Add your tribute points to your score."), 20, theme.MIST
        )
        title = translate("game", "Tribute points")
        return self.card(title, advice, self.column(*rows, gap=4), self.row(*buttons))


def draw_tally(painter: QPainter, box: QRectF, state: State, seat: int) -> None:
    art.draw_card(painter, box, theme.PANEL)
    draw_city(painter, box.adjusted(10, 0, -140, 0), state, seat, 24)
    wreath = QRectF(box.right() - 50, box.center().y() - 18, 36, 36)
    art.draw_laurel(painter, wreath)
    draw_text(
        painter,
        box.adjusted(0, 0, -60, 0),
        f"+{state.cities[seat].points}",
        32,
        align=RIGHT,
        bold=True,
    )
