"""People round the real window: every action here is a mouse, touch or key event."""

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from territoires_gui.model.setup import Continent
from territoires_gui.rules import new_game
from territoires_gui.rules.commands import Correct
from territoires_gui.ui.assembly import assemble
from territoires_gui.ui.board.atlas import project
from territoires_gui.ui.widgets.page import Page

NAMES = ("Chloé", "Marc", "Inès", "Théo", "Zoé", "Omar", "Lise", "Yann")


class Clock:
    def __init__(self):
        self.seconds = 1000.0

    def __call__(self):
        return self.seconds


class Table:
    LEFT = Qt.MouseButton.LeftButton

    def __init__(self, data_dir, clock):
        self.data_dir, self.clock = data_dir, clock
        self.window = None
        self.taps = self.drags = 0
        self.screen = None

    def launch(self, size=(1280, 720), language="en"):
        """As the app starts, on whatever the data folder holds."""
        self.close()
        self.parts = assemble(self.data_dir, language)
        self.window = self.parts.window
        self.window.resize(*size)
        self.window.resume()
        self.window.show()
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        return self

    def start(self, players=3, size=(1280, 720), language="en", **options):
        names = NAMES[:players] if isinstance(players, int) else players
        self.launch(size, language).window.start(new_game(names, **options).setup)
        self.settle()
        return self

    def close(self):
        if self.window:
            self.window.close()
            self.window.deleteLater()
            self.window = None
            self.settle()

    @property
    def referee(self):
        return self.window.game.referee

    @property
    def state(self):
        return self.referee.state

    @property
    def view(self):
        return self.window.game.view

    @property
    def page(self):
        """The sheet or screen on top, or None when it is the board."""
        top = self.window.stack.top
        return top if isinstance(top, Page) else None

    def settle(self):
        for _ in range(2):
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            QApplication.processEvents()

    def wait(self, seconds=0.5):
        self.clock.seconds += seconds

    def find(self, key):
        """The widget or scene control that can be seen and reached under this key, or None."""
        if self.page:
            found = self.page.findChildren(QWidget, key)
            return next((widget for widget in found if widget.isVisible()), None)
        layers = (layer for layer in self.view.layers if layer.reachable)
        return next((layer[key] for layer in layers if key in layer.controls), None)

    def offers(self, key):
        found = self.find(key)
        return found is not None and bool(found.isEnabled() if self.page else found.action)

    def point(self, where):
        """A key's middle, or a point as it is, in the window."""
        if isinstance(where, QPoint):
            return where
        found = self.find(where)
        assert found is not None, f"no {where} among {self.texts()}"
        if self.page:
            return found.mapTo(self.window, found.rect().center())
        return self.view.viewport().mapTo(self.window, self.view.rect_of(found).center())

    def on_map(self, lon, lat):
        spot = self.view.mapFromScene(self.view.plan.to_scene.map(project(lon, lat)))
        return self.view.viewport().mapTo(self.window, spot)

    def texts(self):
        """What is on top says, by its accessible names and labels."""
        if not self.page:
            return [control.name for control in self.view.controls()]
        shown = [widget for widget in self.page.findChildren(QWidget) if widget.isVisible()]
        said = [w.accessibleName() or (w.text() if isinstance(w, QLabel) else "") for w in shown]
        return [text for text in said if text]

    def says(self, words):
        return any(words in text for text in self.texts())

    def pixels(self):
        self.settle()
        return self.window.grab().toImage()

    def mouse(self, send, where):
        send(self.window.windowHandle(), self.LEFT, pos=self.point(where))
        self.settle()

    def tap(self, *keys, wait=0.5):
        for key in keys:
            self.wait(wait)
            self.taps += 1
            self.mouse(QTest.mouseClick, key)

    def drag(self, source, target):
        self.wait()
        self.drags += 1
        start, end = self.point(source), self.point(target)
        self.mouse(QTest.mousePress, start)
        for step in (1, 2, 3):
            QTest.mouseMove(self.window.windowHandle(), start + (end - start) * step / 3)
        self.mouse(QTest.mouseRelease, end)

    def press(self, *keys, modifier=Qt.KeyboardModifier.NoModifier):
        """Each is a Qt.Key, or a string of ASCII characters to type."""
        for key in keys:
            self.wait()
            for each in key if isinstance(key, str) else [key]:
                QTest.keyClick(self.window.windowHandle(), each, modifier)
                self.settle()

    def touch(self, press=None, move=None, release=None, still=()):
        """One touch event. Each argument maps a finger's id to a key or a point."""
        self.screen = self.screen or QTest.createTouchDevice()
        handle = self.window.windowHandle()
        sequence = QTest.touchEvent(handle, self.screen, False)
        for act, fingers in ((sequence.press, press), (sequence.move, move)):
            for finger, where in (fingers or {}).items():
                act(finger, self.point(where), handle)
        for finger, where in (release or {}).items():
            sequence.release(finger, self.point(where), handle)
        for finger in still:
            sequence.stationary(finger)
        sequence.commit()
        self.settle()

    def finger_tap(self, key, still=()):
        self.wait()
        point = self.point(key)
        self.touch(press={1: point}, still=still)
        self.touch(release={1: point}, still=still)

    def announce(self, seat, continent):
        self.drag(f"pawn.{seat}", f"plaque.{Continent(continent)}")

    def enter(self, seat, column, value):
        """On the open sheet of figures."""
        self.tap(f"cell.{seat}.{column}")
        if self.offers(f"pad.{value}"):
            self.tap(f"pad.{value}")
        else:
            self.tap("pad.more", *(f"pad.digit.{digit}" for digit in str(value)))

    def correct(self, seat, **figures):
        if self.page:
            self.tap("close")
        self.tap("mat.0")
        for figure, value in figures.items():
            self.enter(seat, figure, value)
        self.tap("confirm")

    def bid(self, coins):
        """From the cover to the seal."""
        if self.offers("uncover"):
            self.tap("uncover")
        digits = [f"digit.{digit}" for digit in str(coins)]
        self.tap(*(digits if self.offers("digit.0") else [f"coin.{coins}"]), "seal")

    def contest(self, *seats, continent="europe", coins=None):
        """Up to the sheet of the contenders' figures."""
        for seat in seats:
            if coins is not None:
                self.referee.play(Correct(figures={seat: {"coins": coins}}))
            self.announce(seat, continent)
        self.tap("gold")
        return self
