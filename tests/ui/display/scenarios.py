"""Stories that need other screens, or a fresh start: each runs in a process of its own."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from territoires_gui.ui import guard, theme
from territoires_gui.ui.assembly import assemble
from territoires_gui.ui.placement import show_in_place
from tests.ui.table import Clock, Table

LAPTOP, TV = QRect(0, 0, 1280, 720), QRect(1280, 0, 1280, 720)


def run(story, data_dir, env, *arguments):
    command = [sys.executable, "-m", __name__, story.__name__, str(data_dir), *arguments]
    root = Path(__file__).parents[3]
    done = subprocess.run(command, env=env, cwd=root, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr


def offscreen(folder, *names, sharp=None):
    """The environment of a program that has these screens, side by side."""
    shape = {"y": 0, "width": 1280, "height": 800, "logicalBaseDpi": 96}
    screens = [
        {"name": name, "x": 1280 * index, "logicalDpi": 192 if name == sharp else 96, **shape}
        for index, name in enumerate(names)
    ]
    path = folder / "screens.json"
    path.write_text(json.dumps({"screens": screens, "windowFrameMargins": False}))
    return {**os.environ, "QT_QPA_PLATFORM": f"offscreen:configfile={path}"}


def until(condition):
    deadline = time.monotonic() + 15
    while not condition():
        assert time.monotonic() < deadline
        QTest.qWait(20)


def alike(first, second):
    """Very large letters move by a tenth of a pixel with what Qt's font cache has seen before."""
    difference = first.convertToFormat(QImage.Format.Format_RGB32)
    with QPainter(difference) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
        painter.drawImage(0, 0, second)
    colours = difference.convertToFormat(QImage.Format.Format_RGB888)
    return first.size() == second.size() and max(bytes(colours.constBits())) < 64


def filming(table, *bids):
    """Leaves a picture of the display at each moment of a duel."""
    table.start(3).window.change_settings(reduced_motion=True)
    table.parts.display.open()
    table.announce(0, "europe")
    table.announce(1, "europe")
    table.tap("gold", "confirm")

    def shoot(name):
        assert table.parts.display.display.grab().save(str(table.data_dir / f"{name}.bmp"))

    for seat, coins in enumerate(bids):
        table.tap("uncover", f"coin.{coins}")
        shoot(f"chosen{seat}")
        table.mouse(QTest.mousePress, "peek")
        shoot(f"peeked{seat}")
        table.mouse(QTest.mouseRelease, "peek")
        table.tap("seal")
        shoot(f"sealed{seat}")
    table.tap("reveal")
    shoot("verdict")


def ctrl_d(table):
    table.press(Qt.Key.Key_D, modifier=Qt.KeyboardModifier.ControlModifier)


def screen_named(name):
    return next(screen for screen in QApplication.screens() if screen.name() == name)


def on_the_laptop(table):
    table.window.move(0, 0)
    table.settle()
    return table.parts.display


def picking(table):
    desk = on_the_laptop(table.start(3))
    ctrl_d(table)
    assert desk.display.isFullScreen()
    assert desk.display.geometry() == screen_named("tv").geometry()
    table.window.activateWindow()
    table.tap("menu", "display_screen")
    assert not table.offers("screen.laptop")
    table.tap("screen.beamer")
    assert desk.display.geometry() == screen_named("beamer").geometry()

    desk = on_the_laptop(table.launch())
    desk.open()
    assert desk.display.geometry() == screen_named("beamer").geometry()
    for key, full in ((Qt.Key.Key_Escape, False), (Qt.Key.Key_F11, True)):
        QTest.keyClick(desk.display.windowHandle(), key)
        assert desk.display.isFullScreen() == full
        assert desk.display.width() == (1280 if full else 768)

    table.window.move(screen_named("beamer").geometry().topLeft())
    until(lambda: desk.display and desk.display.screen().name() == "laptop")
    table.tap("menu", "display_screen", "screen.")
    assert desk.display.isVisible() and not desk.display.isFullScreen()


