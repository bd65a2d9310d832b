"""What the case files cannot say about R5 to R12: reasons, and what the board is told."""

import pytest

from territoires_gui.rules import Proceed, Settle, domination
from territoires_gui.rules.domination import Threat
from territoires_gui.rules.refusals import Reason
from tests.rules.table import AFRICA, ASIA, EUROPE, after, claims, fix, hold, refused, table


@pytest.mark.parametrize(
    ("state", "seat", "continent", "reason"),
    [
        (table(2), 2, EUROPE, Reason.NO_SUCH_PLAYER),
        (table(), -1, EUROPE, Reason.NO_SUCH_PLAYER),
        (table(leaders=True), 0, EUROPE, Reason.NOT_IN_LEADERS_PHASE),
        (after(table(), *claims(EUROPE, 1), Proceed()), 0, AFRICA, Reason.ANNOUNCEMENTS_CLOSED),
        (after(table(), *claims(EUROPE, 0)), 0, EUROPE, Reason.ALREADY_ANNOUNCED),
        (after(table(), fix(0, coins=1)), 0, ASIA, Reason.OUT_OF_PLAY),
        (after(table(), fix(0, coins=1)), 0, EUROPE, Reason.TOO_FEW_COINS),
    ],
)
def test_a_refused_announcement_says_why(state, seat, continent, reason):
    with refused(reason):
        after(state, *claims(continent, seat))


def test_a_stale_purse_hides_no_destination():
    state = after(table(), fix(0, coins=0), Proceed(), *claims(EUROPE, 1))
    assert domination.destinations(state, 0) == {EUROPE, AFRICA}
    assert domination.destinations(state, 1) == set()


@pytest.mark.parametrize(
    ("bids", "reason"),
    [
        ({0: 2}, Reason.MISSING_BID),
        ({0: 2, 1: 4}, Reason.ILLEGAL_BID),
        ({0: 2, 1: 2, 2: 2}, Reason.NOT_A_BIDDER),
    ],
)
def test_announcers_bid_and_a_standing_holder_does_not(bids, reason):
    state = after(table(holder_defends=True), hold(europe=2), *claims(EUROPE, 0, 1), Proceed())
    with refused(reason):
        after(state, Settle(bids=bids))


def test_a_verdict_holds_every_term():
    strong = fix(0, coins=9, shields=7, stages=3, defeats=1)
    state = after(table(), strong, hold(europe=0), *claims(EUROPE, 0, 1), Proceed())
    terms = after(state, Settle(bids={0: 5, 1: 2})).verdict.terms[0]
    parts = (terms.bid, terms.shields, terms.wonder, terms.bonus, terms.defeats)
    assert (parts, terms.total) == ((5, 7, 6, 2, 1), 19)


@pytest.mark.parametrize(
    ("holder_defends", "named", "threat"),
    [
        (False, None, Threat.MUST_ANSWER),
        (False, AFRICA, Threat.ANSWERED),
        (False, EUROPE, Threat.AWAY),
        (True, None, Threat.STANDS),
        (True, AFRICA, Threat.ANSWERED),
        (True, EUROPE, Threat.AWAY_MAY_STAND),
        (True, ASIA, Threat.AWAY_STANDS),
    ],
)
def test_a_challenged_holder_is_told_what_will_happen(holder_defends, named, threat):
    state = after(table(5, holder_defends=holder_defends), hold(africa=0))
    state = after(state, *(claims(named, 0) if named else []))
    assert domination.threat(state, AFRICA) is None
    assert domination.threat(after(state, *claims(AFRICA, 1)), AFRICA) is threat
