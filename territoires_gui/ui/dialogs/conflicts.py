"""An Age's end: everyone's shields, and the tokens that follow from them."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from territoires_gui.model.state import Figure, State
from territoires_gui.rules import conflicts
from territoires_gui.rules.commands import Fight
from territoires_gui.ui import art, theme
from territoires_gui.ui.dialogs.draft import Column
from territoires_gui.ui.dialogs.figures import FigureSheet
from territoires_gui.ui.looks import Icon, Look, Tone, draw_button, draw_nothing
from territoires_gui.ui.text import LEFT, draw_text
from territoires_gui.wording import prompts, terms, translate


class ConflictsSheet(FigureSheet):
    previewed = Signal(object)  # the table with these shields, and the clashes they give

    def build(self) -> QWidget:
        state = self.referee.state
        setup, seats = state.setup, state.setup.city_seats
        extras: list[tuple[str, dict[int, QWidget]]] = []
        if setup.cities:
            head = translate("game", "Diplomacy")
            extras.append((head, {s: self._tick("diplomacy", head, s) for s in seats}))
        if setup.leaders:
            head = translate("game", "Tomyris")
            extras.append((head, {s: self._tick("tomyris", head, s) for s in setup.seats}))
        width = 190 if self.portrait else 220
        self._tokens = {s: self.picture(Look(draw_nothing), width=width) for s in setup.seats}
        extras.append((translate("game", "Tokens to take"), dict(self._tokens)))
        grid = self.grid(seats, [Figure.SHIELDS], extras)
        gold = self.button("confirm", prompts.after_conflicts(state), self.confirm, Tone.GOLD)
        title = translate("game", "Conflicts of {age}").format(age=terms.age(state.age))
        return self.card(
            title,
            self.beside_pad(grid, gold),
            width=840 + 80 * (len(extras) - 1),
            tool=self.undo_button(),
        )

    def runs_down(self, column: Column) -> bool:
        return True

    def advice(self) -> str:
        return translate("game", "Enter each city’s shields, then take the tokens shown.")

    def show_outcome(self, table: State) -> None:
        clashes = conflicts.clashes(table, self._fight())
        for seat, picture in self._tokens.items():
            taken = conflicts.tokens(clashes, seat)
            name = terms.labelled(terms.player(table, seat), terms.tokens(*taken))
            picture.dress(Look(draw_tokens, *taken, terms.tokens(*taken)), name)
        self.previewed.emit(table.but(clashes=clashes))

    def confirm(self) -> None:
        self.submit(self._fight())

    def _fight(self) -> Fight:
        return Fight(diplomacy=self.draft.diplomacy, tomyris=self.draft.tomyris)

    def _tick(self, kind: str, head: str, seat: int) -> QWidget:
        on = seat in self.draft.diplomacy if kind == "diplomacy" else seat == self.draft.tomyris
        look = Look(draw_button, "", Tone.CHOSEN if on else Tone.PLAIN, Icon.CHECK if on else None)
        name = f"{terms.player(self.referee.state, seat)}, {head}"
        button = self.control(f"{kind}.{seat}", look, name, partial(self._toggle, kind, seat), 74)
        button.setCheckable(True)
        button.setChecked(on)
        return button

    def _toggle(self, kind: str, seat: int) -> None:
        if kind == "diplomacy":
            self.draft.diplomacy ^= {seat}
        else:
            self.draft.tomyris = None if self.draft.tomyris == seat else seat
        self.rebuild()


def draw_tokens(painter: QPainter, box: QRectF, victory: int, defeats: int, words: str) -> None:
    art.draw_card(painter, box, theme.PANEL)
    x = box.x() + 8
    for figure, count in ((Figure.VICTORY, victory), (Figure.DEFEATS, defeats)):
        if count:
            art.draw_sign(painter, art.square(QPointF(x + 12, box.center().y()), 24), figure)
            x += 27
    colour = theme.PAPER if victory or defeats else theme.MIST
    rest = QRectF(QPointF(x + 4, box.y() + 2), box.bottomRight() - QPointF(4, 2))
    draw_text(painter, rest, words, 18, colour, LEFT, wrap=True)
