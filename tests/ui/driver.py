"""Plays a window as people do: with real mouse, touch and key events, on what is in sight."""

import time
from functools import cache, cached_property
from pathlib import Path

from PySide6.QtCore import (
    Q_ARG,
    Q_RETURN_ARG,
    QCoreApplication,
    QEvent,
    QMetaObject,
    QObject,
    QPoint,
    QPointF,
    Qt,
    QUrl,
)
from PySide6.QtGui import QGuiApplication, QInputDevice, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtQml import QQmlComponent, QQmlExpression, qmlContext
from PySide6.QtQuick import QQuickItem, QQuickWindow
from PySide6.QtTest import QTest
from shiboken6 import getCppPointer, wrapInstance

from territoires_gui.ui.kit.engine import finish_building, singleton
from territoires_gui.ui.kit.touch_screens import TouchScreens

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
FINGER, PALM = 1, 7
# "palm": by touch, with a palm coming down before each tap. "echo": each touch is also a click.
# "external": as "palm", on a touch screen that Qt takes for a touch pad, as it does on Windows.
HANDS = ("mouse", "touch", "palm", "echo", "external")
_WALKER = QUrl.fromLocalFile(Path(__file__).with_name("Walker.qml"))
_Kind = QInputDevice.DeviceType


@cache
def touch_screen():
    return QTest.createTouchDevice()


def external_screen():
    can = QInputDevice.Capability
    abilities = can.Position | can.Area | can.NormalizedPosition | can.MouseEmulation
    return QTest.createTouchDevice(_Kind.TouchPad, abilities)


def descendants(item, hidden=False):
    """The items in sight under `item`, in the order of the tree."""
    for child in item.childItems():
        if hidden or child.isVisible():
            yield child
            yield from descendants(child, hidden)


