import gc
import json
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from territoires_gui.rules.commands import JumpTo
from territoires_gui.ui.scene import assistive
from tests.ui.accessible import interfaces, listen, tree
from tests.ui.desktop import openbox
from tests.xserver import xvfb


@pytest.fixture
def heard(monkeypatch):
    return listen(monkeypatch)


def spoken(heard):
    said = [about for kind, about in heard if kind == "Announcement"]
    heard.clear()
    return said


def node(table, start):
    return next(each for each in tree(table.window) if each.name.startswith(start))


def press(table, *starts, action="Press"):
    for start in starts:
        table.wait()
        for interface in interfaces(table.window):
            if interface.text(QAccessible.Text.Name).startswith(start):
                assert action in interface.actionInterface().actionNames()
                interface.actionInterface().doAction(action)
                break
        else:
            pytest.fail(f"no {start}")
        table.settle()


def duel(table):
    press(table, "Chloé, pawn", "Europe", "Marc, pawn", "Europe", "Close announcements")
    table.tap("confirm")


def test_controls_have_names_roles_and_states(table):
    table.start(3)
    assert node(table, "Age I").role == "StaticText"
    assert node(table, "Undo").states == {"disabled"}
    assert node(table, "Next turn").states == {"focusable", "focused", "defaultButton"}
    assert node(table, "Marc: Shields 0").role == "Button"
    press(table, "Marc, pawn")
    assert "selected" in node(table, "Marc, pawn").states
    assert "focused" in node(table, "Europe: Unclaimed").states
    press(table, "Africa", action="Set Focus")
    table.press(Qt.Key.Key_Return)
    assert table.state.announcements == {1: "africa"}


@pytest.mark.parametrize("tabletop", [False, True])
def test_bounds_are_where_the_control_is_on_the_screen(table, tabletop):
    table.start(4, size=(1600, 900)).window.change_settings(tabletop=tabletop)
    scene = QAccessible.queryAccessibleInterface(table.view)
    for key in ("pawn.1", "plaque.africa", "gold", "menu"):
        point = table.window.mapToGlobal(table.point(key))
        found = scene.childAt(point.x(), point.y())
        assert found.text(QAccessible.Text.Name) == table.find(key).name
        assert (found.rect().center() - point).manhattanLength() <= 2


def test_nothing_under_a_cover_or_a_sheet_is_exposed(table):
    def names():
        return {each.name.split(",")[0] for each in tree(table.window)}

    table.start(3)
    assert "Next turn" in names()
    table.tap("menu")
    assert "Next turn" not in names() and "Quit" in names()
    table.window.tell("A title", "Some words")
    table.settle()
    assert "Quit" not in names() and "Some words" in names()
    table.tap("close", "close")
    duel(table)
    assert "Nobody is looking" in names()
    assert not names() & {"Menu", "Age I", "2 coins", "Marc"}


def test_every_button_of_every_sheet_is_named(table):
    def check():
        roles = ("Button", "CheckBox", "EditableText")
        found = [each for each in tree(table.window) if each.role in roles]
        assert found and all(each.name for each in found)

    table.launch()
    for keys in ([], ["new"], ["pawn.0"], ["done", "start", "menu"], ["close", "mat.0"]):
        table.tap(*keys)
        check()
    table.tap("close", "clock")
    check()
    table.tap("turn.6", "gold")
    check()


@pytest.mark.parametrize("action", ["Toggle", "Press"])
def test_a_switch_on_a_sheet_obeys_either_action(table, qtbot, action):
    table.start(3).tap("menu")
    press(table, "Reduced motion", action=action)
    qtbot.waitUntil(lambda: table.window.settings.current.reduced_motion)
    table.settle()
    assert "checked" in node(table, "Reduced motion").states


def test_focus_and_names_are_followed(table, heard):
    table.start(3)
    heard.clear()
    table.press(Qt.Key.Key_Tab)
    assert [(kind, about.name) for kind, about in heard] == [("Focus", "Menu")]
    table.announce(0, "europe")
    renamed = {about.name for kind, about in heard if kind == "NameChanged"}
    assert {"Chloé announces Europe", "Close announcements"} <= renamed
    table.tap("menu")
    heard.clear()
    table.tap("close")
    assert [about.name for kind, about in heard if kind == "Focus"] == ["Close announcements"]


