"""What the view answers for both clients, in the auction and the conflicts."""

from itertools import pairwise

import pytest

from territoires_gui.referee.parties import COMPUTER, TABLET, WATCHER, seated
from tests.referee.evening import Evening
from tests.referee.presence import attend

DIGITS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)


def contest(tmp_path, coins=9, later=False, seats=(0, 1), figures=(), **options):
    table = Evening(tmp_path, max(3, len(seats)), **options)
    for figure in (*figures, *((seat, "coins", coins) for seat in seats)):
        table.write(*figure)
    if later:
        table.go_on()
    for seat in seats:
        table.announce(seat, "europe")
    table.go_on()
    return table


def revealed(table, *bids):
    for seat, coins in enumerate(bids):
        table.seal(seat, coins)
    table.go_on()
    return table.view().auction.verdict


@pytest.mark.parametrize(
    ("party", "purse", "keys"),
    [
        (COMPUTER, 3, range(2, 20)),
        (COMPUTER, 13, range(2, 26)),
        (COMPUTER, 25, range(2, 26)),
        (COMPUTER, 26, DIGITS),
        (TABLET, 25, range(2, 26)),
        (seated(0), 3, range(2, 20)),
        (seated(0), 19, range(2, 20)),
        (seated(0), 20, DIGITS),
    ],
)
def test_a_pad_offers_coins_while_they_fit_and_is_shuffled_where_others_can_see(
    tmp_path, party, purse, keys
):
    pad = contest(tmp_path, purse, later=True).row(0, party).pad
    assert (pad.keys.values, pad.digit_keys.values) == (tuple(keys), tuple(DIGITS))
    assert pad.keys.more == ("" if keys == DIGITS else "Higher")
    assert (pad.keys.digits, pad.shuffled) == (keys == DIGITS, party.is_table)
    assert pad.usual_fists == tuple(range(2, 32)) and not pad.correct_purse


def test_a_known_purse_ends_every_offer(tmp_path):
    pad = contest(tmp_path, 4).row(0).pad
    assert pad.keys.values == pad.usual_fists == (2, 3, 4) and pad.most == 4
    assert (pad.keys.more, pad.correct_purse) == ("", "Correct the purse")


def test_the_next_bidder_has_no_phone_and_no_open_pad_unless_coins_are_real(tmp_path):
    table = contest(tmp_path, seats=range(4))
    attend(table.referee, {0})
    table.do(table.row(1, TABLET).pad.open, TABLET)
    assert table.view().auction.next == 2
    table.seal(2, 2)
    table.seal(3, 2)
    assert table.view().auction.next is None
    table.do(table.view().auction.real_coins)
    assert table.view().auction.next == 0


def test_the_scale_starts_the_same_for_any_bids_and_draws_back_with_the_coins(tmp_path):
    table = contest(tmp_path, 20, figures=[(0, "shields", 3), (1, "defeats", 2)])
    before = table.view(WATCHER).auction
    beats = revealed(table, 2, 14).beats
    after = table.view(WATCHER).auction
    assert (before.low, before.high) == (after.low, after.high) == (-2, 10)
    assert [beat.best for beat in beats] == [3, 4, 5, 5, 5, 5, 5, 5, 6, 7, 8, 9, 10, 11, 12]
    assert [beat.high for beat in beats] == [10] * 13 + [11, 12]


@pytest.mark.parametrize(("most", "coins"), [(3, [0, 1, 2, 3]), (61, [*range(0, 61, 3), 61])])
def test_coins_fall_quickly_then_slowly_within_three_seconds(tmp_path, most, coins):
    verdict = revealed(contest(tmp_path, 99), 2, most)
    times = [beat.at_ms for beat in verdict.beats]
    gaps = [late - early for early, late in pairwise(times)]
    assert [beat.coins for beat in verdict.beats] == coins and gaps == sorted(gaps)
    assert times[0] == 0 and 1000 < verdict.opening_ms + times[-1] + verdict.finale_ms < 3000


def test_a_lone_claim_has_no_suspense_and_leaves_guesses_as_guesses(tmp_path):
    table = contest(tmp_path, later=True, seats=(0,), figures=[(0, "shields", 3)])
    assert not table.view().auction.verdict.suspense
    assert [term.text for term in table.row(0).terms] == ["3? shields", "+ 2 coins"]
    assert table.row(0).summary.endswith("Not confirmed: Shields, Stages")


def test_a_strength_is_a_guess_until_its_bid_is_sealed(tmp_path):
    table = contest(tmp_path, later=True, figures=[(0, "shields", 3), (0, "stages", 1)])
    table.write(0, "shields", 4)
    row = table.row(0, WATCHER)
    assert (row.strength_text, row.strength_figure) == ("strength 6?", "6?")
    assert [term.text for term in row.terms] == ["4 shields", "+ 2? wonder"]
    assert row.summary == "Ada: strength 6?, has yet to bid. Not confirmed: Stages"
    table.seal(0, 2)
    row = table.row(0, WATCHER)
    assert not row.guess and [cell.text for cell in row.steppers] == ["4", "1", "0"]
    assert table.row(1).guess


@pytest.mark.parametrize(
    ("bids", "words"),
    [
        ((3, 2, 2), ""),
        ((7, 2, 5), "Ada: purse raised from 3 to 7. Chloé: purse raised from 3 to 5."),
        ((7, 4, 5), "3 purses are raised to match the bids."),
    ],
)
def test_a_verdict_says_which_purses_it_raised(tmp_path, bids, words):
    verdict = revealed(contest(tmp_path, 3, later=True, seats=range(3)), *bids)
    keepers = "The others" if words else "Bruno and Chloé"
    assert verdict.consequences == f"{keepers} keep their coins. {words}".strip()
    assert verdict.told.endswith(verdict.consequences)


def test_a_fight_on_shields_that_nobody_entered_is_shown_as_a_guess(tmp_path):
    table = Evening(tmp_path, 4)
    table.to_conflicts()
    for seat, shields in enumerate((1, 3, 2)):
        table.write(seat, "shields", shields)
    war = table.view().conflicts
    assert [border.guess for border in war.borders] == [False, False, True, True]
    assert [army.tokens.endswith("?") for army in war.armies] == [True, False, True, True]
    assert war.borders[2].text == "Not counted yet. For now: Chloé beats Dara."
