"""R13: a purse that the app underrates, and a bid that was mistyped."""

import pytest

from territoires_gui.model.state import Figure, Outcome
from territoires_gui.rules import Announce, Proceed, Settle
from territoires_gui.rules.commands import Confirm, CorrectBid
from territoires_gui.rules.guesses import is_guess
from territoires_gui.rules.refusals import Reason
from tests.rules.table import EUROPE, after, claims, coins, fix, refused, table, totals


def duel():
    """In turn 2, when the purses of 3 are guesses."""
    return after(table(), Proceed(), *claims(EUROPE, 0, 1), Proceed())


def test_a_confirmed_announcement_raises_the_purse_to_two_and_never_lowers_it():
    sure = [Announce(seat=seat, continent=EUROPE, has_coins=True) for seat in (0, 1)]
    assert coins(after(table(), fix(0, coins=0), Proceed(), *sure)) == [2, 3, 3]


def test_a_purse_that_is_known_is_a_limit():
    with refused(Reason.TOO_FEW_COINS):
        after(table(), fix(0, coins=1), Announce(seat=0, continent=EUROPE, has_coins=True))
    with refused(Reason.ILLEGAL_BID):
        after(duel(), fix(0, coins=4), Settle(bids={0: 9, 1: 2}, more={0}))
    with refused(Reason.ILLEGAL_BID):
        after(duel(), fix(0, coins=4), Settle(bids={0: 4, 1: 2}), CorrectBid(seat=0, coins=9))


def test_a_bid_above_the_purse_needs_the_bidders_word():
    with refused(Reason.ILLEGAL_BID):
        after(duel(), Settle(bids={0: 7, 1: 5}, more={1}))


def test_the_reveal_raises_each_purse_to_its_bid_and_no_further():
    assert coins(after(duel(), Settle(bids={0: 7, 1: 5}, more={0, 1}))) == [0, 5, 3]
    assert coins(after(duel(), Settle(bids={0: 3, 1: 2}, more={0, 1}))) == [0, 3, 3]


def test_a_mistyped_bid_is_settled_again_with_the_others():
    state = after(duel(), Settle(bids={0: 3, 1: 2}), CorrectBid(seat=1, coins=3))
    assert (state.verdict.outcome, coins(state)) == (Outcome.TIE, [3, 3, 3])


@pytest.mark.parametrize(("meant", "purses"), [(2, [3, 0, 3]), (5, [0, 3, 3]), (60, [0, 3, 3])])
def test_a_purse_that_only_the_mistyped_bid_had_raised_goes_back(meant, purses):
    mistyped = after(duel(), Settle(bids={0: 50, 1: 3}, more={0}))
    state = after(mistyped, CorrectBid(seat=0, coins=meant))
    assert (totals(state), coins(state)) == ({0: meant, 1: 3}, purses)


def test_a_purse_counted_since_the_reveal_stands_when_the_bid_is_corrected():
    mistyped = after(duel(), Settle(bids={0: 50, 1: 3}, more={0}), fix(0, coins=55))
    assert coins(after(mistyped, CorrectBid(seat=0, coins=5)))[0] == 50


def test_only_a_revealed_bid_can_be_corrected():
    with refused(Reason.NOT_A_BIDDER):
        after(table(), *claims(EUROPE, 0), Proceed(), CorrectBid(seat=0, coins=3))
    with refused(Reason.ILLEGAL_BID):
        after(duel(), Settle(bids={0: 3, 1: 2}), CorrectBid(seat=0, coins=1))


def test_coins_are_a_guess_unless_confirmed_since_the_last_turn():
    def guessed(state):
        return [is_guess(state, seat, Figure.COINS) for seat in state.setup.seats]

    assert guessed(table()) == [False] * 3
    state = after(table(), Proceed(), fix(0, coins=5), Confirm(seat=1, figure=Figure.COINS))
    assert guessed(state) == [False, False, True]
    assert guessed(after(state, Proceed())) == [True] * 3
