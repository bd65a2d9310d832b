import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest

from territoires_gui.model.state import Phase

Key = Qt.Key
CTRL = Qt.KeyboardModifier.ControlModifier


def revealed(table):
    return {terms.seat: terms.bid for terms in table.state.verdict.terms}


@pytest.mark.parametrize("purse", [2, 9, 60])
def test_only_legal_bids_are_offered(table, purse):
    table.start(size=(1024, 640)).contest(0, 1, coins=purse).tap("confirm", "uncover")
    assert [n for n in range(70) if table.offers(f"coin.{n}")] == list(range(2, purse + 1))
    assert table.view.rect_of(table.find("coin.2")).width() >= 48
    assert not table.offers("seal")


def test_the_cover_names_the_bidder_and_hides_the_board(table):
    table.start().contest(1, 2).tap("confirm")
    assert table.says("Marc") and table.says("look away") and not table.says("Inès")
    assert table.pixels().pixelColor(table.on_map(28, 26) + QPoint(300, 0)).name() == "#10222b"


def test_a_choice_can_be_changed_until_it_is_sealed(table):
    table.start().contest(0, 1, coins=30).tap("confirm", "uncover", "coin.9", "coin.4", "seal")
    table.tap("uncover", "coin.5")
    table.press("27", Key.Key_Backspace, "12", Key.Key_Return)
    table.tap("reveal")
    assert revealed(table) == {0: 4, 1: 12}


@pytest.mark.parametrize("typed", ["1", "12", "0", "99999"])
def test_an_illegal_typed_bid_is_refused_at_the_seal_not_turned_into_another(table, typed):
    table.start().contest(0, 1, coins=9).tap("confirm", "uncover")
    table.press(typed, Key.Key_Return)
    assert not table.referee.sealed and table.says("from 2 to 9") and not table.offers("seal")


def test_a_bid_is_placed_by_touch_upside_down_with_a_palm_already_down(table):
    table.start().contest(0, 1, coins=9)
    table.view.bidding.angle = 180
    table.tap("confirm")
    table.touch(press={0: QPoint(640, 30)})
    assert table.point("uncover").y() < table.point("name").y()
    for key in ("uncover", "coin.7", "seal", "uncover", "coin.3", "seal", "reveal"):
        table.finger_tap(key, still=[0])
    table.touch(release={0: QPoint(640, 30)})
    assert revealed(table) == {0: 7, 1: 3}


@pytest.mark.parametrize("angle", [37, 90, 225, 270])
def test_the_dialog_works_at_any_rotation_and_stays_in_the_window(table, angle):
    table.start().contest(0, 1, coins=9)
    table.view.bidding.angle = angle
    table.tap("confirm", "uncover")
    window = table.view.viewport().rect()
    assert all(window.contains(table.view.rect_of(each)) for each in table.view.controls())
    table.bid(8)
    table.bid(2)
    table.tap("reveal")
    assert revealed(table) == {0: 8, 1: 2}


def test_real_coins_are_entered_on_one_sheet_and_the_choice_is_remembered(table):
    table.start().contest(0, 1).tap("fists", "pad.2", "confirm")
    assert table.says("A bid is missing for Marc")
    table.tap("pad.7")
    assert table.says("Marc showed 7 coins")
    steps = table.referee.history.cursor
    table.tap("confirm")
    assert (revealed(table), table.referee.history.cursor) == ({0: 2, 1: 7}, steps + 1)
    table.tap("go_on")
    table.launch().contest(0, 2, continent="africa")
    assert table.offers("cell.2.bid")


@pytest.mark.parametrize("method", ["private", "fists"])
def test_a_contender_corrected_under_two_coins_leaves_the_other_alone(table, method):
    table.start().contest(0, 1).tap(method)
    table.enter(0, "coins", 1)
    assert table.says("Chloé drops out")
    table.tap("confirm")
    assert table.says("Marc pays 2 coins") and table.state.holders == {"europe": 1}


def settled(table, *bids):
    table.start().contest(*range(len(bids)), coins=6).tap("confirm")
    for coins in bids:
        table.bid(coins)
    table.tap("reveal")


