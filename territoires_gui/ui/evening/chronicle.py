"""The chronicle of a game: the one being played, or a past one under review."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QLayout, QWidget

from territoires_gui.model.chronicle import Moment, moments
from territoires_gui.model.history import History
from territoires_gui.model.state import Phase
from territoires_gui.ui import theme
from territoires_gui.ui.dialogs.verdict import Choice
from territoires_gui.ui.evening import story
from territoires_gui.ui.evening.folio import Folio
from territoires_gui.ui.evening.replay import PastBoard, ReplaySheet
from territoires_gui.ui.evening.rows import RowList, Rows
from territoires_gui.ui.evening.timeline import ledger, timeline
from territoires_gui.ui.looks import Tone
from territoires_gui.ui.widgets.page import Page
from territoires_gui.wording import translate


class ChronicleSheet(Folio):
    tab = "story"

    def __init__(self, history: Callable[[], History], open_sheet: Callable[[Page], None]) -> None:
        super().__init__()
        self._history, self._open_sheet = history, open_sheet
        self._shown: History | None = None
        self._told: list[Moment] = []
        self._list: RowList | None = None

    def refresh(self) -> None:
        if self._history() is not self._shown:
            self.rebuild()

    def build(self) -> QWidget:
        tip = translate("library", "Tap a moment or a turn to see the board as it was.")
        title = translate("library", "Chronicle")
        return self.spread(title, self.tabs(), self.body(), self.label(tip, 17, theme.MIST))

    def tabs(self) -> dict[str, str]:
        return {
            "story": translate("library", "Story"),
            "continents": translate("library", "Continents"),
        }

    def body(self) -> QWidget | QLayout:
        self._shown = self._history()
        told = self._told = moments(self._shown)
        if self.tab == "story":
            rows = Rows(
                len(told),
                lambda index: story.row(told[index]),
                lambda index, width: story.height(told[index], width),
                self._show,
            )
            fresh, self._list = self._list is None, self._list or RowList(self, "moments")
            self._list.filled(translate("library", "Story"), rows)
            if fresh and self._shown.state.phase is not Phase.FINISHED:
                self._list.reveal(len(told) - 1)
            return self._list
        self._list = None
        parts = (self.boxed(timeline(self, told, self._show)), self.boxed(ledger(self, told)))
        if self.portrait:
            return self.column(*parts, 1, gap=20)
        both = self.row(*parts, gap=24)
        both.setStretch(0, 11)
        both.setStretch(1, 10)
        return both

    def _show(self, index: int) -> None:
        self._open_sheet(ReplaySheet(self._told, index))


class ReviewSheet(ChronicleSheet):
    """A past game. The last of the choices is the gold one."""

    tab = "board"

    def __init__(
        self,
        history: History,
        title: Callable[[], str],
        choices: Callable[[], Sequence[Choice]],
        open_sheet: Callable[[Page], None],
    ) -> None:
        super().__init__(lambda: history, open_sheet)
        self._title, self._choices = title, choices

    def build(self) -> QWidget:
        state = self._history().state
        over = state.phase is Phase.FINISHED
        first = translate("library", "Result") if over else translate("library", "Board")
        *plain, gold = self._choices()
        foot = self.row(
            *(self.button(*choice, width=150) for choice in plain),
            1,
            self.button(*gold, Tone.GOLD, 260),
        )
        if self.tab == "board":
            self._list = None
        body = PastBoard(state) if self.tab == "board" else self.body()
        return self.spread(self._title(), {"board": first, **self.tabs()}, body, foot)
