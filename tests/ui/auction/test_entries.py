"""Nothing entered in an auction is dropped or changed, and no guess passes for a fact."""

import pytest
from PySide6.QtCore import QPoint

from territoires_gui.model.state import Phase
from territoires_gui.referee.parties import TABLET, WATCHER, seated
from tests.referee.presence import attend
from tests.ui.auction.contests import bid, contest, revealed, sealed, totals
from tests.ui.display.watching import watch
from tests.ui.repeats import one_by_default

OLD = [(0, "shields", 3), (0, "stages", 1)]


def hold(app, name, seconds):
    app.pass_time()
    app.press(name)
    app.pass_time(seconds)
    app.release(name)


@pytest.mark.parametrize("hand", one_by_default("touch", "mouse", "palm"))
def test_a_coin_held_slowly_is_the_one_sealed(app, hand):
    contest(app).seal(1, 2)
    app.hand = hand
    app.taps_on("bid.0", "coin.3")
    hold(app, "coin.7", 2.1)
    app.taps_on("seal", "goOn")
    assert revealed(app)[0] == 7


@pytest.mark.parametrize(
    ("coins", "first", "second"),
    one_by_default([9, "coin.3", "coin.7"], [99, "digit.3", "digit.7"]),
)
@pytest.mark.parametrize("slip", ["rests", "slides off"])
def test_a_press_that_came_to_nothing_leaves_no_earlier_choice(app, coins, first, second, slip):
    contest(app, coins=coins)
    app.hand = "touch"
    app.taps_on("bid.0", first, "peek")
    assert app.find("seal").isEnabled()
    app.press(second)
    assert not app.find("seal").isEnabled()
    if slip == "rests":
        app.pass_time(5)
    end = app.centre(second) if slip == "rests" else QPoint(5, 5)
    app.move(end)
    app.release(end)
    assert not app.find("seal").isEnabled() and app.text("peek") == "No bid chosen yet"


def test_the_hand_that_shields_the_pad_chooses_nothing_as_it_lifts(app):
    contest(app).seal(1, 2)
    app.hand = "touch"
    app.tap("bid.0")
    app.pass_time()
    app.rest_palm(app.centre("coin.7"))
    app.tap("coin.3", wait=False)
    app.lift_palm()
    app.taps_on("seal", "goOn")
    assert revealed(app)[0] == 3


def test_a_button_looks_pressed_for_as_long_as_it_listens(app):
    contest(app.launch(real_coins=True))
    app.pass_time()
    app.press("shields.0.1")
    app.pass_time(3.9)
    assert app.get("shields.0.1", "down")
    app.pass_time(0.2)
    assert not app.get("shields.0.1", "down")
    app.release("shields.0.1")
    hold(app, "stages.0.1", 2.1)
    assert (app.state.cities[0].shields, app.state.cities[0].stages) == (0, 1)


def test_a_hand_that_rested_on_a_button_while_others_played_presses_nothing(app):
    contest(app.launch(real_coins=True))
    app.hand = "touch"
    app.pass_time()
    app.rest_palm(app.centre("shields.0.1"))
    app.tap("shields.1.1")
    app.pass_time(1.5)
    app.lift_palm()
    app.settle()
    assert [city.shields for city in app.state.cities] == [0, 1, 0]


@pytest.mark.parametrize("coins", one_by_default(20, 9))
def test_a_pause_between_two_digits_changes_nothing(app, coins):
    contest(app, coins=coins).seal(1, 2)
    app.tap("bid.0")
    app.type("1")
    app.pass_time(1.1)
    app.type("2")
    app.key("Return")
    if coins == 9:
        assert sealed(app) == {1} and "from 2 to 9" in app.text("advice")
    else:
        app.tap("goOn")
        assert revealed(app)[0] == 12


@pytest.mark.parametrize("flat", one_by_default(False, True))
def test_the_strength_is_beside_seal_as_a_guess_and_is_corrected_from_there(app, flat):
    contest(app.launch(tabletop=flat, real_coins=False), figures=OLD, later=True).seal(1, 2)
    assert "5?" in app.text("row.0") and "Not confirmed" in app.get("row.0", "Accessible.name")
    app.taps_on("bid.0", "coin.4")
    assert "strength 5?" in app.text("strength")
    assert (app.text("shields.0.3"), app.text("stages.0.1"), app.text("defeats.0.0")) == (
        "3?",
        "1?",
        "0",
    )
    app.tap("shields.0.4")
    assert "strength 6?" in app.text("strength")
    assert (app.text("shields.0.3"), app.text("shields.0.4"), app.text("stages.0.1")) == (
        "3",
        "4",
        "1?",
    )
    app.tap("seal")
    assert "?" not in app.text("row.0")
    app.tap("goOn")
    assert totals(app) == {0: 10, 1: 2}


