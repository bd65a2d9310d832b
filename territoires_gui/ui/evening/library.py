"""Past games, the chronicle, and games as files."""

from pathlib import Path

from territoires_gui.ui.dialogs.menu import Action
from territoires_gui.ui.window import MainWindow


class Library:
    def __init__(self, window: MainWindow) -> None:
        self._window = window

    def actions(self) -> list[Action]:
        return []

    def open_file(self, path: Path) -> None:
        raise NotImplementedError
