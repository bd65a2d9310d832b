"""The score pad: a column a player. Each number kept is one saved step."""

from collections.abc import Callable
from weakref import WeakKeyDictionary

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from territoires_gui.model.history import History
from territoires_gui.model.scores import MAX_ADDED_ROWS, Entry
from territoires_gui.model.state import Phase, State
from territoires_gui.referee import Referee
from territoires_gui.rules import sums
from territoires_gui.rules.commands import AddRow, Finish, RemoveRow
from territoires_gui.rules.refusals import Refused
from territoires_gui.ui import keys, theme
from territoires_gui.ui.evening import score_cells
from territoires_gui.ui.evening.score_cells import Cell, Part, Row
from territoires_gui.ui.evening.score_entry import Typing
from territoires_gui.ui.evening.score_grid import ScoreGrid, redress
from territoires_gui.ui.evening.score_panel import Readout, draw_undo, keypad, part_name
from territoires_gui.ui.evening.score_row import RowSheet
from territoires_gui.ui.keys import Key
from territoires_gui.ui.looks import Icon, Look, Tone, draw_button
from territoires_gui.ui.widgets.page import Page
from territoires_gui.ui.widgets.sheet import Sheet
from territoires_gui.wording import faults, scores, steps, terms, translate

_MARGIN, _SIDE, _UNDER = 8, 272, 336
_STEPS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
_COMMANDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier
# Where each game's pad was when it was put away to look at the board.
_LEFT_AT: WeakKeyDictionary[Referee, tuple[Cell, History]] = WeakKeyDictionary()


class FullSheet(Sheet):
    """Covers the board whole, which then need not be repainted."""

    def __init__(self) -> None:
        super().__init__()
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme.NIGHT)


