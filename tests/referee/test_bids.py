"""Sealed bids: what keeps them, what cancels them, and who wins a race."""

import pytest

from territoires_gui.model.state import Figure
from territoires_gui.referee.parties import COMPUTER, TABLET, WATCHER, seated
from territoires_gui.wording import languages, speaking
from tests.referee.presence import attend
from tests.rules.table import coins, totals

ADA, BRUNO, CHLOE = map(seated, range(3))
WOULD_CANCEL = "This cancels the bids already made: Ada."
CANCELLED = "An undo or a correction cancelled the sealed bids."


@pytest.fixture
def table(evening):
    """Ada and Bruno contend for Europe with 9 coins each, and Ada has sealed 3 on her phone."""
    table = evening(4)
    table.duel()
    table.seal(0, 3, ADA)
    return table


def reveal(table, bid=2):
    table.seal(1, bid)
    table.go_on()
    return totals(table.state)


def test_a_sealed_bid_is_neither_in_the_history_nor_saved(table):
    game = table.games.current
    before = game.history, game.path.read_bytes()
    table.seal(1, 2)
    assert (game.history, game.path.read_bytes()) == before


@pytest.mark.parametrize(
    "then", ["nothing", "replace", "lower the purse", "count the purse", "seal the other"]
)
def test_no_view_for_any_audience_differs_between_two_sealed_bids(evening, then, monkeypatch):
    monkeypatch.setattr("os.urandom", bytes)

    def all_that_is_seen(coins):
        table = evening()
        table.duel_on_guesses()
        replies = [table.send(table.row(0, ADA).pad.seal, ADA, coins=coins)]
        if then == "replace":
            table.seal(0, coins + 1)
        elif then == "lower the purse":
            table.write(0, "coins", 2)
        elif then == "count the purse":
            table.write(0, "coins", 4)
        elif then == "seal the other":
            table.seal(1, 3, BRUNO)
        for language in languages():
            with speaking(language):
                parties = (COMPUTER, TABLET, WATCHER, ADA, BRUNO, CHLOE)
                replies += (table.view(party).model_dump_json() for party in parties)
        return replies

    assert all_that_is_seen(2) == all_that_is_seen(3) == all_that_is_seen(400)


def test_the_reveal_waits_for_every_bid(table):
    assert (table.view().go_on, table.view().auction.awaited) == (None, (1,))
    assert reveal(table) == {0: 3, 1: 2}


@pytest.mark.parametrize(("seat", "bid"), [(1, 1), (1, 10), (2, 2), (-1, 2)])
def test_a_refused_bid_leaves_the_others(table, seat, bid):
    assert table.send(table.row(1).pad.seal, seat=seat, coins=bid).refusal
    assert reveal(table) == {0: 3, 1: 2}


def test_having_more_coins_raises_the_purse_only_at_the_reveal(evening):
    table = evening()
    table.duel_on_guesses()
    table.seal(0, 3)
    table.seal(1, 12)
    assert coins(table.state)[1] == 3
    table.go_on()
    assert coins(table.state)[1] == 0
    table.undo()
    assert coins(table.state)[1] == 3


@pytest.mark.parametrize("figure", Figure)
def test_a_corrected_figure_and_its_undoing_keep_the_bids(table, figure):
    waiting = table.row(1, BRUNO).pad.seal
    table.write(1 if figure is Figure.COINS else 0, figure, 2)
    table.undo()
    table.do(table.view().redo)
    table.do(waiting, BRUNO, coins=2)
    table.go_on()
    assert [terms.bid for terms in table.state.verdict.terms] == [3, 2]


def test_bids_outlast_a_slip_that_struck_the_rival_out(table):
    assert "Strike it out?" in table.confirm(table.cell(1, "coins", BRUNO), BRUNO, typed="1")
    assert table.state.verdict.outcome == "alone"
    table.undo()
    assert reveal(table) == {0: 3, 1: 2}


def corrected_holder(table):
    assert table.confirm(table.view().lands[1].correct, seat=3) == WOULD_CANCEL


def undone_closing(table):
    assert table.confirm(table.view().undo) == WOULD_CANCEL
    table.do(table.view().redo)


@pytest.mark.parametrize("mishap", [corrected_holder, undone_closing])
def test_bids_are_cancelled_with_a_word_to_the_bidder(table, mishap):
    in_flight = table.row(1, BRUNO).pad.seal
    mishap(table)
    assert table.view().auction.awaited == (0, 1)
    assert (table.notices(ADA), table.notices(BRUNO)) == ([CANCELLED], [])
    assert table.send(in_flight, BRUNO, coins=2).refusal == CANCELLED
    table.seal(0, 4, ADA)
    assert table.notices(ADA) == []


def test_undoing_a_reveal_asks_for_the_bids_again(table):
    old = table.row(1).pad.seal
    reveal(table)
    assert table.send(old, coins=2).refusal == "The bids were revealed before this one arrived."
    table.undo()
    assert table.view().auction.awaited == (0, 1)
    assert table.send(old, coins=2).refusal == CANCELLED


def test_a_restart_asks_for_the_bids_again_and_says_so(table):
    old = table.row(1).pad.seal
    table.restart()
    assert table.view().auction.awaited == (0, 1)
    assert "must be made again" in table.notices(ADA)[0]
    table.do(old, coins=2)
    assert table.view().auction.awaited == (0,)


