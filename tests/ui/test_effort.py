"""As quick as coins in a fist: what an evening costs in inputs, and each thing in it."""

import json
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from territoires_gui.model.state import Phase
from tests import casefile
from tests.ui.auction.contests import Backstage
from tests.ui.effort import Inputs, inputs_of

pytestmark = pytest.mark.exhaustive

EVENINGS = [game for game in casefile.games() if "inputs" in game.values[0]]


@pytest.mark.effort
@pytest.mark.parametrize("game", EVENINGS)
def test_an_evening(app, game):
    for way, most in casefile.read(game).inputs:
        count = inputs_of(game, app.launch(own_tokens=False), real_coins=way == "coins")
        print(f"{way}: {count} inputs")
        assert count <= most, way


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("way", ["pads", "coins"])
def test_our_evening_costs_no_more_in_the_smallest_window(app, way, flat):
    (game,) = json.loads((Path(casefile.__file__).with_name("cases") / "evening.json").read_bytes())
    count = inputs_of(game, app.launch((1024, 640), tabletop=flat), real_coins=way == "coins")
    print(f"{way}: {count} inputs")
    assert count <= game["inputs"][way]


def announced(app, *seats, continent="europe"):
    """Counts from there on."""
    for seat in seats:
        app.drag(f"pawn.{seat}", f"land.{continent}")
    return Inputs(app.window)


def test_every_tap_key_and_drag_is_counted(app):
    inputs = Inputs(app.start().window)
    app.drag("pawn.0", "land.europe")
    app.key("Escape")
    app.hand = "touch"
    app.tap("undo")
    assert inputs.count == 3


def test_a_table_that_taps_every_turn_pays_one_input_for_each(app):
    inputs = Inputs(app.start(leaders=True).window)
    app.taps_on(*["goOn"] * 7)
    assert (app.state.phase, inputs.count) == (Phase.CONFLICTS, 7)


def test_a_lone_claim_is_one_input_and_so_is_going_on_to_a_second_continent(app):
    announced(app.start(leaders=True), 0)
    inputs = announced(app, 1, continent="africa")
    app.tap("hand.4")
    assert (app.state.holders, app.state.turn, inputs.count) == ({"europe": 0}, 4, 1)
    app.tap("goOn")
    assert (app.state.holders, inputs.count) == ({"europe": 0, "africa": 1}, 2)


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("changed", [[], ["stages.0.3"], ["shields.0.7", "defeats.0.3"]])
def test_a_duel_with_private_pads_is_five_inputs_and_one_for_each_figure(app, changed, flat):
    inputs = announced(app.launch((1024, 640), tabletop=flat, real_coins=False).start(), 0, 1)
    app.taps_on("hand.5", *changed, "coin.17", "seal", "coin.19", "seal").count_out()
    assert app.state.holders == {"europe": 0 if changed else 1}
    assert inputs.count == 5 + len(changed)


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("changed", [[], ["shields.1.6", "stages.1.2", "defeats.0.2"]])
def test_a_duel_with_real_coins_is_three_inputs_and_one_for_each_figure(app, changed, flat):
    inputs = announced(app.launch((1024, 640), tabletop=flat, real_coins=True).start(), 0, 1)
    app.taps_on("hand.5", *changed, "fist.0.8", "fist.1.2").count_out()
    assert app.state.holders == {"europe": 1 if changed else 0}
    assert inputs.count == 3 + len(changed)


def test_announcing_on_a_guessed_purse_under_2_is_one_input_more(app):
    table = Backstage(app.start())
    table.write(0, "coins", 0)
    table.go_on()
    inputs = announced(app, 0)
    app.taps_on("yes", "hand.3")
    assert (app.state.holders, inputs.count) == ({"europe": 0}, 2)


@pytest.mark.parametrize("flat", [False, True])
def test_five_players_conflicts_are_seven_inputs(app, flat):
    inputs = Inputs(app.launch(tabletop=flat).start(5).window)
    app.tap("toConflicts")
    for seat, shields in enumerate((3, 10, 0, 0, 7)):
        app.tap(f"amount.{seat}.{shields}" if flat else f"amount.{shields}")
    assert "2 Victory points" in app.text("tokens.1") and "2 Defeats" in app.text("tokens.0")
    app.tap("goOn")
    assert [city.defeats for city in app.state.cities] == [2, 0, 1, 1, 0]
    assert (app.state.age, app.state.turn, inputs.count) == (2, 1, 7)
    assert not app.has("conflicts")


def test_own_tokens_are_two_inputs_by_the_conflicts_and_one_from_the_board(app):
    inputs = Inputs(app.start().window)
    app.taps_on("toConflicts", "dealt", "nextAge", "nextAge")
    assert (app.state.phase, inputs.count) == (Phase.SCORING, 4)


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
