"""The main window: which screen is shown, and which game is open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeySequence, QShortcut
from PySide6.QtWidgets import QVBoxLayout, QWidget

from territoires_gui import wording
from territoires_gui.model.chronicle import at_rest
from territoires_gui.model.history import History
from territoires_gui.model.setup import Setup
from territoires_gui.model.state import Phase
from territoires_gui.paths import resource
from territoires_gui.referee import Referee
from territoires_gui.rules.decide import opening
from territoires_gui.storage.errors import StorageError
from territoires_gui.storage.folder import GameFile, GameFolder
from territoires_gui.storage.settings import SettingsFile
from territoires_gui.ui import keys, theme
from territoires_gui.ui.actions import actions
from territoires_gui.ui.dialogs.menu import Action, MenuSheet, ShortcutsSheet
from territoires_gui.ui.display.broadcast import Broadcast, Scene
from territoires_gui.ui.evening.catalogue import Catalogue
from territoires_gui.ui.language import Interpreter
from territoires_gui.ui.notice import SaveNotice
from territoires_gui.ui.screens.game import Exits, GameScreen
from territoires_gui.ui.screens.home import Entries, HomeScreen
from territoires_gui.ui.shelf import Held, Shelf
from territoires_gui.ui.widgets.page import Page
from territoires_gui.ui.widgets.sheet import Message, Stack
from territoires_gui.wording import faults, translate


class Extra(Protocol):
    def actions(self) -> list[Action]: ...


class MainWindow(QWidget):
    game_changed = Signal()  # another game is open, or none
    refreshed = Signal()  # the game, the settings or the language have changed
    explanation_asked = Signal(object)  # of a Verdict
    files_dropped = Signal(list)  # of paths
    closing = Signal()

    def __init__(
        self, folder: GameFolder, settings: SettingsFile, language: wording.Language | None = None
    ) -> None:
        super().__init__()
        self.folder, self.settings = folder, settings
        self.game: GameScreen | None = None
        self.file: GameFile | None = None
        self.extras: tuple[Extra, ...] = ()
        self.past = Catalogue(folder.stamped, folder.peek, self)
        # What the home screen shows beside its buttons, if anything.
        self.home_panel: Callable[[Page], QWidget | None] = lambda page: None
        self.broadcast = Broadcast(self)
        self.stack = Stack()
        self.notice = SaveNotice()
        self.notice.caught_up.connect(self._saved_at_last)
        self._shelf = Shelf()
        self._interpreter = Interpreter(self)
        self._interpreter.speak(language or settings.current.language or wording.system_language())
        theme.set_large_text(settings.current.large_text)
        self.setWindowTitle("Territoires")
        self.setWindowIcon(QIcon(str(resource("icons/territoires.png"))))
        self.setMinimumSize(600, 560)
        self.setAcceptDrops(True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.notice)
        layout.addWidget(self.stack, 1)

    def attach(self, *extras: Extra) -> None:
        """Once, with all that adds to the menu."""
        self.extras = extras
        shortcuts = [(action.key, action.shortcut) for action in actions(self) if action.shortcut]
        for key, sequence in (*shortcuts, ("redo", "Ctrl+Shift+Z")):
            QShortcut(QKeySequence(sequence), self, partial(self._by_shortcut, key))

    def resume(self) -> None:
        """Straight back into the last game if it is unfinished, else home."""
        latest = self.folder.latest()
        if latest is None or self.folder.has_ended(latest):
            self.go_home()
        else:
            self.open_game(latest, unless_finished=True)

    def open_game(self, path: Path, unless_finished: bool = False) -> None:
        if held := self._shelf.take(path):
            self._enter(*held)
            return
        if self.file and self.file.path == path:
            return
        try:
            file = self.folder.open(path)
        except StorageError as error:
            text = translate("game", "{cause} It was left untouched.\n{path}")
            text = text.format(cause=faults.storage_cause(error), path=error.path or path)
            self.tell(translate("game", "This game cannot be opened"), text)
            return
        if unless_finished and _is_over(file.history):
            file.close()
            self.go_home()
        else:
            self._enter(Referee(file.history, file.save), file)
        if damage := file.recovered_from:
            text = translate(
                "game",
                "{cause} The game goes on from its last good copy. The faulty file was left "
                "untouched:\n{path}",
            )
            text = text.format(cause=faults.storage_cause(damage), path=damage.path)
            self.tell(translate("game", "The game was recovered"), text)

    def start(self, setup: Setup) -> None:
        file = self.folder.create()
        referee = Referee(opening(setup), file.save)
        self._enter(referee, file)
        referee.save()

    def play_unsaved(self, history: History) -> None:
        self._enter(Referee(history), None)

    def go_home(self) -> None:
        self.past.rescan()
        self.show_page(HomeScreen(self._home_entries, self.home_panel))

    def set_up(self) -> None:
        from territoires_gui.ui.screens.setup import SetupScreen

        if not isinstance(self.stack.base, SetupScreen):
            back = self._go_back if self.game else self.go_home
            self.past.rescan()
            self.show_page(SetupScreen(self.start, back, self.open_sheet, self.past))

    def release(self, path: Path) -> None:
        """Close this game for good, if it is one that has left the screen."""
        if (held := self._shelf.take(path)) and held.file:
            held.secure()
            held.file.close()
            self.refresh()

    def show_page(self, page: Page) -> None:
        self._leave()
        self.stack.set_base(page)
        self.game_changed.emit()
        self.refresh()

    def open_sheet(self, sheet: Page) -> None:
        if self.stack.base is None:
            self.go_home()
        if self.game:
            self.game.view.bidding.cover()
        self.stack.open(sheet)

    def tell(self, title: str, text: str) -> None:
        self.open_sheet(Message(title, text))

    def open_menu(self) -> None:
        if not isinstance(self.stack.top, MenuSheet):
            self.open_sheet(MenuSheet(partial(actions, self)))

    def open_shortcuts(self) -> None:
        if not isinstance(self.stack.top, ShortcutsSheet):
            self.open_sheet(ShortcutsSheet(partial(actions, self)))

    def run(self, key: str) -> None:
        action = next(action for action in actions(self) if action.key == key)
        if action.run:
            action.run()

    def change_settings(self, **changes: object) -> None:
        self.settings.change(**changes)
        if "language" in changes and self.settings.current.language:
            self._interpreter.speak(self.settings.current.language)
        theme.set_large_text(self.settings.current.large_text)
        if self.game:
            self.game.view.bidding.cover()
            self.game.view.viewport().update()
        self._rebuild_pages()
        self.refresh()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        self._rebuild_pages()

    def quit(self) -> None:
        self.close()

    def refresh(self) -> None:
        scene = None
        if self.game:
            self.game.refresh()
            referee = self.game.referee
            scene = Scene(referee.state, referee.bidding_open, referee.sealed)
        self.broadcast.reduced_motion = self.settings.current.reduced_motion
        self.broadcast.send(scene)
        watched = self.game or self._shelf.last
        self.notice.watch(watched.referee if watched else None)
        self.refreshed.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit()
        self.past.pause()
        self._leave()
        self._shelf.put_away()
        self.game_changed.emit()
        super().closeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files(event):
            # Never a move, after which the file's source would delete it.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.files_dropped.emit(_files(event))

    def _by_shortcut(self, key: str) -> None:
        keys.set_in_use(self, True)
        self.run(key)

    def _rebuild_pages(self) -> None:
        for page in (self.stack.base, *self.stack.sheets):
            if isinstance(page, Page):
                page.rebuild()

    def _enter(self, referee: Referee, file: GameFile | None) -> None:
        self.past.pause()
        self._leave()
        self._shelf.put_away()
        referee.subscribe(self._game_moved)
        exits = Exits(
            self.open_menu,
            self.go_home,
            self.set_up,
            self.start,
            self.explanation_asked.emit,
            self.run,
        )
        self.game, self.file = GameScreen(referee, self.settings, self.stack, exits), file
        self.game.conflicts_previewed.connect(self.broadcast.preview_conflicts)
        self.stack.set_base(self.game)
        self.game_changed.emit()
        self.refresh()

    def _game_moved(self) -> None:
        referee = self.game.referee if self.game else None
        if referee and not referee.save_error and self._shelf.catch_up():
            # Once more, so that it stays the latest game, which a launch comes back to.
            referee.save()
        else:
            self.refresh()

    def _saved_at_last(self) -> None:
        if not self.game:
            self._shelf.catch_up()
            self.past.rescan()
            self._rebuild_pages()
            self.refresh()

    def _leave(self) -> None:
        if self.game:
            self.game.referee.unsubscribe(self._game_moved)
            self._shelf.last = Held(self.game.referee, self.file)
            self.game = self.file = None

    def _go_back(self) -> None:
        if held := self._shelf.last:
            self._shelf.last = None
            self._enter(*held)
        else:
            self.go_home()

    def _home_entries(self) -> Entries:
        entries: Entries = [("new", translate("game", "New game"), self.set_up)]
        if self._shelf.last and not _is_over(self._shelf.last.referee.history):
            entries.insert(0, ("resume", translate("game", "Back to the game"), self._go_back))
        offered = {action.key: action for action in actions(self)}
        for key in ("language", "menu"):
            entries.append((key, offered[key].text, partial(self.run, key)))
        return entries


def _is_over(history: History) -> bool:
    return at_rest(history).state.phase is Phase.FINISHED


def _files(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
