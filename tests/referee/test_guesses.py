"""R20: no verdict, token or place is decided by a guess. And R13's purses."""

import pytest

from territoires_gui.model import events as ev
from territoires_gui.model.history import History
from territoires_gui.referee.intents import ConfirmStrength, Scope
from territoires_gui.referee.parties import COMPUTER, WATCHER, seated
from tests.referee.presence import attend
from tests.rules.table import coins, totals

ADA, BRUNO, CHLOE = map(seated, range(3))
GUESSES = "Check what the app only guesses:"


def asked(table, control=None, by=COMPUTER, **chosen):
    """The lines of its question, which has changed nothing."""
    before = table.state
    question = table.send(control or table.view(by).go_on, by, **chosen).question
    assert table.state is before
    return question.text.replace("\u00a0", " ").splitlines()


def shown(table, seat):
    return [table.cell(seat, figure).text for figure in ("shields", "stages", "defeats")]


def fill_pad(table, **points):
    """Every row: 0, but for these civilian points by name."""
    for seat, player in enumerate(table.state.setup.players):
        for key in ("wonder", "commerce", "guilds", "science"):
            table.score(seat, key, 0)
        table.score(seat, "civilian", points.get(player.name, 0))


def test_figures_of_turn_1_are_guesses_in_turn_5_until_a_seal_confirms_them(evening):
    table = evening()
    table.write(0, "shields", 4)
    table.write(0, "stages", 2)
    assert shown(table, 0) == ["4", "2", "0"]
    table.do(table.view().clock.jumps[2].offer)
    table.duel_on_guesses()
    assert (table.state.turn, shown(table, 0)) == (5, ["4?", "2?", "0"])
    table.seal(0, 2)
    assert shown(table, 0) == ["4", "2", "0"]
    table.seal(1, 3)
    table.go_on()
    assert (totals(table.state), shown(table, 0)) == ({0: 10, 1: 3}, ["4", "2", "0"])
    assert (shown(table, 2), table.view().undo.label) == (["0?", "0?", "0"], "Verdict for Europe")
    assert not table.view().cause.corrected
    table.go_on()
    assert shown(table, 0) == ["4?", "2?", "0"]


def test_a_seal_does_not_confirm_a_strength_that_it_was_not_shown(evening):
    table = evening()
    table.duel_on_guesses()
    table.write(0, "shields", 5)
    table.seal(0, 2)
    table.seal(1, 3)
    table.undo()
    assert asked(table) == [GUESSES, "Shields: Ada (0?)"]


def test_fight_names_each_guess_and_yes_confirms_them(evening):
    table = evening()
    table.write(1, "shields", 1)
    table.to_conflicts()
    table.write(0, "shields", 2, ADA)
    assert asked(table) == [GUESSES, "Shields: Bruno (1?), Chloé (0?)"]
    table.fight()
    assert table.state.battle.shields == (2, 1, 0)
    assert table.view().undo.label == "Conflicts of Age I"


def test_a_city_that_sits_out_is_not_asked_for_its_shields(evening):
    table = evening(cities=True)
    table.to_conflicts()
    table.do(table.view().conflicts.armies[2].diplomacy)
    assert asked(table) == [GUESSES, "Shields: Ada (0?), Bruno (0?)"]


def test_a_yes_does_not_answer_for_a_guess_that_came_after_the_question(evening):
    table = evening()
    table.to_conflicts()
    table.write(0, "shields", 2)
    yes = table.send(table.view().go_on).question.yes
    table.undo()
    assert asked(table, yes) == [GUESSES, "Shields: Ada (0?), Bruno (0?), Chloé (0?)"]


def test_tokens_that_a_released_game_took_from_guessed_shields_are_guesses(evening):
    table = evening()
    table.write(0, "shields", 2)
    table.to_scores()
    history = table.games.current.history
    unasked = [tuple(e for e in s if not isinstance(e, ev.FigureConfirmed)) for s in history.steps]
    table.games.start(History.replay(unasked))
    assert [box.text for box in table.view().pad.rows[0].boxes] == ["18?", "−3?", "−3?"]
    assert "Victory points: Ada (18?), Bruno (0?), Chloé (0?)" in asked(table)


@pytest.mark.parametrize("finished", [False, True])
def test_shields_that_come_just_after_the_last_conflicts_count(evening, finished):
    table = evening()
    table.write(0, "shields", 2)
    table.to_scores()
    fill_pad(table, Bruno=5)
    if finished:
        table.agree(table.view().go_on)
    table.write(1, "shields", 3)
    assert "the tokens have changed" in table.notices(WATCHER)[0]
    if not finished:
        table.agree(table.view().go_on)
    assert [(each.seat, each.total) for each in table.state.standings] == [
        (1, 14),
        (0, 13),
        (2, -3),
    ]


