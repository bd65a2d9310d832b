"""What holds for a screen reader across the window. Each subject tests its own names."""

import pytest
from PySide6.QtGui import QAccessible

from tests.ui.accessible import describe, interfaces, tree
from tests.ui.auction.contests import contest


def offered(app):
    app.settle()
    nodes = tree(app.window)
    return {node.name: node.states for node in nodes if "invisible" not in node.states}


def act(app, name, action):
    app.pass_time()
    found = next(each for each in interfaces(app.window) if describe(each).name == name)
    assert action in found.actionInterface().actionNames()
    found.actionInterface().doAction(action)
    app.settle()


def test_only_the_topmost_sheet_is_offered_and_the_rest_comes_back(app):
    board = offered(app.start(3))
    assert "Next turn" in board and "disabled" in board["Undo"]
    menu = offered(app.taps_on("menu"))
    assert "Quit" in menu and "Next turn" not in menu
    app.referee.alerts.post("any", lambda: "A title", lambda: "Some words")
    assert offered(app).keys() - {"", "Territoires"} == {"A title", "Some words", "Close", "OK"}
    app.tap("yes")
    assert offered(app).keys() == menu.keys()
    app.tap("close")
    assert offered(app).keys() == board.keys()


def test_a_private_pad_is_offered_alone(app):
    contest(app)
    names = " ".join(offered(app.taps_on("bid.0")))
    assert "look away" in names and "has yet to bid" not in names and "Menu" not in names


@pytest.mark.parametrize("action", ["Toggle", "Press"])
def test_a_switch_on_a_sheet_obeys_either_action(app, action):
    act(app.start(3).menu("settings"), "Reduced motion", action)
    assert app.settings.current.reduced_motion and "checked" in offered(app)["Reduced motion"]


def test_the_focus_is_set_by_a_reader_and_told_to_it(app):
    act(app.start(3), "Marc, pawn on its mat", "Press")
    act(app, "Africa: Unclaimed", "Set Focus")
    assert "focused" in offered(app)["Africa: Unclaimed"]
    app.key("Return")
    assert app.state.announcements == {1: "africa"}


@pytest.mark.parametrize("flat", [False, True])
def test_bounds_are_where_a_control_is_on_a_scaled_screen(app, flat):
    app.launch(size=(1600, 900), tabletop=flat).start(4)
    for name in ("pawn.1", "land.africa", "goOn", "menu"):
        box = QAccessible.queryAccessibleInterface(app.find(name)).rect()
        assert (box.center() - app.window.mapToGlobal(app.centre(name))).manhattanLength() <= 4
