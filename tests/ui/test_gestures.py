"""Clumsy and simultaneous gestures, on the real board."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QGuiApplication, QTouchEvent
from PySide6.QtTest import QTest

from territoires_gui.model.state import Phase
from tests.ui.auction.contests import Backstage
from tests.ui.controls import controls


def touch(app, press=(), move=(), release=(), still=()):
    """Each is {finger: target}, but `still`, which lists the fingers that stay where they are."""
    fingers = QTest.touchEvent(app.window, app.device, False)
    for finger in still:
        fingers.stationary(finger)
    for do, given in ((fingers.press, press), (fingers.move, move), (fingers.release, release)):
        for finger, target in dict(given).items():
            do(finger, app.centre(target), app.window)
    fingers.commit()
    app.settle()


def bare_land(app):
    """A point of Africa that is on no control."""
    ribbon, taken = app.centre("land.africa"), controls(app)
    return next(
        point
        for point in (ribbon - QPoint(by, 0) for by in range(0, 400, 10))
        if all(abs(c.x - point.x()) > c.width / 2 or abs(c.y - point.y()) > c.height for c in taken)
    )


def test_a_double_click_or_a_right_click_is_no_second_tap(app):
    gold = app.start().centre("goOn")
    app.pass_time()
    QTest.mouseDClick(app.window, Qt.MouseButton.LeftButton, pos=gold)
    app.pass_time()
    QTest.mouseClick(app.window, Qt.MouseButton.RightButton, pos=gold)
    assert app.state.turn == 2


def test_a_touch_and_the_click_that_echoes_it_are_one_tap(app):
    app.start().hand = "echo"
    app.taps_on("pawn.0", bare_land(app))
    assert (app.state.announcements, app.sheets()) == ({0: "africa"}, [])
    app.taps_on("mat.0", "city.0.shields.more")
    assert app.state.cities[0].shields == 1


@pytest.mark.parametrize(("pause", "turn"), [(0.75, 2), (0.85, 3)])
def test_two_people_tapping_together_play_one_turn(app, pause, turn):
    app.start().tap("goOn")
    app.pass_time(pause)
    app.tap("goOn", wait=False)
    assert app.state.turn == turn


def test_two_fingers_down_together_play_one_turn_however_late_the_second_lifts(app):
    spot = app.start().centre("goOn")
    beside = spot + QPoint(30, 0)
    app.pass_time()
    touch(app, press={1: spot, 2: beside})
    touch(app, release={1: spot}, still=[2])
    app.pass_time()
    touch(app, release={2: beside})
    assert app.state.turn == 2


def test_a_screen_that_has_just_appeared_ignores_a_press_and_so_does_the_board_after_it(app):
    app.start().taps_on(*["goOn"] * 6)
    app.pass_time(0.1)
    app.tap("goOn", wait=False)
    assert app.state.phase is Phase.CONFLICTS and not app.has("yes")
    app.taps_on("goOn", "yes")
    app.pass_time(0.1)
    app.tap("goOn", wait=False)
    assert (app.state.age, app.state.turn) == (2, 1)


@pytest.mark.parametrize(("pause", "opens"), [(0.25, False), (0.35, True)])
def test_the_land_that_a_sheet_has_just_uncovered_ignores_a_tap(app, pause, opens):
    land = bare_land(app.start())
    app.taps_on("mat.0", "city.0.player", "done").pass_time(pause)
    app.tap(land, wait=False)
    assert app.has("correctHolder") == opens


def test_a_second_finger_and_a_palm_do_not_break_a_drag(app):
    sea, other = QPoint(2, 300), QPoint(2, 400)
    app.start().pass_time()
    touch(app, press={0: sea})
    touch(app, press={1: "pawn.0"}, still=[0])
    touch(app, move={1: QPoint(200, 400)}, still=[0])
    touch(app, press={2: other}, still=[0, 1])
    touch(app, release={2: other, 0: sea}, still=[1])
    touch(app, move={1: "land.europe"})
    touch(app, release={1: "land.europe"})
    assert app.state.announcements == {0: "europe"}


@pytest.mark.parametrize(("held", "turn"), [(1.5, 2), (5, 1)])
def test_a_hand_that_rested_on_the_gold_button_does_not_press_it(app, held, turn):
    app.start().pass_time()
    touch(app, press={0: "goOn"})
    app.pass_time(held)
    touch(app, release={0: "goOn"})
    assert app.state.turn == turn


def test_a_cancelled_touch_announces_nothing(app):
    app.start().pass_time()
    touch(app, press={1: "pawn.0"})
    touch(app, move={1: QPoint(200, 400)})
    touch(app, move={1: "land.europe"})
    assert app.get("wash.europe", "lit")
    QGuiApplication.sendEvent(app.window, QTouchEvent(QEvent.Type.TouchCancel, app.device))
    touch(app, release={1: "land.europe"})
    assert (app.state.announcements, app.get("wash.europe", "lit")) == ({}, False)


def test_both_sides_leaving_a_verdict_together_go_on_once(app):
    table = Backstage(app.launch(tabletop=True).start(4))
    table.announce(0, "europe")
    table.announce(1, "africa")
    app.tap("goOn")
    app.pass_time()
    golds = dict(enumerate(c.point for c in controls(app) if c.name.endswith("goOn")))
    assert len(golds) == 2
    touch(app, press=golds)
    touch(app, release=golds)
    assert (app.state.contest, app.state.phase) == ("africa", Phase.VERDICT)


@pytest.mark.exhaustive
def test_a_whole_flat_game_of_eight_under_a_palm_that_never_lifts(app):
    app.launch(tabletop=True).start(8).hand = "touch"
    app.rest_palm()
    for seat in (2, 6):
        app.drag(f"pawn.{seat}", "land.africa")
    app.taps_on("goOn", "fist.2.3", "fist.6.2")
    while app.view.screen != "scores":
        app.tap("yes" if app.has("yes") else "goOn")
        assert app.taps < 40
    app.taps_on("finish", "yes").lift_palm()
    assert app.state.phase is Phase.FINISHED and app.state.cities[2].points > 0
