"""On a real X server, under a window manager."""

import pytest
from PySide6.QtCore import SIGNAL, QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QSignalSpy

from tests.launch.process import played, run
from tests.ui.desktop import openbox
from tests.xserver import xvfb

pytestmark = pytest.mark.system


@pytest.fixture
def desktop(monkeypatch):
    with xvfb(1600, 900) as env, openbox(env):
        for name in ("DISPLAY", "QT_QPA_PLATFORM"):
            monkeypatch.setenv(name, env[name])
        monkeypatch.delenv("QT_QUICK_BACKEND")
        yield


def window_at(point):
    run("xdotool", "mousemove", "--sync", point.x(), point.y())
    return run("xdotool", "getmouselocation").stdout.split()[-1]


def display_is_in_front(table):
    shown = [each for each in QGuiApplication.topLevelWindows() if each.isVisible()]
    (display,) = [each for each in shown if each.winId() != table.window.winId()]
    table.wait_until(display.isExposed)
    for _ in range(25):
        yield
    return window_at(display.geometry().center()) != window_at(QPoint(50, 450))


@pytest.mark.parametrize("flags", [(), ("--fullscreen",)])
def test_with_one_screen_the_display_opens_in_front(desktop, tmp_path, flags):
    assert played(display_is_in_front, tmp_path, "--demo", "--display", *flags).result


def renderer(table):
    table.taps_on("goOn", "back", "menu")
    return table.window.rendererInterface().graphicsApi().name


def test_with_no_graphics_card_it_draws_by_software_unless_told_otherwise(desktop, tmp_path):
    before = "from territoires_gui.launch import system; system.has_graphics_card = lambda: False"
    for wish, used in (("pass", "Software"), ("os.environ['QT_QUICK_BACKEND'] = 'rhi'", "OpenGL")):
        done = played(renderer, tmp_path, "--demo", before=f"{before}\n{wish}")
        assert done.result == used and ".qml" not in done.stderr


def frames_over_the_open_menu(table):
    frames = QSignalSpy(table.window, SIGNAL("frameSwapped()"))
    table.tap("menu")
    table.wait_for_images()
    # What was under way comes to rest: then a whole second passes with no frame.
    for _ in range(15):
        before = frames.count()
        for _ in range(50):
            yield
        if frames.count() == before:
            return before
    return None


def test_an_idle_window_draws_nothing(desktop, tmp_path):
    assert played(frames_over_the_open_menu, tmp_path, "--demo").result
