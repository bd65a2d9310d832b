from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest

from territoires_gui.model.state import Phase
from territoires_gui.referee.parties import seated
from tests.referee.presence import attend
from tests.ui.auction.contests import (
    Backstage,
    angle,
    bid,
    box,
    contest,
    overview,
    revealed,
    sealed,
    sounds,
    totals,
)
from tests.ui.driver import HANDS
from tests.ui.misfits import misfits
from tests.ui.repeats import one_by_default


def coins_offered(app):
    app.settle()
    return sorted(int(name[5:]) for name in app.names() if name.startswith("coin."))


@pytest.mark.parametrize("purse", one_by_default(25, 2, 9))
def test_the_pad_offers_coins_up_to_the_known_purse(app, purse):
    contest(app.launch((1024, 640)), coins=purse)
    app.tap("bid.0")
    assert coins_offered(app) == list(range(2, purse + 1))
    assert box(app.find("coin.2")).width() >= 48
    assert not app.find("seal").isEnabled()


def test_the_pad_names_its_bidder_warns_the_others_and_hides_the_board(app):
    contest(app, (1, 2))
    app.tap("bid.2")
    assert app.text("bidder") == "Inès" and "look away" in app.text("privatePad")
    picture = app.screenshot()
    assert {picture.pixelColor(x, 20).name() for x in range(0, 1280, 8)} == {"#10222b"}


@pytest.mark.parametrize("hand", one_by_default(*HANDS))
def test_contenders_bid_in_any_order_and_with_any_hand(app, hand):
    contest(app, (0, 1, 2))
    app.hand = hand
    app.taps_on("bid.1", "shields.1.1", "back")
    for seat, coins in ((2, 4), (0, 7), (1, 3)):
        assert not app.has("goOn")
        bid(app, seat, coins)
        assert app.has(f"seal.{seat}")
    app.tap("goOn")
    assert totals(app) == {0: 7, 1: 4, 2: 4}


def test_a_choice_can_be_changed_until_it_is_sealed_and_a_seal_until_the_reveal(app):
    contest(app, coins=25)
    app.taps_on("bid.0", "coin.9", "coin.4", "seal", "coin.5")
    app.type("27")
    app.key("Backspace")
    app.type("12")
    app.key("Return")
    app.tap("seal.0")
    assert not app.find("seal").isEnabled()
    app.taps_on("coin.6", "seal", "goOn")
    assert revealed(app) == {0: 6, 1: 12}


@pytest.mark.parametrize("typed", one_by_default("0,5", "1", "12", "0", "999999", "0+5"))
def test_an_illegal_typed_bid_is_refused_at_the_seal_not_turned_into_another(app, typed):
    contest(app)
    app.tap("bid.0")
    app.type(typed)
    app.key("Return")
    assert not sealed(app) and "from 2 to 9" in app.text("advice")
    assert not app.find("seal").isEnabled()


@pytest.mark.parametrize(
    ("taps", "coins"),
    [(["coin.11"], 11), (["more", "digit.4", "digit.0", "peek"], 40)],
)
def test_having_more_raises_the_purse_only_at_the_reveal(app, taps, coins):
    contest(app, coins=3, figures=[(1, "shields", 50)], later=True).seal(1, 2)
    app.taps_on("bid.0", *taps, "seal")
    assert app.state.cities[0].coins == 3
    app.tap("goOn")
    assert revealed(app)[0] == app.state.cities[0].coins == coins


def test_a_bid_above_a_guess_is_typed_like_any_other_and_digits_are_not_left_on(app):
    contest(app, coins=6, later=True)
    app.taps_on("bid.0", "more", "digit.7")
    assert not app.find("seal").isEnabled() and app.says("check your bid")
    app.taps_on("peek", "seal")
    assert app.has("coin.8") and not app.has("digit.8")
    app.type("8")
    app.key("Return")
    assert revealed(app.count_out()) == {0: 7, 1: 8}


def test_a_whole_duel_is_played_by_keyboard(app):
    contest(app, coins=4, later=True)
    app.key("Return")
    for typed in ("3", "6"):
        app.type(typed)
        app.key("Return")
    app.key("Return")
    assert revealed(app) == {0: 3, 1: 6}
    app.key("Return")
    assert app.state.turn == 3


