"""Files to keep and to print: the open game's result, and the board."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QObject, Slot

from territoires_gui.model.careers import Summary
from territoires_gui.referee.open_games import OpenGames
from territoires_gui.storage.errors import StorageError
from territoires_gui.storage.exchange import file_name
from territoires_gui.wording.storage import explained


class Exports(Protocol):
    """export/exports.py, which the interface may not import."""

    def save_picture(self, game: Summary, target: Path) -> None: ...
    def save_spreadsheet(self, game: Summary, target: Path) -> None: ...
    def save_plays(self, games: Sequence[Summary], target: Path) -> None: ...
    def save_board(self, paper: str, target: Path) -> None: ...


class Keepsakes(QObject):
    _save: Callable[[Path], None]

    def __init__(self, games: OpenGames, exports: Exports) -> None:
        super().__init__()
        self._games, self._exports = games, exports

    @Slot(str, result="QVariantMap")
    def prepare(self, kind: str) -> dict[str, str]:
        """The result is taken now: a phone may start a rematch while a folder is being chosen."""
        exports, game = self._exports, self._games.current
        if kind in ("A3", "A4"):
            self._save = partial(exports.save_board, kind)
            return {"name": f"Territoires {kind}", "suffix": "pdf"}
        assert game
        result = game.summary()
        suffix, self._save = {
            "picture": ("png", partial(exports.save_picture, result)),
            "spreadsheet": ("csv", partial(exports.save_spreadsheet, result)),
            "plays": ("bgsplay", partial(exports.save_plays, [result])),
        }[kind]
        return {"name": file_name(game.as_save()), "suffix": suffix}

    @Slot(str, result=str)
    def write(self, target: str) -> str:
        """Gives why it failed, or ""."""
        try:
            self._save(Path(target))
        except StorageError as error:
            return explained(error)
        return ""
