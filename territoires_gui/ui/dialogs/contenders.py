"""Before the bids: the contenders' figures, and the amounts too if they were shown in fists."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from territoires_gui.model.events import VerdictWithdrawn
from territoires_gui.model.state import Figure, State
from territoires_gui.referee import Referee
from territoires_gui.rules import corrections, domination, rulebook
from territoires_gui.rules.commands import Settle
from territoires_gui.storage.settings import SettingsFile
from territoires_gui.ui.dialogs.draft import Cell, Column, Draft
from territoires_gui.ui.dialogs.figures import FigureSheet
from territoires_gui.ui.looks import Look, Tone
from territoires_gui.ui.text import draw_text
from territoires_gui.wording import terms, translate

_FIGURES: tuple[Column, ...] = (Figure.COINS, Figure.SHIELDS, Figure.STAGES, Figure.DEFEATS)


class ContendersSheet(FigureSheet):
    def __init__(self, referee: Referee, draft: Draft, settings: SettingsFile) -> None:
        super().__init__(referee, draft)
        assert referee.state.contest
        self._settings, self._continent = settings, referee.state.contest
        if self._fists:
            self.cell = (min(referee.awaited, default=0), "bid")

    @property
    def _fists(self) -> bool:
        return self._settings.current.uses_real_coins

    @property
    def table(self) -> State:
        return corrections.amended(self.referee.state, self._with_purses().correction())

    def build(self) -> QWidget:
        seats = domination.contenders(self.referee.state, self._continent)
        self._strengths = {seat: self.picture(Look(draw_text, "", 26), width=66) for seat in seats}
        head = translate("game", "Total") if self._fists else translate("game", "Strength")
        columns: tuple[Column, ...] = (*_FIGURES, "bid") if self._fists else _FIGURES
        grid = self.grid(seats, columns, [(head, dict(self._strengths))])
        methods = [
            self._method("private", translate("game", "On screen"), False),
            self._method("fists", translate("game", "Real coins"), True),
        ]
        if self._settings.current.tabletop:
            methods.reverse()
        go = translate("game", "Settle") if self._fists else translate("game", "Bid in secret")
        gold = self.button("confirm", go, self.confirm, Tone.GOLD)
        title = translate("game", "Bids for {continent}").format(
            continent=terms.the(self._continent)
        )
        return self.card(
            title,
            self.beside_pad(grid, self.row(*methods), gold),
            width=940 if self._fists else 870,
            tool=self.undo_button(),
        )

    def has_cell(self, seat: int, column: Column) -> bool:
        return column != "bid" or seat in domination.bidders(self.referee.state)

    def runs_down(self, column: Column) -> bool:
        return column == "bid"

    def allowed(self, cell: Cell) -> range:
        whole = super().allowed(cell)
        return range(rulebook.MIN_BID, whole.stop) if cell[1] == "bid" else whole

    def advice(self) -> str:
        table = self.table
        for seat in self.referee.state.announcers(self._continent):
            name = terms.player(table, seat)
            if seat not in table.announcements:
                said = translate("game", "With under 2 coins, {name} drops out.")
                return said.format(name=name)
            if self._outbids_purse(seat):
                said = translate("game", "{name} showed {coins}, so that is now their purse.")
                return said.format(name=name, coins=terms.coins(table.cities[seat].coins))
        history = self.referee.history
        if isinstance(history.steps[history.cursor - 1][0], VerdictWithdrawn):
            said = translate(
                "game", "This correction needs a new bid from {names}. Any other stands."
            )
            return said.format(names=terms.players(table, domination.bidders(table)))
        if self._fists:
            return translate(
                "game", "Hide 2 coins or more, open your fists together, and enter each bid."
            )
        return translate("game", "These are the last known figures. Tap any that has changed.")

    def show_outcome(self, table: State) -> None:
        bids = {bid.seat: bid.coins for bid in table.revealed} | self._bids(table)
        for seat, picture in self._strengths.items():
            total = domination.terms(
                table, self._continent, seat, bids.get(seat, 0) * self._fists
            ).total
            text = (
                terms.number(total)
                if seat in domination.contenders(table, self._continent)
                else "–"
            )
            name = terms.labelled(terms.player(table, seat), text)
            picture.dress(Look(draw_text, text, 26, bold=True), name)

    def confirm(self) -> None:
        referee, table = self.referee, self.table
        contested = len(domination.contenders(table, self._continent)) > 1
        if self._fists and contested and domination.bidders(table):
            typed, self.draft.numbers = self.draft.numbers, self._with_purses().numbers
            if not self.submit(Settle(bids=self._bids(table))):
                self.draft.numbers = typed
        elif self.submit() and referee.awaited and referee.state.contest == self._continent:
            referee.open_bidding()

    def _method(self, key: str, text: str, fists: bool) -> QWidget:
        choose: Callable[[], None] = partial(self._choose_method, fists)
        return self.option(key, text, fists == self._fists, choose)

    def _choose_method(self, fists: bool) -> None:
        self._settings.change(real_coins=fists)
        # Which lays this sheet again, and tells the phones.
        self.referee.restart_bidding()
        self.guard.close()
        if fists:
            self.select(
                next((cell for cell in self.cells if cell[1] == "bid"), next(iter(self.cells)))
            )

    def _bids(self, table: State) -> dict[int, int]:
        numbers = self.draft.numbers
        return {s: numbers[s, "bid"] for s in domination.bidders(table) if (s, "bid") in numbers}

    def _outbids_purse(self, seat: int) -> bool:
        numbers = self.draft.numbers
        purse = numbers.get((seat, Figure.COINS), self.referee.state.cities[seat].coins)
        return self._fists and numbers.get((seat, "bid"), 0) > purse >= rulebook.MIN_BID

    def _with_purses(self) -> Draft:
        """Coins seen in a fist are there, whatever the app last knew."""
        numbers = dict(self.draft.numbers)
        for seat in filter(self._outbids_purse, domination.bidders(self.referee.state)):
            numbers[seat, Figure.COINS] = numbers[seat, "bid"]
        return Draft(numbers)
