"""What the window opens on."""

import json

import pytest

from tests.ui.repeats import one_by_default
from tests.ui.shell.test_menu import finish


def test_a_new_game_leaves_the_old_one_whole_and_is_the_one_resumed(app):
    old = app.start().games.current.path
    app.tap("goOn")
    kept = old.read_bytes()
    app.menu("new").taps_on("start", "goOn", "goOn")
    assert old.read_bytes() == kept and app.launch().state.turn == 3


def test_after_a_finished_game_it_is_home(app):
    finish(app.start(3)).settle()
    assert app.launch().screen() == "home" and app.has("new")


def newer(data):
    return json.dumps({**json.loads(data), "version": 99}).encode()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    one_by_default(
        [lambda data: data[:90], "damaged"],
        [lambda _: b'{"a": 1}', "not a Territoires"],
        [newer, "newer"],
    ),
)
def test_a_bad_save_gets_its_cause_and_is_left_untouched(app, spoil, cause):
    bad = app.start().games.current.path
    app.close()
    spoiled = spoil(bad.read_bytes())
    for path in bad.parent.iterdir():  # its spare too
        path.unlink()
    bad.write_bytes(spoiled)
    assert cause in app.launch().text("messageSheet")
    app.key("Return")
    app.taps_on("new", "start", "goOn")
    assert app.state.turn == 2 and bad.read_bytes() == spoiled


@pytest.mark.parametrize(
    "action",
    one_by_default(
        "chronicle", "records", "export", "open", "settings", "rules", "correct", "print"
    ),
)
def test_a_page_opens_first_thing_after_a_launch_into_a_game(app, action):
    app.start().launch().menu(action)
    assert len(app.sheets()) == 1 and not app.has("menu.about")
    app.key("Escape")
    assert (app.sheets(), app.view.past) == ([], None)
