"""A step that would overtake somebody's entry waits, or asks and names them."""

import pytest

from territoires_gui.referee.parties import COMPUTER, TABLET, seated
from tests.referee.presence import attend
from tests.referee.test_guesses import asked, fill_pad
from tests.rules.table import totals

ADA, BRUNO, CHLOE = map(seated, range(3))


@pytest.fixture
def table(evening):
    """Bruno has sealed 3 against Ada."""
    table = evening()
    attend(table.referee, {0, 1, 2})
    table.duel()
    table.seal(1, 3, BRUNO)
    return table


@pytest.fixture
def counted(evening):
    """Nothing is missing from the score pad."""
    table = evening()
    attend(table.referee, {0, 1})
    table.to_scores()
    fill_pad(table, Ada=55, Bruno=50)
    for seat in range(3):
        table.write(seat, "coins", 3)
    return table


@pytest.mark.parametrize("device", [BRUNO, COMPUTER, TABLET])
def test_the_reveal_waits_for_a_contenders_figure_that_is_being_typed(table, device):
    shields = table.cell(1, "shields", device)
    table.typing(shields, device)
    table.seal(0, 4, ADA)
    table.wait()
    where = {BRUNO: "", COMPUTER: " (the computer)", TABLET: " (the tablet)"}[device]
    assert asked(table, by=ADA) == [f"Still typing: Bruno{where}."]
    table.do(shields, device, typed="3")
    table.typing(shields, device, on=False)
    table.wait()
    assert totals(table.state) == {0: 4, 1: 6}


def test_a_phone_that_drops_in_the_middle_of_an_entry_is_asked_about_once(table):
    table.typing(table.cell(1, "shields", BRUNO), BRUNO)
    attend(table.referee, {0, 2})
    table.seal(0, 4, ADA)
    table.wait()
    assert table.confirm(table.view().go_on) == "Still typing: Bruno."
    table.go_on()


def test_a_bystander_who_types_holds_up_no_reveal(table):
    table.typing(table.cell(2, "coins", CHLOE), CHLOE)
    table.seal(0, 4, ADA)
    table.wait()
    assert table.state.verdict.winner == 0


def test_reveal_asks_while_a_bid_is_being_changed(table):
    table.seal(0, 4)
    table.do(table.row(1, BRUNO).pad.open, BRUNO)
    assert asked(table) == ["Still choosing a bid: Bruno."]


def test_reveal_asks_while_real_coins_are_being_retyped(table):
    table.do(table.row(0).pad.fist, coins=4)
    table.do(table.view().typing, seat=0, key="bid")
    assert asked(table, by=CHLOE) == ["Still typing: Ada (the computer)."]


def test_undo_asks_before_it_drops_sealed_bids(evening):
    table = evening()
    table.duel(seats=(0, 1, 2))
    for seat in range(3):
        table.seal(seat, 2)
    lines = asked(table, table.view().undo)
    assert lines == ["This cancels the bids already made: Ada, Bruno and Chloé."]
    assert table.view().auction.awaited == ()


def test_undo_asks_before_it_lowers_a_purse_under_its_sealed_bid(table):
    table.write(1, "coins", 12)
    assert asked(table, table.view().undo) == ["This cancels the bids already made: Bruno."]


@pytest.mark.parametrize("step", ["go_on", "undo", "jump"])
def test_every_way_out_of_a_turn_asks_about_whoever_is_typing(evening, step):
    table = evening()
    table.go_on()
    table.typing(table.cell(1, "coins", BRUNO), BRUNO)
    view = table.view()
    control = view.clock.jumps[0].offer if step == "jump" else getattr(view, step)
    assert asked(table, control) == ["Still typing: Bruno."]
    table.go_on(BRUNO)


@pytest.mark.parametrize("device", [COMPUTER, TABLET])
def test_finish_asks_about_typing_on_a_shared_screen(counted, device):
    counted.typing(counted.score_cell(2, "guilds", device), device)
    assert asked(counted, by=ADA) == [f"Still typing: Chloé (the {device.role})."]
    counted.referee.game.gone(device)
    counted.go_on(ADA)


def test_finish_and_then_the_rematch_ask_about_a_phone_that_is_offline(counted):
    attend(counted.referee, {0})
    counted.wait()
    offline = ["Offline, perhaps with entries not yet sent: Bruno."]
    assert asked(counted) == offline
    counted.agree(counted.view().go_on)
    assert asked(counted) == offline
    attend(counted.referee, {1})
    counted.wait()
    counted.go_on()


def test_a_phones_rematch_asks_before_it_closes_a_correction(counted):
    counted.go_on()
    counted.do(counted.view().corrections.correcting)
    assert asked(counted, by=ADA) == ["A correction is open (the computer)."]
    counted.do(counted.view().corrections.correcting, on=False)
    counted.go_on(ADA)
    assert counted.view().screen == "board"


def test_an_entry_does_not_overtake_itself(table):
    table.seal(0, 4)
    table.go_on()
    table.typing(table.cell(0, "coins"))
    table.write(0, "coins", 2)
    assert table.view().auction.awaited == (0,)


def test_typing_that_ends_after_a_rematch_has_ended_in_the_old_game_too(counted):
    counted.go_on()
    typing = counted.view().typing
    counted.do(typing, seat=0, key="coins")
    counted.agree(counted.view(ADA).go_on, ADA)
    counted.do(typing, seat=0, key="coins", on=False)
    counted.undo()
    counted.go_on(ADA)