def test_the_choice_shows_only_while_it_is_held(app):
    contest(app)
    app.taps_on("bid.0", "coin.7")
    hidden = app.screenshot()
    app.press("peek")
    assert app.texts("peek") == ["7", "7"]
    app.release("peek")
    assert app.screenshot() == hidden
    QTest.keyPress(app.window, Qt.Key.Key_Space)
    assert app.texts("peek") == ["7", "7"]
    QTest.keyRelease(app.window, Qt.Key.Key_Space)
    assert app.screenshot() == hidden
    # The key's release goes elsewhere when the window loses the keyboard.
    QTest.keyPress(app.window, Qt.Key.Key_Space)
    app.window.contentItem().setFocus(False)
    assert app.screenshot() == hidden


def test_the_pointer_is_not_left_on_a_sealed_bid(app):
    contest(app)
    app.taps_on("bid.0", "coin.7")
    coin = app.window.mapToGlobal(app.centre("coin.7"))
    QCursor.setPos(coin)
    app.key("Return")
    assert sealed(app) == {0} and QCursor.pos() != coin


def test_stepping_back_from_a_pad_keeps_the_bids_already_sealed(app):
    contest(app)
    bid(app, 0, 3)
    overview(app).taps_on("seal.0", "coin.8", "back")
    assert app.says("That bid was not sealed.")
    app.tap("bid.1")
    app.key("Escape")
    assert not any(row.choosing for row in app.view.auction.rows)
    bid(app, 1, 2)
    app.tap("goOn")
    assert revealed(app) == {0: 3, 1: 2}


def test_a_corrected_figure_keeps_the_seals(app):
    contest(app)
    bid(app, 0, 3)
    overview(app).taps_on("who.0", "correct.stages.0.more", "correct.defeats.0.more")
    app.taps_on("correct.shields.0.value").enter("7")
    assert sealed(app) == {0} and "strength 8" in app.text("row.0")


@pytest.mark.parametrize("interruption", ["undo", "restart"])
def test_an_interrupted_auction_asks_for_its_bids_again(app, interruption):
    contest(app)
    bid(app, 0, 3)
    if interruption == "undo":
        app.key("Ctrl+Z")
        app.tap("yes")
        app.key("Ctrl+Y")
    else:
        app.launch()
    assert app.find("bid.0") and not app.has("seal.0")


def test_a_pad_closes_when_its_auction_is_void(app):
    table = contest(app)
    app.taps_on("bid.0", "coin.7")
    table.give("europe", 2)
    assert app.says("that bid was not sealed") and app.has("cover")
    assert not app.find("seal").isEnabled()


def test_a_phones_seal_appears_in_its_row_and_any_player_may_bid_here_instead(app):
    table = contest(app, range(7))
    attend(app.referee, frozenset(range(7)))
    heard = sounds(app)
    table.seal(2, 5, seated(2))
    assert app.has("seal.2") and heard == ["seal"]
    app.tap("bid.6")
    table.seal(3, 5, seated(3))
    assert app.text("bidder") == "Zoé"
    app.taps_on("coin.4", "seal")
    assert sealed(app) == {2, 3, 6}


def test_real_coins_are_one_tap_each_and_the_choice_is_remembered(app):
    contest(app, coins=3, later=True)
    app.taps_on("realCoins", "fist.0.4", "fist.0.2")
    assert not app.has("goOn") and app.get("fist.0", "value") == 2
    steps = app.history.cursor
    app.tap("fist.1.other")
    app.enter("47")
    assert app.text("fist.1.other") == "47"
    app.tap("goOn")
    assert (revealed(app), app.history.cursor) == ({0: 2, 1: 47}, steps + 1)
    contest(app.launch(), (0, 2))
    assert app.get("fist.2", "value") == -1


def test_real_coins_are_typed_in_turn_and_too_few_are_refused(app):
    contest(app.launch(real_coins=True), later=True)
    app.type("1")
    app.key("Return")
    assert "from 2 to" in app.text("fistSheet")
    for typed in ("2", "3"):
        app.type(typed)
        app.key("Return")
    app.key("Return")
    assert revealed(app) == {0: 12, 1: 3}


def test_real_coins_typed_with_a_comma_are_refused_and_kept(app):
    contest(app.launch(real_coins=True), coins=50)
    app.type("3,5")
    app.key("Return")
    assert "from 2 to 50" in app.text("fistSheet") and app.text("pad.typed") == "3,5"
    assert app.view.auction.awaited == (0, 1)