class ScorePad(FullSheet):
    def __init__(
        self, referee: Referee, open_sheet: Callable[[Page], None], menu: Callable[[], None]
    ) -> None:
        super().__init__()
        self._referee, self._open_sheet, self._menu = referee, open_sheet, menu
        first = score_cells.first(self.state)
        cell, self._history = _LEFT_AT.pop(referee, (first, referee.history))
        self._typing = Typing(cell if cell.row in score_cells.rows(self.state) else first)
        self._added = self._row_names()
        self._warning = ""
        self._at_end = False
        self._grid: ScoreGrid | None = None
        self._follow_history()

    @property
    def state(self) -> State:
        return self._referee.state

    def build(self) -> QWidget:
        self.setAccessibleName(translate("score", "Score pad"))
        state = self.state
        add = self._keeping(self._name_row) if len(self._added) < MAX_ADDED_ROWS else None
        corner = self.button("add_row", translate("score", "Add a row"), add, width=132)
        height = self.height() / self.zoom - 2 * _MARGIN - _UNDER * self.portrait
        self._grid = ScoreGrid(self, state, corner, height - 1, self._choose_square)
        self._undo = self.button("undo", "", self._take_back)
        self._redo = self.button("redo", "", self._keeping(self._referee.redo), icon=Icon.REDO)
        self._next = self.button("next", "", self._move_on)
        self._finish = self.button("finish", "", self._keeping(self._end), Tone.GOLD)
        for button in (self._undo, self._redo, self._next):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        tools = self.row(
            self._undo,
            self._redo,
            self.button(
                "menu", translate("score", "Menu"), self._keeping(self._menu), icon=Icon.MENU
            ),
            self.button("close", translate("score", "Close"), self.dismiss, icon=Icon.CLOSE),
            gap=4,
        )
        self._readout = Readout(self, state, self._choose_part, self._remove_row)
        pad = keypad(self, self._press, self._erase, self._next)
        skip = self.button("skip", translate("score", "Tribute points only"), self._skip)
        ends = self.row(skip, self._finish, gap=4)
        self._show()
        QTimer.singleShot(0, self, self._reveal)
        if self.portrait:
            left, right = self.column(tools, self._readout, gap=4), self.column(pad, 1, ends)
            under = self.boxed(self.row(self.boxed(left), self.boxed(right), gap=16))
            under.setFixedHeight(self.px(_UNDER - 8))
            return self.boxed(self.column(self._grid, under), margin=_MARGIN)
        side = self.boxed(self.column(tools, self._readout, pad, ends, gap=4))
        side.setFixedWidth(self.px(_SIDE))
        self._grid.setMaximumWidth(self.px(140 + 200 * len(state.setup.players)))
        both = self.row(1, self._grid, side, 1, gap=12)
        both.setStretch(1, 1000)
        return self.boxed(both, margin=_MARGIN)

    def refresh(self) -> None:
        """In place, so that a phone's entry disturbs neither the sum nor the finger on a key."""
        before, self._added = self._added, self._row_names()
        moved = self._follow_history()
        if before == self._added:
            if moved:
                self._attend()
            else:
                self._show()
            return
        row, seat, _ = self._typing.cell
        if isinstance(row, int) and before[row] in self._added:
            self._typing.cell = score_cells.enter(self.state, self._added.index(before[row]), seat)
        elif isinstance(row, int):
            self._typing, self._warning = Typing(score_cells.first(self.state)), ""
        self._grid = None
        self.rebuild()
        self.guard.close()

    def first_focus(self) -> QWidget | None:
        return self._grid.square(self._typing.cell) if self._grid else None

    def dismiss(self) -> None:
        if self._keep():
            _LEFT_AT[self._referee] = self._typing.cell, self._referee.history
            super().dismiss()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.window().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Quitting keeps the sum, and so does a shortcut, which may lead away from the pad."""
        if _is_shortcut(event) and _is_undo(event) and self._typing.text is not None:
            # It comes back as a key press, and takes back the typing alone.
            event.accept()
            return True
        if event.type() == QEvent.Type.Close or _is_shortcut(event):
            self._keep()
        return super().eventFilter(watched, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, digit, text = event.key(), keys.digit(event), sums.plain(event.text())
        if digit is not None:
            self._press(str(digit))
        elif _is_undo(event):
            self._take_back()
        elif key in keys.ERASE:
            self._erase()
        elif key in keys.ENTER:
            if not event.isAutoRepeat():
                self._move_on()
        elif key in _STEPS:
            self._go(score_cells.beside(self.state, self._typing.cell, *_STEPS[Key(key)]))
        elif key == Key.Key_Escape and self._typing.text is not None:
            self._open(self._typing.cell)
        elif _is_written(text) and not event.modifiers() & _COMMANDING:
            # The key that gives + with Shift gives = without.
            for char in text.replace("=", "+"):
                self._press(char)
        else:
            super().keyPressEvent(event)

    def _measure(self) -> object:
        # The rows share out the height, so that matters too.
        return super()._measure(), self.height()

    def _row_names(self) -> list[str]:
        return [row.name for row in self.state.added_rows]

    def _follow_history(self) -> bool:
        """After an undo or a redo, open the cell that it changed. False if there is none."""
        known, history = self._history, self._referee.history
        self._history = history
        if history.steps is not known.steps or history.cursor == known.cursor:
            return False
        step = history.steps[history.cursor - (history.cursor > known.cursor)]
        cell = score_cells.changed_by(self.state, step)
        if cell is None or self.state.phase is not Phase.SCORING:
            return False
        if cell.part is Entry.ARISTOTLE:
            cell = score_cells.enter(self.state, cell.row, cell.seat)
        self._typing, self._at_end = Typing(cell), False
        return True

    def _undo_words(self) -> tuple[str, ...]:
        """Whose number Undo would take back, and which; or the step's own name."""
        history, state = self._referee.history, self.state
        cell: Cell | None = self._typing.cell
        if self._typing.text is None:
            cell = score_cells.changed_by(state, history.steps[history.cursor - 1])
        if cell is None:
            return (steps.undo_label(history),)
        return terms.player(state, cell.seat), part_name(state, cell.part)

    def _objection(self) -> str:
        if stray := self._typing.stray:
            sentence = translate("score", "Erase “{character}”: only digits, +, − and × count.")
            return sentence.format(character=stray)
        return "" if self._typing.acceptable else faults.out_of_range(self._typing.cell.allowed)

    def _show(self) -> None:
        if self._grid is None or self.state.phase is not Phase.SCORING:
            return
        history, typing = self._referee.history, self._typing
        state = typing.preview(self.state)
        self._grid.show_state(state, typing.cell, typing.refused)
        self._readout.show_state(state, typing, self._objection() or self._warning)
        done = self._at_end or score_cells.complete(self.state)
        for button, text, gold in (
            (self._next, translate("score", "Next"), not done),
            (self._finish, translate("score", "Finish"), done),
        ):
            redress(
                button, (Look(draw_button, text, Tone.GOLD if gold else Tone.KEY, size=22), text)
            )
        words = self._undo_words()
        name = terms.labelled(translate("score", "Undo"), ", ".join(words))
        redress(self._undo, (Look(draw_undo, words), name))
        verb, step = translate("score", "Redo"), steps.redo_label(history)
        look = Look(draw_button, "", Tone.PLAIN if step else Tone.OFF, Icon.REDO)
        redress(self._redo, (look, terms.labelled(verb, step) if step else verb))
        self._redo.setEnabled(bool(step))

    def _reveal(self) -> None:
        if self._grid:
            self._grid.reveal(self._typing.cell)

    def _attend(self, warning: str = "") -> None:
        self._warning = warning
        self._show()
        self._reveal()
        self.take_focus()

    def _open(self, cell: Cell) -> None:
        self._typing = Typing(cell)
        self._attend()

    def _press(self, key: str) -> None:
        too_long = translate("score", "A sum has {most} characters at most.")
        taken = self._typing.add(key, self.state)
        self._attend("" if taken else too_long.format(most=sums.MAX_LENGTH))

    def _erase(self) -> None:
        self._typing.erase()
        self._attend()

    def _keep(self) -> bool:
        """Save what was typed. False if it is refused: it then stays, with its warning."""
        typing = self._typing
        if typing.text is None or self.state.phase is not Phase.SCORING:
            return True
        if typing.acceptable:
            self._typing = Typing(typing.cell)
            self._referee.play(typing.cell.command(typing.value))
        self._attend()
        return typing.acceptable

    def _keeping(self, action: Callable[[], None]) -> Callable[[], None]:
        return lambda: action() if self._keep() else None

    def _go(self, cell: Cell) -> None:
        if self._keep():
            self._at_end = False
            self._open(cell)

    def _choose_square(self, row: Row, seat: int) -> None:
        if (row, seat) != self._typing.cell[:2]:
            self._go(score_cells.enter(self.state, row, seat))

    def _choose_part(self, part: Part) -> None:
        cell = self._typing.cell._replace(part=part)
        if part is not Entry.ARISTOTLE:
            self._go(cell)
        elif self._keep():
            self._referee.play(*score_cells.toggle_aristotle(self.state, cell.seat))

    def _move_on(self) -> None:
        if not self._keep():
            return
        if cell := score_cells.following(self.state, self._typing.cell):
            self._go(cell)
        else:
            self._at_end = True
            self._show()
            self.guard.close()
            self._finish.setFocus()

    def _take_back(self) -> None:
        if self._typing.text is None:
            self._referee.undo()
        else:
            self._open(self._typing.cell)

    def _name_row(self) -> None:
        self._open_sheet(RowSheet(scores.headings(self.state), self._add_row))

    def _add_row(self, name: str) -> None:
        try:
            self._referee.play(AddRow(name=name))
        except Refused as refused:
            # Undo and redo can change the rows while the name is being typed.
            self._attend(faults.refusal(self.state, refused))
        else:
            self._go(score_cells.enter(self.state, len(self._added) - 1, 0))

    def _remove_row(self) -> None:
        if isinstance(row := self._typing.cell.row, int):
            self._referee.play(RemoveRow(row=row))

    def _end(self) -> None:
        self._referee.play(Finish())

    def _skip(self) -> None:
        self._keep()
        self._referee.play(Finish(scored=False))


def _is_shortcut(event: QEvent) -> bool:
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    control = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
    return (control and event.key() != Key.Key_Control) or Key.Key_F1 <= event.key() <= Key.Key_F12


def _is_undo(event: QEvent) -> bool:
    return isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo)


def _is_written(text: str) -> bool:
    # No-break spaces, which French keyboards give with Shift, do not count as printable.
    return bool(text) and (text.isprintable() or text in "\u00a0\u202f")
