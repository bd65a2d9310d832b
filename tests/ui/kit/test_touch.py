"""Several fingers and a resting palm, on a built-in touch screen and on an external one."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from tests.ui.driver import HANDS
from tests.ui.repeats import one_by_default

TABLE = """
component Counter: Button { text: "Go"; property int count: 0; onClicked: count++ }
component Piece: Rectangle { width: 80; height: 80; y: 400; DragHandler {} }
Counter { objectName: "left"; x: 100; y: 100 }
Counter { objectName: "right"; x: 300; y: 100 }
Piece { objectName: "one"; x: 100 }
Piece { objectName: "two"; x: 300 }
Scroller { objectName: "list"; x: 600; y: 100; width: 200; height: 300
    Repeater { model: 20; Counter { required property int index; objectName: `row.${index}` } }
}
Button { objectName: "open"; x: 900; y: 100; text: "Open"; onClicked: sheet.open() }
Sheet { id: sheet; Counter { objectName: "inside" } TextField { objectName: "field" } }
"""


@pytest.fixture(params=["touch", "external"])
def fingers(request, bench):
    ui = bench(TABLE)
    ui.hand = request.param
    ui.pass_time()

    def touch(what, *points):
        sequence = QTest.touchEvent(ui.window, ui.device, False)
        for finger, point in enumerate(points):
            getattr(sequence, what)(finger, point, ui.window)
        sequence.commit()
        ui.settle()

    return ui, touch


def test_two_people_tap_two_buttons_at_once(fingers):
    ui, touch = fingers
    for what in ("press", "release"):
        touch(what, ui.centre("left"), ui.centre("right"))
    assert [ui.get(name, "count") for name in ("left", "right")] == [1, 1]


def test_two_people_drag_at_once(fingers):
    ui, touch = fingers
    one, two = ui.centre("one"), ui.centre("two")
    touch("press", one, two)
    for by in range(20, 101, 20):
        touch("move", one + QPoint(0, by), two - QPoint(0, by))
    touch("release", one + QPoint(0, 100), two - QPoint(0, 100))
    assert [ui.get(name, "y") for name in ("one", "two")] == [500, 300]


@pytest.mark.parametrize("hand", one_by_default(*reversed(HANDS)))
def test_a_list_scrolls_without_pressing_and_takes_a_tap(bench, hand):
    ui = bench(TABLE)
    ui.hand = hand
    ui.tap("row.1")
    ui.drag("row.4", "row.0")
    assert ui.get("list", "contentY") > 100
    assert [ui.get(f"row.{row}", "count") for row in (0, 1, 4)] == [0, 1, 0]


@pytest.mark.parametrize("hand", one_by_default(*reversed(HANDS)))
def test_a_sheet_takes_taps_and_keeps_them_from_the_screen(bench, hand):
    ui = bench(TABLE)
    ui.hand = hand
    ui.tap("open")
    ui.tap("inside")
    ui.tap(ui.centre("left"))
    ui.tap("field")
    ui.type("Zoé")
    assert (ui.get("inside", "count"), ui.get("left", "count")) == (1, 0)
    assert ui.get("field", "text") == "Zoé"
