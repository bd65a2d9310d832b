"""The rules, and the first game's hints."""

from territoires_gui.model.state import Verdict
from territoires_gui.ui.dialogs.menu import Action
from territoires_gui.ui.evening.hints import Hints
from territoires_gui.ui.window import MainWindow
from territoires_gui.wording import translate


class Help:
    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._hints: Hints | None = None
        window.explanation_asked.connect(self.show)
        window.game_changed.connect(self._follow)

    def actions(self) -> list[Action]:
        return [Action("rules", translate("library", "Rules"), self.show, "F2")]

    def show(self, verdict: Verdict | None = None) -> None:
        # Imported late, so that the launch does not pay for it.
        from territoires_gui.ui.evening.manual import ManualSheet

        window, hints = self._window, self._hints
        if not any(isinstance(sheet, ManualSheet) for sheet in window.stack.sheets):
            again = hints.bring_back if hints and hints.all_dismissed else None
            state = window.game.state if window.game else None
            window.open_sheet(ManualSheet(state, verdict, again))

    def _follow(self) -> None:
        game, saved = self._window.game, self._window.file is not None
        self._hints = Hints(game.view, self._window.settings) if game and saved else None
