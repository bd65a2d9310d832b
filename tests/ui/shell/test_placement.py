import json
import os
import time

import pytest
from PySide6.QtCore import QMargins, QRect
from PySide6.QtGui import QWindow

from territoires_gui.storage.settings import SettingsFile
from territoires_gui.ui.shell.placement import remembered, within_reach
from territoires_gui.ui.window import MainWindow
from tests.launch.process import ROOT, SAVES, played
from tests.ui.desktop import openbox
from tests.ui.display.watching import display_window
from tests.ui.repeats import one_by_default
from tests.xserver import xvfb

ROOM = QRect(0, 0, 1920, 1040)


@pytest.mark.parametrize(
    "wished",
    [QRect(), ROOM, QRect(0, -30, 900, 700), QRect(2200, 100, 900, 700), QRect(5, 50, 4000, 3000)],
)
def test_a_window_is_brought_within_reach(wished):
    box = within_reach(wished, ROOM)
    assert ROOM.adjusted(0, 30, 0, 0).contains(box) and box.width() >= 900


def test_one_that_is_within_reach_is_left_there():
    assert within_reach(QRect(0, 28, 960, 1012), ROOM) == QRect(0, 28, 960, 1012)


@pytest.mark.parametrize("wished", [QRect(), QRect(0, 20, 911, 460), QRect(40, 40, 1280, 720)])
def test_on_a_small_laptop_it_takes_all_the_room_that_its_frame_leaves(wished):
    room, frame = QRect(0, 0, 911, 480), QMargins(0, 31, 0, 1)
    assert within_reach(wished, room, frame) == QRect(0, 31, 910, 448)


def test_the_quick_reading_agrees_with_the_settings(tmp_path):
    SettingsFile(tmp_path).change(window_place=(-5, 40, 700, 600, False))
    assert remembered(tmp_path) == SettingsFile(tmp_path).current.window_place
    (tmp_path / "settings.json").write_bytes((SAVES / "maximised" / "settings.json").read_bytes())
    assert remembered(tmp_path) == SettingsFile(tmp_path).current.window_place is not None


@pytest.mark.parametrize(
    "record", one_by_default(None, "", [[1, 2]], [[0, 0, 0, 0, False]], [[1e99, 0, 9, 9, False]])
)
def test_with_no_usable_record_it_fills_the_screen(qapp, tmp_path, record):
    (tmp_path / "settings.json").write_text(json.dumps({"window_place": record}))
    main = MainWindow(tmp_path)
    main.placement.show(False)
    visibility, box = main.root.visibility(), main.root.geometry()
    room = main.root.screen().availableGeometry()
    main.destroy()
    assert visibility == QWindow.Visibility.Maximized
    assert room.contains(box) and box.width() > room.width() - 10


def settled(table, width):
    table.wait_until(lambda: (table.window.width() == 1600) == (width == "whole"))
    end = time.monotonic() + 0.8
    table.wait_until(lambda: time.monotonic() > end)
    return table.window.geometry().getRect(), table.window.framePosition().y()


def restore_move_and_maximise(table):
    settled(table, "whole")
    table.window.showNormal()
    restored = settled(table, "less")
    table.window.setGeometry(120, 90, 1030, 650)
    moved = settled(table, "less")
    table.window.showMaximized()
    settled(table, "whole")
    return restored, moved


def in_and_out_of_full_screen(table):
    table.key("F11")
    settled(table, "whole")
    table.key("F11")
    settled(table, "whole")
    maximised = table.window.visibility() == QWindow.Visibility.Maximized
    table.window.showNormal()
    return maximised, settled(table, "less")


def where(table):
    return settled(table, "less")


@pytest.mark.system
def test_quit_maximised_relaunch_restore_gives_the_window_that_was(tmp_path, monkeypatch):
    with xvfb(1600, 900) as env, openbox(env):
        for name in ("DISPLAY", "QT_QPA_PLATFORM"):
            monkeypatch.setenv(name, env[name])
        (first, title_bar), moved = played(restore_move_and_maximise, tmp_path, "--demo").result
        assert title_bar >= 0 and first[2] < 1600 and first[1] + first[3] <= 900
        assert played(in_and_out_of_full_screen, tmp_path, "--demo").result == [True, moved]
        assert played(where, tmp_path, "--demo").result == moved


def both_windows_fit(table):
    table.key("Ctrl+D")
    windows = table.window, table.wait_until(display_window)
    room = table.window.screen().availableGeometry()

    def fits(window):
        return window.frameMargins().top() > 0 and room.contains(window.frameGeometry())

    table.wait_until(lambda: all(map(fits, windows)))
    return table.window.width()


@pytest.mark.system
@pytest.mark.parametrize("place", [None, (40, 40, 1280, 720, False), (0, 16, 911, 496, False)])
@pytest.mark.parametrize("height", [768, 720], ids=["whole screen", "less a task bar"])
def test_it_opens_within_a_laptops_screen_at_150_per_cent(tmp_path, monkeypatch, place, height):
    SettingsFile(tmp_path).change(window_place=place)
    with xvfb(1366, height) as env, openbox(env):
        for name in ("DISPLAY", "QT_QPA_PLATFORM"):
            monkeypatch.setenv(name, env[name])
        monkeypatch.setenv("QT_SCALE_FACTOR", "1.5")
        assert played(both_windows_fit, tmp_path, "--demo").result > 900


def on_which_screen(table):
    screen = table.window.screen()
    return screen.name(), screen.geometry().contains(table.window.geometry())


@pytest.mark.parametrize("maximised", [False, True])
@pytest.mark.exhaustive
def test_it_comes_back_on_its_screen_or_on_one_that_is_there(tmp_path, monkeypatch, maximised):
    SettingsFile(tmp_path).change(window_place=(1400, 60, 1024, 640, maximised))
    for names in (["laptop", "tv"], ["laptop"]):
        shape = {"y": 0, "width": 1280, "height": 800, "logicalBaseDpi": 96, "logicalDpi": 96}
        screens = [{"name": name, "x": 1280 * at, **shape} for at, name in enumerate(names)]
        (path := tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
        # Relative, since a drive's colon would end the option.
        monkeypatch.setenv("QT_QPA_PLATFORM", f"offscreen:configfile={os.path.relpath(path, ROOT)}")
        assert played(on_which_screen, tmp_path, "--demo").result == [names[-1], True]
