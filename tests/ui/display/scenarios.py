"""Stories that need other screens: each runs in a process of its own."""

import json
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from tests.ui.board.lands import announce, seated
from tests.ui.display.watching import display_window, picture, watch
from tests.ui.driver import Driver
from tests.ui.whole_app import WholeApp

TV = QRect(1280, 0, 1280, 720)


def run(story, data_dir, env):
    command = [sys.executable, "-m", "tests.ui.display.scenarios", story.__name__, str(data_dir)]
    root = Path(__file__).parents[3]
    done = subprocess.run(command, env=env, cwd=root, capture_output=True, text=True, timeout=120)
    clean = "Traceback" not in done.stderr and ".qml" not in done.stderr
    assert done.returncode == 0 and clean, done.stderr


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


def area(name):
    return next(each for each in QGuiApplication.screens() if each.name() == name).geometry()


def fills(place):
    window = display_window()
    full = window and window.windowState() == Qt.WindowState.WindowFullScreen
    return full and window.geometry() == place


def on_the_laptop(app):
    seated(app, 3, (1100, 660)).window.setPosition(40, 30)
    app.settle()
    return app


def picking(app):
    watch(on_the_laptop(app))
    assert fills(area("tv"))
    assert not app.menu("display_screen").has("screen.laptop")
    app.tap("screen.beamer")
    app.wait_until(lambda: fills(area("beamer")))

    display = watch(on_the_laptop(app))
    assert fills(area("beamer"))
    display.window.requestActivate()
    display.wait_until(display.window.isActive)
    display.key("Escape")
    assert display.window.width() < 800 and area("beamer").contains(display.window.geometry())
    display.key("F11")
    assert fills(area("beamer"))

    app.window.setPosition(area("beamer").topLeft())
    app.wait_until(lambda: fills(area("laptop")))
    app.menu("display_screen").tap("screen.")
    app.wait_until(lambda: display_window() and display_window().width() < 800)


def mixed_ratios(app):
    display = watch(on_the_laptop(app))
    assert (app.window.devicePixelRatio(), display.window.devicePixelRatio()) == (1, 2)
    assert picture(display).size() == display.window.size() * 2
    stage = display.find("displayStage").scale()
    assert abs(display.get("map", "density") - 2 * stage) < 0.001


def xrandr(*arguments):
    subprocess.run(["xrandr", *arguments], check=True, capture_output=True)


def plug():
    xrandr("--setmonitor", "tv", "1280/340x720/190+1280+0", "none")


def is_on_the_glass(ui):
    """Whether the X server itself shows this window, uncovered."""
    seen = QGuiApplication.primaryScreen().grabWindow(0, *ui.window.geometry().getRect())
    difference = seen.toImage().convertToFormat(QImage.Format.Format_RGB32)
    with QPainter(difference) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
        painter.drawImage(0, 0, picture(ui))
    small = difference.scaled(64, 36, mode=Qt.TransformationMode.SmoothTransformation)
    colours = small.convertToFormat(QImage.Format.Format_RGB888)
    return max(bytes(colours.constBits())) < 32


def unplugging(app):
    on_the_laptop(app).key("Ctrl+D")
    assert TV.width() > app.wait_until(display_window).width()
    plug()
    app.wait_until(lambda: fills(TV))
    announce(app, europe=[0, 1])
    app.taps_on("goOn", "coin.3", "seal", "coin.2")

    xrandr("--delmonitor", "tv")
    app.wait_until(lambda: display_window() is None)
    app.wait_until(lambda: is_on_the_glass(app))

    plug()
    app.wait_until(lambda: fills(TV))
    display = Driver(app.engine, display_window())
    app.wait_until(lambda: is_on_the_glass(display) and is_on_the_glass(app))
    assert QGuiApplication.focusWindow() == app.window
    app.taps_on("seal", "goOn")
    assert [terms.bid for terms in app.state.verdict.terms] == [3, 2]


def leaving_full_screen(app):
    plug()
    on_the_laptop(app).wait_until(lambda: len(QGuiApplication.screens()) == 2)
    display = watch(app)
    window = display.window
    window.requestActivate()
    display.wait_until(window.isActive)
    for _ in range(2):
        display.wait_until(lambda: fills(TV))
        display.key("Escape")
        display.wait_until(lambda: window.width() < 800 and TV.contains(window.frameGeometry()))
        display.key("F11")


def sharing_a_screen(app):
    """With one screen, it opens where it is seen."""
    on_the_laptop(app).key("Ctrl+D")
    display = Driver(app.engine, app.wait_until(display_window))
    app.wait_until(lambda: is_on_the_glass(display))


if __name__ == "__main__":
    application = QGuiApplication([])
    whole = WholeApp(Path(sys.argv[2]))
    with closing(whole):
        globals()[sys.argv[1]](whole)
