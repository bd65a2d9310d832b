"""The menu's way to the version, the credits and the licence notices."""

from territoires_gui.ui.dialogs.menu import Action
from territoires_gui.ui.window import MainWindow
from territoires_gui.wording import translate


class About:
    def __init__(self, window: MainWindow) -> None:
        self._window = window

    def actions(self) -> list[Action]:
        return [Action("about", translate("ship", "About"), self.open)]

    def open(self) -> None:
        from territoires_gui.ui.dialogs.about import AboutSheet

        self._window.open_sheet(
            AboutSheet(self._window.settings.path.parent, self._window.open_sheet)
        )
