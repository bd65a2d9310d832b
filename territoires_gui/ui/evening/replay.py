"""The board as it was. It is only ever given states, so it cannot change the game."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QWidget

from territoires_gui.model.chronicle import Moment
from territoires_gui.model.state import Phase, State
from territoires_gui.ui import theme
from territoires_gui.ui.board.view import BoardView
from territoires_gui.ui.evening.folio import Folio
from territoires_gui.ui.evening.results import lay_results
from territoires_gui.ui.looks import Look, Tone, draw_fill
from territoires_gui.ui.text import LEFT, draw_text
from territoires_gui.wording import chronicle, translate


class PastBoard(BoardView):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.reduced_motion = True
        self.setObjectName("past")
        self.setAccessibleName(translate("library", "The board as it was"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def instruction(self) -> str:
        over = self.state.phase is Phase.FINISHED
        return "" if over else translate("library", "The board as it was")

    def lay(self) -> None:
        super().lay()
        with self.panel.laying():
            if self.state.phase is Phase.FINISHED:
                area = QRectF(QPointF(0, self.plan.header.bottom()), self.plan.whole.bottomRight())
                self.panel.put("scrim", area, Look(draw_fill, theme.SCRIM))
                lay_results(self.panel, area, self.state)


class ReplaySheet(Folio):
    def __init__(self, told: Sequence[Moment], index: int) -> None:
        super().__init__()
        self._told, self.index = told, index
        # Kept across rebuilds, with its painted map.
        self.board = PastBoard(told[index].after)

    def build(self) -> QWidget:
        moment = self._told[self.index]
        self.board.show_state(moment.after)
        headline, detail = chronicle.tell(moment)
        title = Look(draw_text, headline, 24, theme.PALE_GOLD, LEFT, bold=True, serif=True)
        caption = self.column(
            self.picture(title, headline, height=30),
            self.picture(Look(draw_text, detail, 17, align=LEFT, wrap=True), detail, height=44),
            gap=0,
        )
        steps = [
            self.button(
                key,
                text,
                partial(self._go, to) if 0 <= to < len(self._told) else None,
                Tone.KEY,
                0 if self.portrait else 120,
            )
            for key, text, to in (
                ("earlier", translate("library", "Earlier"), self.index - 1),
                ("later", translate("library", "Later"), self.index + 1),
            )
        ]
        width = 0 if self.portrait else 130
        back = self.button("close", translate("library", "Back"), self.dismiss, width=width)
        if self.portrait:
            bar = self.column(caption, self.row(*steps, back))
        else:
            bar = self.row(caption, *steps, back)
        foot = self.boxed(bar)
        bar.setContentsMargins(self.px(14), 0, self.px(12), self.px(6))
        self.setAccessibleName(self.board.accessibleName())
        whole = self.column(self.board, foot, gap=0)
        whole.setStretch(0, 1)
        return self.boxed(whole)

    def _go(self, index: int) -> None:
        self.index = index
        self.rebuild()
