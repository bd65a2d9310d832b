"""Starting and stopping the phones' server."""

from territoires_gui.ui.dialogs.menu import Action
from territoires_gui.ui.window import MainWindow


class PhonesDesk:
    def __init__(self, window: MainWindow) -> None:
        self._window = window

    def actions(self) -> list[Action]:
        return []

    def serve(self, host: str, port: int) -> str:
        """Gives the join URL. Raises `OSError` if it cannot listen there."""
        raise NotImplementedError
