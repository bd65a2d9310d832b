"""A table touches the app only when somebody tries for a continent (R13, R14, R20)."""

from random import Random

import pytest

from territoires_gui.model.state import Phase
from territoires_gui.referee.parties import COMPUTER, TABLET, WATCHER, seated
from territoires_gui.rules.rulebook import TRIBUTE

ADA, BRUNO, CHLOE = map(seated, range(3))


def close(table, cards, by=COMPUTER):
    hand = next(each for each in table.view(by).clock.hands if each.cards == cards)
    table.agree(hand.close, by)


def claim(table, seat, continent, cards):
    table.agree(table.view().seats[seat].announce[continent])
    close(table, cards)


def really(table, key):
    table.agree(next(each.offer for each in table.view().clock.jumps if each.key == key))


def dues(table):
    return [land.tribute.text for land in table.view().lands if land.tribute]


def tally(table, party=COMPUTER):
    return {hand.cards: hand.tribute for hand in table.view(party).clock.hands}


def points(table):
    return [city.points for city in table.state.cities]


def test_a_holder_sees_the_tribute_for_any_hand_and_is_told_one_sum(evening):
    table = evening()
    claim(table, 0, "africa", 7)
    assert tally(table, ADA) == tally(table, WATCHER) == {6: 1, 5: 2, 4: 3, 3: 4, 2: 5}
    table.announce(1, "europe")
    clock = table.view().clock
    assert (
        tally(table) == tally(table, WATCHER) == {6: 1, 5: 2, 4: 3, 3: 4, 2: 5}
        and dues(table) == []
    )
    assert (clock.title, clock.detail) == ("Turn 2", "or a later one")
    steps = table.games.current.history.cursor
    close(table, 4)
    assert dues(table) == ["Ada: 3 coins and 3 points in 3 turns"]
    assert (table.view().screen, table.games.current.history.cursor) == ("board", steps + 1)


def test_a_turn_that_was_tapped_is_not_told_again(evening):
    table = evening()
    claim(table, 0, "africa", 7)
    table.go_on()
    assert dues(table) == ["Ada takes 1 coin and 1 point"]
    claim(table, 1, "europe", 4)
    assert dues(table) == ["Ada: 2 coins and 2 points in 2 turns"]


@pytest.mark.parametrize("leaders", [False, True])
def test_two_phones_announce_together_over_a_verdict_or_a_leaders_phase(evening, leaders):
    table = evening(leaders=leaders)
    if not leaders:
        claim(table, 2, "africa", 7)
    offers = {
        party: table.view(party).seats[party.seat].announce["europe"] for party in (ADA, BRUNO)
    }
    for party, offer in offers.items():
        table.do(offer, party)
    assert (table.state.turn, list(table.state.announcements)) == (2 - leaders, [0, 1])


def test_an_announcement_that_crosses_the_closing_opens_no_turn(evening):
    table = evening()
    late = table.view(BRUNO).seats[1].announce["europe"]
    claim(table, 0, "europe", 7)
    assert "Too late" in table.send(late, BRUNO).refusal and table.state.verdict


def test_nobody_announces_over_a_verdict_that_is_not_the_last_nor_after_the_last_turn(evening):
    table = evening()
    table.announce(1, "africa")
    claim(table, 0, "europe", 2)
    assert "closed" in table.view().seats[2].refusals["europe"]
    table.go_on()
    assert "End the Age first" in table.view().seats[2].refusals["europe"]


@pytest.mark.parametrize(("turn", "paid"), [("6", 5), ("2", 1)])
def test_a_wrong_turn_is_put_right_either_way_and_a_correction_keeps_it(evening, turn, paid):
    table = evening()
    claim(table, 0, "africa", 7)
    claim(table, 1, "africa", 4)
    verdict = table.state.verdict
    assert [each.key for each in table.view().clock.jumps] == ["2", "3", "5", "6", "2.1", "3.1"]
    really(table, turn)
    assert (table.state.verdict, points(table)) == (verdict, [paid, 0, 0])
    table.write(1, "shields", 3)
    table.restart()
    assert (table.state.turn, points(table)) == (int(turn), [paid, 0, 0])
    assert table.state.holders == {"africa": 1}


