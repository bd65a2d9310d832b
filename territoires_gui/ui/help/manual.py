"""Hands the rules' pages to the window."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement

if TYPE_CHECKING:
    from territoires_gui.referee.open_games import OpenGames

QML_IMPORT_NAME = "Territoires"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class Manual(QObject):
    def __init__(self, games: "OpenGames") -> None:
        super().__init__()
        self._games = games

    @Slot(result=str)
    def pages(self) -> str:
        """A `ManualPages`."""
        from territoires_gui.referee.manual import manual

        game = self._games.current
        return manual(game.history.state if game else None).model_dump_json()