@pytest.mark.exhaustive
def test_three_two_one_open(app):
    contest(app.launch(real_coins=True))
    heard, counted = sounds(app), []
    app.tap("countDown")
    countdown = app.find("countdown")
    counted.append(countdown.property("text"))
    countdown.textChanged.connect(lambda: counted.append(countdown.property("text")))
    app.wait_until(lambda: not app.has("countdown"))
    assert counted == ["3", "2", "1", "Open!"]
    assert heard == ["count"] * 3 + ["open"]


def test_a_contender_corrected_under_two_coins_leaves_the_other_alone(app):
    contest(app)
    app.taps_on("who.0", "correct.coins.0.value").enter("1")
    app.tap("yes")
    assert app.says("Marc pays 2 coins") and app.state.holders == {"europe": 1}
    assert app.sheets() == []


def test_a_holder_who_defends_for_nothing_is_asked_for_no_bid(app):
    contest(app, (1,), holder=0, holder_defends=True)
    assert "defends with no bid" in app.text("row.0") and not app.has("bid.0")
    bid(app, 1, 3)
    app.tap("goOn")
    assert totals(app) == {0: 2, 1: 3}


@pytest.mark.parametrize("seat", one_by_default(1, 0, 2, 3))
def test_flat_on_the_table_a_row_and_a_pad_face_their_player(app, seat):
    rival = (seat + 1) % 4
    contest(app.launch(tabletop=True, real_coins=False), (seat, rival), players=4).seal(rival, 2)
    app.hand = "palm"
    assert angle(app, f"row.{seat}") == 90 * seat
    app.tap(f"bid.{seat}")
    assert angle(app, "seal") == 90 * seat
    window = QRectF(0, 0, 1280, 720)
    assert all(window.contains(box(app.find(name))) for name in ("seal", "coin.9", "back"))
    app.taps_on("widen", "coin.8", "seal", "goOn")
    assert revealed(app) == {seat: 8, rival: 2} and app.state.phase is Phase.VERDICT
    assert sorted(angle(app, each) for each in app.all("headline")) == [0, 180]


@pytest.mark.parametrize("flat", one_by_default(True, False))
def test_a_shared_screens_pad_is_shuffled_anew_each_time(app, flat):
    contest(app.launch(tabletop=flat, real_coins=False), coins=13)
    places = set()
    for _ in range(3):
        app.tap("bid.0")
        places.add(tuple(app.centre(f"coin.{n}").toTuple() for n in range(2, 14)))
        app.tap("back")
    assert len(places) == 3


@pytest.mark.parametrize("real_coins", one_by_default(True, False))
@pytest.mark.parametrize("flat", one_by_default(True, False))
@pytest.mark.parametrize("size", one_by_default((1024, 640), (640, 1024), (1920, 1080)))
def test_eight_rows_fit_the_window_without_overlap(app, size, flat, real_coins):
    contest(app.launch(size, tabletop=flat, real_coins=real_coins), range(8))
    app.settle()
    rows = [box(app.find(f"row.{seat}")) for seat in range(8)]
    others = [box(item) for name in ("menu", "undo", "realCoins") for item in app.all(name)]
    assert all(QRectF(0, 0, *size).contains(row) for row in rows)
    assert not any(a.intersects(b) for a, b in combinations(rows + others, 2))


@pytest.mark.parametrize("real_coins", one_by_default(False, True))
@pytest.mark.parametrize("height", one_by_default(480, 569))
def test_in_a_low_window_eight_rows_keep_under_the_top_bar(app, height, real_coins):
    contest(app.launch((910, height), real_coins=real_coins), range(8))
    names = [*(f"row.{seat}" for seat in range(8)), "headline", "payment", "realCoins"]
    parts = [box(app.find(name)) for name in names]
    assert all(box(app.find("menu")).bottom() <= part.top() for part in parts)
    assert all(QRectF(0, 0, 910, height).contains(part) for part in parts)
    assert not any(a.intersects(b) for a, b in combinations(parts, 2))
    assert box(app.find("shields.7.more" if real_coins else "bid.7")).height() >= 48


def test_a_step_makes_no_row_anew(app):
    contest(app.launch(real_coins=True))
    app.get("row.1", "z = 5")
    app.tap("shields.0.1")
    assert app.get("row.1", "z") == 5


def test_a_name_of_three_words_is_whole_in_a_duel(app):
    app.launch((910, 497)).start(["Marie-Antoinette Xyz", "Marc"])
    table = Backstage(app)
    for seat in (0, 1):
        table.announce(seat, "europe")
    table.insist(table.view().go_on)
    assert overview(app).text("who.0") == "Marie-Antoinette Xyz" and misfits(app) == []