def test_sealed_bids_and_those_on_their_way_outlast_a_turn_put_right(evening):
    table = evening()
    table.give("europe", 0)
    table.duel()
    table.seal(0, 3, ADA)
    on_its_way = table.row(1, BRUNO).pad.seal
    really(table, "4")
    table.do(on_its_way, BRUNO, coins=7)
    table.wait()
    assert (table.state.verdict.winner, table.state.cities[0].coins) == (1, 9 + 3)


def test_tribute_that_was_bid_is_not_handed_back(evening):
    table = evening()
    claim(table, 0, "europe", 7)
    table.agree(table.view().seats[0].announce["europe"])
    claim(table, 1, "europe", 2)
    table.seal(0, 6)
    table.seal(1, 2)
    table.wait()
    really(table, "2")
    assert (table.state.verdict.paid, table.state.cities[0].coins) == (6, 0)


def test_an_age_that_was_forgotten_is_passed_with_the_announcements_open(evening):
    table = evening(leaders=True)
    claim(table, 0, "africa", 4)
    table.announce(1, "europe")
    table.do(table.view().clock.next_age)
    assert tally(table)[7] == 3 and not table.settings.current.own_tokens
    close(table, 6)
    assert (table.state.age, table.state.turn, points(table)) == (2, 2, [4, 0, 0])
    assert dues(table) == ["Ada: 4 coins and 4 points in 4 turns"]


@pytest.mark.parametrize("seed", range(6))
def test_tribute_equals_a_count_turn_by_turn_however_few_are_tapped(evening, seed):
    dice, table = Random(seed), evening(5, leaders=seed % 2 == 1)
    holders, counted = {}, [0] * 5
    for _ in range(3):
        for cards in range(7, 1, -1):
            for land, seat in holders.items():
                counted[seat] += TRIBUTE[land][1]
            if dice.random() < 0.35:
                seat, land = dice.randrange(5), dice.choice(list(TRIBUTE))
                # A third of the hands are miscounted, and put right at the verdict.
                table.agree(table.view().seats[seat].announce[land])
                close(table, dice.choice([cards, cards, dice.choice(list(tally(table)))]))
                if table.state.turn != 8 - cards:
                    really(table, str(8 - cards))
                holders = {**{k: v for k, v in holders.items() if v != seat}, land: seat}
                assert points(table) == counted
        if dice.random() < 0.5:
            table.do(table.view().clock.next_age)
        else:
            table.to_conflicts()
            table.fight()
    assert (table.state.phase, points(table)) == (Phase.SCORING, counted)


def test_a_figure_that_crosses_a_closing_in_a_later_turn_still_counts(evening):
    table = evening()
    claim(table, 0, "africa", 7)
    cell = table.cell(2, "stages", CHLOE)
    claim(table, 1, "europe", 4)
    really(table, "5")
    table.do(table.view().clock.next_age)
    table.agree(cell, CHLOE, typed="1")
    assert (table.state.age, table.state.cities[2].stages, points(table)) == (2, 1, [6, 0, 0])


# The auction


def test_the_pads_of_a_shared_screen_open_in_turn_but_not_over_an_undo(evening):
    table = evening()
    table.duel()
    assert [table.view(each).auction.opens for each in (COMPUTER, TABLET, ADA)] == [0, 0, None]
    table.seal(0, 3)
    assert table.view().auction.opens == 1
    table.seal(1, 2)
    table.wait()
    table.undo()
    assert (table.view().auction.next, table.view().auction.opens) == (0, None)


def test_any_bidder_stops_the_count_and_a_new_seal_starts_it_again(evening):
    table = evening()
    table.duel()
    for seat in (0, 1):
        table.seal(seat, 3)
    assert [bool(table.view(each).auction.stop) for each in (BRUNO, CHLOE, WATCHER)] == [1, 0, 0]
    table.do(table.view(BRUNO).auction.stop, BRUNO)
    table.wait()
    assert table.state.verdict is None
    table.seal(1, 4, BRUNO)
    table.wait()
    assert table.state.verdict.winner == 1


