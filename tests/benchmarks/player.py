"""The whole app, played by mouse events. The tests' driver would weigh on its time and memory."""

import gc
import time
from contextlib import ExitStack

from PySide6.QtCore import SIGNAL, QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QCursor
from PySide6.QtQml import QQmlExpression, qmlContext, qmlEngine

from territoires_gui.app import assembled
from territoires_gui.model.state import Phase
from territoires_gui.rules import new_game
from territoires_gui.rules.decide import opening
from territoires_gui.ui.kit.engine import finish_building, singleton
from territoires_gui.ui.window import MainWindow
from tests.benchmarks import clock
from tests.benchmarks.launches import mib
from tests.benchmarks.timing import HD, pause, until

NAMES = ("Chloé", "Marc", "Inès", "Théo", "Jean-Baptiste", "Anne-Marie", "Zoé", "Maximilien")
PRESS, MOVE, RELEASE = "mousePress", "mouseMove", "mouseRelease"
PATIENCE = 15
ON_OFFER = """(() => {
    const found = [];
    (function look(item) {
        if (!item.visible || !item.enabled) return;
        if (%s) found.push(item);
        for (let index = 0; index < item.children.length; index++) look(item.children[index]);
    })(contentItem);
    return found;
})()"""


class Player:
    def __init__(self, data_dir):
        self.data_dir, self.frames, self._running = data_dir, 0, ExitStack()
        before = mib(figure="VmRSS")
        from PySide6.QtTest import QTest

        # It brings Qt's widgets, which the app never loads.
        self._test, self._ballast = QTest, mib(figure="VmRSS") - before

    def peak_memory(self):
        return mib() - self._ballast

    def launch(self, size=HD):
        """As app.py does, which collects no garbage until the board is shown."""
        self.close()
        window = MainWindow(self.data_dir)
        self.window, self._compiled = window.root, {}
        self.window.resize(*size)
        self.window.setVisible(True)
        window.wait_for_frame()
        parts = self._running.enter_context(assembled(window, self.data_dir, "en"))
        self.settings, self.games, self.referee, _, self.interface = parts
        self.settings.change(real_coins=False, keep_awake=False)
        self._theme, self._guard = (singleton(window.engine, name) for name in ("Theme", "Guard"))
        self._guard.setProperty("stoppedAt", 0)
        QObject.connect(self.window, SIGNAL("frameSwapped()"), self._count)
        self.window.requestActivate()
        self.games.resume()
        return self

    def begin(self, history=None, saved=True):
        if history:
            self.games.start(history, saved)
        if not hasattr(self.interface, "link"):
            self.interface.launch()
        gc.freeze()
        self.rest(1000)
        return self

    def start(self, players=5):
        return self.begin(opening(new_game(NAMES[:players], cities=players == 8).setup))

    def close(self):
        self._running.close()

    @property
    def state(self):
        return self.games.current.history.state

    def motion(self, on):
        self._theme.setProperty("pace", int(on))

    # Time

    def frame(self):
        """Now, without Qt's wait for the screen's next refresh."""
        QCoreApplication.processEvents()
        QCoreApplication.sendEvent(self.window, QEvent(QEvent.Type.UpdateRequest))
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def rest(self, milliseconds):
        """Until nothing has been drawn for so long."""
        before = None
        while before != self.frames:
            before = self.frames
            pause(milliseconds)

    def until_a_frame(self, action):
        """In milliseconds, with every wait that Qt makes."""
        before, started = self.frames, clock.now()
        action()
        until(lambda: self.frames != before)
        return self._drawn_at - started

    def until_its_frame(self, point):
        """From the press to a frame drawn after the release."""
        self.open_guards()
        started = clock.now()
        self.mouse(PRESS, point)
        self.window.requestUpdate()
        self.until_a_frame(lambda: self.mouse(RELEASE, point))
        return self._drawn_at - started

    def frame_costs(self):
        """All the work between each frame and the next, for as long as something moves."""
        costs, work, last = [], 0, time.monotonic()
        while time.monotonic() - last < 0.3:
            before, started = self.frames, clock.now()
            QCoreApplication.processEvents()
            if self.frames != before:
                costs.append(work + clock.now() - started)
                work, last = 0, time.monotonic()
            else:
                work += clock.now() - started
                time.sleep(0.002)
        return costs

    def _count(self):
        QCursor.pos()  # a round trip, after which the X server has the frame
        self._drawn_at = clock.now()
        self.frames, self.drawn_width = self.frames + 1, self.window.width()

    # Looking and acting

    def evaluate(self, code):
        if code not in self._compiled:
            self._compiled[code] = QQmlExpression(qmlContext(self.window), self.window, code)
        asked = self._compiled[code]
        value, _ = asked.evaluate()
        assert not asked.hasError(), asked.error().toString()
        return value

    def where(self, name):
        found = ON_OFFER % f"item.objectName === '{name}'"
        return self.evaluate(
            f"(it => it?.mapToItem(null, it.width / 2, it.height / 2) ?? null)({found}.pop())"
        )

    def point(self, name):
        deadline = time.monotonic() + PATIENCE
        while (point := self.where(name)) is None:
            assert time.monotonic() < deadline, f"{name} is not offered"
            pause(20)
        return point

    def open_guards(self):
        self._guard.setProperty("stoppedAt", self._guard.property("stoppedAt") + 1000)

    def mouse(self, kind, point):
        held = () if kind == MOVE else (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
        getattr(self._test, kind)(self.window, *held, point.toPoint())

    def click(self, point):
        self.open_guards()
        self.mouse(PRESS, point)
        self.mouse(RELEASE, point)

    def key(self, key):
        self.open_guards()
        self._test.keyClick(self.window, key)

    def tap(self, *names):
        for name in names:
            self.click(self.point(name))
            finish_building(qmlEngine(self.window))
            self.frame()


def play_the_ages(player, tap):
    """Five players; each Age has two lone claims, two duels, two quiet turns and its conflicts."""

    def announce(seat, continent):
        tap(f"marker.{seat}" if player.state.held_by(seat) else f"pawn.{seat}", f"land.{continent}")
        if player.where("yes"):
            tap("yes")

    while (state := player.state).phase is not Phase.SCORING:
        free = [seat for seat in state.setup.seats if not state.held_by(seat)]
        if state.phase is Phase.CONFLICTS:
            tap("amount.3", "amount.1", "amount.4", "amount.1", "amount.5", "goOn")
        elif state.turn % 3 == 0:
            tap("goOn")
        else:
            land = "africa" if state.turn % 3 == 1 else "europe"
            seats = free[: state.turn % 3]
            for seat in seats:
                announce(seat, land)
            tap("goOn")
            if player.state.phase is Phase.AUCTION:
                for coins in (3, 4):
                    tap(f"coin.{coins}", "seal")
                tap("goOn")
            tap("goOn")
        assert player.state != state, "the game is stuck"


def score(player, tap):
    """One row of the pad, and the podium."""
    tap("cell.0.wonder")
    for points in (10, 7, 15, 3, 12):
        tap(f"pad.choice.{points}")
    tap("finish", "yes")
    assert player.state.phase is Phase.FINISHED
