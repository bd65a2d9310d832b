"""Gives each subject of the window its Python object, made when it is first needed."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Q_ARG, Property, QMetaObject, QObject, QUrl, Signal, Slot

from territoires_gui.referee.intents.evening import Launch
from territoires_gui.referee.open_games import OpenGames
from territoires_gui.referee.parties import COMPUTER, WATCHER, Party
from territoires_gui.referee.referee import Referee
from territoires_gui.storage.settings import SettingsFile
from territoires_gui.ui.board.presenter import BoardPresenter
from territoires_gui.ui.kit.engine import add_fonts
from territoires_gui.ui.kit.line import Line
from territoires_gui.ui.phones.phones import Desk, Phones
from territoires_gui.ui.shell.awake import Awake
from territoires_gui.ui.shell.language import Languages
from territoires_gui.ui.window import MainWindow
from territoires_gui.wording import Language

if TYPE_CHECKING:
    from territoires_gui.ui.shell.keepsakes import Exports


def _offered(name: str) -> Any:
    return Property(QObject, lambda self: getattr(self, name), constant=True)


class Interface(QObject):
    """App.qml reads its properties, and hands each subject its own."""

    asked = Signal(str)  # an action
    received = Signal(list)  # game files, as URLs
    failed = Signal(str)

    def __init__(
        self,
        window: MainWindow,
        referee: Referee,
        games: OpenGames,
        settings: SettingsFile,
        desk: Desk,
        exports: "Exports",
        language: Language | None,
    ) -> None:
        super().__init__()
        self._window, self._referee, self._open, self._settings = window, referee, games, settings
        self._exports, self._placement = exports, window.placement
        self._closing, self._awake = ExitStack(), Awake()
        self._languages = Languages(settings, language)
        self._languages.changed.connect(window.engine.retranslate)
        self._line = self._line_for(COMPUTER)
        self._line.sent.connect(self._languages.follow)
        referee.subscribe(self._keep_awake)
        self._board, self._phones = BoardPresenter(settings), Phones(desk)
        for part in (self._languages, self._awake):
            self._closing.callback(part.close)
        window.on_leaving(self._remember_place)
        add_fonts()
        QMetaObject.invokeMethod(window.root, "start", Q_ARG("QVariant", self))

    about = _offered("_about")
    board = _offered("_board")
    display = _offered("_display")
    keepsakes = _offered("_keepsakes")
    languages = _offered("_languages")
    line = _offered("_line")
    manual = _offered("_manual")
    phones = _offered("_phones")
    placement = _offered("_placement")
    sound = _offered("_sound")
    watcher = _offered("_watcher")

    def launch(
        self, demo: bool = False, files: Sequence[Path] = (), last_launch_died: bool = False
    ) -> None:
        asked = Launch(demo=demo, files=tuple(map(str, files)), last_launch_died=last_launch_died)
        self._referee.submit(COMPUTER, asked)

    def open_files(self, paths: Sequence[Path]) -> None:
        if paths:
            self.received.emit([QUrl.fromLocalFile(path).toString() for path in paths])

    @Slot(list, result=list)
    def localPaths(self, urls: list[str]) -> list[str]:
        return [url.toLocalFile() for url in map(QUrl, urls) if url.isLocalFile()]

    def close(self) -> None:
        self._referee.unsubscribe(self._keep_awake)
        self._window.destroy()
        self._closing.close()

    def _keep_awake(self) -> None:
        self._awake.keep(self._referee.evening.keeps_awake)

    def _remember_place(self) -> None:
        if (place := self._placement.place()) != self._settings.current.window_place:
            self._settings.change(window_place=place)

    def _line_for(self, party: Party) -> Line:
        line = Line(self._referee, party)
        self._languages.changed.connect(line.retranslate)
        self._closing.callback(line.close)
        return line

    @cached_property
    def _watcher(self) -> Line:
        return self._line_for(WATCHER)

    @cached_property
    def _about(self) -> QObject:
        from territoires_gui.ui.shell.about import About

        return About(self._settings.path.parent)

    @cached_property
    def _display(self) -> QObject:
        from territoires_gui.ui.display.presenter import DisplayPresenter

        display = DisplayPresenter(self._settings)
        display.follow(self._window.root)
        self._languages.changed.connect(display.changed)
        return display

    @cached_property
    def _manual(self) -> QObject:
        from territoires_gui.ui.help.manual import Manual

        return Manual(self._open)

    @cached_property
    def _keepsakes(self) -> QObject:
        from territoires_gui.ui.shell.keepsakes import Keepsakes

        return Keepsakes(self._open, self._exports)

    @cached_property
    def _sound(self) -> QObject:
        from territoires_gui.ui.shell.sound import Sound

        sound = Sound(self._settings)
        self._closing.callback(sound.close)
        return sound
