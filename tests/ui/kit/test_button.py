import pytest

from tests.ui.driver import HANDS

COUNTER = """
Button {
    objectName: "it"; anchors.centerIn: parent; look: Button.Gold; text: "Go"; guard: Guard.%s
    property int count: 0
    onClicked: count++
}
"""


@pytest.mark.parametrize("hand", HANDS)
def test_one_tap_is_one_event(bench, hand):
    ui = bench(COUNTER % "none")
    ui.hand = hand
    for _ in range(3):
        ui.tap("it", wait=False)
    assert ui.get("it", "count") == 3


@pytest.mark.parametrize(("guard", "seconds"), [("brief", 0.3), ("turn", 0.8)])
def test_a_new_meaning_ignores_presses_for_a_moment(bench, guard, seconds):
    ui = bench(COUNTER % guard)
    ui.pass_time()
    ui.find("it").setProperty("text", "Next")
    ui.pass_time(seconds - 0.01)
    ui.tap("it", wait=False)
    ui.key("Return", wait=False)
    assert ui.get("it", "count") == 0
    ui.pass_time(0.02)
    ui.tap("it", wait=False)
    ui.key("Return", wait=False)
    assert ui.get("it", "count") == 2


def test_a_press_meant_for_the_old_meaning_does_nothing(bench):
    ui = bench(COUNTER % "brief")
    ui.pass_time()
    ui.press("it")
    ui.find("it").setProperty("text", "Next")
    ui.pass_time()
    ui.release("it")
    assert ui.get("it", "count") == 0


def test_the_wait_before_a_turn_ends_is_shown_each_time(bench):
    ui = bench(COUNTER % "turn")
    ui.theme.setProperty("pace", 1000)
    for text in ("Next", "Again"):
        ui.find("it").setProperty("text", text)
        assert ui.get("it", "shade.visible && shade.width > 0.9 * width")
        ui.hurry(lambda: not ui.get("it", "shade.visible"))


def test_the_focus_ring_goes_from_one_control_to_the_next_and_outlives_them(bench):
    ui = bench("""Row { x: 50; y: 50; spacing: 20
        Repeater { objectName: "all"; model: 2; Button { objectName: "it"; text: "Go" } } }""")

    def ringed():
        image, ring = ui.screenshot(), ui.theme.property("focus")
        return [image.pixelColor(48 + int(each.x()), 74) == ring for each in ui.all("it")]

    assert ringed() == [False, False]
    for expected in ([True, False], [False, True]):
        ui.key("Tab")
        assert ringed() == expected
    for count in (0, 1):
        ui.find("all").setProperty("model", count)
    ui.key("Tab")
    assert ringed() == [True]
