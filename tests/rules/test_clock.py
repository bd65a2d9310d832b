"""R3 and R4: turns, jumps and tribute."""

import pytest

from territoires_gui.model.state import Phase
from territoires_gui.rules import commands as do
from territoires_gui.rules import rulebook
from territoires_gui.rules.refusals import Reason
from territoires_gui.rules.tribute import since_last_known
from tests.rules.table import EUROPE, after, claims, coins, fix, hold, quietly_to, refused, table


@pytest.mark.parametrize("turns", [6, 7, 8])
@pytest.mark.parametrize("leaders", [False, True])
def test_each_turn_of_the_chosen_count_pays_once(turns, leaders):
    state = after(table(turns=turns, leaders=leaders), hold(africa=0))
    # Without Leaders, the first turn has opened before the pawn is placed.
    assert quietly_to(Phase.SCORING, state).cities[0].points == 3 * turns - (not leaders)


def test_a_jump_pays_what_the_turns_would_have():
    state = after(table(5), hold(europe=0, asia=4))
    jumped = after(state, do.JumpTo(turn=5))
    assert jumped.cities == after(state, *[do.Proceed()] * 4).cities
    assert (jumped.turn, jumped.turns_paid) == (5, 4)
    assert [(due.seat, due.coins, due.points) for due in since_last_known(jumped)] == [
        (0, 4, 0),
        (4, 4, 4),
    ]


def test_a_jump_from_the_leaders_phase_pays_the_first_turn_too():
    assert coins(after(table(leaders=True), hold(europe=0), do.JumpTo(turn=3))) == [9, 6, 6]


def test_a_jump_stops_at_the_maxima():
    state = after(table(), hold(africa=0), fix(0, coins=997, points=97), do.JumpTo(turn=6))
    assert (state.cities[0].coins, state.cities[0].points) == (999, 99)


@pytest.mark.parametrize("turn", [-1, 2, 3, 7])
def test_a_jump_goes_forward_within_the_age(turn):
    with refused(Reason.NOT_A_LATER_TURN):
        after(table(), do.JumpTo(turn=3), do.JumpTo(turn=turn))


def test_a_jump_skips_no_announcement():
    state = after(table(), *claims(EUROPE, 0), do.JumpTo(turn=3))
    assert (state.turn, state.announcements) == (3, {0: EUROPE})
    with refused(Reason.UNSETTLED):
        after(state, do.JumpToConflicts())


@pytest.mark.parametrize("turn", [1, 6])
def test_a_jump_to_the_conflicts_pays_each_turn_passed(turn):
    state = after(table(), hold(europe=0), *[do.Proceed()] * (turn - 1), do.JumpToConflicts())
    assert (state.phase, coins(state)) == (Phase.CONFLICTS, [8, 3, 3])


def test_a_holder_dated_back_over_the_conflicts_hands_back_no_more_than_they_have():
    state = quietly_to(Phase.CONFLICTS, after(table(), hold(africa=0)))
    state = after(
        state, do.Fight(), fix(0, coins=1), do.Backdate(continent="africa", seat=1, turns=3)
    )
    assert (coins(state), [city.points for city in state.cities]) == ([0, 6, 3], [3, 3, 0])


@pytest.mark.parametrize(
    ("phase", "command"),
    [
        (Phase.TURN, do.Fight()),
        (Phase.TURN, do.Settle(bids={})),
        (Phase.TURN, do.Finish()),
        (Phase.CONFLICTS, do.Proceed()),
        (Phase.SCORING, do.Proceed()),
        (Phase.SCORING, do.Fight()),
        (Phase.SCORING, do.ReopenPad()),
    ],
)
def test_a_command_waits_for_its_phase(phase, command):
    state = quietly_to(phase, table())
    with refused(Reason.WRONG_PHASE):
        after(state, command)


def test_a_hand_shrinks_to_two_cards():
    assert [rulebook.cards_in_hand(6, turn) for turn in range(1, 7)] == [7, 6, 5, 4, 3, 2]
    assert rulebook.cards_in_hand(7, 1) == 8
