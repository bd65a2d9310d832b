"""The main window, which shows the map, then the last board: nothing here imports the model."""

import json
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import cast

from PySide6.QtCore import (
    SIGNAL,
    SLOT,
    QCoreApplication,
    QEvent,
    QEventLoop,
    QObject,
    QTimer,
    QTranslator,
)
from PySide6.QtGui import QIcon, QWindow
from PySide6.QtQml import QQmlComponent

from territoires_gui.paths import resource
from territoires_gui.ui.board import atlas  # noqa: F401 - registers its QML type
from territoires_gui.ui.kit.engine import add_fonts, finish_building, new_engine, qml_url, singleton
from territoires_gui.ui.kit.referee_link import RefereeLink
from territoires_gui.ui.last_board import LastBoard
from territoires_gui.ui.shell.placement import Placement, remembered

_UNSEEN_MS = 1000  # a window that opens minimised or hidden never paints
_Events = QEventLoop.ProcessEventsFlag


class MainWindow:
    def __init__(self, data_dir: Path) -> None:
        self.engine = new_engine()
        # Only a window that the engine loads itself builds items between frames.
        self.engine.load(qml_url("Main.qml"))
        # It would look for a "+linux" or "+fr" variant at each mention of a file: 7,000 times.
        for selector in self.engine.urlInterceptors():
            self.engine.removeUrlInterceptor(selector)
        self.root = cast(QWindow, self.engine.rootObjects()[0])
        self.placement = Placement(self.root, remembered(data_dir))
        self._parts: list[QObject] = []
        self._early: tuple[LastBoard, QObject, QTranslator] | None = None
        QObject.connect(self.root, SIGNAL("keyComing()"), lambda: finish_building(self.engine))
        if sys.platform == "win32":
            from territoires_gui.ui.kit.touch_screens import TouchScreens

            TouchScreens(self.root)
        elif sys.platform == "darwin":
            from territoires_gui.ui.kit.mac_key_codes import MacKeyCodes

            MacKeyCodes(self.root)

    def show(self, full_screen: bool = False) -> None:
        self.placement.show(full_screen)
        self.wait_for_frame()
        # Read on Qt's own thread, while this one loads the fonts or the model.
        later = QQmlComponent.CompilationMode.Asynchronous
        QQmlComponent(self.engine, qml_url("Game.qml"), later, self.engine)

    def show_last_board(self, last: LastBoard) -> None:
        """Taps on it wait in the system's queue: read no input before `show_game`."""
        add_fonts()
        import_module("territoires_gui.ui.board.map_painter")  # while Qt still reads the screens
        words = QTranslator(self.root)
        words.load(str(resource(f"i18n/{last.language}.qm")))
        QCoreApplication.installTranslator(words)
        # No tap has brought this board about, so its controls have no second tap to ignore.
        guard, theme = (singleton(self.engine, name) for name in ("Guard", "Theme"))
        guard.setProperty("stoppedAt", 0)
        theme.setProperty("pace", 0)
        game = self.add("Game.qml", main=self.root, viewText=last.view, visible=False)
        QCoreApplication.processEvents()  # taps on the bare map were not meant for it
        game.setProperty("visible", True)
        self.wait_for_frame(_Events.ExcludeUserInputEvents)
        guard.setProperty("stoppedAt", -1)
        theme.setProperty("pace", 1)
        self._early = last, game, words

    def show_game(self, link: RefereeLink) -> QObject:
        """Game.qml: the one that is showing the last board, if that was right."""
        # Qt warns of a screen that is destroyed half built.
        link.leaving.connect(lambda: finish_building(self.engine))
        if early := self._early:
            (last, game, words), self._early = early, None
            QCoreApplication.removeTranslator(words)
            if last.is_like(link.view):
                link.shown = json.loads(last.view)
                game.setProperty("link", link)
                return game
            _delete(self._parts.pop())
            QCoreApplication.processEvents()  # nor are taps on that board meant for another
        else:
            add_fonts()
        return self.add("Game.qml", main=self.root, link=link)

    def add(self, name: str, **properties: object) -> QObject:
        component = QQmlComponent(self.engine, qml_url(name), self.engine)
        made = component.createWithInitialProperties(properties)
        if made is None:
            raise RuntimeError(component.errorString())
        self._parts.append(made)
        return made

    def set_icon(self) -> None:
        self.root.setIcon(QIcon(str(resource("icons/territoires.png"))))

    def wait_for_frame(self, events: _Events = _Events.AllEvents) -> None:
        loop = QEventLoop()
        QObject.connect(self.root, SIGNAL("frameSwapped()"), loop, SLOT("quit()"))
        QTimer.singleShot(_UNSEEN_MS, loop, loop.quit)
        self.root.requestUpdate()
        loop.exec(events)

    def on_leaving(self, call: Callable[[], object]) -> None:
        """As it closes, once nothing stands in the way."""
        QObject.connect(self.root, SIGNAL("left()"), lambda: call())

    def destroy(self) -> None:
        """Before the objects that its bindings read."""
        for part in (*reversed(self._parts), self.root, self.engine):
            _delete(part)


def _delete(part: QObject) -> None:
    # Not shiboken6.delete, which crashes on a window before PySide6 6.12.
    part.deleteLater()
    QCoreApplication.sendPostedEvents(part, QEvent.Type.DeferredDelete)
