"""R14, beyond the case files."""

import pytest

from territoires_gui.model.state import City, Phase
from territoires_gui.rules import Fight, conflicts
from territoires_gui.rules.refusals import Reason
from tests.rules.table import after, fix, quietly_to, refused, table


@pytest.mark.parametrize(
    ("options", "fight", "reason"),
    [
        ({}, Fight(diplomacy={0}), Reason.EXPANSION_OFF),
        ({}, Fight(tomyris=0), Reason.EXPANSION_OFF),
        ({"cities": True}, Fight(diplomacy={3}), Reason.NO_SUCH_PLAYER),
        ({"leaders": True}, Fight(tomyris=2), Reason.NO_SUCH_PLAYER),
    ],
)
def test_diplomacy_and_tomyris_need_their_expansion_and_a_seat(options, fight, reason):
    state = quietly_to(Phase.CONFLICTS, table(2, **options))
    with refused(reason):
        after(state, fight)


def test_nobody_fights_when_everyone_is_a_diplomat():
    state = after(quietly_to(Phase.CONFLICTS, table(cities=True)), fix(0, shields=3))
    assert conflicts.clashes(state, Fight(diplomacy={0, 1, 2})) == ()


def test_the_free_city_takes_no_token():
    state = quietly_to(Phase.CONFLICTS, table(2))
    state = after(state, fix(0, shields=2), fix(2, shields=1), Fight())
    assert state.cities[2] == City(shields=1)


def test_the_tokens_shown_beforehand_are_those_taken():
    state = after(quietly_to(Phase.CONFLICTS, table(leaders=True)), fix(0, shields=2))
    fought = conflicts.clashes(state, Fight(tomyris=1))
    taken = [(city.victory, city.defeats) for city in after(state, Fight(tomyris=1)).cities]
    proposed = state.lineup().but(clashes=fought)
    assert [proposed.tokens(seat) for seat in range(3)] == taken == [(2, 1), (0, 0), (0, 1)]
