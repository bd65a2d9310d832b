"""Opening the display on a screen."""

from territoires_gui.ui.dialogs.menu import Action
from territoires_gui.ui.window import MainWindow


class DisplayDesk:
    def __init__(self, window: MainWindow) -> None:
        self._window = window

    def actions(self) -> list[Action]:
        return []

    def open(self) -> None:
        raise NotImplementedError
