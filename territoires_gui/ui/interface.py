"""Joins the window to the referee, and gives each subject of App.qml its Python object."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Signal, Slot
from PySide6.QtQml import QmlElement

from territoires_gui import wording
from territoires_gui.referee.intents.evening import Launch
from territoires_gui.referee.moments import without_visits
from territoires_gui.referee.parties import COMPUTER, WATCHER, Party
from territoires_gui.referee.referee import Referee
from territoires_gui.referee.views.game import Cause
from territoires_gui.ui.display.presenter import DisplayPresenter
from territoires_gui.ui.kit.referee_link import RefereeLink
from territoires_gui.ui.last_board import LastBoard
from territoires_gui.ui.phones.phones import Phones, PhoneService
from territoires_gui.ui.shell.about import About
from territoires_gui.ui.shell.awake import Awake
from territoires_gui.ui.shell.language import Languages
from territoires_gui.ui.shell.sound import Sound
from territoires_gui.ui.window import MainWindow

QML_IMPORT_NAME = "Territoires"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class Interface(QObject):
    asked = Signal(str)  # an action
    received = Signal("QStringList")  # type: ignore[arg-type]  # game files, as URLs
    failed = Signal(str)

    def __init__(
        self,
        window: MainWindow,
        referee: Referee,
        phone_service: PhoneService,
        language: wording.Language | None,
    ) -> None:
        super().__init__()
        self._window, self._referee, self._settings = window, referee, referee.settings
        self._data_dir = referee.settings.path.parent
        self._closing, self._awake = ExitStack(), Awake()
        self._languages, self._sound = Languages(self._settings, language), Sound(self._settings)
        self._languages.changed.connect(window.engine.retranslate)
        self.display = DisplayPresenter(self._settings)
        self.display.follow(window.root)
        self._languages.changed.connect(self.display.changed)
        self._presenters = {
            "about": About(self._data_dir),
            "display": self.display,
            "languages": self._languages,
            "phones": Phones(phone_service),
            "placement": window.placement,
            "sound": self._sound,
        }
        referee.subscribe(self._keep_awake)
        for part in (self._languages, self._awake, self._sound):
            self._closing.callback(part.close)
        window.on_leaving(self._remember_window)

    def launch(
        self, demo: bool = False, files: Sequence[Path] = (), last_launch_died: bool = False
    ) -> None:
        """Shows the first screen, even if opening a game raises."""
        asked = Launch(demo=demo, files=tuple(map(str, files)), last_launch_died=last_launch_died)
        try:
            self._referee.submit(COMPUTER, asked)
        finally:
            self.link = self._link_for(COMPUTER)
            self.link.sent.connect(self._languages.follow)
            game = self._window.show_game(self.link)
            self._window.add("App.qml", game=game, desktop=self, **self._presenters)

    def open_files(self, paths: Sequence[Path]) -> None:
        if paths:
            self.received.emit([QUrl.fromLocalFile(path).toString() for path in paths])

    @Slot("QStringList", result="QStringList")
    def localPaths(self, urls: list[str]) -> list[str]:
        return [url.toLocalFile() for url in map(QUrl, urls) if url.isLocalFile()]

    @Slot(result=RefereeLink)
    def watcher(self) -> RefereeLink:
        """Not before a display needs it, since it costs a view at each change."""
        return self._link_for(WATCHER)

    def close(self) -> None:
        self._referee.unsubscribe(self._keep_awake)
        self._window.destroy()
        self._closing.close()

    def _keep_awake(self) -> None:
        self._awake.keep(self._referee.evening.keeps_awake)

    def _remember_window(self) -> None:
        if (place := self._window.placement.place()) != self._settings.current.window_place:
            self._settings.change(window_place=place)
        game, view = self._referee.games.current, self._referee.view(COMPUTER)
        if game and game.path and view.screen == "board":
            at_rest = view.but(cause=Cause(), notices=(), alerts=(), past=None, seating=None)
            text = without_visits(at_rest.model_dump_json())
            LastBoard(wording.language(), text).keep(self._data_dir)

    def _link_for(self, party: Party) -> RefereeLink:
        link = RefereeLink(self._referee, party)
        link.setParent(self)
        self._languages.changed.connect(link.refresh)
        self._closing.callback(link.close)
        return link