def test_the_verdict_gives_every_term_and_says_what_follows(table):
    settled(table, 5, 3, 2)
    assert table.texts()[-9:-3] == [
        "Chloé dominates Europe",
        "Chloé: Bid 5, Shields 0, Wonder 0, Holder 0, Defeats 0, Total 5",
        "Marc: Bid 3, Shields 0, Wonder 0, Holder 0, Defeats 0, Total 3",
        "Inès: Bid 2, Shields 0, Wonder 0, Holder 0, Defeats 0, Total 2",
        "Chloé pays 5 coins to the bank.",
        "Marc and Inès keep their coins.",
    ]


def test_a_figure_corrected_at_the_verdict_settles_the_same_bids_again(table):
    settled(table, 5, 3)
    table.tap("correct")
    assert table.says("Chloé, Coins: 6")
    table.enter(1, "stages", 1)
    table.tap("confirm")
    assert table.says("Tie: nobody dominates Europe")
    assert table.says("Chloé and Marc share the highest total, 5")
    table.tap("undo")
    assert table.says("Chloé dominates Europe")


def test_only_a_bid_that_is_no_longer_legal_is_asked_again(table):
    settled(table, 3, 5)
    table.tap("correct")
    table.enter(1, "coins", 2)
    table.tap("confirm")
    assert table.says("a new bid from Marc")
    table.tap("confirm")
    assert table.find("name").name == "Marc"
    table.bid(2)
    table.tap("reveal")
    assert revealed(table) == {0: 3, 1: 2}


@pytest.mark.parametrize("interruption", ["undo", "restart"])
def test_an_interrupted_auction_asks_for_its_bids_again(table, interruption):
    table.start().contest(0, 1).tap("confirm")
    table.bid(3)
    if interruption == "undo":
        table.press(Key.Key_Z, Key.Key_Y, modifier=CTRL)
    else:
        table.launch()
    table.tap("confirm")
    assert (table.state.phase, table.find("name").name) == (Phase.AUCTION, "Chloé")


def test_the_choice_shows_only_while_it_is_held(table):
    table.start().contest(0, 1, coins=9).tap("confirm", "uncover", "coin.7")
    hidden = table.pixels()
    table.wait()
    table.mouse(QTest.mousePress, "peek")
    seven = table.pixels()
    table.mouse(QTest.mouseRelease, "peek")
    assert seven != hidden == table.pixels()
    table.tap("coin.4")
    table.mouse(QTest.mousePress, "peek")
    assert table.pixels() not in (seven, hidden)
    table.mouse(QTest.mouseRelease, "peek")
    QTest.keyPress(table.window.windowHandle(), Key.Key_Space)
    assert table.pixels() != hidden
    table.view.clearFocus()
    assert table.pixels() == hidden


def test_stepping_back_from_a_cover_keeps_the_bids_already_sealed(table):
    table.start().contest(0, 1).tap("confirm")
    table.bid(3)
    table.tap("back")
    assert table.says("Waiting for Marc")
    table.tap("here.0")
    table.bid(2)
    table.tap("reveal")
    assert revealed(table) == {0: 3, 1: 2}


def test_a_digit_typed_after_a_pause_replaces_a_bid_that_it_could_not_extend(table):
    table.start().contest(0, 1, coins=7).tap("confirm", "uncover")
    table.press("3")
    table.wait(2)
    table.press("5", Key.Key_Return)
    table.bid(2)
    table.tap("reveal")
    assert revealed(table) == {0: 5, 1: 2}


def test_the_pointer_is_not_left_on_a_sealed_bid(table):
    table.start().contest(0, 1, coins=9).tap("confirm", "uncover", "coin.7")
    coin = table.window.mapToGlobal(table.point("coin.7"))
    QCursor.setPos(coin)
    table.press(Key.Key_Return)
    assert table.referee.sealed == {0} and QCursor.pos() != coin


@pytest.mark.parametrize(("method", "kept"), [("fists", True), ("private", False)])
def test_undoing_a_verdict_gives_back_only_bids_shown_in_fists(table, method, kept):
    table.start().contest(0, 1).tap(method)
    if kept:
        table.tap("pad.3", "pad.2", "confirm")
    else:
        table.tap("confirm", "uncover", "coin.3", "seal", "uncover", "coin.2", "seal", "reveal")
    table.tap("undo", "fists")
    assert table.says("Chloé, Bid: 3") == kept


def test_any_of_many_awaited_players_can_bid_on_the_shared_screen(table):
    table.start(7).view.bidding.remote = frozenset(range(7))
    table.contest(*range(7)).tap("confirm", "others", "others", "others", "here.0")
    assert table.find("name").name == "Lise"
