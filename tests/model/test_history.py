"""Replaying refuses what makes no sense, and judges nothing else."""

import pytest

from territoires_gui.model import events as ev
from territoires_gui.model.evolve import Impossible, evolve
from territoires_gui.model.history import History
from territoires_gui.model.state import Outcome, Phase, Tribute
from territoires_gui.rules import Proceed, Settle, scoring
from territoires_gui.rules.decide import decide, opening
from tests.rules.table import ASIA, EUROPE, claims, coins, fix, quietly_to, table


def played(*commands):
    history = opening(table().setup)
    for command in commands:
        history = history.then(decide(history.state, command))
    return history


DUEL = played(*claims(EUROPE, 0, 1), Proceed())
VERDICT = decide(DUEL.state, Settle(bids={0: 3, 1: 2}))[0].verdict


def test_the_cursor_stops_at_the_set_up_and_at_the_last_step():
    history = played(Proceed(), Proceed())
    assert (history.moved(-9).state.turn, history.moved(-9).can_undo) == (1, False)
    assert (history.moved(+9).state.turn, history.moved(+9).can_redo) == (3, False)


def test_a_new_step_replaces_those_undone():
    undone = played(Proceed(), Proceed()).moved(-2)
    assert undone.then(decide(undone.state, fix(0, coins=7))) == played(fix(0, coins=7))


@pytest.mark.parametrize(
    ("steps", "cursor"),
    [([], 0), (DUEL.steps, 0), (DUEL.steps, 5), (DUEL.steps[1:], 1), ([*DUEL.steps, ()], 1)],
)
def test_a_history_needs_its_set_up_and_a_cursor_within(steps, cursor):
    with pytest.raises(Impossible):
        History.replay(steps, cursor)


def test_an_outcome_from_other_rules_stands():
    state = DUEL.then((ev.Settled(verdict=VERDICT.but(winner=1, paid=1)),)).state
    assert (state.holders, coins(state)) == ({EUROPE: 1}, [3, 2, 3])


@pytest.mark.parametrize(
    "changes",
    [
        {"paid": 4},
        {"winner": 2},
        {"winner": None},
        {"evicted": 3},
        {"continent": ASIA},
        {"vacated": ASIA},
        {"outcome": Outcome.ALONE},
        {"terms": VERDICT.terms[:1]},
        {"terms": VERDICT.terms * 2},
    ],
)
def test_a_senseless_verdict_is_refused(changes):
    with pytest.raises(Impossible):
        DUEL.then((ev.Settled(verdict=VERDICT.but(**changes)),))


@pytest.mark.parametrize(
    "step",
    [
        [ev.TurnOpened(age=1, turn=1, tribute=())],
        [ev.TurnOpened(age=2, turn=1, tribute=())],
        [
            ev.TurnOpened(
                age=1, turn=2, tribute=[Tribute(continent=EUROPE, seat=0, coins=1, points=0)]
            )
        ],
        [ev.FigureCorrected(seat=0, figure="coins", value=-1)],
        [
            ev.FigureCorrected(seat=0, figure="coins", value=1),
            ev.Announced(seat=0, continent=EUROPE),
        ],
        [ev.HolderCorrected(continent=EUROPE, seat=3)],
        [ev.VerdictWithdrawn()],
        [ev.ConflictsOpened()],
        [ev.GameEnded(standings=())],
    ],
)
def test_a_senseless_step_is_refused(step):
    with pytest.raises(Impossible):
        played().then(tuple(step))


@pytest.mark.parametrize("changes", [{"seat": 1}, {"place": 2}, {"points": {}}, {"added": (1,)}])
def test_senseless_standings_are_refused(changes):
    pad = quietly_to(Phase.SCORING, table())
    first, *others = scoring.standings(pad)
    with pytest.raises(Impossible):
        evolve(pad, ev.GameEnded(standings=(first.but(**changes), *others)))
