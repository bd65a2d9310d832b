from PySide6.QtGui import QAccessible

from tests.ui.accessible import describe, interfaces, tree
from tests.ui.board.lands import announce, seated


def offered(app):
    app.settle()
    nodes = tree(app.window)
    return [
        n for n in nodes if "focusable" in n.states and not n.states & {"invisible", "disabled"}
    ]


def press(app, start):
    app.pass_time()
    for interface in interfaces(app.window):
        node = describe(interface)
        if node.name.startswith(start) and node.role == "Button" and "invisible" not in node.states:
            interface.actionInterface().doAction("Press")
            return app.settle()
    raise LookupError(start)


def test_pawns_continents_and_mats_have_names_and_states(app):
    announce(seated(app, holders={"africa": 0}), africa=[1])
    app.tap("pawn.2")
    nodes = {node.name: node for node in offered(app)}
    assert "" not in nodes
    assert nodes.keys() >= {
        "Chloé, holds: Africa",
        "Marc, announced: Africa",
        "Africa: held by Chloé, announced by Marc",
        "Chloé, Defend",
        "Age I, Turn 1, 7 cards in hand",
        app.view.seats[0].summary,
    }
    assert "checked" in nodes["Inès, pawn on its mat"].states


def test_a_reader_announces_by_pressing_a_pawn_and_then_a_continent(app):
    press(seated(app), "Inès, pawn")
    press(app, "Asia")
    assert app.state.announcements == {2: "asia"}


def test_a_sheet_offers_only_its_own_controls_and_names_them_all(app):
    seated(app, leaders=True)
    for opener in (["mat.0", "city.0.player"], ["clock"], ["land.europe", "correctHolder"]):
        names = [node.name for node in offered(app.taps_on(*opener))]
        assert "Close" in names and "" not in names and "Menu" not in names
        app.key("Escape")


def test_bounds_are_where_a_mat_is_on_the_screen(app):
    seated(app, 4, flat=True)
    box = QAccessible.queryAccessibleInterface(app.find("mat.0")).rect()
    assert box.contains(app.window.mapToGlobal(app.centre("mat.0")))


def test_turns_tribute_announcements_and_threats_are_each_spoken_once(app):
    def spoken():
        app.settle()
        return app.get("stepEffects", "spoken")

    seated(app, holders={"africa": 0}).tap("goOn")
    assert spoken() == "Age I. Turn 2. Chloé takes 1 coin and 1 point"
    announce(app, africa=[1])
    assert spoken().startswith("Marc announces Africa") and "or you lose Africa" in spoken()
    announce(app, europe=[2])
    assert spoken() == "Inès announces Europe"
