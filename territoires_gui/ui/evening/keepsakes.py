"""To keep and to print. What makes each file is imported when it is asked for."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale

from territoires_gui.model.state import State
from territoires_gui.storage import disk
from territoires_gui.storage.errors import StorageError
from territoires_gui.ui.dialogs.menu import Action
from territoires_gui.ui.widgets.sheet import Message
from territoires_gui.ui.window import MainWindow
from territoires_gui.wording import faults, translate


class Keepsakes:
    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._folder: Path | None = None  # where the last file went

    def actions(self) -> list[Action]:
        game = self._window.game
        state = game.state if game and game.state.standings else None
        return [
            Action(
                "export_png",
                translate("score", "Save a picture"),
                partial(self._picture, state) if state else None,
            ),
            Action(
                "export_csv",
                translate("score", "Save a spreadsheet"),
                partial(self._spreadsheet, state) if state else None,
            ),
            Action("print", translate("score", "Print the board"), self._choose_paper, "Ctrl+P"),
        ]

    def _picture(self, state: State) -> None:
        from territoires_gui.ui.evening.export_png import result_png

        played = self._played()
        self._offer(_named(played), "png", partial(result_png, state, played.date()))

    def _spreadsheet(self, state: State) -> None:
        from territoires_gui.ui.evening.export_csv import result_csv

        self._offer(_named(self._played()), "csv", partial(result_csv, state, QLocale.system()))

    def _choose_paper(self) -> None:
        title, top = translate("score", "Print the board"), self._window.stack.top
        if isinstance(top, Message) and top.title == title:
            return
        text = translate(
            "score",
            "A PDF of two pages, to play with no screen at all: the board, then a player aid with "
            "pawns to cut out. Which paper?",
        )
        choices = [(paper, partial(self._print, paper)) for paper in ("A3", "A4")]
        self._window.open_sheet(Message(title, text, choices))

    def _print(self, paper: str) -> None:
        from PySide6.QtGui import QPageSize

        from territoires_gui.ui.evening.print_pdf import board_pdf

        self._offer(f"Territoires {paper}", "pdf", partial(board_pdf, QPageSize.PageSizeId[paper]))

    def _played(self) -> datetime:
        """When the game began; now, for one that has no file."""
        if file := self._window.file:
            with suppress(StorageError):
                return self._window.folder.peek(file.path).created.astimezone()
        return datetime.now()

    def _offer(self, name: str, kind: str, make: Callable[[], bytes]) -> None:
        from territoires_gui.ui.evening.file_dialog import file_dialog

        dialog = file_dialog(
            self._window, translate("score", "Save as"), f"{kind.upper()} (*.{kind})"
        )
        dialog.setAcceptMode(dialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(kind)
        if self._folder and self._folder.is_dir():
            dialog.setDirectory(str(self._folder))
        dialog.selectFile(f"{name}.{kind}")
        dialog.fileSelected.connect(lambda chosen: self._write(Path(chosen), kind, make))
        dialog.open()

    def _write(self, path: Path, kind: str, make: Callable[[], bytes]) -> None:
        try:
            disk.replace(path, make())
        except StorageError as error:
            cause = faults.storage_cause(error)
            choices: list[tuple[str, Callable[[], None]]] = [
                (translate("score", "Close"), lambda: None),
                (translate("score", "Save elsewhere"), partial(self._offer, path.stem, kind, make)),
            ]
            title = translate("score", "The file was not saved")
            self._window.open_sheet(Message(title, f"{cause}\n{path}", choices))
        else:
            self._folder = path.parent
            self._window.tell(translate("score", "Saved"), str(path))


def _named(played: datetime) -> str:
    """No player's name goes into it, so it is safe on any system."""
    return f"Territoires {played:%Y-%m-%d %Hh%M}"