def test_real_coins_confirm_the_row_that_they_are_in(app):
    contest(app.launch(real_coins=True), figures=OLD, later=True)
    assert (app.text("shields.0.3"), app.text("stages.0.1")) == ("3?", "1?")
    app.taps_on("fist.0.2", "fist.1.other")
    assert "?" not in app.text("row.0") and "strength 0?" in app.text("strength")
    app.enter("14")
    app.tap("goOn")
    assert totals(app) == {0: 7, 1: 14}
    assert "Marc: purse raised from 9 to 14." in app.text("consequences")


def test_the_display_shows_a_guess_as_one(app):
    contest(app, figures=OLD, later=True)
    display = watch(app, (1280, 720))
    shown = " ".join(display.text("row.0").split())
    assert "strength 5?" in shown and "3? shields + 2? wonder" in shown


@pytest.mark.parametrize("flat", one_by_default(False, True))
def test_a_holder_who_stands_confirms_their_strength_in_their_row(app, flat):
    app.launch(tabletop=flat, real_coins=False)
    contest(app, (1,), holder=0, figures=OLD, later=True, holder_defends=True)
    bid(app, 1, 3)
    assert app.says("Chloé defends with no bid. Is that strength right?")
    app.tap("confirm.0")
    assert "defends with no bid" in app.text("row.0") and "?" not in app.text("row.0")
    app.tap("goOn")
    assert totals(app) == {0: 7, 1: 3}


@pytest.mark.parametrize("real_coins", [False, True])
def test_a_known_purse_is_a_limit_that_can_be_corrected_from_the_pad(app, real_coins):
    contest(app.launch(real_coins=real_coins), coins=4).seal(1, 2)
    assert not app.has("fist.0.5")
    app.tap("fist.0.other" if real_coins else "bid.0")
    assert not any(map(app.has, ("more", "coin.5", "pad.choice.5")))
    app.tap("purse")
    app.enter("9")
    app.taps_on(*(["pad.choice.9"] if real_coins else ["coin.9", "seal"]), "goOn")
    assert revealed(app)[0] == 9 and "raised" not in app.text("consequences")


@pytest.mark.exhaustive
def test_the_reveal_waits_for_shields_being_typed_by_one_who_has_sealed(app):
    table = contest(app)
    attend(app.referee, {0, 1})
    table.seal(1, 3, seated(1))
    app.taps_on("who.1", "correct.shields.1.value")
    app.type("3")
    table.seal(0, 4, seated(0))
    assert not app.has("countdown") and table.view(WATCHER).auction.typing == "Still typing: Marc"
    app.key("Return")
    assert app.count_out().state.phase is Phase.VERDICT
    assert totals(app) == {0: 4, 1: 6}


def test_reveal_asks_while_a_bid_is_being_changed_here_or_on_a_phone(app):
    table = contest(app)
    attend(app.referee, {1})
    bid(app, 0, 3)
    table.seal(1, 4, seated(1))
    app.tap("seal.0")
    assert "Chloé" in table.send(table.view(TABLET).go_on, TABLET).question.text
    app.taps_on("coin.5", "seal")
    table.do(table.row(1, seated(1)).pad.open, seated(1))
    assert app.says("Waiting for Marc")
    app.tap("goOn")
    assert app.says("Still choosing a bid: Marc.")
    app.tap("no")
    table.seal(1, 6, seated(1))
    app.tap("goOn")
    assert revealed(app) == {0: 5, 1: 6}


def retyping(app):
    table = contest(app.launch(real_coins=True), coins=20)
    app.taps_on("fist.0.2", "fist.1.5", "fist.0.other").type("1")
    return table


def test_reveal_asks_while_real_coins_are_being_retyped(app):
    table = retyping(app)
    assert "Still typing: Chloé" in table.send(table.view(TABLET).go_on, TABLET).question.text
    app.type("2")
    app.key("Return")
    table.go_on(TABLET)
    assert revealed(app) == {0: 12, 1: 5}


def test_real_coins_being_retyped_outlast_a_reveal_and_settle_it_again(app):
    table = retyping(app)
    table.insist(table.view(TABLET).go_on, TABLET)
    app.type("2")
    app.key("Return")
    assert revealed(app) == {0: 12, 1: 5} and not app.has("fistSheet")
