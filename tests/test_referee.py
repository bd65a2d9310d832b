"""Sealed bids, ids, autosave and notices."""

import pytest

from territoires_gui.model.state import Figure, Phase
from territoires_gui.referee import Referee
from territoires_gui.rules import Proceed
from territoires_gui.rules.decide import opening
from territoires_gui.rules.refusals import Reason
from territoires_gui.storage.errors import Fault, StorageError
from tests.rules.table import AFRICA, EUROPE, claims, fix, hold, refused, table, totals


def new_referee(save=None, **options):
    return Referee(opening(table(4, **options).setup), save)


def seal(referee, seat, coins):
    referee.seal(seat, coins, referee.auction_id)


def half_sealed(*also, **options):
    """Seats 0 and 1 contend for Europe, and seat 0 has sealed 3."""
    referee = new_referee(**options)
    referee.play(*also, *claims(EUROPE, 0, 1))
    referee.play(Proceed())
    referee.open_bidding()
    seal(referee, 0, 3)
    return referee


def test_a_sealed_bid_is_neither_in_the_history_nor_saved():
    saved = []
    referee = half_sealed(save=saved.append)
    before, count = referee.history, len(saved)
    seal(referee, 1, 2)
    assert (referee.history, len(saved), referee.sealed) == (before, count, {0, 1})


def test_the_reveal_waits_for_every_bid():
    referee = half_sealed()
    with refused(Reason.MISSING_BID):
        referee.reveal()
    assert referee.awaited == [1]
    seal(referee, 1, 2)
    referee.reveal()
    assert (totals(referee.state), referee.sealed) == ({0: 3, 1: 2}, set())


@pytest.mark.parametrize(
    ("seat", "coins", "reason"),
    [
        (0, 2, Reason.ALREADY_SEALED),
        (1, 1, Reason.ILLEGAL_BID),
        (1, 4, Reason.ILLEGAL_BID),
        (2, 2, Reason.NOT_A_BIDDER),
    ],
)
def test_a_refused_bid_leaves_the_others(seat, coins, reason):
    referee = half_sealed()
    with refused(reason):
        seal(referee, seat, coins)
    seal(referee, 1, 2)
    referee.reveal()
    assert totals(referee.state) == {0: 3, 1: 2}


def check_asked_again(referee, old_id):
    assert (referee.awaited, referee.bidding_open) == ([0, 1], False)
    with refused(Reason.STALE):
        seal(referee, 1, 2)
    referee.open_bidding()
    with refused(Reason.STALE):
        referee.seal(1, 2, old_id)


@pytest.mark.parametrize(
    "correction",
    [*(fix(1, **{figure: 4}) for figure in Figure), hold(europe=1), hold(africa=3)],
)
def test_correcting_a_contender_or_any_holder_discards_sealed_bids(correction):
    referee = half_sealed()
    old_id = referee.auction_id
    referee.play(correction)
    check_asked_again(referee, old_id)


def test_a_standing_holder_is_a_contender_too():
    referee = half_sealed(hold(europe=3), holder_defends=True)
    old_id = referee.auction_id
    referee.play(fix(3, shields=1))
    check_asked_again(referee, old_id)


@pytest.mark.parametrize("correction", [fix(3, shields=5), fix(2, coins=0), fix(0, coins=3)])
def test_other_corrections_keep_sealed_bids(correction):
    referee = half_sealed(*claims(AFRICA, 2))
    old_id = referee.auction_id
    referee.play(correction)
    assert (referee.sealed, referee.auction_id, referee.bidding_open) == ({0}, old_id, True)


def test_undo_and_redo_ask_for_the_bids_again():
    referee = half_sealed()
    old_id = referee.auction_id
    referee.undo()
    referee.redo()
    check_asked_again(referee, old_id)


def test_undoing_a_reveal_asks_for_the_bids_again():
    referee = half_sealed()
    old_id = referee.auction_id
    seal(referee, 1, 2)
    referee.reveal()
    referee.undo()
    check_asked_again(referee, old_id)


def test_a_restart_of_the_bidding_or_of_the_app_asks_for_the_bids_again():
    referee = half_sealed()
    old_id = referee.auction_id
    check_asked_again(Referee(referee.history), old_id)
    referee.restart_bidding()
    check_asked_again(referee, old_id)


def test_a_redo_with_nothing_to_redo_keeps_sealed_bids():
    referee = half_sealed()
    referee.redo()
    assert referee.sealed == {0}


def test_bidding_opens_only_in_an_auction():
    with refused(Reason.WRONG_PHASE):
        new_referee().open_bidding()


def test_a_corrected_verdict_is_one_step_to_undo():
    referee = half_sealed()
    seal(referee, 1, 2)
    referee.reveal()
    first = referee.state
    referee.play(fix(1, shields=5))
    assert referee.state.holders == {EUROPE: 1}
    referee.undo()
    assert referee.state == first


def test_a_turn_keeps_its_id_until_it_is_left_and_never_gets_it_back():
    referee = new_referee()
    first = referee.turn_id
    referee.play(*claims(EUROPE, 0), fix(1, coins=8))
    assert referee.turn_id == first
    referee.play(Proceed())
    second = referee.turn_id
    referee.undo()
    assert referee.state.phase is Phase.TURN
    assert len({first, second, referee.turn_id}) == 3


def test_several_commands_are_one_step_or_nothing():
    referee = new_referee()
    with refused(Reason.TOO_FEW_COINS):
        referee.play(fix(0, coins=1), *claims(EUROPE, 0))
    assert referee.history == new_referee().history
    referee.play(fix(0, coins=2), *claims(EUROPE, 0))
    assert referee.history.cursor == 2


def test_each_move_is_saved_before_it_is_shown():
    log = []
    referee = new_referee(save=lambda history: log.append(history.cursor))

    def show():
        log.append("shown")

    referee.subscribe(show)
    referee.play(Proceed())
    referee.play(fix(0, coins=3))
    referee.undo()
    referee.undo()
    referee.unsubscribe(show)
    referee.redo()
    assert log == [2, "shown", 1, "shown", 2]


def test_play_goes_on_under_a_failed_save_until_saving_catches_up():
    saved, full = [], True

    def save(history):
        if full:
            raise StorageError(Fault.DISK_FULL)
        saved.append(history)

    referee = half_sealed(save=save)
    assert (referee.state.phase, referee.save_error.fault) == (Phase.AUCTION, Fault.DISK_FULL)
    full = False
    referee.save()
    assert (saved, referee.save_error, referee.sealed) == ([referee.history], None, {0})
