"""For a table that forgot to tap: which turn is it really?"""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from territoires_gui.model.state import State
from territoires_gui.rules import clock, rulebook
from territoires_gui.ui import art, theme
from territoires_gui.ui.looks import Look
from territoires_gui.ui.text import LEFT, RIGHT, draw_text
from territoires_gui.ui.widgets.sheet import Sheet
from territoires_gui.wording import terms, translate


class JumpSheet(Sheet):
    def __init__(self, state: State, jump: Callable[[int], None]) -> None:
        super().__init__()
        self._state, self._jump = state, jump

    def build(self) -> QWidget:
        buttons = []
        for turn in clock.later_turns(self._state):
            title = terms.turn(turn)
            hand = terms.cards(rulebook.cards_in_hand(self._state.setup.turns, turn))
            look, go = Look(_draw_turn, title, hand), self.closing(partial(self._jump, turn))
            buttons.append(self.control(f"turn.{turn}", look, f"{title}, {hand}", go))
        advice = translate(
            "game", "Count the cards in a hand. The board then adds up the tribute that was missed."
        )
        title = translate("game", "Jump to a later turn")
        return self.card(title, self.label(advice, 18, theme.MIST), *buttons, width=520)


def _draw_turn(painter: QPainter, box: QRectF, title: str, hand: str) -> None:
    art.draw_card(painter, box, theme.RAISED)
    draw_text(painter, art.inset(box, 16, 0), title, 22, align=LEFT, bold=True)
    draw_text(painter, art.inset(box, 16, 0), hand, 20, align=RIGHT)