def test_bids_wait_while_the_table_looks_at_the_home_screen(table):
    table.games.leave()
    assert table.view(ADA).screen == "none"
    table.games.go_back()
    assert reveal(table) == {0: 3, 1: 2}


def test_one_phones_later_choice_wins_though_both_were_sent_blind(table):
    stalled = table.row(1, BRUNO).pad.seal
    table.do(stalled, BRUNO, coins=5)
    table.do(stalled, BRUNO, coins=2)
    table.wait()
    assert totals(table.state) == {0: 3, 1: 2}


@pytest.mark.parametrize(("slow", "quick"), [(BRUNO, COMPUTER), (BRUNO, TABLET), (TABLET, BRUNO)])
def test_a_late_seal_never_beats_a_later_choice_made_elsewhere(table, slow, quick):
    stalled = table.row(1, slow).pad
    table.seal(1, 2, quick)
    table.do(stalled.open, slow)
    assert (
        "Another bid for Bruno was sealed meanwhile"
        in table.send(stalled.seal, slow, coins=5).refusal
    )
    table.go_on()
    assert totals(table.state)[1] == 2


@pytest.mark.parametrize("screen", [COMPUTER, TABLET])
def test_a_seal_that_lands_under_an_open_pad_gives_way_and_its_phone_is_told(table, screen):
    stalled, pad = table.row(1, BRUNO).pad, table.row(1, screen).pad
    table.do(pad.open, screen)
    table.do(stalled.seal, BRUNO, coins=5)
    table.wait()
    table.do(pad.seal, screen, coins=2)
    assert "was replaced" in table.notices(BRUNO)[0]
    table.go_on()
    assert totals(table.state)[1] == 2


def test_bids_that_all_came_from_phones_count_down_and_reveal_themselves(table):
    table.seal(1, 2, BRUNO)
    assert table.view(WATCHER).auction.countdown.reveals
    assert table.state.verdict is None
    table.wait()
    assert table.state.verdict.winner == 0
    assert table.view(WATCHER).cause.text == table.view().undo.label
    table.undo(BRUNO)
    assert table.view().notices == ()


def test_the_countdown_waits_for_a_bidder_who_thinks_again_even_if_their_phone_goes(table):
    attend(table.referee, {0, 1})
    table.seal(1, 2, BRUNO)
    table.do(table.row(0, ADA).pad.open, ADA)
    table.wait()
    assert (table.state.verdict, table.row(0).choosing) == (None, True)
    attend(table.referee, {1})
    table.wait()
    assert table.confirm(table.view(BRUNO).go_on, BRUNO) == "Still choosing a bid: Ada."
    assert table.state.verdict.winner == 0


def test_phones_alone_start_no_count_against_the_setting_but_a_shared_screen_does(table):
    table.settings.change(phones_go_on=False)
    table.seal(1, 2)
    assert table.view().auction.countdown.reveals
    table.seal(1, 2, BRUNO)
    table.wait()
    assert (table.state.verdict, table.view(ADA).go_on) == (None, None)


def test_the_countdown_for_real_coins_is_shared_and_reveals_nothing(table):
    table.do(table.view().auction.real_coins)
    table.do(table.view().auction.count_down)
    assert table.view(BRUNO).auction.countdown.reveals is False
    table.wait()
    assert (table.view().auction.countdown, table.state.verdict) == (None, None)


@pytest.mark.parametrize("seen", ["fist", "verdict"])
def test_once_a_bid_is_seen_a_contenders_phone_changes_nothing(table, seen):
    seal = table.row(0, ADA).pad.seal
    table.do(table.row(1).pad.fist, coins=8)
    if seen == "verdict":
        table.go_on()
    assert table.cell(0, "shields", ADA).intent is None
    assert "shared screen" in table.send(table.cell(0, "shields"), ADA, typed="9").refusal
    assert table.send(seal, ADA, coins=9).refusal
    table.write(2, "shields", 1, CHLOE)
    table.write(0, "shields", 1)


def test_a_mistyped_bid_is_one_named_step_to_undo(table):
    reveal(table)
    first = table.state
    table.do(table.row(1).correct_bid, typed="4")
    assert (table.state.verdict.winner, table.view().undo.label) == (1, "Bruno: bid corrected")
    table.undo()
    assert table.state == first


@pytest.mark.parametrize(
    ("holds", "bid", "kind", "headline"),
    [
        (None, 5, "conquest", "Bruno seizes Europe"),
        ("europe", 5, "defence", "Bruno keeps Europe"),
        ("africa", 5, "move", "Bruno leaves Africa for Europe"),
        (None, 3, "tie", "Tie: nobody dominates Europe"),
    ],
)
def test_each_kind_of_verdict_has_its_words_and_nothing_else_names_the_winner(
    evening, holds, bid, kind, headline
):
    table = evening()
    if holds:
        table.give(holds, 1)
    table.duel()
    table.seal(0, 3)
    reveal(table, bid)
    view = table.view()
    assert (view.auction.verdict.kind, view.auction.verdict.headline) == (kind, headline)
    assert "Bruno" not in view.undo.label + view.cause.text + view.auction.title + view.instruction
