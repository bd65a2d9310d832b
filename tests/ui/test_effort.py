"""As quick as coins in a fist: what each thing costs in taps, drags apart."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from territoires_gui.model.state import Phase
from tests.ui.auction.contests import Backstage, bid

pytestmark = pytest.mark.exhaustive


def announce(app, *seats, continent="europe"):
    for seat in seats:
        app.drag(f"pawn.{seat}", f"land.{continent}")


def ended(app, turn=1):
    assert (app.state.phase, app.state.turn) == (Phase.TURN, turn + 1)
    return app.state.holders, app.taps


def test_a_quiet_turn_is_one_tap(app):
    app.start().tap("goOn")
    assert ended(app) == ({}, 1)


def test_a_lone_claim_is_two_taps(app):
    announce(app.start(), 1, continent="africa")
    app.taps_on("goOn", "goOn")
    assert ended(app) == ({"africa": 1}, 2)
    assert app.says("1 coin and 1 point")


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("risen", [[], ["stages.0.more"], ["shields.0.more", "defeats.1.more"]])
def test_a_duel_with_private_pads_is_nine_taps_and_one_for_each_figure_that_rose(app, risen, flat):
    announce(app.launch(tabletop=flat, real_coins=False).start(), 0, 1)
    app.taps_on("goOn", *risen)
    bid(app, 0, 2)
    bid(app, 1, 3)
    app.taps_on("goOn", "goOn")
    assert ended(app) == ({"europe": 0 if risen else 1}, 9 + len(risen))


@pytest.mark.parametrize("flat", [False, True])
def test_a_duel_with_real_coins_is_five_taps_whatever_the_purses_guessed(app, flat):
    Backstage(app.launch((1024, 640), tabletop=flat, real_coins=True).start()).go_on()
    announce(app, 0, 1)
    app.taps_on("goOn", "fist.0.6", "fist.1.2", "goOn", "goOn")
    assert ended(app, turn=2) == ({"europe": 0}, 5)


def test_an_underrated_purse_is_one_tap_more_to_announce_and_one_in_private(app):
    table = Backstage(app.start())
    table.write(0, "coins", 0)
    table.go_on()
    announce(app, 0)
    app.tap("yes")
    announce(app, 1)
    app.taps_on("goOn", "bid.0", "more", "coin.21", "seal")
    bid(app, 1, 3)
    app.taps_on("goOn", "goOn")
    assert ended(app, turn=2) == ({"europe": 0}, 9 + 2)


@pytest.mark.parametrize("flat", [False, True])
def test_five_players_conflicts_are_six_taps(app, flat):
    Backstage(app.launch(tabletop=flat).start(5)).to_conflicts()
    for seat, shields in enumerate((3, 10, 0, 0, 7)):
        app.tap(f"amount.{seat}.{shields}" if flat else f"amount.{shields}")
    assert "2 Victory points" in app.text("tokens.1") and "2 Defeats" in app.text("tokens.0")
    app.tap("goOn")
    assert [city.defeats for city in app.state.cities] == [2, 0, 1, 1, 0]
    assert (app.state.age, app.state.turn, app.taps) == (2, 1, 6)
    assert not app.has("conflicts")


def test_a_digit_typed_before_the_next_screen_is_built_is_not_lost(app):
    app.launch().start(3)
    Backstage(app).to_conflicts()
    app.tap("undo")
    app.pass_time()
    app.interface.link.send(app.view.redo.intent.model_dump_json())
    assert app.engine.incubationController().incubatingObjectCount()
    QTest.keyClick(app.window, Qt.Key.Key_7)
    app.key("Return")
    assert app.state.cities[0].shields == 7
