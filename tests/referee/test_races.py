"""What arrives late, or comes back by a redo, is neither lost nor passed over in silence."""

import pytest

from territoires_gui.referee.parties import COMPUTER, TABLET, seated

ADA, BRUNO, CHLOE = map(seated, range(3))


def tokens(table):
    return [(city.victory, city.defeats) for city in table.state.cities]


def redo(table, by=COMPUTER):
    table.do(table.view(by).redo, by)


def fought_with(table, *shields):
    table.to_conflicts()
    for seat, count in enumerate(shields):
        table.do(table.view().conflicts.armies[seat].shields, typed=str(count))
    table.go_on()
    return table


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_one_tap_fights_again_with_all_the_late_shields(evening, order):
    table = fought_with(evening(), 1, 0, 9)
    for seat in order:
        table.write(seat, "shields", (5, 3)[seat], seated(seat))
    (late,) = table.view().notices
    assert "Ada (5)" in late.text and "Bruno (3)" in late.text
    table.do(late.offer)
    assert (tokens(table), table.notices()) == ([(1, 1), (0, 2), (2, 0)], [])
    table.undo()
    assert table.notices() == table.notices(ADA) == table.notices(BRUNO) == [late.text]


def test_late_shields_that_only_matter_together_are_told(evening):
    table = fought_with(evening(), 3, 0, 9)
    table.write(1, "shields", 2, BRUNO)
    assert table.notices() == []
    table.write(0, "shields", 1, ADA)
    table.do(table.view(BRUNO).notices[0].offer, BRUNO)
    assert (tokens(table), table.notices()) == ([(0, 2), (1, 1), (2, 0)], [])


def test_shields_whose_notice_was_dismissed_stay_out_of_the_next_fight(evening):
    table = fought_with(evening(leaders=True), 1, 0, 2)
    table.write(0, "shields", 3, ADA)  # a leader of the new Age
    table.do(table.view().notices[0].dismiss)
    table.write(1, "shields", 2, BRUNO)
    (late,) = table.view().notices
    table.do(late.offer)
    assert table.state.battle.shields == (1, 2, 2)


def test_a_phone_that_enters_the_free_city_s_shields_late_can_fight_again(evening):
    table = fought_with(evening(2), 1, 1, 0)
    cell = table.view().corrections.free_city
    table.do(cell, ADA, typed="4")
    table.do(table.view(ADA).notices[0].offer, ADA)
    assert tokens(table)[:2] == [(0, 1), (0, 1)]


def test_fighting_again_leaves_alone_a_city_whose_result_is_the_same(evening):
    table = fought_with(evening(4), 0, 2, 1, 2)
    table.write(0, "defeats", 0)  # a card has discarded them
    table.do(table.view().battle.armies[2].shields, typed="5")
    assert tokens(table) == [(0, 0), (1, 1), (2, 0), (1, 1)]


def test_a_step_that_is_redone_is_its_authors_again(evening):
    table = evening()
    table.announce(0, "europe", ADA)
    table.undo()
    told = table.notices(ADA)
    redo(table)
    assert table.notices(ADA) == []
    table.undo()
    assert table.notices(ADA) == told != []


def test_a_redone_correction_says_again_what_the_table_must_do(evening):
    table = evening()
    table.give("africa", 0)
    table.go_on()
    table.give("africa", 1, turns=1)
    told = table.notices(BRUNO)
    table.undo()
    assert table.notices(BRUNO) == []
    redo(table)
    assert table.notices(BRUNO) == told != []


def test_an_overwrite_that_is_undone_is_no_longer_told(evening):
    table = evening()
    stale = table.cell(0, "coins", ADA)
    table.write(0, "coins", 9)
    table.do(stale, ADA, typed="6")
    table.undo(ADA)
    assert table.notices() == table.notices(ADA) == []


def test_a_redone_reveal_cancels_the_bids_sealed_since(evening):
    table = evening()
    table.duel()
    table.seal(0, 8)
    table.seal(1, 3)
    table.go_on()
    table.undo()
    table.seal(0, 7, ADA)
    assert "cancels the bids" in table.confirm(table.view().redo)
    assert "cancelled the sealed bids" in table.notices(ADA)[0]
    table.write(0, "coins", 4)
    assert table.view().auction.awaited == (0,)


def undone_reveal(table, **how):
    table.duel()
    table.seal(0, 8, **how)
    table.seal(1, 3, **how)
    table.go_on()
    table.undo()
    return table


def test_real_coins_that_a_redone_reveal_brings_back_are_not_called_cancelled(evening):
    table = undone_reveal(evening(), fist=True)
    table.seal(0, 8, fist=True)
    table.seal(1, 3, fist=True)
    redo(table)
    assert [terms.bid for terms in table.state.verdict.terms] == [8, 3]
    assert table.notices() == table.notices(ADA) == []


def test_a_redone_reveal_names_only_the_real_coins_that_have_changed(evening):
    table = undone_reveal(evening(), fist=True)
    table.seal(0, 8, fist=True)
    table.seal(1, 4, fist=True)
    assert table.confirm(table.view().redo) == "This cancels the bids already made: Bruno."
    assert table.notices(BRUNO) and not table.notices(ADA)


@pytest.mark.parametrize("coins", [7, 8])
def test_a_redo_does_not_betray_whether_a_secret_bid_is_the_old_one(evening, coins):
    table = undone_reveal(evening())
    table.seal(0, coins, ADA)
    assert table.confirm(table.view().redo) == "This cancels the bids already made: Ada."


def test_a_purse_confirmed_at_the_verdict_stays_when_the_bid_is_corrected(evening):
    table = evening()
    table.duel_on_guesses()
    table.seal(0, 7)
    table.seal(1, 2)
    table.go_on()
    table.write(0, "coins", 7)
    table.do(table.row(0).correct_bid, typed="4")
    assert table.state.cities[0].coins == 7 - 4


def test_a_name_written_over_one_just_corrected_tells_both(evening):
    table = evening()
    stale = table.view(ADA).seats[0].correct
    table.do(table.view(TABLET).seats[0].correct, TABLET, name="Adèle")
    table.do(stale, ADA, name="Adah")
    assert "Adèle had just been entered, and is now Adah" in table.notices(TABLET)[0]
    assert (table.notices(ADA), table.notices(BRUNO)) == (table.notices(TABLET), [])