def test_the_last_real_amount_reveals_with_no_count_but_not_again_after_an_undo(evening):
    def enter():
        for seat in (0, 1):
            table.do(table.row(seat).pad.fist, coins=2 + seat)
        assert table.view().auction.countdown is None
        table.wait()

    table = evening()
    table.duel()
    enter()
    assert table.state.verdict.winner == 1
    table.undo()
    enter()
    assert table.state.verdict is None and table.view().go_on.label == "Reveal"


def test_a_notice_does_not_outlast_the_next_verdict(evening):
    table = evening()
    table.go_on()
    table.give("africa", 2, turns=1)
    table.announce(0, "europe")
    assert table.notices() and table.notices(WATCHER)
    table.go_on()
    assert table.notices() == table.notices(WATCHER) == table.notices(ADA) == []


# The conflicts


def test_own_tokens_are_remembered_and_asked_of_a_bidder_and_on_the_score_pad(evening):
    table = evening()
    table.write(0, "shields", 4)
    table.to_conflicts()
    table.do(table.view().conflicts.dealt)
    table.restart()
    assert [table.cell(seat, "defeats").text for seat in range(3)] == ["0?"] * 3
    table.announce(0, "europe")
    claim(table, 1, "europe", 2)
    table.write(1, "defeats", 1)
    assert table.row(0).steppers[2].guess
    for seat in (0, 1):
        table.seal(seat, 2)
    table.wait()
    assert [table.cell(seat, "defeats").text for seat in range(3)] == ["0", "1", "0?"]
    assert table.view().go_on.label == "Next Age"
    table.go_on()
    table.do(table.view().clock.next_age)
    military = next(row for row in table.view().pad.rows if row.key == "military")
    assert all(box.asked and box.guess for box in military.boxes)
    assert "Defeats: Ada\u00a0(0?), Bruno\u00a0(1?)" in table.confirm(table.view().go_on)


def test_a_fight_in_the_app_is_remembered_in_turn(evening):
    table = evening()
    table.do(table.view().clock.next_age)
    table.to_conflicts()
    table.fight()
    claim(table, 0, "europe", 2)
    assert table.view().go_on.label == "Conflicts"


def test_corrected_tokens_are_dealt_and_stand_when_the_conflicts_are_fought_again(evening):
    def tokens():
        return [(city.victory, city.defeats) for city in table.state.cities]

    table = evening()
    table.to_conflicts()
    table.write(0, "shields", 2)
    victory, _ = table.view(ADA).conflicts.armies[0].spoils
    assert table.view(BRUNO).conflicts.armies[0].spoils[0].intent is None
    table.do(victory, ADA, typed="+3")
    table.do(table.view().conflicts.armies[1].spoils[1], typed="0")
    assert tokens() == [(0, 0)] * 3
    table.fight()
    assert tokens() == [(5, 0), (0, 0), (0, 1)]
    table.do(table.view().battle.armies[2].shields, typed="3")
    assert tokens() == [(5, 1), (0, 0), (2, 0)]


# Steppers


def test_a_run_of_taps_on_one_stepper_is_one_step_to_undo(evening):
    table = evening()
    before = table.state
    for typed in ("+1", "+1", "+1", "+-1"):
        table.write(0, "shields", typed)
    after = table.state
    assert table.view().undo.label == "Ada: Shields from 0 to 2"
    table.write(0, "stages", "+1")
    table.write(0, "stages", "+1", ADA)
    table.undo()
    table.undo()
    assert table.state == after
    table.undo()
    assert table.state == before


def test_a_run_that_comes_back_to_where_it_began_leaves_nothing_to_undo(evening):
    table = evening()
    for typed in ("+1", "+-1"):
        table.write(0, "shields", typed)
    assert (table.view().undo, table.view().redo) == (None, None)
    table.write(0, "shields", "+1")
    table.restart()
    assert table.view().undo.label == "Ada: Shields from 0 to 1"


def test_a_run_on_a_bid_at_the_verdict_is_one_step_too(evening):
    table = evening()
    table.duel()
    table.seal(0, 3)
    table.seal(1, 2)
    table.wait()
    verdict = table.state.verdict
    for _ in range(3):
        table.do(table.row(1).correct_bid, typed="+1")
    assert table.state.verdict.paid == 5
    table.undo()
    assert table.state.verdict == verdict
