import re

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent

from territoires_gui.model.state import Phase
from territoires_gui.ui.kit.mac_key_codes import MacKeyCodes
from tests.launch.process import ROOT
from tests.ui.driver import Driver
from tests.ui.key_maps import ON_A_MAC, as_shown


def reach(app, name, key="Return"):
    for _ in range(150):
        if app.window.activeFocusItem().objectName() == name:
            return app.key(key)
        app.key("Tab")
    raise AssertionError(f"Tab never reaches {name}")


def press(app, *keys):
    for key in keys:
        app.key(key)


@pytest.mark.exhaustive
def test_a_whole_game_by_keyboard_alone(app):
    app.launch().key("Return")
    for name in ("add", "start", "pawn.1", "land.africa"):
        reach(app, name)
    press(app, "4", "2")
    assert app.state.announcements == {1: "africa", 3: "africa"}
    reach(app, "goOn", key="6")
    for coins in "32":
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
    reach(app, "yes")
    assert (app.state.phase, app.taps) == (Phase.FINISHED, 0)
    assert [city.points for city in app.state.cities[:2]] == [0, 16]


@pytest.mark.parametrize("opening", [[], pytest.param(["menu"], marks=pytest.mark.exhaustive)])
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


@pytest.fixture(params=["pc", "mac"])
def table(request, app):
    """A new game, with each map of shortcuts."""
    app.start().keyboard.setProperty("mac", request.param == "mac")
    return app


def shortcuts(app):
    both = app.get("app", "[].concat(...actionTable.all.map(each => [each.keys, each.otherKeys]))")
    return [keys for keys in both if keys]


def test_undo_and_redo(table):
    press(table, "Ctrl+Z", "Return", "Return")
    for redo in ("Ctrl+Y", "Ctrl+Shift+Z"):
        table.key("Ctrl+Z")
        assert table.state.turn == 2
        press(table, redo, redo)
        assert table.state.turn == 3


def test_the_shortcut_sheet_opens_once_and_escape_closes_it(table):
    press(table, "F1", "F1")
    assert table.says(as_shown("Ctrl+Z")) and table.says("Pick up a player’s pawn")
    table.key("Escape")
    assert table.sheets() == []


def test_the_rules_the_chronicle_and_full_screen_have_their_keys(table):
    table.key("F2")
    assert table.sheets() == ["Rules"]
    press(table, "Escape", "F3")
    assert table.view.past.chronicle
    table.key("F11")
    assert table.window.windowStates() == Qt.WindowState.WindowFullScreen


def test_each_map_is_the_manuals_and_takes_no_key_twice(app):
    manual = (ROOT / "docs" / "settings.md").read_text("utf-8").split("| macOS |")[1]
    rows = re.findall(r"\| ([^|]+) \| (\S*⌘\S+) \|", manual)
    pc = [each for cell, _ in rows for each in cell.split(", ")]
    signs = {"⇧⌘": "Ctrl+Shift+", "⌃⌘": "Ctrl+Meta+", "⌘": "Ctrl+"}
    mac = [signs[cell[:-1]] + cell[-1] for _, cell in rows]
    assert {ON_A_MAC.get(each, each) for each in pc} == set(mac)
    app.launch()
    for is_mac, listed in ((False, pc), (True, mac)):
        app.keyboard.setProperty("mac", is_mac)
        assert sorted(shortcuts(app)) == sorted(listed)
        assert len(set(map(as_shown, listed))) == len(listed)


def test_macos_keeps_the_function_keys_for_itself(app):
    app.launch().keyboard.setProperty("mac", True)
    Driver.key(app, "F11")
    assert not app.window.windowStates()
    assert not [keys for keys in shortcuts(app) if re.search(r"F\d", keys)]


# Apple's virtual keys: the digit row from 0 to 9, and the key that types ' on QWERTY.
DIGIT_ROW, QUOTE = (29, 18, 19, 20, 21, 23, 22, 26, 28, 25), 39


@pytest.mark.parametrize(
    ("signs", "places", "typed"),
    [
        ("à&é\"'(§è!ç", DIGIT_ROW, "0123456789"),  # French
        ("à&é\"'(-è_ç", DIGIT_ROW, "0123456789"),  # French – PC
        ("1'", (18, QUOTE), "1'"),
    ],
)
def test_a_macs_digit_row_needs_no_shift_though_it_has_no_scan_codes(bench, signs, places, typed):
    ui = bench('NumberPad { objectName: "pad"; Component.onCompleted: Keyboard.mac = true }')
    MacKeyCodes(ui.window)
    for sign, place in zip(signs, places, strict=True):
        event = QKeyEvent(
            QEvent.Type.KeyPress, Qt.Key.Key_unknown, Qt.NoModifier, 0, place, 0, sign
        )
        QGuiApplication.sendEvent(ui.window, event)
    assert ui.get("pad", "typed") == typed


def test_the_arrows_walk_the_menu_and_stop_at_its_edge(table):
    press(table, "F10", "Down", "Down", "Down", "Right", "Left", "Left")
    assert table.window.activeFocusItem().objectName() == "menu.jump"
