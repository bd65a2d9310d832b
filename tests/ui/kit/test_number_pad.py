import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent

from tests.ui.driver import HANDS
from tests.ui.repeats import one_by_default

Key, Modifier = Qt.Key, Qt.KeyboardModifier
PAD = """
NumberPad { objectName: "pad"; anchors.centerIn: parent; %s
    property var got: []
    onEntered: typed => { got.push(typed); reset() }
}
"""


def press(ui, text, code=0, modifier=Modifier.NoModifier, named=Key.Key_unknown):
    event = QKeyEvent(QEvent.Type.KeyPress, named, modifier, code, code, 0, text)
    QGuiApplication.sendEvent(ui.window, event)


@pytest.mark.parametrize("hand", one_by_default(*HANDS))
def test_digits_never_wait(bench, hand):
    ui = bench(PAD % "")
    ui.hand = hand
    for key in ("1", "1", "plus", "7", "erase", "4"):
        ui.tap(f"pad.{key}", wait=False)
    ui.tap("pad.enter")
    assert ui.get("pad", "got") == ["11+4"]


def test_a_usual_value_is_one_tap_and_a_sum_is_still_possible(bench):
    ui = bench(PAD % "choices: [0, 1, 2]")
    ui.enter(2)
    assert ui.taps == 1
    ui.enter("3*4")
    assert ui.get("pad", "got") == ["2", "3×4"]


def test_only_the_keys_in_sight_are_made_and_a_narrow_pad_has_fewer_columns(bench):
    ui = bench(PAD % "width: 200; choices: [0, 1, 2, 3, 4, 5, 6]")
    assert ui.find("pad.choice.0").width() >= 48
    assert ui.find("pad.choice.4").x() == 0
    assert ui.find("pad").findChild(QObject, "pad.enter") is None


def test_keys_alone_offer_what_fits_and_show_any_other_value_on_the_last(bench):
    ui = bench('NumberKeys { objectName: "n"; width: 200; other: true; most: 9; value: 7 }')
    assert ui.texts("n") == ["0", "1", "2", "7"]
    ui.get("n", "value = 1")
    assert ui.texts("n") == ["0", "1", "2", "…"]


def test_azertys_top_row_gives_digits_without_shift(bench):
    ui = bench(PAD % "")
    codes = ui.get("pad", "Array.from(Keyboard.topRow)")
    for text, code in zip("à&é\"'(-è_ç", codes, strict=True):
        press(ui, text, code)
    assert ui.get("pad", "typed") == "0123456789"


def test_the_same_signs_elsewhere_are_not_digits(bench):
    ui = bench(PAD % "")
    press(ui, "-", 99)
    press(ui, "&", modifier=Modifier.ShiftModifier)
    assert ui.get("pad", "typed") == "−&"


@pytest.mark.parametrize("sums", ["true", "false"])
def test_a_stray_key_is_kept_so_that_it_can_be_refused(bench, sums):
    ui = bench(PAD % f"sums: {sums}")
    ui.type("3,5 +")
    ui.key("Ctrl+B")
    ui.key("Alt+B")
    press(ui, "€", modifier=Modifier.ControlModifier | Modifier.AltModifier)
    press(ui, "#", modifier=Modifier.GroupSwitchModifier)
    assert ui.get("pad", "typed") == "3,5 +€#"


@pytest.mark.parametrize(("mac", "typed"), [("false", "77"), ("true", "7")])
def test_the_keypad_gives_digits_with_or_without_num_lock(bench, mac, typed):
    ui = bench(PAD % f"Component.onCompleted: Keyboard.mac = {mac}")
    press(ui, "7", modifier=Modifier.KeypadModifier)
    press(ui, "", modifier=Modifier.KeypadModifier, named=Key.Key_Home)
    assert ui.get("pad", "typed") == typed