class Driver:
    def __init__(self, engine, window):
        self.engine = engine
        self._owner = window
        self.window = wrapInstance(getCppPointer(window)[0], QQuickWindow)
        self.hand = "mouse"
        self.taps = 0
        self._palm = None
        self._walker = QQmlComponent(engine, _WALKER, engine).create()
        self._walker.setParent(engine)
        self.theme, self._guard = singleton(engine, "Theme"), singleton(engine, "Guard")
        # A second window's driver must not set the clock back.
        if self._guard.property("stoppedAt") < 0:
            self._guard.setProperty("stoppedAt", time.time() * 1000)
        self.motion(False)

    @property
    def device(self):
        return self._external if self.hand == "external" else touch_screen()

    @cached_property
    def _external(self):
        TouchScreens(self.window)
        return external_screen()

    # Time

    def motion(self, on=True):
        """Off, as at first, every animation ends at once."""
        self.theme.setProperty("pace", 1 if on else 0)

    def pass_time(self, seconds=1.0):
        """Moves the guards' clock, which is otherwise stopped."""
        self._guard.setProperty("stoppedAt", self._guard.property("stoppedAt") + seconds * 1000)

    def settle(self):
        """Lets queued calls run, screens be built, and layouts take their places."""
        for _ in range(2):
            finish_building(self.engine)
            QCoreApplication.processEvents()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if self.window.isExposed():
                QCoreApplication.sendEvent(self.window, QEvent(QEvent.Type.UpdateRequest))

    def wait_until(self, condition, seconds=20):
        deadline = time.monotonic() + seconds
        self.settle()
        while not (met := condition()):
            assert time.monotonic() < deadline, f"still waiting; in sight: {self.names()}"
            QTest.qWait(5)
            time.sleep(0.001)  # Python's other threads run only now
            self.settle()
        return met

    def animations(self):
        return list(self.each_animation())

    def each_animation(self):
        """Those that run. PySide lets go of some as soon as the walk ends."""
        owners = [self.window, *descendants(self.window.contentItem(), hidden=True)]
        found = (child for owner in owners for child in owner.children())
        plain = [child for child in found if not isinstance(child, QQuickItem)]
        plain += [inner for child in plain for inner in child.findChildren(QObject)]
        for each in plain:
            if each.inherits("QQuickAbstractAnimation") and each.property("running"):
                yield each

    def finish(self):
        """Waits for the end of every animation."""
        self.wait_until(lambda: not self.animations())

    def hurry(self, until):
        """Ends slowed animations in turn, so that no test has to catch one as it passes."""

        def met():
            if until():
                return True
            for animation in self.each_animation():
                QMetaObject.invokeMethod(animation, "complete")
            return False

        self.wait_until(met)

    def wait_for_images(self):
        """The map reads its sharp tiles once the window's size has settled."""

        def ready(item):
            if item.inherits("QQuickImageBase"):
                return item.property("progress") == 1 or item.property("source").isEmpty()
            return item.property("settled") is not False

        self.wait_until(lambda: all(map(ready, self.items())))

    # Looking

    def items(self):
        return self._walk("items")

    def names(self):
        return self._walk("names")

    def all(self, name):
        return self._walk("named", name)

    def has(self, name):
        self.settle()
        return bool(self.all(name))

    def find(self, name):
        """The item in sight with this objectName; of several, the last that is enabled."""
        if not isinstance(name, str):
            return name
        found = self.wait_until(lambda: self.all(name), seconds=5)
        return ([item for item in found if item.isEnabled()] or found)[-1]

    def get(self, name, expression):
        """A JavaScript expression in an item's scope: `ui.get("goOn", "text")`."""
        item = self.find(name)
        asked = QQmlExpression(qmlContext(item), item, expression)
        value, _ = asked.evaluate()
        assert not asked.hasError(), asked.error().toString()
        return value.toVariant() if hasattr(value, "toVariant") else value

    def texts(self, name=None):
        """Every text in sight, in the window or in one item."""
        self.settle()
        return self._walk("texts", root=self.find(name) if name else None)

    def text(self, name=None):
        return "\n".join(self.texts(name))

    def centre(self, target):
        if isinstance(target, QPoint):
            return target
        item = self.find(target)
        return item.mapToScene(QPointF(item.width() / 2, item.height() / 2)).toPoint()

    def screenshot(self, path=None):
        self.settle()
        image = self.window.grabWindow()
        assert path is None or image.save(str(path))
        return image

    def resize(self, width, height):
        self.window.resize(width, height)
        self.wait_until(lambda: self.window.contentItem().size().toSize() == self.window.size())

    # Acting

    def tap(self, target, wait=True):
        """An objectName, an item or a QPoint. With `wait`, once its guard has opened."""
        self.settle()
        if not isinstance(target, QPoint):
            target = self.find(target)
            assert target.isEnabled(), f"{target.objectName()} is disabled"
            self.scroll_to(target)
        if wait:
            self.pass_time()
        point = self.centre(target)
        self.taps += 1
        self.press(point)
        self.release(point)

    def drag(self, source, target, steps=8):
        self.settle()
        self.pass_time()
        start, end = self.centre(source), self.centre(target)
        self.press(start)
        for step in range(1, steps + 1):
            self.move(start + (end - start) * (step / steps))
        self.release(end)

    def press(self, target):
        point = self.centre(target)
        if self.hand == "mouse":
            QTest.mousePress(self.window, LEFT, PLAIN, point)
        else:
            if self.hand in ("palm", "external"):
                self.rest_palm()
            self._touch("press", FINGER, point)
            self._echo(QEvent.Type.MouseButtonPress, point, LEFT)
        self.settle()

    def move(self, target):
        point = self.centre(target)
        if self.hand == "mouse":
            QTest.mouseMove(self.window, point)
        else:
            self._touch("move", FINGER, point)
        self.settle()

    def release(self, target):
        point = self.centre(target)
        if self.hand == "mouse":
            QTest.mouseRelease(self.window, LEFT, PLAIN, point)
        else:
            self._touch("release", FINGER, point)
            self._echo(QEvent.Type.MouseButtonRelease, point, Qt.MouseButton.NoButton)
            if self.hand in ("palm", "external"):
                self.lift_palm()
        self.settle()

    def rest_palm(self, point=None):
        if self._palm is None:
            point = point or QPoint(2, self.window.height() // 2)
            self._touch("press", PALM, point)
            self._palm = point

    def lift_palm(self):
        point, self._palm = self._palm, None
        if point is not None:
            self._touch("release", PALM, point)

    def key(self, keys, wait=True):
        """Such as "Return", "Escape", "Ctrl+Z" or "3"."""
        self.settle()
        if wait:
            self.pass_time()
        combination = QKeySequence(keys)[0]
        QTest.keyClick(self.window, combination.key(), combination.keyboardModifiers())
        self.settle()

    def type(self, text):
        self.settle()
        for char in text:
            key = QKeySequence(char)[0].key() if char != " " else Qt.Key.Key_Space
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                QGuiApplication.sendEvent(self.window, QKeyEvent(kind, key, PLAIN, char))
        self.settle()

    def enter(self, typed):
        """Taps a number or a sum on the open number pad, then OK."""
        if self.has(f"pad.choice.{typed}"):
            self.tap(f"pad.choice.{typed}")
            return
        if self.has("pad.digits"):
            self.tap("pad.digits")
        for char in str(typed):
            self.tap("pad." + {"+": "plus", "-": "minus", "*": "times"}.get(char, char))
        self.tap("pad.enter")

    def choose_file(self, path):
        """Answers the file chooser that is open."""
        self.tap("file.name")
        self.key("Ctrl+A")
        self.type(str(path))
        self.tap("file.choose")

    def scroll_to(self, item):
        above = item.parentItem()
        while above is not None:
            if above.inherits("QQuickFlickable"):
                top = item.mapToItem(above, QPointF()).y()
                by = min(top, max(0, top + item.height() - above.height()))
                if by:
                    QMetaObject.invokeMethod(above, "cancelFlick")
                    above.setProperty("contentY", above.property("contentY") + by)
                    self.settle()
            above = above.parentItem()

    def _walk(self, question, name="", root=None):
        given = (Q_ARG("QVariant", each) for each in (root or self.window.contentItem(), name))
        found = QMetaObject.invokeMethod(self._walker, question, Q_RETURN_ARG("QVariant"), *given)
        return found.toVariant() if hasattr(found, "toVariant") else found

    def _touch(self, what, finger, point):
        sequence = QTest.touchEvent(self.window, self.device, False)
        if self._palm is not None and finger != PALM:
            sequence.stationary(PALM)
        getattr(sequence, what)(finger, point, self.window)
        sequence.commit()

    def _echo(self, kind, point, buttons):
        if self.hand == "echo":
            at, source = QPointF(point), Qt.MouseEventSource.MouseEventSynthesizedBySystem
            on_screen = QPointF(self.window.mapToGlobal(point))
            echo = QMouseEvent(
                kind, at, at, on_screen, LEFT, buttons, PLAIN, source, touch_screen()
            )
            QGuiApplication.sendEvent(self.window, echo)
