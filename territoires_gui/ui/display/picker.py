"""Which screen the display goes on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from territoires_gui.ui import theme
from territoires_gui.ui.widgets.sheet import Sheet
from territoires_gui.wording import translate


class ScreenSheet(Sheet):
    def __init__(
        self, choices: Callable[[], list[tuple[str, str, bool]]], pick: Callable[[str], None]
    ) -> None:
        """`choices` gives each screen's name, its label, and whether the display is on it."""
        super().__init__()
        self._choices, self._pick = choices, pick

    def build(self) -> QWidget:
        options = [
            self.option(f"screen.{name}", text, on, self.closing(partial(self._pick, name)))
            for name, text, on in self._choices()
        ]
        warning = translate(
            "display", "Extend the desktop, or share only the display: a mirror shows the bids."
        )
        title = translate("display", "Table display")
        return self.card(title, *options, self.label(warning, 18, theme.MIST))
