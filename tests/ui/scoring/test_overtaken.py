"""A number typed in the window, while another device moves the game on."""

import pytest

from territoires_gui.model.scores import Entry
from territoires_gui.model.state import Phase
from territoires_gui.referee.parties import seated
from territoires_gui.rules.commands import Announce, Proceed, Settle
from tests.referee.agreeing import agreed
from tests.ui.scoring.alone import choose, to_the_pad, write_sheet

PHONE = seated(2)


def go_on(app):
    """From a phone, whatever it is asked. Gives the question."""
    intent = app.referee.view(PHONE).go_on.intent
    reply = app.referee.submit(PHONE, intent)
    if reply.question:
        reply = reply.but(refusal=agreed(app.referee, PHONE, intent).refusal)
    assert reply.refusal is None
    app.settle()
    return reply.question.text if reply.question else ""


def on_the_sheet(app):
    return app.get("cellSheet", "title"), app.text("pad.typed")


def ranking(app):
    return [(each.seat, each.total) for each in app.state.standings]


@pytest.fixture
def close_game(app):
    """Chloé has 56, and Marc 46 before his guilds."""
    to_the_pad(app.start(3))
    write_sheet(app, {"coins": (0,), "civilian": (56, 46, 10)})
    choose(app, 1, "guilds")
    return app


def test_finish_names_the_typist_and_the_number_still_counts_afterwards(close_game):
    app = close_game
    app.type("1")
    assert "Still typing: Marc" in go_on(app)
    assert (ranking(app)[0], on_the_sheet(app)) == ((0, 56), ("Marc: Guilds", "1"))
    app.type("2")
    app.key("Return")
    assert (ranking(app), app.text("headline")) == ([(1, 58), (0, 56), (2, 10)], "Marc wins")
    assert go_on(app) == ""


def test_an_open_cell_is_no_entry_before_its_first_digit_or_after_its_last(close_game):
    app = close_game
    for key, typists in (("1", (1,)), ("Backspace", ()), ("7", (1,)), ("Return", ())):
        app.key(key)
        assert app.referee.view(PHONE).pad.typists == typists


def test_its_own_finish_takes_the_number_first_and_does_not_name_it(close_game):
    app = close_game
    app.type("12")
    app.tap("finish")
    assert "typing" not in app.text("message")
    app.tap("yes")
    assert ranking(app)[0] == (1, 58)


def test_after_a_rematch_the_number_comes_back_with_the_reason(close_game):
    app = close_game
    app.type("12")
    go_on(app)
    assert "Still typing: Marc" in go_on(app)
    assert (app.state.age, on_the_sheet(app)) == (1, ("Marc: Guilds", "12"))
    app.key("Return")
    assert "another game" in app.text("pad.hint").lower()
    assert (on_the_sheet(app), app.state.pad[1]) == (("Marc: Guilds", "12"), {})
    app.taps_on("close", "discard")
    assert app.sheets() == []


def test_shields_confirmed_after_a_phones_next_turn_settle_the_verdict_again(app):
    app.start(3).taps_on("mat.1", "city.1.shields.value")
    for command in (*(Announce(seat=seat, continent="europe") for seat in (0, 1)), Proceed()):
        app.referee.game.play(command)
    app.type("3")
    app.referee.game.play(Settle(bids={0: 3, 1: 2}))
    assert "Still typing: Marc" in go_on(app)
    assert (app.state.phase, app.state.holders) == (Phase.TURN, {"europe": 0})
    assert on_the_sheet(app) == ("Marc: Shields", "3")
    app.key("Return")
    assert (app.state.turn, app.state.holders, app.has("cellSheet")) == (2, {"europe": 1}, False)
    assert go_on(app) == ""


def test_a_message_over_the_pad_sends_no_half_typed_number(close_game):
    app = close_game
    app.type("1")
    app.interface.failed.emit("Oops")
    app.tap("yes")
    app.type("2")
    app.key("Return")
    assert app.state.pad[1][Entry.GUILDS] == 12


def test_leaving_by_its_own_shortcut_closes_an_untouched_number_pad(app):
    app.start(3).taps_on("mat.1", "city.1.shields.value")
    app.key("Ctrl+N")
    assert (app.screen(), app.sheets()) == ("setup", [])
