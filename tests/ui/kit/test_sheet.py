import pytest

from tests.ui.repeats import one_by_default

SHEETS = """
Button { objectName: "open"; text: "Open"; look: Button.Gold; onClicked: sheet.open()
}
Sheet { id: sheet; objectName: "sheet"; title: "<b>%1</b>"; dirty: field.text !== ""
    property string kept
    onKeep: { kept = field.text; field.clear() }
    TextField { id: field; objectName: "field" }
    GridLayout { columns: 2
        Repeater { model: 40
            Button { required property int index; objectName: `b${index}`; text: index }
        }
    }
}
"""


@pytest.fixture
def ui(bench):
    ui = bench(SHEETS)
    ui.key("Return")
    return ui


def focused(ui):
    return ui.window.activeFocusItem().objectName()


def test_a_title_is_plain_text(ui):
    assert "<b>%1</b>" in ui.texts()


@pytest.mark.parametrize("leave", [lambda ui: ui.key("Escape"), lambda ui: ui.tap("close")])
def test_leaving_never_drops_edits_silently(ui, leave):
    ui.tap("field")
    ui.type("Zoé")
    leave(ui)
    ui.tap("keep")
    assert ui.get("sheet", "kept") == "Zoé"
    ui.tap("field")
    ui.type("Al")
    leave(ui)
    ui.tap("discard")
    assert not ui.has("sheet")


def test_tab_stays_inside_and_brings_each_control_into_sight(ui):
    seen = set()
    for _ in range(43):
        ui.key("Tab")
        seen.add(focused(ui))
        assert 0 < ui.centre(focused(ui)).y() < ui.window.height()
    assert len(seen) == 42 and "open" not in seen


def test_the_arrows_move_the_focus_the_way_they_point(ui):
    while focused(ui) != "b0":
        ui.key("Tab")
    for key, reached in (("Down", "b2"), ("Right", "b3"), ("Up", "b1"), ("Left", "b0")):
        ui.key(key)
        assert focused(ui) == reached


def test_the_keyboard_comes_back_to_the_screen(ui):
    ui.key("Tab")
    ui.key("Escape")
    assert not ui.has("sheet")
    ui.key("Return")
    assert ui.has("sheet")


def test_an_icon_scrolled_out_of_sight_is_not_drawn(bench):
    ui = bench("""
        Scroller { objectName: "list"; y: 200; width: 200; height: 100
            Icon { name: "close" }
            Item { implicitHeight: 400 }
        }""")
    blank = ui.screenshot().copy(0, 0, 200, 200)
    ui.find("list").setProperty("contentY", 80)
    assert ui.screenshot().copy(0, 0, 200, 200) == blank


@pytest.mark.parametrize("size", one_by_default((1920, 1061), (1367, 769)))
def test_the_stage_covers_a_window_of_any_size_to_its_last_pixel(ui, size):
    ui.resize(*size)
    stage = ui.get("sheet", "stage")
    covered = stage.mapRectToScene(stage.boundingRect())
    assert covered.getRect() == pytest.approx((0, 0, *size), abs=0.01)


@pytest.mark.parametrize(("gap", "reopens"), [(0.12, False), (0.42, False), (0.6, True)])
def test_the_second_half_of_a_double_tap_presses_nothing_that_a_sheet_uncovers(bench, gap, reopens):
    ui = bench("""
        Button { objectName: "open"; anchors.fill: parent; text: "Open"; onClicked: sheet.open() }
        Sheet { id: sheet; title: "Sheet" }
    """)
    ui.tap("open")
    ui.settle()
    cross = ui.centre(ui.find("close"))
    ui.tap(cross)
    ui.settle()
    ui.pass_time(gap)
    ui.tap(cross, wait=False)
    assert ui.has("close") == reopens
