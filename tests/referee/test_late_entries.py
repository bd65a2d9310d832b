"""What arrives late counts where it was meant, or goes back with the true reason."""

import pytest

from territoires_gui.referee.parties import COMPUTER, TABLET, WATCHER, seated
from tests.referee.test_guesses import asked, fill_pad
from tests.referee.test_races import tokens
from tests.rules.table import coins

ADA, BRUNO, CHLOE = map(seated, range(3))


@pytest.fixture
def table(evening):
    """Ada has sealed 4 and Bruno 3, of 9 coins each."""
    table = evening()
    table.duel()
    table.seal(0, 4)
    table.seal(1, 3)
    return table


def test_a_phones_shields_that_cross_the_reveal_settle_the_verdict_again(table):
    shields = table.cell(1, "shields", BRUNO)
    table.go_on()
    table.do(shields, BRUNO, typed="3")
    assert (table.state.verdict.winner, coins(table.state)) == (1, [9, 6, 3])
    assert "Bruno seizes Europe." in table.notices(ADA)[0]


def test_a_late_purse_that_voids_a_revealed_bid_says_so(table):
    purse = table.cell(0, "coins", ADA)
    table.go_on()
    table.do(purse, ADA, typed="3")
    assert table.view().auction.awaited == (0,)
    assert table.notices(BRUNO) == ["Ada bids again, since the purse was corrected."]


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("begun", ["auction", "verdict"])
def test_shields_confirmed_after_next_turn_settle_the_verdict_again(table, begun, restart):
    shields = table.cell(1, "shields")
    table.go_on()
    if begun == "verdict":
        shields = table.cell(1, "shields")
    table.go_on(ADA)
    table.announce(2, "africa", CHLOE)
    if restart:
        table.restart()
    table.do(shields, typed="3")
    state = table.state
    assert (state.turn, state.holders, state.announcements) == (2, {"europe": 1}, {2: "africa"})
    assert (coins(state), table.cell(1, "shields").text) == ([9, 7, 3], "3?")
    assert table.notices(WATCHER) == [
        "This came late, and has been counted: Bruno: Shields from 0 to 3. "
        "Bruno seizes Europe. Bruno hands 2 coins to Ada. Ada takes 1 coin from the bank."
    ]
    table.restart()
    assert table.state == state


@pytest.mark.parametrize("tribute", [0, 1])
def test_real_coins_retyped_across_the_reveal_correct_the_bid(table, tribute):
    fist = table.row(1).pad.fist
    for _ in range(1 + tribute):
        table.go_on(ADA)
    assert "shared screen" in table.send(fist, BRUNO, coins=6).refusal
    table.do(fist, coins=6)
    assert (table.state.holders, coins(table.state)) == ({"europe": 1}, [9, 3 + tribute, 3])


def test_coins_from_before_the_payment_do_not_replace_the_paid_purse(table):
    table.go_on()
    purse = table.cell(0, "coins")
    table.go_on(BRUNO)
    table.do(purse, typed="12")
    assert (coins(table.state)[0], table.notices()) == (12 - 4 + 1, [])


def test_a_date_back_pays_the_turns_that_it_was_counted_on(evening):
    table = evening()
    table.do(table.view().clock.jumps[2].offer)
    dated = table.view(TABLET).lands[1].correct
    table.go_on(ADA)
    table.do(dated, TABLET, seat=1, turns=2)
    assert table.state.ledger == ({}, {}, {"africa": 1}, {"africa": 1}, {"africa": 1})
    assert "Bruno takes 3 coins from the bank. Bruno gains 3 tribute points." in table.notices()[0]


@pytest.mark.parametrize(
    ("card", "chosen", "taken"),
    [
        ("shields", {"typed": "5"}, [(1, 1), (2, 0), (0, 2)]),
        ("diplomacy", {}, [(1, 0), (0, 0), (0, 1)]),
        ("tomyris", {}, [(2, 1), (0, 0), (1, 2)]),
    ],
)
def test_what_crosses_the_fight_is_counted_in_it(evening, card, chosen, taken):
    table = evening(leaders=True, cities=True)
    table.to_conflicts()
    table.write(0, "shields", 2)
    table.write(2, "shields", 1)
    control = getattr(table.view(BRUNO).conflicts.armies[1], card)
    table.fight()
    table.do(control, BRUNO, **chosen)
    assert (table.state.age, tokens(table)) == (2, taken)
    assert "the tokens have changed" in table.notices(CHLOE)[0]


