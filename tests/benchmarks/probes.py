"""Measures taken inside a process that plays by real events. Usage: PROBE FOLDER; prints JSON."""

import json
import sys
import time
from functools import partial
from pathlib import Path
from statistics import mean, median, quantiles

from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, QTimer
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from territoires_gui.launch import haste
from territoires_gui.launch.application import Application
from territoires_gui.model.state import Phase
from territoires_gui.rules.commands import Correct
from territoires_gui.rules.decide import decide
from territoires_gui.rules.demo import demo
from territoires_gui.storage import disk
from territoires_gui.storage.folder import GameFolder
from territoires_gui.ui import guard
from tests.benchmarks.bare import Bare
from tests.benchmarks.launches import peak_mib
from tests.ui.table import Clock, Table

REST_MS = 300  # a glide ends and caches cool, as between real taps
OPENINGS = 50
HD, UHD = (1920, 1080), (3840, 2160)


def timed(action):
    """Milliseconds until the X server has the result: asking for the cursor is a round trip."""
    started = time.perf_counter()
    action()
    QApplication.processEvents()
    QCursor.pos()
    return (time.perf_counter() - started) * 1000


def pause(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def bare_costs(size, rest=0):
    """A full repaint, each after the same rest as what it is compared with; and a resize step."""
    window = Bare()
    window.resize(*size)
    window.show()
    QTest.qWaitForWindowExposed(window)
    repaints = [pause(rest) or timed(window.update) for _ in range(40)]
    costs = mean(repaints), median(resizes(window, size))
    window.close()
    return costs


def resizes(window, size):
    def step(less):
        window.resize(size[0] - 16 * less, size[1] - 9 * less)
        QCursor.pos()

    return [timed(lambda less=less: step(less)) for less in range(1, 41)]


def play_a_game(table):
    """Five players; each Age has two lone claims, two duels, two quiet turns and its conflicts."""
    while table.state.phase is not Phase.SCORING:
        turn = table.state.turn
        if table.state.phase is Phase.CONFLICTS:
            table.tap("pad.3", "pad.1", "pad.4", "pad.1", "pad.5", "confirm")
        elif turn % 3 == 0:
            table.tap("gold")
        elif turn % 3 == 1:
            table.contest(turn, continent="africa", coins=8 + turn).tap("go_on")
        else:
            table.contest(turn - 2, turn - 1, coins=9).tap("confirm")
            table.bid(3)
            table.bid(turn)
            table.tap("reveal", "go_on")


def memory(table):
    peaks = []
    setup = table.start(5, HD).state.setup
    for _ in range(10):
        play_a_game(table)
        table.tap("finish")
        peaks.append(peak_mib())
        table.window.start(setup)
        table.settle()
    return peaks


def drag(table):
    bare, _ = bare_costs(UHD)
    table.launch(UHD).window.play_unsaved(demo())
    pause(300)
    start, end = table.point("pawn.3"), table.point("plaque.africa") + QPoint(-300, 100)
    table.mouse(QTest.mousePress, start)
    handle = table.window.windowHandle()
    points = [start + (end - start) * step / 100 for step in range(4, 100)]
    lift, *frames = [timed(lambda point=point: QTest.mouseMove(handle, point)) for point in points]
    return {"bare": bare, "frame": mean(frames), "lift": lift}


def taps(table):
    bare, bare_resize = bare_costs(HD, REST_MS)
    costs = []

    def tap(*keys):
        for key in keys:
            pause(REST_MS)
            table.wait()
            point, handle = table.point(key), table.window.windowHandle()
            costs.append(timed(lambda p=point, h=handle: QTest.mouseClick(h, table.LEFT, pos=p)))
            table.settle()

    table.start(5, HD).tap = tap
    play_a_game(table)
    table.window.play_unsaved(demo())
    pause(300)
    steps = resizes(table.window, HD)
    return {
        "bare": bare,
        "tap": mean(costs),
        "slow tap": quantiles(costs, n=20)[-1],
        "bare resize": bare_resize,
        "resize": median(steps),
        "slowest resize": max(steps),
    }


def idle(table):
    class Watch(QObject):
        paints = timers = 0

        def eventFilter(self, watched, event):
            self.paints += event.type() == QEvent.Type.Paint
            self.timers += event.type() == QEvent.Type.Timer and watched is not end
            return False

    table.start(5, HD).announce(0, "europe")
    pause(1500)
    watch, loop, end = Watch(), QEventLoop(), QTimer(singleShot=True, interval=10_000)
    QApplication.instance().installEventFilter(watch)
    end.timeout.connect(loop.quit)
    end.start()
    loop.exec()
    QApplication.instance().removeEventFilter(watch)
    return {"paints": watch.paints, "timers": watch.timers}


def history(table):
    play_a_game(table.start(5, HD))
    usual, start = table.referee.history.cursor, table.referee.history.moved(-10_000)
    on_disk = []

    def watched(write):
        def timed_write(*arguments):
            started = time.perf_counter()
            write(*arguments)
            on_disk[-1] += (time.perf_counter() - started) * 1000

        return timed_write

    found, paths = {}, {}
    for name, steps in (("usual", usual), ("long", 10 * usual)):
        game = start
        while game.cursor < steps:
            change = Correct(figures={game.cursor % 5: {"coins": 10 + game.cursor % 97}})
            game = game.then(decide(game.state, change))
        file = table.window.folder.create()
        file.save(game)
        file.close()
        paths[name] = file.path
        table.window.open_game(file.path)
        table.tap("gold")
        writes = disk.replace, disk.replace_unflushed
        disk.replace, disk.replace_unflushed = map(watched, writes)
        on_disk.clear()
        costs = []
        for key in ("undo", "gold") * 20:
            on_disk.append(0)
            costs.append(timed(lambda key=key: table.tap(key)) - on_disk[-1])
        disk.replace, disk.replace_unflushed = writes
        found[name] = {"steps": steps, "open": 0, "tap": median(costs), "disk": median(on_disk)}
    for name in [*paths] * OPENINGS:
        found[name]["open"] += timed(partial(table.window.folder.peek, paths[name])) / OPENINGS
    return found


def past_games(table):
    """Leaves a folder with one finished game and another with 500, and lists the second."""
    play_a_game(table.start(5, HD))
    table.tap("finish")
    game = table.referee.history
    table.close()
    for count in (1, 500):
        folder = GameFolder(table.data_dir / str(count))
        for history in [game] * (count - 1) + [demo()]:
            file = folder.create()
            file.save(history)
            file.close()
    table.data_dir /= "500"
    window = table.launch(HD).window
    pause(300)
    shown, pauses, started = timed(window.go_home), [], time.perf_counter()
    while not window.past.complete:
        pauses.append(timed(lambda: None))
    assert len(window.past) == 500
    whole = (time.perf_counter() - started) * 1000
    table.data_dir = table.data_dir.with_name("1")
    window = table.launch(HD).window
    pause(300)
    return {"shown": shown, "one": timed(window.go_home), "pause": max(pauses), "whole": whole}


def main():
    application = Application()
    haste.ready()
    guard.now = clock = Clock()
    players = Table(Path(sys.argv[2]), clock)
    print(json.dumps(globals()[sys.argv[1]](players)))
    players.close()
    application.quit()