def test_finish_shows_the_guessed_coins_that_would_break_a_tie(evening):
    table = evening()
    table.write(1, "coins", 5)
    table.to_scores()
    fill_pad(table, Ada=40, Bruno=40)
    table.write(2, "coins", 3)
    assert asked(table) == [GUESSES, "Coins: Ada (3?), Bruno (5?)"]
    table.write(1, "coins", 4)
    table.write(0, "coins", 5)
    table.go_on()
    assert [each.seat for each in table.state.standings] == [0, 1, 2]


@pytest.fixture
def challenged(evening):
    """Under H1, Ada stands on Europe on a guessed strength, and Bruno has sealed on his phone."""
    table = evening(holder_defends=True)
    attend(table.referee, {0, 1})
    table.give("europe", 0)
    table.go_on()
    table.announce(1, "europe")
    table.agree(table.view().go_on)
    table.seal(1, 3, BRUNO)
    return table


def test_no_holder_is_evicted_on_a_strength_that_nobody_confirmed(challenged):
    challenged.wait()
    assert asked(challenged) == [GUESSES, "Shields: Ada (0?)", "Stages: Ada (0?)"]


def test_the_reveal_follows_by_itself_once_the_holder_has_confirmed(challenged):
    challenged.write(0, "shields", 4, ADA)
    challenged.wait()
    assert challenged.state.verdict is None
    moment = challenged.referee.game._live.moment(Scope.PHASE)
    challenged.do(ConfirmStrength(seat=0, moment=moment), ADA)
    challenged.wait()
    assert totals(challenged.state) == {0: 6, 1: 3}


def test_a_holder_corrected_at_the_verdict_does_not_stand_on_a_guess_either(challenged):
    challenged.agree(challenged.view().go_on)
    lines = asked(challenged, challenged.view().lands[0].correct, seat=2)
    assert lines == [GUESSES, "Shields: Chloé (0?)", "Stages: Chloé (0?)"]


@pytest.fixture
def won_on_tribute(evening):
    """Ada has 0 coins and 3 of Africa's tribute, and has won Europe with them."""
    table = evening()
    table.write(0, "coins", 0)
    table.give("africa", 0)
    table.do(table.view().clock.jumps[1].offer)
    table.duel_on_guesses()
    table.seal(0, 3)
    table.seal(1, 2)
    table.go_on()
    return table


def test_dating_back_asks_before_a_guessed_purse_loses_an_announcement(won_on_tribute):
    table = won_on_tribute
    text = table.confirm(table.view().lands[1].correct, seat=2, turns=3)
    assert text == "Ada, with the tribute handed back, had you 2 coins for Europe?"
    assert (table.state.holders, totals(table.state)) == ({"europe": 0, "africa": 2}, {0: 3, 1: 2})
    assert (coins(table.state), table.state.raised) == ([0, 3, 6], {0: 0})


def test_a_no_strikes_it_out_and_still_dates_the_holder_back(won_on_tribute):
    table = won_on_tribute
    table.do(table.send(table.view().lands[1].correct, seat=2, turns=3).question.otherwise)
    assert (table.state.holders, coins(table.state)) == ({"europe": 1, "africa": 2}, [0, 1, 6])


def test_dating_back_voids_no_revealed_bid_on_a_guessed_purse(won_on_tribute):
    won_on_tribute.give("africa", 2, turns=1)
    assert (won_on_tribute.state.verdict.winner, coins(won_on_tribute.state)) == (0, [0, 3, 4])


@pytest.mark.parametrize("bid", [2, 8])
def test_lowering_a_purse_asks_that_one_bid_again_whatever_it_was(evening, bid):
    table = evening()
    table.duel()
    table.seal(0, bid, ADA)
    table.seal(1, 4)
    table.write(0, "coins", 3)
    assert (table.view().go_on, table.view().auction.awaited) == (None, (0,))
    assert table.notices(ADA) == ["Ada bids again, since the purse was corrected."]
    table.seal(0, 3, ADA)
    assert table.notices() == []
    table.go_on()
    assert totals(table.state) == {0: 3, 1: 4}


@pytest.mark.parametrize("how", ["seal", "fist"])
def test_a_purse_confirmed_this_turn_is_a_limit(evening, how):
    table = evening()
    table.duel_on_guesses()
    table.write(0, "coins", 4)
    refusal = table.send(getattr(table.row(0).pad, how), coins=9).refusal
    assert "Ada has 4 coins. If that is wrong, correct the purse." in refusal


@pytest.mark.parametrize("by_itself", [False, True])
def test_a_bid_above_a_purse_that_was_counted_since_is_never_revealed(evening, by_itself):
    table = evening()
    table.duel_on_guesses()
    table.seal(0, 9, ADA)
    table.write(0, "coins", 4)
    table.seal(1, 2, BRUNO)
    if by_itself:
        table.wait()
    else:
        assert "Ada bids again" in table.send(table.view().go_on).refusal
    assert (table.view().auction.awaited, table.state.revealed) == ((0,), ())
    assert "Ada bids again" in table.notices(ADA)[0]


def test_a_purse_counted_under_two_this_turn_cannot_announce(evening):
    table = evening()
    table.write(0, "coins", 1)
    assert table.view().seats[0].refusals["europe"] == "Ada needs 2 coins to announce."
