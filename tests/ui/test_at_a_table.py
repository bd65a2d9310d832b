"""The faults that people report of other table apps."""

import shutil

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QTouchEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from territoires_gui.model.state import Phase
from territoires_gui.storage import disk
from territoires_gui.storage.errors import Fault, StorageError
from territoires_gui.ui import notice


def full(path, data):
    raise StorageError(Fault.DISK_FULL, path)


def test_a_double_click_or_a_right_click_is_no_second_tap(table):
    table.start().wait()
    table.mouse(QTest.mouseDClick, "gold")
    table.wait()
    QTest.mouseClick(
        table.window.windowHandle(), Qt.MouseButton.RightButton, pos=table.point("gold")
    )
    assert table.state.turn == 2


def test_scrolling_edits_nothing(table):
    table.start().tap("mat.0")
    before, cell = table.texts(), table.find("cell.0.shields")
    nothing = (
        Qt.MouseButton.NoButton,
        Qt.KeyboardModifier.NoModifier,
        Qt.ScrollPhase.NoScrollPhase,
    )
    wheel = QWheelEvent(QPointF(9, 9), QPointF(9, 9), QPoint(), QPoint(0, 120), *nothing, False)
    QApplication.sendEvent(cell, wheel)
    assert table.texts() == before


def test_a_touch_and_the_click_that_echoes_it_are_one_tap(table):
    table.start().finger_tap("pawn.0")
    table.tap("pawn.0", wait=0.02)
    assert table.view.announcing.selected == 0


@pytest.mark.parametrize(("pause", "turn"), [(0.25, 2), (0.35, 3)])
def test_two_people_tapping_together_play_one_turn(table, pause, turn):
    table.start().tap("gold")
    table.tap("gold", wait=pause)
    assert table.state.turn == turn


def test_two_fingers_down_together_play_one_turn_however_late_the_second_lifts(table):
    spot = table.start().point("gold")
    table.wait()
    table.touch(press={1: spot, 2: spot + QPoint(30, 0)})
    table.touch(release={1: spot}, still=[2])
    table.wait()
    table.touch(release={2: spot + QPoint(30, 0)})
    assert table.state.turn == 2


def test_a_sheet_that_has_just_appeared_ignores_a_press_and_so_does_the_board_after_it(table):
    table.start().tap(*["gold"] * 6)
    table.tap("confirm", wait=0.1)
    assert table.state.phase is Phase.CONFLICTS
    table.tap("confirm")
    table.tap("gold", wait=0.1)
    assert (table.state.age, table.state.turn) == (2, 1)


def test_a_second_finger_and_a_palm_do_not_break_a_drag(table):
    sea, land = table.start().on_map(-15, 45), table.on_map(-4, 40)
    table.touch(press={0: sea})
    table.touch(press={1: "pawn.0"}, still=[0])
    table.touch(move={1: sea + QPoint(60, 90)}, still=[0])
    table.touch(press={2: table.on_map(28, 26)}, still=[0, 1])
    table.touch(release={2: table.on_map(28, 26), 0: sea}, still=[1])
    table.touch(move={1: land})
    table.touch(release={1: land})
    assert table.state.announcements == {0: "europe"}


def test_a_hand_that_rested_on_the_gold_button_does_not_press_it(table):
    table.start().wait()
    table.touch(press={0: "gold"})
    table.wait(5)
    table.touch(release={0: "gold"})
    assert table.state.turn == 1


def test_a_cancelled_touch_announces_nothing(table):
    land = table.start().on_map(-4, 40)
    table.touch(press={1: "pawn.0"})
    table.touch(move={1: land})
    assert table.view.lit
    QApplication.sendEvent(
        table.view.viewport(), QTouchEvent(QEvent.Type.TouchCancel, table.screen)
    )
    table.touch(release={1: land})
    assert (table.state.announcements, table.view.lit) == ({}, set())


def test_no_number_calls_for_the_systems_keyboard(table):
    table.start().contest(0, 1)
    assert not table.page.findChildren(QLineEdit)
    assert not QApplication.focusWidget().testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    table.tap("confirm", "uncover")
    assert not QApplication.focusWidget().testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)


def test_a_failed_save_stays_shown_while_play_goes_on_and_then_catches_up(
    table, qtbot, monkeypatch
):
    monkeypatch.setattr(notice, "RETRY_MS", 10)
    banner = table.start().window.notice
    with monkeypatch.context() as patch:
        patch.setattr(disk, "replace", full)
        table.tap("gold", "gold")
        table.tap("menu", "home")
        assert banner.isVisible() and "The disk is full" in banner.accessibleName()
        table.tap("resume")
        assert table.state.turn == 3
    qtbot.waitUntil(banner.isHidden)
    assert table.window.folder.peek(table.window.file.path).history.state.turn == 3


def test_a_game_left_unsaved_for_a_new_one_is_saved_when_the_disk_has_room(table, monkeypatch):
    old = table.start().window.file.path
    with monkeypatch.context() as patch:
        patch.setattr(disk, "replace", full)
        table.tap("gold", "gold", "menu", "new", "start")
    table.tap("gold")
    assert table.window.folder.peek(old).history.state.turn == 3
    assert table.launch().state.turn == 2


def test_a_game_whose_folder_vanished_is_written_again_on_quitting(table):
    table.start().tap("gold")
    shutil.rmtree(table.data_dir)
    assert table.launch().state.turn == 2
