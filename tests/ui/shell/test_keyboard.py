import re

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence

from territoires_gui.model.state import Phase
from territoires_gui.ui.kit.engine import singleton
from tests.launch.process import ROOT


def reach(app, name):
    for _ in range(150):
        if app.window.activeFocusItem().objectName() == name:
            return app.key("Return")
        app.key("Tab")
    raise AssertionError(f"Tab never reaches {name}")


def press(app, *keys):
    for key in keys:
        app.key(key)


def test_a_whole_game_by_keyboard_alone(app):
    app.launch().key("Return")
    for name in ("add", "start", "pawn.1", "land.africa"):
        reach(app, name)
    press(app, "4", "2")
    assert app.state.announcements == {1: "africa", 3: "africa"}
    reach(app, "gold")
    for seat, coins in ((1, "3"), (3, "2")):
        reach(app, f"bid.{seat}")
        press(app, coins, "Return")
    press(app, "Return")
    assert app.state.holders["africa"] == 1
    for _ in range(40):
        if app.has("yes"):  # guessed shields, which Enter alone does not confirm
            reach(app, "yes")
        elif app.state.phase is not Phase.SCORING:
            press(app, "Return")
    reach(app, "paper")
    reach(app, "skip")
    assert (app.state.phase, app.taps) == (Phase.FINISHED, 0)
    assert [city.points for city in app.state.cities[:2]] == [0, 17]


@pytest.mark.parametrize("opening", [[], ["menu"]])
def test_focus_shows_once_a_key_moves_it(app, opening):
    app.start().taps_on(*opening).wait_for_images()
    seen = [app.screenshot()]
    for _ in range(2):
        app.key("Tab")
        seen.append(app.screenshot())
    assert seen[0] != seen[1] != seen[2] != seen[0]


def test_a_held_enter_plays_one_turn(app):
    app.start().key("Return")
    app.pass_time()
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.NoModifier, "\r", True)
    QGuiApplication.sendEvent(app.window, held)
    # A repeat that the system failed to mark as one.
    app.key("Return", wait=False)
    assert app.state.turn == 2


def test_after_a_click_enter_presses_the_gold_button_and_not_the_one_clicked(app):
    app.launch().taps_on("new", "cities").key("Return")
    assert app.state.setup.cities


@pytest.mark.parametrize("redo", ["Ctrl+Y", "Ctrl+Shift+Z"])
def test_undo_and_redo(app, redo):
    press(app.start(), "Ctrl+Z", "Return", "Return", "Ctrl+Z")
    assert app.state.turn == 2
    press(app, redo, redo)
    assert app.state.turn == 3


def test_the_shortcut_sheet_opens_once_and_escape_closes_it(app):
    press(app.start(), "F1", "F1")
    assert app.says("Ctrl+Z") and app.says("Pick up a player’s pawn")
    app.key("Escape")
    assert app.sheets() == []


def shortcuts(app):
    both = app.get("app", "[].concat(...actionTable.all.map(each => [each.keys, each.otherKeys]))")
    return [keys for keys in both if keys]


def test_macos_has_its_own_keys_and_no_function_key(app):
    singleton(app.start().engine, "Keyboard").setProperty("mac", True)
    keys = shortcuts(app)
    assert len(set(keys)) == len(keys) and not [each for each in keys if re.search(r"F\d", each)]
    app.key("F11")
    assert not app.window.windowStates()
    app.key("Ctrl+Meta+F")
    assert app.window.windowStates() == Qt.WindowState.WindowFullScreen


def test_the_manual_lists_every_shortcut_and_none_is_taken_twice(app):
    keys = shortcuts(app.launch())
    manual = (ROOT / "docs" / "settings.md").read_text("utf-8").split("| macOS |")[1]
    cells = re.findall(r"\| ([^|]+) \| \S*⌘", manual)
    listed = [each for cell in cells for each in cell.split(", ")]
    assert sorted(listed) == sorted(keys)
    assert len({QKeySequence(each).toString() for each in keys}) == len(keys)


def test_the_arrows_walk_the_menu_and_stop_at_its_edge(app):
    press(app.start(), "F10", "Down", "Down", "Down", "Right", "Left", "Left")
    assert app.window.activeFocusItem().objectName() == "menu.jump"
