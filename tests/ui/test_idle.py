"""A screen that nobody touches draws no frame and runs no timer."""

import gc

import pytest
from PySide6.QtCore import SIGNAL, QObject, QTimer
from PySide6.QtQuick import QQuickItem
from PySide6.QtTest import QTest
from shiboken6 import isValid

from tests.ui.driver import descendants


def python_timers():
    timers = (each for each in gc.get_objects() if type(each) is QTimer)
    return {timer for timer in timers if isValid(timer) and timer.isActive()}


def qml_timers(app):
    items = descendants(app.window.contentItem(), hidden=True)
    plain = [each for item in items for each in item.children() if not isinstance(each, QQuickItem)]
    plain += [inner for each in plain for inner in each.findChildren(QObject)]
    return [each for each in plain if each.inherits("QQmlTimer") and each.property("running")]


@pytest.mark.parametrize("flat", [False, True])
def test_an_idle_board_draws_no_frame_and_runs_no_timer(app, flat):
    of_other_tests = python_timers()
    app.launch(tabletop=flat).start().motion()
    app.taps_on("goOn", "pawn.1", "land.africa")
    app.window.resize(1400, 800)
    app.wait_until(lambda: qml_timers(app))
    app.wait_for_images()
    app.wait_until(lambda: not (app.animations() or qml_timers(app)))
    app.wait_until(lambda: python_timers() <= of_other_tests)

    frames = []
    QObject.connect(app.window, SIGNAL("frameSwapped()"), lambda: frames.append(1))
    # A frame asked for by the last motion may still be on its way.
    app.wait_until(lambda: frames.clear() or QTest.qWait(400) or not frames)
    assert not qml_timers(app) and python_timers() <= of_other_tests
    app.tap("pawn.2")
    assert frames


def test_a_press_is_timed_only_while_it_is_down(app):
    app.start().pass_time()
    app.press("goOn")
    assert app.get("goOn", "Guard.watch.running")
    app.release("goOn")
    assert not app.get("goOn", "Guard.watch.running")
