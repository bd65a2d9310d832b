import subprocess

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.desktop import openbox
from tests.ui.display import scenarios
from tests.xserver import xvfb


def test_with_one_screen_it_is_an_ordinary_window_that_plays_nothing(table):
    table.start(3).tap("menu")
    assert not table.offers("display_screen")
    table.tap("display")
    display, before = table.parts.display.display, table.referee.history
    assert display.isVisible() and not display.isFullScreen()
    for key in ("pawn.0", "plaque.europe"):
        table.wait()
        spot = display.view.rect_of(display.view.board[key]).center()
        QTest.mouseClick(display.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Return, Qt.Key.Key_1, Qt.Key.Key_1):
        QTest.keyClick(display.windowHandle(), key)
    assert table.referee.history is before


def test_the_switch_follows_the_window_which_closes_with_the_main_one(table):
    desk = table.start(3).parts.display
    desk.open()
    desk.display.close()
    table.tap("menu")
    assert not table.find("display").isChecked()
    table.tap("display")
    assert table.find("display").isChecked()
    display = desk.display
    table.window.close()
    assert not display.isVisible()


def test_it_takes_the_other_screen_or_the_one_picked_and_yields_to_the_main_window(tmp_path):
    env = scenarios.offscreen(tmp_path, "laptop", "tv", "beamer")
    scenarios.run(scenarios.picking, tmp_path, env)


def test_it_is_drawn_at_its_own_screens_pixel_ratio(tmp_path):
    env = scenarios.offscreen(tmp_path, "laptop", "tv", sharp="tv")
    scenarios.run(scenarios.mixed_ratios, tmp_path, env)


@pytest.mark.system
@pytest.mark.parametrize(
    "story", [scenarios.unplugging, scenarios.leaving_full_screen, scenarios.sharing_a_screen]
)
def test_under_a_window_manager_it_loses_and_covers_nothing(tmp_path, story):
    with xvfb(2560, 720) as env:
        laptop = ["xrandr", "--setmonitor", "*laptop", "1280/340x720/190+0+0", "screen"]
        subprocess.run(laptop, env=env, check=True)
        with openbox(env):
            scenarios.run(story, tmp_path, env)