def mixed_ratios(table):
    on_the_laptop(table.start(3)).open()
    display = table.parts.display.display
    QTest.qWait(300)
    assert (table.window.devicePixelRatio(), display.devicePixelRatio()) == (1, 2)
    picture = display.grab().toImage()
    assert picture.size() == display.size() * 2
    land = display.view.mapFromScene(display.view.plan.land).boundingRect()
    assert abs(display.view.backdrop._map.width() - 2 * land.width()) < 8


def placed(table):
    window = assemble(table.data_dir, "en").window
    window.resume()
    show_in_place(window, full_screen=False)
    table.window = window
    table.settle()
    return window


def left_on_the_tv(table):
    window = placed(table)
    assert window.geometry() == QApplication.primaryScreen().availableGeometry()
    window.showNormal()
    window.setGeometry(1500, 60, 800, 600)
    table.settle()
    table.close()
    assert placed(table).geometry() == QRect(1500, 60, 800, 600)


def back_without_the_tv(table):
    window = placed(table)
    assert window.size() == QSize(800, 600)
    assert screen_named("laptop").geometry().contains(window.geometry())


def xrandr(*arguments):
    subprocess.run(["xrandr", *arguments], check=True, capture_output=True)


def plug():
    xrandr("--setmonitor", "tv", "1280/340x720/190+1280+0", "none")


def on_the_glass(area):
    """What the X server itself shows there."""
    QTest.qWait(600)
    return QApplication.primaryScreen().grabWindow(0, *area.getRect()).toImage()


def unplugging(table):
    table.start(3, size=(1100, 660))
    desk = table.parts.display

    def on_the_tv():
        return desk.display and desk.display.isFullScreen() and desk.display.geometry() == TV

    ctrl_d(table)
    assert desk.display.isVisible() and not desk.display.isFullScreen()
    plug()
    until(on_the_tv)
    table.announce(0, "europe")
    table.announce(1, "europe")
    table.tap("gold", "confirm")
    table.bid(3)
    table.tap("uncover", "coin.2")
    laptop, tv = on_the_glass(LAPTOP), on_the_glass(TV)
    assert alike(tv, desk.display.grab().toImage())

    xrandr("--delmonitor", "tv")
    until(lambda: len(QApplication.screens()) == 1)
    assert alike(on_the_glass(LAPTOP), laptop)
    assert [each for each in QApplication.topLevelWidgets() if each.isVisible()] == [table.window]

    plug()
    until(on_the_tv)
    assert alike(on_the_glass(TV), tv)
    assert alike(on_the_glass(LAPTOP), laptop)
    assert table.window.isActiveWindow()
    table.tap("seal", "reveal")
    assert [terms.bid for terms in table.state.verdict.terms] == [3, 2]
    assert not alike(on_the_glass(TV), tv)


def leaving_full_screen(table):
    plug()
    until(lambda: len(QApplication.screens()) == 2)
    table.start(3, size=(1100, 660)).parts.display.open()
    display = table.parts.display.display
    until(display.windowHandle().isExposed)
    display.activateWindow()
    until(display.isActiveWindow)
    for _ in range(2):
        QTest.qWait(400)
        assert display.geometry() == TV
        QTest.keyClick(display.windowHandle(), Qt.Key.Key_Escape)
        QTest.qWait(600)
        until(lambda: display.size() == QSize(768, 432) and TV.contains(display.frameGeometry()))
        QTest.keyClick(display.windowHandle(), Qt.Key.Key_F11)


def sharing_a_screen(table):
    """As `--display` does it: both are shown before the window manager has seen either."""
    parts = assemble(table.data_dir, "en")
    window = table.window = parts.window
    window.resume()
    show_in_place(window, full_screen=False)
    for _ in range(2):
        parts.display.open()
        QTest.qWait(600)
        assert parts.display.display.isVisible()
        assert alike(on_the_glass(window.geometry()), window.grab().toImage())
        assert window.isActiveWindow()
        parts.display.close()


if __name__ == "__main__":
    application = QApplication([])
    application.setQuitOnLastWindowClosed(False)
    theme.install()
    guard.now = Clock()
    people = Table(Path(sys.argv[2]), guard.now)
    globals()[sys.argv[1]](people, *sys.argv[3:])
    people.close()
