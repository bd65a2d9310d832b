"""The screen stays awake during a game."""

from territoires_gui.ui.dialogs.menu import Action
from territoires_gui.ui.window import MainWindow


class Awake:
    def __init__(self, window: MainWindow) -> None:
        self._window = window

    def actions(self) -> list[Action]:
        return []