def test_scores_that_cross_finish_rank_the_players_again(evening):
    table = evening()
    table.to_scores()
    fill_pad(table, Ada=55, Bruno=50)
    guilds, wonder = table.score_cell(1, "guilds", BRUNO), table.score_cell(2, "wonder", CHLOE)
    table.agree(table.view().go_on)
    table.do(guilds, BRUNO, typed="3+4")
    assert [(each.seat, each.total) for each in table.state.standings][:2] == [(1, 58), (0, 56)]
    assert "Bruno wins" in table.notices(ADA)[0]
    table.do(wonder, CHLOE, typed="70")
    (latest,) = table.notices(ADA)
    assert "Chloé wins" in latest
    table.do(table.view().podium.reopen)
    assert table.score_cell(1, "guilds").value == 7


def test_corrections_made_since_a_late_entry_are_made_again_on_top_of_it(table):
    shields = table.cell(1, "shields")
    table.go_on()
    table.do(table.row(0).correct_bid, typed="5")
    table.go_on()
    table.give("africa", 2, turns=1)
    table.write(0, "stages", 1)
    table.do(table.view().seats[2].correct, name="Cléo")
    table.to_conflicts()
    table.do(shields, typed="3")
    state = table.state
    assert (state.holders, coins(state)) == ({"europe": 1, "africa": 2}, [9, 11, 8])
    assert (state.phase, state.cities[0].stages) == ("conflicts", 1)
    assert state.setup.players[2].name == "Cléo"


def test_a_purse_that_a_late_entry_changes_under_the_ranking_is_asked_again(table):
    table.go_on()
    purse = table.row(0).correct_bid
    table.go_on()
    table.to_scores()
    table.agree(table.view().go_on)
    assert asked(table, purse, typed="6")[1:] == ["Coins: Ada (20?)"]


def test_a_restart_does_not_change_the_moment(evening):
    table = evening()
    table.go_on()
    table.go_on()
    table.undo()
    purse, offer = table.cell(0, "coins", ADA), table.view(ADA).seats[0].announce["europe"]
    table.restart()
    table.do(purse, ADA, typed="3+4+6")
    table.do(offer, ADA)
    assert (coins(table.state)[0], table.state.announcements) == (13, {0: "europe"})


def test_a_step_that_was_stale_before_a_restart_still_is(evening):
    table = evening()
    next_turn = table.view(ADA).go_on
    table.go_on()
    table.restart()
    assert table.send(next_turn, ADA).refusal == "Too late: the game has moved on."


def test_a_lone_contender_has_seen_no_bid(evening):
    table = evening()
    table.announce(0, "europe", ADA)
    table.go_on()
    table.write(0, "coins", 7, ADA)
    assert coins(table.state)[0] == 5


def given_since(table):
    table.go_on()
    table.write(1, "shields", 1)


def undone(table):
    table.write(1, "shields", 2)
    cell = table.cell(1, "shields")
    for _ in range(2):
        table.undo()
    return cell


def bid_against_the_old_holder(table):
    table.go_on()
    table.duel(seats=(0, 2))
    table.seal(0, 2)
    table.seal(2, 2)
    table.go_on()


def rematch(table):
    table.go_on()
    table.to_scores()
    table.confirm(table.view().pad.skip)
    table.go_on()


@pytest.mark.parametrize(
    ("meanwhile", "reason"),
    [
        (given_since, "Bruno, Shields: the game has moved on, and 1 was given since."),
        (undone, "An undo came in between. Enter it again if it still holds."),
        (bid_against_the_old_holder, "what was played since cannot be settled again with this"),
        (rematch, "This was meant for another game"),
    ],
)
def test_what_can_no_longer_count_goes_back_with_its_reason(table, meanwhile, reason):
    table.go_on()
    shields = table.cell(1, "shields")
    shields = meanwhile(table) or shields
    before = table.games.current.history
    assert reason in table.send(shields, COMPUTER, typed="3").refusal
    assert table.games.current.history is before
