"""Past games, the chronicle, and games as files.

The sheets are imported when they are first shown, so that the launch does not pay for them.
"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from territoires_gui.model.chronicle import at_rest
from territoires_gui.model.state import Phase
from territoires_gui.storage import exchange
from territoires_gui.storage.errors import Fault, StorageError
from territoires_gui.storage.folder import SUFFIX
from territoires_gui.storage.format import Save
from territoires_gui.storage.trash import Trash
from territoires_gui.ui.dialogs.menu import Action
from territoires_gui.ui.dialogs.verdict import Choice
from territoires_gui.ui.evening.catalogue import Catalogue
from territoires_gui.ui.evening.file_dialog import file_dialog
from territoires_gui.ui.screens.home import HomeScreen
from territoires_gui.ui.widgets.page import Page
from territoires_gui.ui.widgets.sheet import Message
from territoires_gui.ui.window import MainWindow
from territoires_gui.wording import faults, translate

_Choice = tuple[str, Callable[[], None]]


class Library:
    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._trash = Trash(window.folder)
        self._deleted = Catalogue(self._trash.stamped, window.folder.peek, window)
        self._just_deleted: Path | None = None
        window.home_panel = self._home_panel
        window.files_dropped.connect(self.open_files)
        window.game_changed.connect(self._page_changed)

    def actions(self) -> list[Action]:
        playing = self._window.game is not None
        return [
            Action(
                "chronicle",
                translate("library", "Chronicle"),
                self._show_chronicle if playing else None,
                "F3",
            ),
            Action("open", translate("library", "Open a game file"), self._pick_file, "Ctrl+O"),
            Action(
                "export",
                translate("library", "Export this game"),
                self._export_current if playing else None,
            ),
        ]

    def open_file(self, path: Path) -> None:
        """Copy it in and play it. A screen is showing afterwards, whatever happens."""
        self.open_files([path])

    def open_files(self, paths: Sequence[Path]) -> None:
        """All are copied in, and the first is played."""
        folder, ours, failures, forked = self._window.folder, [], [], False
        known = set(folder.paths())
        for path in paths:
            try:
                ours.append(exchange.take_in(folder, path))
                forked |= ours[-1] not in known and exchange.has_other_versions(folder, ours[-1])
            except StorageError as error:
                failures.append(error)
        if ours:
            self._relist()
            self._play(ours[0])
        if forked:
            text = translate(
                "library",
                "You already had this game, with other steps. Nothing was replaced: the home "
                "screen lists each version, with its number and when it was saved.",
            )
            self._window.tell(translate("library", "Both versions were kept"), text)
        if failures:
            self._report(translate("library", "This file cannot be opened"), *failures)

    def _page_changed(self) -> None:
        self._just_deleted = None
        self._deleted.pause()

    def _home_panel(self, page: Page) -> QWidget | None:
        self._trash.purge()
        self._deleted.rescan()
        if not (len(self._window.past) or len(self._deleted)):
            return None
        from territoires_gui.ui.evening.past import Offer, home_panel

        offers: list[Offer] = [
            ("players", translate("library", "Players"), self._show_players),
            ("open", translate("library", "Open a game file"), self._pick_file),
        ]
        if len(self._deleted):
            offers.append(("deleted", translate("library", "Deleted games"), self._show_deleted))
        undelete = partial(self._restore, self._just_deleted) if self._just_deleted else None
        return home_panel(page, self._window.past, self._review, offers, undelete)

    def _relist(self) -> None:
        window = self._window
        if isinstance(home := window.stack.base, HomeScreen):
            window.past.rescan()
            home.rebuild()
            home.guard.close()

    def _show_chronicle(self) -> None:
        from territoires_gui.ui.evening.chronicle import ChronicleSheet

        window = self._window
        if window.game and not any(isinstance(s, ChronicleSheet) for s in window.stack.sheets):
            referee = window.game.referee
            sheet = ChronicleSheet(lambda: referee.history, window.open_sheet)
            window.refreshed.connect(sheet.refresh)
            window.open_sheet(sheet)

    def _show_players(self) -> None:
        from territoires_gui.ui.evening.players import PlayersSheet

        self._window.open_sheet(PlayersSheet(self._window.past))

    def _show_deleted(self) -> None:
        from territoires_gui.ui.evening.past import DeletedSheet

        self._window.open_sheet(DeletedSheet(self._deleted, self._restore))

    def _review(self, path: Path) -> None:
        from territoires_gui.ui.evening.chronicle import ReviewSheet
        from territoires_gui.wording.chronicle import date

        try:
            save = self._window.folder.peek(path)
        except StorageError as error:
            self._review_unreadable(path, error)
            return
        history = at_rest(save.history)

        def choices() -> list[Choice]:
            over = history.state.phase is Phase.FINISHED
            onward = translate("library", "Open") if over else translate("library", "Resume")
            delete = sheet.closing(partial(self._delete, path))
            return [
                Choice("delete", translate("library", "Delete"), delete),
                Choice("export", translate("library", "Export"), partial(self._export, save)),
                Choice("resume", onward, partial(self._play, path)),
            ]

        title = partial(date, save.created)
        sheet = ReviewSheet(history, title, choices, self._window.open_sheet)
        self._window.open_sheet(sheet)

    def _review_unreadable(self, path: Path, error: StorageError) -> None:
        title = translate("library", "This file cannot be opened")
        if error.fault is Fault.MISSING:
            self._relist()
            self._report(title, error)
            return
        onward: _Choice = (translate("library", "Keep it"), self._relist)
        if self._window.folder.can_recover(error):
            onward = (translate("library", "Recover the game"), partial(self._play, path))
        delete: _Choice = (translate("library", "Delete"), partial(self._delete, path))
        self._window.open_sheet(Message(title, _explained(error), (delete, onward)))

    def _play(self, path: Path) -> None:
        window = self._window
        before = window.game
        window.open_game(path)
        game = window.game
        if game is None or game is before:
            return
        if at_rest(game.referee.history) is not game.referee.history:
            # It was listed as finished, so it opens on its result.
            game.referee.undo()
        elif game.state.phase is not Phase.FINISHED:
            # It becomes the latest game, which is the one that a launch comes back to.
            game.referee.save()

    def _delete(self, path: Path) -> None:
        self._window.release(path)
        try:
            self._just_deleted = self._trash.put(path)
        except StorageError as error:
            self._report(translate("library", "The game was not deleted"), error)
        self._relist()

    def _restore(self, deleted: Path) -> None:
        try:
            self._trash.restore(deleted)
            self._just_deleted = None
        except StorageError as error:
            self._report(translate("library", "The game was not brought back"), error)
        self._relist()

    def _pick_file(self) -> None:
        dialog = self._dialog(translate("library", "Open a game file"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setNameFilters([*dialog.nameFilters(), translate("library", "All files (*)")])
        dialog.fileSelected.connect(lambda name: self.open_file(Path(name)))
        dialog.open()

    def _export_current(self) -> None:
        window = self._window
        if window.game:
            # The demo has no file, and gets an identity of its own.
            file = window.file or window.folder.create()
            self._export(file.as_of_now(window.game.referee.history))

    def _export(self, save: Save) -> None:
        dialog = self._dialog(translate("library", "Export this game"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX)
        dialog.selectFile(f"Territoires {save.created.astimezone().date()}{SUFFIX}")
        dialog.fileSelected.connect(lambda name: self._write(save, Path(name)))
        dialog.open()

    def _write(self, save: Save, target: Path) -> None:
        try:
            exchange.export(save, target)
        except StorageError as error:
            self._report(translate("library", "The game was not exported"), error)
        else:
            self._window.tell(translate("library", "The game was exported"), str(target))

    def _dialog(self, title: str) -> QFileDialog:
        kind = translate("library", "Territoires games") + f" (*{SUFFIX})"
        return file_dialog(self._window, title, kind)

    def _report(self, title: str, *errors: StorageError) -> None:
        self._window.tell(title, "\n\n".join(map(_explained, errors)))


def _explained(error: StorageError) -> str:
    return f"{faults.storage_cause(error)}\n{error.path or ''}".strip()
