"""Plays a case as an evening at a table, by the shortest way, as tests/cases/README.md says."""

from PySide6.QtCore import QEvent, QObject

from territoires_gui.model.state import Figure, Phase
from territoires_gui.rules import rulebook
from territoires_gui.rules.decide import opening
from territoires_gui.rules.guesses import STRENGTH
from tests import casefile
from tests.rules.test_cases import RulesDriver
from tests.ui.auction.contests import totals
from tests.ui.test_screen_cases import ScreenDriver

_INPUTS = (QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin, QEvent.Type.KeyPress)


class Inputs(QObject):
    """Counts the presses that reach a window. A drag has one."""

    def __init__(self, window):
        super().__init__(window)
        self.count = 0
        window.installEventFilter(self)

    def eventFilter(self, _, event):
        self.count += event.type() in _INPUTS
        return False


class Table(RulesDriver):
    """The rules stand for the real cards. The app hears only what it asks, or must be told."""

    def __init__(self, app, real_coins):
        self.app, self.real_coins = app, real_coins

    def start(self, setup):
        super().start(setup)
        self.app.settings.change(real_coins=self.real_coins)
        self.app.play(opening(setup))
        self.inputs = Inputs(self.app.window)

    def announce(self, seat, continent):
        before = self.state
        super().announce(seat, continent)
        if self.state == before:
            return
        self._reach_this_age()
        self.app.drag(f"{'marker' if before.held_by(seat) else 'pawn'}.{seat}", f"land.{continent}")
        self._agree()
        assert self.app.state.announcements.get(seat) == continent

    def proceed(self):
        before = self.state
        super().proceed()
        if before.announcements and before.phase is Phase.TURN:
            self._reach_this_age()
            self.app.tap(f"hand.{rulebook.cards_in_hand(before.setup.turns, before.turn)}")
        elif before.announcements:
            self.app.tap("goOn")
        elif before.verdict:
            assert self.app.state.holders == before.holders

    def jump(self, age, turn):
        super().jump(age, turn)
        if self.state.verdict and age > self.app.state.age:
            self.app.taps_on("correct", f"jump.{age}.1")
        if self.state.verdict and turn != self.app.state.turn:
            self.app.taps_on("correct", f"jump.{turn}")

    def hold(self, continent, seat, turns):
        super().hold(continent, seat, turns)
        self._reach_this_age()
        if self.app.state.turn < self.state.turn:
            if self.app.state.verdict:
                self.app.tap("goOn")
            if self.app.state.turn < self.state.turn:
                self.app.taps_on("clock", f"jump.{self.state.turn}")
        holder = f"holder.{'nobody' if seat is None else seat}"
        self.app.taps_on(f"title.{continent}", "correctHolder", *["since.more"] * turns, holder)
        self._agree()

    def reseat(self, order):
        super().reseat(order)
        ScreenDriver(self.app).reseat(order)

    def open_bidding(self):
        super().open_bidding()
        standing = [row for row in self.app.view.auction.rows if row.status == "standing"]
        self._standing = standing[0].seat if standing else None

    def bid(self, seat, coins):
        super().bid(seat, coins)
        app = self.app
        if not self.real_coins:
            if app.get("privatePad", "seat") != seat:
                app.taps_on("back", f"bid.{seat}")
            app.pass_time()
        self._give_strength(seat)
        if coins > self._row(seat).pad.most:
            # A purse that the app takes for known has to be put right.
            app.taps_on(*[f"fist.{seat}.other"] * self.real_coins, "purse")
            app.enter(self.state.cities[seat].coins)
            if self.real_coins:
                app.enter(coins)
                return
        if self.real_coins:
            self._enter(f"fist.{seat}", coins)
        elif app.has(f"coin.{coins}"):
            app.taps_on(f"coin.{coins}", "seal")
        else:
            app.type(str(coins))
            app.tap("seal")

    def reveal(self):
        expected = super().reveal()
        if (seat := self._standing) is not None:
            self._give_strength(seat)
            if self._row(seat).confirm:
                self.app.tap(f"confirm.{seat}")
        assert totals(self.app.count_out()) == expected
        return expected

    def fight(self, diplomacy, tomyris):
        if self.real_coins:
            self._end_the_age("nextAge")
            super().fight(diplomacy, tomyris)
            return
        app = self.app
        self._end_the_age("toConflicts")
        app.taps_on(*(f"diplomacy.{seat}" for seat in diplomacy))
        if tomyris != app.state.tomyris:
            app.tap(f"tomyris.{app.state.tomyris if tomyris is None else tomyris}")
        self._give_shields([seat for seat in app.state.city_order if seat not in diplomacy])
        app.tap("goOn")
        self._agree()
        super().fight(diplomacy, tomyris)

    def deal(self):
        self._end_the_age("nextAge")
        super().deal()

    def _give_shields(self, asked):
        """Those that are left as they stand cost one yes between them."""
        app, true = self.app, [city.shields for city in self.state.cities]
        changed = [seat for seat in asked if app.state.cities[seat].shields != true[seat]]
        if app.settings.current.tabletop:
            for seat in changed:
                self._enter(f"amount.{seat}", true[seat])
            return
        in_turn = asked[: asked.index(changed[-1]) + 1] if changed else []
        out_of_turn = 2 * len(changed) < len(in_turn) - (in_turn == asked)
        for seat in changed if out_of_turn else in_turn:
            if out_of_turn:
                app.tap(f"shields.{seat}")
            self._enter("amount", true[seat])

    def _end_the_age(self, button):
        self._reach_this_age()
        # After the last turn, the way that the table took last time is the gold button.
        self.app.tap(button if self.app.has(button) else "goOn")

    def _reach_this_age(self):
        while self.app.state.age < self.state.age:
            self.app.tap("nextAge" if self.app.has("nextAge") else "goOn")

    def _row(self, seat):
        return next(row for row in self.app.view.auction.rows if row.seat == seat)

    def _give_strength(self, seat):
        for figure, cell in zip(STRENGTH, self._row(seat).steppers, strict=True):
            if cell.value != (true := self.state.cities[seat][figure]):
                self._enter(f"{figure}.{seat}", true, cell.value)

    def _enter(self, name, value, shown=None):
        app = self.app
        if app.has(f"{name}.{value}"):
            app.tap(f"{name}.{value}")
        elif shown == value - 1 and app.has(f"{name}.more"):
            app.tap(f"{name}.more")
        else:
            app.tap(f"{name}.other" if app.has(f"{name}.other") else f"{name}.value")
            app.enter(value)
        self._agree()

    def _agree(self):
        if self.app.has("yes"):
            self.app.tap("yes")


def inputs_of(game, app, real_coins):
    """Until the score pad opens. The verdicts and the tribute must be the rules' own."""
    table = Table(app, real_coins)
    steps = game["steps"]
    scored = next((index for index, step in enumerate(steps) if "score" in step), len(steps))
    casefile.run({**game, "steps": steps[:scored]}, table)
    assert app.state.phase is table.state.phase is Phase.SCORING
    told, true = ([city[Figure.POINTS] for city in each.state.cities] for each in (app, table))
    assert told == true
    return table.inputs.count
