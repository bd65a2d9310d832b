"""Any figure, and who holds what, at any time (R13)."""

from functools import partial

from PySide6.QtWidgets import QWidget

from territoires_gui.model.setup import Continent
from territoires_gui.model.state import Figure, Phase, State
from territoires_gui.referee import Referee
from territoires_gui.rules import corrections
from territoires_gui.ui.dialogs.draft import Cell, Draft
from territoires_gui.ui.dialogs.figures import FigureSheet
from territoires_gui.ui.looks import Look, Tone, draw_button, draw_nothing
from territoires_gui.wording import terms, translate


class CorrectionsSheet(FigureSheet):
    def __init__(self, referee: Referee, cell: Cell | None = None) -> None:
        super().__init__(referee, Draft(), cell)
        self._claims: dict[int, Continent | None] = {}  # of two for one continent, the later wins

    def build(self) -> QWidget:
        state = self.referee.state
        self._holdings = {
            seat: self.control(
                f"holds.{seat}", Look(draw_nothing), "", partial(self._cycle, seat), 84
            )
            for seat in state.setup.seats
        }
        holds: tuple[str, dict[int, QWidget]] = (translate("game", "Holds"), dict(self._holdings))
        grid = self.grid(state.setup.city_seats, list(Figure), [holds])
        done = translate("game", "Settle again") if state.verdict else translate("game", "Done")
        gold = self.button("confirm", done, self.confirm, Tone.GOLD)
        title = translate("game", "Correct the figures")
        return self.card(title, self.beside_pad(grid, gold), width=1080)

    def advice(self) -> str:
        state = self.referee.state
        if state.phase is Phase.VERDICT:
            return translate(
                "game",
                "These are the figures before the verdict. The same bids will be settled again.",
            )
        if self.referee.sealed:
            return translate("game", "Changing a contender or a holder discards the sealed bids.")
        return translate("game", "Tap a figure, then its true value. Coins are as last known.")

    def show_outcome(self, table: State) -> None:
        for seat, button in self._holdings.items():
            held = table.held_by(seat)
            text = terms.continent(held) if held else translate("game", "Nothing")
            name = (
                f"{terms.player(table, seat)}, {terms.labelled(translate('game', 'Holds'), text)}"
            )
            button.dress(Look(draw_button, text, Tone.KEY if held else Tone.PLAIN), name)

    def confirm(self) -> None:
        self.submit()

    def _cycle(self, seat: int) -> None:
        """To the next continent. Whoever is displaced on the way gets theirs back."""
        table = self.table
        ring: list[Continent | None] = [None, *table.setup.continents]
        wanted = ring[(ring.index(table.held_by(seat)) + 1) % len(ring)]
        self._claims.pop(seat, None)
        self._claims[seat] = wanted
        known = corrections.correctable(self.referee.state).holders
        holders: dict[Continent, int | None] = {
            land: None for land, holder in known.items() if holder in self._claims
        }
        self.draft.holders = holders | {land: who for who, land in self._claims.items() if land}
        self.warn("")
