"""Beside the grid: whose cell is open, the numbers behind it, and the keys."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QWidget

from territoires_gui.model.scores import Category, Entry
from territoires_gui.model.state import Figure, State
from territoires_gui.rules import scoring
from territoires_gui.ui import theme
from territoires_gui.ui.art import draw_card, inset
from territoires_gui.ui.evening import score_cells, score_looks
from territoires_gui.ui.evening.score_cells import Cell, Part
from territoires_gui.ui.evening.score_entry import Typing
from territoires_gui.ui.evening.score_grid import redress
from territoires_gui.ui.looks import (
    TONES,
    Icon,
    Look,
    Tone,
    draw_button,
    draw_city,
    draw_icon,
    draw_nothing,
)
from territoires_gui.ui.text import LEFT, RIGHT, draw_text
from territoires_gui.ui.widgets.controls import Button
from territoires_gui.ui.widgets.page import Page
from territoires_gui.wording import scores, terms, translate

_SHOWN = 18  # characters at the end of a long sum


class Readout(QWidget):
    def __init__(
        self, page: Page, state: State, choose: Callable[[Part], None], remove: Callable[[], None]
    ) -> None:
        super().__init__()
        blank = Look(draw_nothing)
        self._who = page.picture(blank, height=36)
        self._sum = page.picture(blank, height=58)
        self._sum.setObjectName("sum")
        self._hint = page.picture(blank, height=58)
        self._remove = page.button("remove_row", translate("score", "Remove this row"), remove)
        self._chips: dict[Part, Button] = {}
        self._groups: dict[Category, QWidget] = {}
        for row in scoring.categories(state.setup):
            if len(parts := score_cells.parts(state, row)) > 1:
                grid = QGridLayout()
                grid.setSpacing(page.px(4))
                for index, part in enumerate(parts):
                    chip = page.control(f"part.{part}", blank, "", partial(choose, part))
                    chip.setCheckable(True)
                    chip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                    grid.addWidget(chip, index // 3, index % 3)
                    self._chips[part] = chip
                self._groups[row] = page.boxed(grid)
        groups = self._groups.values()
        layout = page.column(self._who, self._sum, *groups, self._hint, self._remove, 1, gap=4)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def show_state(self, state: State, typing: Typing, warning: str) -> None:
        cell = typing.cell
        redress(self._who, (Look(draw_city, state, cell.seat, 22), terms.player(state, cell.seat)))
        caption = part_name(state, cell.part)
        value = cell.value(state) if typing.text is None else typing.value
        text = "" if value is None else terms.number(value)
        if typing.text is not None and typing.text != str(value):
            typed = typing.text if len(typing.text) <= _SHOWN else "…" + typing.text[-_SHOWN:]
            text = typed.replace("-", "−") + (f" = {text}" if text else "")
        look = Look(_draw_sum, cell.row, caption, text, typing.text is not None)
        redress(self._sum, (look, terms.labelled(caption, text)))
        said, colour = warning or _hint(state, cell), theme.ALERT if warning else theme.MIST
        redress(self._hint, (Look(draw_text, said, 16, colour, LEFT, wrap=True), said))
        self._remove.setVisible(isinstance(cell.row, int))
        for row, group in self._groups.items():
            group.setVisible(row is cell.row)
        for part in score_cells.parts(state, cell.row) if cell.row in self._groups else ():
            held = cell._replace(part=part).value(state)
            text, on = "–" if held is None else str(held), part is cell.part
            if part is Entry.ARISTOTLE:
                text = translate("score", "Yes") if held else translate("score", "No")
            name = part_name(state, part)
            redress(
                self._chips[part], (Look(_draw_chip, name, text, on), terms.labelled(name, text))
            )
            self._chips[part].setChecked(bool(held) if part is Entry.ARISTOTLE else on)


def keypad(
    page: Page, press: Callable[[str], None], erase: Callable[[], None], onward: Button
) -> QWidget:
    grid = QGridLayout()
    grid.setSpacing(page.px(4))
    places = {str(digit): divmod(digit - 1, 3) for digit in range(1, 10)} | {"0": (3, 0)}
    for digit, place in places.items():
        look = Look(draw_button, digit, Tone.KEY, size=26)
        key = page.control(f"key.{digit}", look, digit, partial(press, digit), height=50)
        key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        grid.addWidget(key, *place)
    others: tuple[tuple[str, Look, str, Callable[[], None]], ...] = (
        ("erase", Look(draw_button, icon=Icon.ERASE), translate("score", "Erase"), erase),
        ("-", Look(draw_button, "−", size=28), translate("score", "Minus"), partial(press, "-")),
        ("+", Look(draw_button, "+", size=28), translate("score", "Plus"), partial(press, "+")),
    )
    for line, (name, look, text, action) in enumerate(others):
        key = page.control(f"key.{name}", look, text, action, height=50)
        # Within Tab's reach, since AZERTY's minus key types a 6 here.
        key.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        grid.addWidget(key, line, 3)
    grid.addWidget(onward, 3, 1, 1, 3)
    return page.boxed(grid)


def draw_undo(painter: QPainter, box: QRectF, lines: tuple[str, ...]) -> None:
    draw_button(painter, box)
    draw_icon(painter, QRectF(box.x() + 4, box.y(), 26, box.height()), Icon.UNDO)
    line = box.adjusted(32, 5, -4, -5)
    line.setHeight(line.height() / len(lines))
    for text in lines:
        draw_text(painter, line, text, 15, align=LEFT, wrap=len(lines) == 1)
        line.translate(0, line.height())


def part_name(state: State, part: Part) -> str:
    if isinstance(part, int):
        return state.added_rows[part].name
    return terms.figure(part) if isinstance(part, Figure) else scores.entry(part)


def _hint(state: State, cell: Cell) -> str:
    match cell.row:
        case int():
            return translate("score", "Start with − for points lost.")
        case Category.MILITARY | Category.TRIBUTE:
            return translate("score", "Filled in from the game. Correct it if the table differs.")
        case Category.TREASURY if cell.part is Entry.DEBT:
            return translate("score", "The points that your Debt tokens cost you.")
        case Category.TREASURY:
            return translate("score", "Count your real coins, not points: 3 coins make a point.")
        case Category.SCIENCE if cell.part is Entry.SCIENCE:
            return translate("score", "Already counted? This total replaces the symbols.")
        case Category.SCIENCE:
            return scores.placing(scoring.science(state.pad[cell.seat])) or translate(
                "score", "Count your symbols. The wildcards are placed for you."
            )
    return translate("score", "Give the points, or add up your cards: 3+4+6.")


def _draw_sum(
    painter: QPainter, box: QRectF, row: score_cells.Row, caption: str, text: str, typed: bool
) -> None:
    score_looks.draw_family(painter, box, row, 10)
    ink = score_looks.colours(row)[1]
    draw_text(
        painter, QRectF(10, box.y() + 1, box.width() - 20, 20), caption, 16, ink, LEFT, bold=True
    )
    field = box.adjusted(3, 22, -3, -3)
    draw_card(painter, field, theme.PAPER, radius=8)
    colour = theme.INK if typed else theme.SEPIA
    draw_text(painter, inset(field, 8, 0), text, 27, colour, RIGHT, bold=typed)


def _draw_chip(painter: QPainter, box: QRectF, name: str, value: str, on: bool) -> None:
    fill, edge, colour = TONES[Tone.CHOSEN if on else Tone.PLAIN]
    draw_card(painter, box, fill, edge, 10)
    draw_text(painter, box.adjusted(3, 3, -3, -27), name, 14, colour)
    draw_text(painter, box.adjusted(3, 20, -3, -3), value, 21, colour, bold=True)
