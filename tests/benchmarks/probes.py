"""Measures taken inside a process that plays by real events. Usage: PROBE FOLDER; prints JSON."""

import json
import os
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QObject, QPointF, QTimer

from territoires_gui.launch.application import Application, keep_caches_in
from territoires_gui.rules import new_game
from territoires_gui.rules.commands import Correct
from territoires_gui.rules.decide import decide, opening
from territoires_gui.rules.demo import demo
from territoires_gui.storage import disk
from tests.benchmarks import clock, monkey
from tests.benchmarks.player import MOVE, NAMES, PRESS, RELEASE, Player, play_the_ages, score
from tests.benchmarks.timing import REST_MS, UHD, resizes, timed

OPENINGS, LIFTS, MONKEY_ACTIONS = 50, 7, 5000


def nearly_worst(costs):
    return quantiles(costs, n=20)[-1]


def memory(player):
    """The peak after each of ten games. Only the first has the time to play its motions."""

    def watched(*names):
        for name in names:
            player.tap(name)
            player.rest(40)

    peaks, tap = [], watched
    player.launch().start()
    for _ in range(10):
        play_the_ages(player, tap)
        score(player, tap)
        tap("rematch")
        peaks.append(player.peak_memory())
        player.motion(False)
        tap = player.tap
    return peaks


def mischief(player):
    """The peak after each fifth of the monkey's actions."""
    player.launch().start().motion(False)
    random, peaks = Random(1), []
    for _ in range(5):
        for _ in range(MONKEY_ACTIONS // 5):
            monkey.act(player, random)
        peaks.append(player.peak_memory())
    return peaks


def drag(player):
    player.launch(UHD).begin(demo(), saved=False)
    start, end = player.point("pawn.3"), player.point("land.africa") + QPointF(-300, 100)
    points = [start + (end - start) * step / 100 for step in range(4, 100)]

    def lift():
        player.open_guards()
        player.mouse(PRESS, start)

    lifts, frames = [], []
    for _ in range(LIFTS):
        lifts.append(player.until_a_frame(lift))
        assert any(player.where(f"lit.{land}") for land in ("europe", "africa", "asia"))
        for point in points[:2]:
            player.mouse(MOVE, point)
        player.rest(100)
        frames += [player.until_a_frame(partial(player.mouse, MOVE, to)) for to in points[2:]]
        player.mouse(MOVE, player.point("mat.3"))
        player.mouse(RELEASE, player.point("mat.3"))
        player.rest(REST_MS)
    return {"frame": mean(frames), "lift": median(lifts), "first lift": lifts[0]}


def taps(player):
    costs = []

    def tap(*names):
        for name in names:
            player.rest(REST_MS)
            costs.append(player.until_its_frame(player.point(name)))

    play_the_ages(player.launch().start(), tap)
    score(player, tap)
    return {"tap": mean(costs), "slow": nearly_worst(costs), "slowest": max(costs)}


def reveal(player):
    """Two duels and two auctions of four, each from its second frame to the last."""
    player.launch()
    costs = []
    for rivals in (2, 4) * 2:
        player.start().motion(False)
        player.tap("goOn")  # only a guessed purse can be outbid
        for seat in range(rivals):
            player.tap(f"pawn.{seat}", "land.europe")
        player.tap("goOn")
        for seat in range(rivals):
            player.tap(f"coin.{4 + 2 * seat}", "seal")
        player.tap("stop")
        player.motion(True)
        player.rest(REST_MS)
        player.until_a_frame(partial(player.click, player.point("goOn")))
        costs += player.frame_costs()
        assert player.state.holders == {"europe": rivals - 1}
    return {"usual": median(costs), "slow": nearly_worst(costs), "slowest": max(costs)}


def resize(player):
    player.launch().begin(demo(), saved=False)
    steps = resizes(player.window, lambda: player.drawn_width)
    return {"step": median(steps), "slowest": max(steps)}


def idle(player):
    class Watch(QObject):
        timers = 0

        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Timer and watched is not end:
                # Qt's cache of fonts, a nameless object, trims itself for a while after any work.
                nameless = watched.metaObject().className() == "QObject" and not watched.parent()
                self.timers += not nameless
            return False

    player.launch().start().tap("pawn.0", "land.europe")
    player.rest(1500)
    watch, loop, end = Watch(), QEventLoop(), QTimer(singleShot=True, interval=10_000)
    before = player.frames
    QCoreApplication.instance().installEventFilter(watch)
    end.timeout.connect(loop.quit)
    end.start()
    loop.exec()
    QCoreApplication.instance().removeEventFilter(watch)
    return {"frames": player.frames - before, "timers": watch.timers}


def history(player):
    player.launch().start().motion(False)
    play_the_ages(player, player.tap)
    usual, on_disk = player.games.current.history.cursor, []

    def watched(write):
        def timed_write(*arguments):
            started = clock.now()
            write(*arguments)
            on_disk[-1] += clock.now() - started

        return timed_write

    found, paths = {}, {}
    for name, steps in (("usual", usual), ("long", 10 * usual)):
        game = opening(new_game(NAMES[:5]).setup)
        while game.cursor < steps:
            change = Correct(figures={game.cursor % 5: {"coins": 10 + game.cursor % 97}})
            game = game.then(decide(game.state, change))
        player.begin(game).tap("goOn")
        paths[name] = player.games.current.path
        writes = disk.replace, disk.replace_unflushed
        disk.replace, disk.replace_unflushed = map(watched, writes)
        on_disk.clear()
        costs = []
        for point in map(player.point, ("undo", "goOn") * 20):
            on_disk.append(0)
            costs.append(timed(lambda p=point: player.click(p) or player.frame()) - on_disk[-1])
        disk.replace, disk.replace_unflushed = writes
        assert all(on_disk), "a tap was not saved"
        found[name] = {"steps": steps, "open": 0, "tap": median(costs), "disk": median(on_disk)}
    for name in [*paths] * OPENINGS:
        found[name]["open"] += timed(partial(player.games.folder.peek, paths[name])) / OPENINGS
    return found


def listing(player):
    """From a game to Home, then to the list, over games that have never been read."""
    player.launch().begin().motion(False)
    started = clock.now()
    shown = player.until_a_frame(partial(player.interface.asked.emit, "home"))
    shown += player.until_a_frame(partial(player.click, player.point("past")))
    past, pauses = player.referee.past.records.past, [0]
    while not past.complete:
        pauses.append(timed(lambda: None))
    whole = clock.now() - started
    return {"shown": shown, "pause": max(pauses), "whole": whole, "games": len(past)}


def main():
    name, data_dir = sys.argv[1], Path(sys.argv[2])
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
    if name in ("drag", "resize"):
        # Else Qt waits 5 ms before each frame, which the bare window does not.
        os.environ["QT_QPA_UPDATE_IDLE_TIME"] = "0"
    keep_caches_in(Path.cwd())
    _, player = Application(), Player(data_dir)
    with closing(player):
        print(json.dumps(globals()[name](player)))


if __name__ == "__main__":
    main()
