"""Short ways to bring a game to the moment that a test is about."""

from contextlib import contextmanager

import pytest

from territoires_gui.model.setup import Continent
from territoires_gui.model.state import Phase
from territoires_gui.rules import Announce, Correct, Fight, Proceed, Refused, new_game, play
from tests.casefile import NAMES

EUROPE, AFRICA, ASIA = Continent


def table(players=3, **options):
    return new_game(NAMES[:players], **options)


def after(state, *commands):
    for command in commands:
        state = play(state, command)
    return state


def fix(seat, **figures):
    return Correct(figures={seat: figures})


def hold(**holders):
    return Correct(holders=holders)


def claims(continent, *seats):
    return [Announce(seat=seat, continent=continent) for seat in seats]


def quietly_to(phase, state):
    while state.phase is not phase:
        state = play(state, Fight() if state.phase is Phase.CONFLICTS else Proceed())
    return state


def coins(state):
    return [state.cities[seat].coins for seat in state.setup.seats]


def totals(state):
    return {terms.seat: terms.total for terms in state.verdict.terms}


@contextmanager
def refused(reason):
    with pytest.raises(Refused) as caught:
        yield caught
    assert caught.value.reason is reason
