"""Shields typed on the keyboard count for the city that they were typed for."""

import pytest

from territoires_gui.model.state import Phase
from territoires_gui.referee.parties import TABLET, seated
from tests.referee.presence import attend
from tests.ui.conflicts.test_conflicts import at_war, figures, shields
from tests.ui.repeats import one_by_default


def test_fight_counts_what_is_typed(app):
    at_war(app)
    shields(app, 1, 2).type("4")
    app.tap("goOn")
    assert app.state.battle.shields == (1, 2, 4) and figures(app, "victory") == [0, 1, 2]


@pytest.mark.parametrize("typed", one_by_default("3,5", "61"))
def test_fight_stops_at_a_typed_number_that_is_refused(app, typed):
    at_war(app)
    shields(app, 1, 2, 3).tap("shields.2")
    app.type(typed)
    app.tap("goOn")
    assert app.state.phase is Phase.CONFLICTS and figures(app, "shields") == [1, 2, 3]


def test_digits_stay_with_their_city_when_another_is_tapped(app):
    at_war(app)
    app.type("4")
    app.tap("shields.2")
    app.type("2")
    app.key("Return")
    assert figures(app, "shields") == [4, 0, 2]


def test_digits_stay_with_their_city_when_its_phone_arrives(app):
    at_war(app)
    app.type("1")
    attend(app.referee, {0})
    app.type("2")
    app.key("Return")
    assert figures(app, "shields") == [12, 0, 0] and app.text("asked") == "Marc: Shields"


def test_the_number_pad_goes_on_from_the_digits(app):
    at_war(app)
    app.type("1")
    app.taps_on("amount.other", "pad.7", "pad.enter")
    assert figures(app, "shields") == [17, 0, 0]


def test_the_menu_keeps_the_digits_and_undo_takes_back_only_them(app):
    at_war(app)
    app.type("4")
    app.tap("menu")
    app.key("Escape")
    app.type("5")
    app.tap("undo")
    assert figures(app, "shields") == [4, 0, 0] and app.text("asked") == "Marc: Shields"


def test_a_fight_from_elsewhere_asks_and_the_digits_still_count_afterwards(app):
    table = at_war(app)
    shields(app, 3, 2).type("1")
    assert "Still typing: Inès" in table.confirm(table.view(TABLET).go_on, TABLET)
    assert app.text("pad.typed") == "1"
    app.type("2")
    app.key("Return")
    assert app.state.battle.shields == (3, 2, 12) and figures(app, "defeats") == [1, 2, 0]


def test_fight_asks_about_the_shields_that_it_is_waiting_for(app):
    table = at_war(app)
    attend(app.referee, {1, 2})
    shields(app, 3)
    assert app.says("Waiting for Marc and Inès")
    app.tap("goOn")
    assert app.says("Marc\u00a0(0?), Inès\u00a0(0?)")
    app.tap("no")
    table.write(1, "shields", 5, seated(1))
    app.taps_on("goOn", "yes")
    assert app.state.battle.shields == (3, 5, 0)


def test_a_diplomacy_tick_that_crosses_fight_counts(app):
    table = at_war(app, cities=True)
    shields(app, 3, 0, 1)
    tick = table.view(seated(1)).conflicts.armies[1].diplomacy
    app.tap("goOn")
    table.do(tick, seated(1))
    assert figures(app, "defeats") == [0, 0, 1] and app.says("the tokens have changed")
