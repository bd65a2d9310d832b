"""The pad's squares. Names and totals stay in sight while added rows scroll."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QScroller, QWidget

from territoires_gui.model.state import State
from territoires_gui.rules import scoring
from territoires_gui.ui import keys, theme
from territoires_gui.ui.evening import score_cells, score_looks
from territoires_gui.ui.evening.score_cells import Cell, Row
from territoires_gui.ui.evening.score_looks import Dress
from territoires_gui.ui.looks import Look, draw_nothing
from territoires_gui.ui.widgets.controls import Button, Picture
from territoires_gui.ui.widgets.page import Page

_HEAD, _FOOT, _BAR = 68, 44, 8


def redress(widget: Button | Picture, dress: Dress) -> None:
    """A phone's entry repaints only what it changed."""
    if dress != (widget.look, widget.accessibleName()):
        widget.dress(*dress)


class _Square(Button):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Every key is the pad's: Enter moves on, rather than tapping this square again."""
        keys.set_in_use(self, True)
        event.ignore()


class _Rows(QScrollArea):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class ScoreGrid(QWidget):
    def __init__(
        self,
        page: Page,
        state: State,
        corner: QWidget,
        height: float,
        choose: Callable[[Row, int], None],
    ) -> None:
        super().__init__()
        seats, rows = state.setup.seats, score_cells.rows(state)
        labels = corner.width() / page.zoom
        room = height - _HEAD - _FOOT
        high = max(theme.TARGET, min(64, room // len(rows) - 1))
        scrolls = high * len(rows) > room
        blank = Look(draw_nothing)
        self._heads = [page.picture(blank, height=_HEAD) for _ in seats]
        self._totals = [page.picture(blank, height=_FOOT) for _ in seats]
        self._squares: dict[tuple[Row, int], Button] = {}
        lines = []
        for row in rows:
            for seat in seats:
                tap = partial(choose, row, seat)
                square = _Square(blank, "", tap, page.guard, page.zoom, 0, high)
                square.setObjectName(f"cell.{seat}.{row}")
                square.setCheckable(True)
                self._squares[row, seat] = square
            label = page.picture(*score_looks.label(state, row), labels, high)
            lines.append(page.row(label, *(self._squares[row, seat] for seat in seats), gap=0))

        self._rows = _Rows(widgetResizable=True)
        self._rows.setFrameShape(QFrame.Shape.NoFrame)
        self._rows.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._rows.setWidget(page.boxed(page.column(*lines, gap=0)))
        self._rows.setFixedHeight(min(page.px(room), page.px(high) * len(rows)))
        self._rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        head = page.row(corner, *self._heads, gap=0)
        foot = page.row(
            page.picture(*score_looks.total_label(), labels, _FOOT), *self._totals, gap=0
        )
        if scrolls:
            self._let_scroll(page.px(_BAR))
            head.addSpacing(page.px(_BAR))
            foot.addSpacing(page.px(_BAR))
        else:
            self._rows.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        layout = page.column(head, self._rows, foot, 1, gap=0)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def square(self, cell: Cell) -> Button:
        return self._squares[cell.row, cell.seat]

    def reveal(self, cell: Cell) -> None:
        square = self.square(cell)
        self._rows.ensureWidgetVisible(square, 0, square.height())

    def show_state(self, state: State, chosen: Cell, refused: str) -> None:
        standings = {each.seat: each for each in scoring.standings(state)}
        for seat, standing in standings.items():
            redress(self._heads[seat], score_looks.head(state, seat, seat == chosen.seat))
            redress(self._totals[seat], score_looks.total(state, standing))
        for (row, seat), square in self._squares.items():
            on = square is self.square(chosen)
            redress(square, score_looks.cell(state, row, standings[seat], on, refused * on))
            square.setChecked(on)
            # The whole grid is one stop for Tab; the arrows move within it.
            square.setFocusPolicy(Qt.FocusPolicy.TabFocus if on else Qt.FocusPolicy.NoFocus)

    def _let_scroll(self, width: int) -> None:
        QScroller.grabGesture(self._rows.viewport())
        self._rows.verticalScrollBar().setStyleSheet(
            f"QScrollBar {{ width: {width}px; background: {theme.NIGHT.name()} }}"
            f"QScrollBar::handle {{ background: {theme.EDGE.name()};"
            f" border-radius: {width // 2 - 1}px }}"
            "QScrollBar::add-line, QScrollBar::sub-line { height: 0 }"
            "QScrollBar::add-page, QScrollBar::sub-page { background: none }"
        )
