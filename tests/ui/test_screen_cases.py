"""The rule cases again, through the real window, by drags and taps."""

import pytest

from territoires_gui.model.state import Phase
from tests import casefile
from tests.ui.scorer import score


class ScreenDriver:
    def __init__(self, table):
        self.table = table

    @property
    def state(self):
        return self.table.state

    def start(self, setup):
        table = self.table.launch((1024, 640))
        table.tap("new")
        seats = len(setup.players)
        table.tap(*["add"] * (seats - 3), *["remove.2"] * (seats == 2))
        options = ("leaders", "cities", "holder_defends", "bonus_anywhere")
        table.tap(*(o for o in options if getattr(setup, o) != table.find(o).isChecked()), "start")
        assert self.state.setup.but(players=setup.players) == setup

    def correct(self, seat, figures):
        self.table.correct(seat, **figures)

    def announce(self, seat, continent):
        table = self.table
        self._to_the_board()
        if table.find(f"pawn.{seat}"):
            table.announce(seat, continent)
        # The question about a player's real coins.
        self._to_the_board()

    def proceed(self):
        self.table.tap("go_on" if self.state.phase is Phase.VERDICT else "gold")

    def open_bidding(self):
        self.table.tap("confirm")

    def refuses_bid(self, seat, coins):
        table = self.table
        if table.offers("uncover"):
            table.tap("uncover")
        if not table.offers("digit.0"):
            return not table.offers(f"coin.{coins}")
        table.bid(coins)
        return seat not in table.referee.sealed

    def bid(self, seat, coins):
        assert self.table.find("name").name == self.state.setup.players[seat].name
        self.table.bid(coins)

    def reveal(self):
        self.table.tap("reveal")
        rows = {seat: self.table.find(f"terms.{seat}") for seat in self.state.setup.seats}
        shown = {seat: row.name.rpartition("Total ")[2] for seat, row in rows.items() if row}
        return {seat: int(total.replace("−", "-")) for seat, total in shown.items()}

    def fight(self, diplomacy, tomyris):
        table = self.table
        if not table.page:
            table.tap("gold")
        table.tap(*(f"diplomacy.{seat}" for seat in diplomacy))
        table.tap(*([] if tomyris is None else [f"tomyris.{tomyris}"]), "confirm")

    def score(self, columns, extra):
        if not self.table.page:
            self.table.tap("gold")
        score(self.table, columns, extra)

    def _to_the_board(self):
        if self.table.page:
            self.table.tap("close")


@pytest.mark.screen_cases
@pytest.mark.parametrize("game", casefile.games())
def test_case_on_screen(table, game):
    casefile.run(game, ScreenDriver(table))
