"""Whole evenings: one as it should go, and many as they might."""

import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from territoires_gui.referee.parties import COMPUTER, TABLET, WATCHER, seated
from territoires_gui.rules.scoring import with_aristotle
from tests.model.games import check_invariants
from tests.referee.evening import Evening, offered


def test_a_whole_evening_is_played_by_intents_alone_where_qt_cannot_be_imported(tmp_path):
    command = [sys.executable, "-X", "utf8", "-m", "tests.referee.evening_without_qt", tmp_path]
    ran = subprocess.run(
        command, cwd=Path(__file__).parents[2], capture_output=True, encoding="utf-8"
    )
    assert ran.stderr == ""
    # Everyone has 36 on the pad. Ada adds 12 of tribute and 6 Defeats; the next two win and
    # lose once an Age, and the last wins twice.
    assert ran.stdout.splitlines() == [
        "home 0",
        "setup Ada Bruno Chloé Dara",
        "game Ada seizes Africa",
        "game Ada keeps Africa",
        "game Tie: nobody dominates Africa",
        "podium [(3, 54), (0, 42), (1, 42), (2, 42)]",
        "Age I Ada Bruno Chloé Dara",
        "home 1",
        "Dara; 100%; 1 win in 1 game",
        "Ada; 0%; 0 wins in 1 game",
        "Bruno; 0%; 0 wins in 1 game",
        "Chloé; 0%; 0 wins in 1 game",
    ]


PARTIES = st.sampled_from([COMPUTER, TABLET, seated(0), seated(1)])
CHOICES = {
    "typed": ["0", "1", "2", "5", "+1", "+-1", "-3", "", "3+"],
    "coins": [2, 2, 3, 7],
    "name": ["Zoé", "Ada", ""],
}


class Crowd(RuleBasedStateMachine):
    """Senders pick among what their views offer, and the network delays some of it."""

    @initialize(players=st.sampled_from([2, 3, 5]), extras=st.booleans(), stage=st.integers(0, 3))
    def sit_down(self, players, extras, stage):
        self.folder = tempfile.TemporaryDirectory()
        self.table = Evening(Path(self.folder.name), players, holder_defends=extras)
        self.in_flight = []
        if stage:
            (self.table.duel, self.table.to_conflicts, self.table.to_scores)[stage - 1]()
        for option in self.table.view().corrections.options[:2]:
            if extras and option.intent:
                self.table.do(option)

    def teardown(self):
        if hasattr(self, "table"):
            self.table.games.close()
            self.folder.cleanup()

    @rule(party=PARTIES, dice=st.randoms(use_true_random=False), delayed=st.booleans())
    def act(self, party, dice, delayed):
        view = self.table.referee.game.view(party)
        options = offered(view)
        kind = dice.choice(sorted({each.type for each in options}))
        intent = dice.choice([each for each in options if each.type == kind])
        chosen = {key: dice.choice(CHOICES[key]) for key in CHOICES if hasattr(intent, key)}
        if kind == "holder":
            chosen = {"seat": dice.choice([None, *view.order]), "turns": dice.randrange(4)}
        elif kind == "reseat":
            chosen = {"order": dice.sample(view.order, len(view.order))}
        self.in_flight.append((party, intent, chosen))
        if not delayed:
            self.deliver(-1)

    @rule(party=PARTIES, bid=st.integers(2, 4))
    def play_on(self, party, bid):
        view = self.table.view(party)
        pads = [row.pad.seal for row in view.auction.rows if row.pad] if view.auction else []
        for intent, chosen in (
            [(view.go_on, {})] if view.go_on else [(p, {"coins": bid}) for p in pads]
        ):
            self.in_flight.append((party, intent, chosen))
            self.deliver(-1)

    @rule(which=st.sampled_from([0, -1]))
    def deliver(self, which):
        if not self.in_flight:
            return
        party, intent, chosen = self.in_flight.pop(which)
        game = self.table.games.current
        before = game.history
        reply = self.table.send(intent, party, **chosen)
        if reply.refusal or reply.question:
            assert game.history is before
        assert abs(game.history.cursor - before.cursor) <= 1
        if reply.question:
            self.in_flight.append((party, reply.question.yes, {}))

    @rule()
    def time_passes(self):
        self.table.wait()

    @rule()
    def restart(self):
        before = self.table.games.current.history
        self.table.restart()
        assert self.table.games.current.history.steps == before.steps
        assert self.table.view().cause.how == "loaded"

    @invariant()
    def all_is_well(self):
        table, game = self.table, self.table.games.current
        check_invariants(table.state)
        assert len(with_aristotle(table.state)) <= 1
        assert table.games.folder.peek(game.path).history.state == table.state
        view = table.view()
        assert view.go_on or all(table.row(seat).pad for seat in view.auction.awaited)
        assert offered(table.view(WATCHER)) == []


TestCrowd = pytest.mark.exhaustive(Crowd.TestCase)
TestCrowd.settings = settings(
    max_examples=25,
    stateful_step_count=40,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)
