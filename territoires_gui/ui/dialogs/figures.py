"""A public sheet of figures, a row a city. All its changes become one step."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLayout, QWidget

from territoires_gui.model.state import Figure, State
from territoires_gui.referee import Referee
from territoires_gui.rules import corrections
from territoires_gui.rules.commands import Command
from territoires_gui.rules.refusals import Refused
from territoires_gui.ui import art, keys, theme
from territoires_gui.ui.dialogs.draft import Cell, Column, Draft
from territoires_gui.ui.looks import TONES, Icon, Look, Tone, draw_city
from territoires_gui.ui.text import draw_text
from territoires_gui.ui.widgets.controls import Button
from territoires_gui.ui.widgets.number_pad import NumberPad
from territoires_gui.ui.widgets.page import Part
from territoires_gui.ui.widgets.sheet import Sheet
from territoires_gui.wording import faults, steps, terms, translate


class FigureSheet(Sheet):
    def __init__(self, referee: Referee, draft: Draft, cell: Cell | None = None) -> None:
        super().__init__()
        self.referee, self.draft, self.cell = referee, draft, cell
        self.cells: dict[Cell, Button] = {}
        self._row_count = 0
        self._typed = ""
        self._warning = ""

    @property
    def table(self) -> State:
        """The table as this sheet would leave it."""
        return corrections.amended(self.referee.state, self.draft.correction())

    def runs_down(self, column: Column) -> bool:
        """Whether a column is filled for one city after another, the selection moving by itself."""
        return False

    def allowed(self, cell: Cell) -> range:
        return (Figure.COINS if cell[1] == "bid" else cell[1]).range

    def advice(self) -> str:
        return ""

    def confirm(self) -> None:
        raise NotImplementedError

    def show_outcome(self, table: State) -> None:
        """Update whatever follows from the figures."""

    def submit(self, *commands: Command) -> bool:
        try:
            self.referee.play(self.draft.correction(), *commands)
        except Refused as refused:
            self.warn(faults.refusal(self.referee.state, refused))
            return False
        self.draft.numbers = {cell: n for cell, n in self.draft.numbers.items() if cell[1] == "bid"}
        self.dismiss()
        return True

    def grid(
        self,
        seats: Sequence[int],
        columns: Sequence[Column],
        extras: Sequence[tuple[str, dict[int, QWidget]]] = (),
    ) -> QGridLayout:
        """`extras` are further columns: a heading, and a widget for each seat that has one."""
        state, grid = self.referee.state, QGridLayout()
        grid.setSpacing(self.px(4))
        self.cells, self._row_count = {}, len(seats)
        heads = [(_heading(column), column) for column in columns]
        for index, (text, sign) in enumerate([*heads, *((text, None) for text, _ in extras)]):
            head = self.picture(Look(_draw_heading, text, sign), height=40)
            head.setSizePolicy(head.sizePolicy().Policy.Ignored, head.sizePolicy().Policy.Fixed)
            grid.addWidget(head, 0, index + 1)
        for row, seat in enumerate(seats, 1):
            grid.addWidget(self.picture(Look(draw_city, state, seat, 20)), row, 0)
            for index, column in enumerate(columns, 1):
                if self.has_cell(seat, column):
                    grid.addWidget(self._make_cell((seat, column)), row, index)
            for index, (_, widgets) in enumerate(extras, len(columns) + 1):
                if seat in widgets:
                    grid.addWidget(widgets[seat], row, index)
        grid.setColumnStretch(0, 1)
        grid.setRowStretch(len(seats) + 1, 1)
        if self.cell not in self.cells:
            self.cell = next(iter(self.cells))
        return grid

    def undo_button(self) -> QWidget:
        """For a sheet that opens by itself, over the board's own."""
        name = terms.labelled(translate("game", "Undo"), steps.undo_label(self.referee.history))
        return self.button("undo", name, self.referee.undo, icon=Icon.UNDO)

    def has_cell(self, seat: int, column: Column) -> bool:
        return seat != self.referee.state.setup.free_city or column is Figure.SHIELDS

    def beside_pad(self, grid: QLayout, *parts: Part) -> QBoxLayout:
        """The grid, then the pad with the advice and these parts."""
        self._pad = NumberPad(
            self, pick=self._pick, type_digit=self._type, erase=self._erase, restart=self._restart
        )
        self._advice = self.label("", 19 if self._row_count <= 5 else 17, theme.MIST)
        self._advice.setObjectName("advice")
        if self.portrait:
            foot = self.row(self._pad, self.column(self._advice, 1, *parts), gap=16)
            return self.column(grid, foot, gap=12)
        # The advice goes on whichever side has room to spare.
        below, above = (self._advice, None) if self._row_count <= 5 else (None, self._advice)
        side = self.boxed(self.column(above, 1, self._pad, *parts))
        side.setFixedWidth(self._pad.width())
        return self.row(self.column(grid, 1, below), side, gap=18)

    def rebuild(self) -> None:
        self.draft.catch_up(corrections.correctable(self.referee.state))
        super().rebuild()
        if self.isVisible():
            self.redress(afresh=True)

    def first_focus(self) -> QWidget | None:
        return self.cells.get(self.cell) if self.cell else self.primary

    def redress(self, afresh: bool = False) -> None:
        table = self.table
        for (seat, column), button in self.cells.items():
            value = self.draft.numbers.get((seat, column))
            if column != "bid":
                value = table.cities[seat][column]
            text = "?" if value is None else str(value)
            changed = (seat, column) in self.draft.numbers
            name = f"{terms.player(table, seat)}, {terms.labelled(_heading(column), text)}"
            button.dress(Look(_draw_cell, text, (seat, column) == self.cell, changed), name)
        if self.cell:
            self._pad.offer(self.allowed(self.cell), afresh)
        self._advice.setText(self._warning or self.advice())
        palette = self._advice.palette()
        palette.setColor(palette.ColorRole.WindowText, theme.ALERT if self._warning else theme.MIST)
        self._advice.setPalette(palette)
        self.show_outcome(table)

    def warn(self, text: str) -> None:
        self._warning = text
        self.redress()

    def select(self, cell: Cell) -> None:
        self.cell, self._typed = cell, ""
        self.cells[cell].setFocus()
        self.redress(afresh=True)

    def set_number(self, cell: Cell, value: int) -> None:
        self.draft.numbers[cell] = value
        self.warn("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (digit := keys.digit(event)) is not None:
            self._type(digit)
        elif event.key() in keys.ERASE:
            self._erase()
        else:
            super().keyPressEvent(event)

    def key_on_cell(self, cell: Cell, event: QKeyEvent) -> bool:
        if keys.digit(event) is not None:
            return False
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._move(1 if event.key() == Qt.Key.Key_Down else -1)
        elif event.key() not in keys.ENTER:
            return False
        elif keys.held(event, self.guard) or not self.guard.open:
            return True
        elif not self.runs_down(cell[1]):
            self.confirm()
        elif not self._move(1) and self.primary:
            keys.set_in_use(self, True)
            self.primary.setFocus()
        return True

    def _make_cell(self, cell: Cell) -> Button:
        button = _CellButton(self, cell)
        self.cells[cell] = button
        return button

    def _move(self, by: int) -> bool:
        assert self.cell
        column = [cell for cell in self.cells if cell[1] == self.cell[1]]
        index = column.index(self.cell) + by
        if moved := 0 <= index < len(column):
            self.select(column[index])
        return moved

    def _restart(self) -> None:
        self._typed = ""

    def _pick(self, value: int) -> None:
        assert self.cell
        self._typed = ""
        self.set_number(self.cell, value)
        if self.runs_down(self.cell[1]):
            self._move(1)

    def _type(self, digit: int) -> None:
        assert self.cell
        value, allowed = int(self._typed + str(digit)), self.allowed(self.cell)
        if value >= allowed.stop:
            self._typed = ""
            self.warn(faults.out_of_range(allowed))
        else:
            self._typed = str(value)
            self.set_number(self.cell, value)

    def _erase(self) -> None:
        """A typed digit goes; with none left, the figure is as it was."""
        assert self.cell
        self._typed = self._typed[:-1]
        if self._typed:
            self.set_number(self.cell, int(self._typed))
        else:
            self.draft.numbers.pop(self.cell, None)
            self.warn("")


class _CellButton(Button):
    """Focus and selection are one, so that typed digits land where the ring is."""

    def __init__(self, sheet: FigureSheet, cell: Cell) -> None:
        width = 58 if sheet.portrait else 66
        look, select = Look(_draw_cell, "", False, False), partial(sheet.select, cell)
        super().__init__(look, "", select, sheet.guard, sheet.zoom, width, theme.TARGET)
        self._sheet, self._cell = sheet, cell
        self.setObjectName(f"cell.{cell[0]}.{cell[1]}")

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self._sheet.cell != self._cell and self._sheet.cells.get(self._cell) is self:
            self._sheet.select(self._cell)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._sheet.key_on_cell(self._cell, event):
            super().keyPressEvent(event)


def _heading(column: Column) -> str:
    return translate("game", "Bid") if column == "bid" else terms.figure(column)


def _draw_heading(painter: QPainter, box: QRectF, text: str, column: Column | None) -> None:
    if " " in text or column is None:
        draw_text(painter, box, text, 15, theme.MIST, wrap=True)
        return
    sign = art.square(QPointF(box.center().x(), box.y() + 11), 19)
    art.draw_sign(painter, sign, Figure.COINS if column == "bid" else column)
    draw_text(painter, box.adjusted(0, 20, 0, 0), text, 15, theme.MIST)


def _draw_cell(painter: QPainter, box: QRectF, text: str, chosen: bool, changed: bool) -> None:
    fill, _, colour = TONES[Tone.CHOSEN if chosen else Tone.KEY]
    art.draw_card(painter, box, fill, theme.PAPER if changed else None)
    draw_text(painter, art.inset(box, 4), text, 26, colour, bold=True)