def test_warnings_covers_verdicts_and_turns_are_announced_once(table, heard):
    table.start(3)
    assert spoken(heard) == ["Age I, Turn 1, 7 cards in hand."]
    press(table, "Europe")
    assert spoken(heard) == ["Drag a pawn here, or tap a pawn first."]
    duel(table)
    assert spoken(heard) == [
        "Chloé announces Europe.",
        "Marc announces Europe.",
        "Bids for Europe.",
        "Chloé. It is your turn to bid for Europe. Everyone else, look away.",
    ]
    table.bid(3)
    table.bid(2)
    assert spoken(heard)[-1].startswith("All bids are sealed.")
    press(table, "Reveal")
    [verdict] = spoken(heard)
    assert verdict.startswith("Chloé dominates Europe. Chloé pays 3 coins to the bank.")
    press(table, "Next turn")
    assert spoken(heard) == ["Age I, Turn 2, 6 cards in hand. Chloé takes 1 coin."]
    table.window.refresh()
    table.settle()
    assert spoken(heard) == []
    table.announce(1, "europe")
    assert "or you lose Europe" in spoken(heard)[0]
    table.window.run("undo")
    table.referee.play(JumpTo(turn=6))
    table.tap("gold")
    assert "Conflicts of Age I." in spoken(heard)[-1]


@pytest.mark.parametrize("typed", [False, True])
def test_neither_the_tree_nor_its_events_depend_on_a_bid(table, heard, typed):
    def record(coins):
        table.start(3)
        duel(table)
        heard.clear()
        press(table, "Nobody is looking")
        table.press(str(coins)) if typed else press(table, f"{coins} coins")
        trees = [tree(table.window)]
        table.mouse(QTest.mousePress, "peek")
        trees.append(tree(table.window))
        table.mouse(QTest.mouseRelease, "peek")
        press(table, "Seal my bid")
        assert table.referee.sealed == {0} and heard
        return trees, tree(table.window), list(heard)

    assert record(2) == record(3)


def test_a_bid_is_spoken_when_asked_for(table, heard):
    table.start(3)
    duel(table)
    press(table, "Nobody is looking")
    heard.clear()
    press(table, "3 coins")
    assert spoken(heard) == []
    press(table, "Bid chosen")
    assert spoken(heard) == ["3 coins"]


def test_with_no_tool_nothing_is_made_or_sent(table, monkeypatch):
    table.start(3).tap("menu", "close")
    done = []
    monkeypatch.setattr(assistive, "send", done.append)
    monkeypatch.setattr(assistive, "register", done.append)
    table.announce(0, "europe")
    table.tap("gold", "go_on")
    assert (table.state.turn, done) == (2, [])


def test_interfaces_end_with_their_controls_and_their_view(table):
    table.start(3)
    scene = QAccessible.queryAccessibleInterface(table.view)
    ids = [scene.child(index).id for index in range(scene.childCount())]
    assert all(map(QAccessible.accessibleInterface, ids))
    table.close()
    gc.collect()
    assert not any(map(QAccessible.accessibleInterface, ids))


@pytest.mark.system
def test_a_duel_is_played_from_outside_through_at_spi(tmp_path):
    here = Path(__file__).parent
    app = [sys.executable, "-m", "territoires_gui", "--lang", "en", "--data-dir", str(tmp_path)]
    with xvfb() as env, openbox(env):
        for name in ("AT_SPI_BUS_ADDRESS", "NO_AT_BRIDGE"):
            env.pop(name, None)
        env |= {"XDG_RUNTIME_DIR": str(tmp_path), "GSETTINGS_BACKEND": "memory"}
        reader = ["/usr/bin/python3", here / "screen_reader.py", tmp_path / "report.json"]
        with (tmp_path / "log").open("w") as log:
            command = ["dbus-run-session", "--", *reader, *app]
            done = subprocess.run(command, env=env, cwd=here.parents[2], stderr=log, timeout=180)
    log = (tmp_path / "log").read_text()
    assert done.returncode == 0 and "Traceback" not in log, log
    report = json.loads((tmp_path / "report.json").read_text())
    said = " ".join(report["said"])
    before, verdict = said.split("Player 2 dominates Europe. ")
    assert "coins" not in before
    assert verdict.startswith("Player 2 pays 3 coins to the bank.")
    assert "Age I, Turn 2, 6 cards in hand. Player 2 takes 1 coin." in verdict
    assert {"Nobody is looking", "Reveal the bids"} <= set(report["focused"])
    assert "Player 2, pawn on Europe" in report["names"]
    assert report["exit"] == 0
