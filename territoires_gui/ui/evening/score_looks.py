"""How the pad is drawn, in the colours of the card families."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from territoires_gui.model.scores import Category, Entry, Standing
from territoires_gui.model.setup import Player
from territoires_gui.model.state import State
from territoires_gui.rules import scoring
from territoires_gui.ui import art, theme
from territoires_gui.ui.art import draw_card, inset, square
from territoires_gui.ui.dialogs.tally import Piece
from territoires_gui.ui.evening import score_cells
from territoires_gui.ui.evening.score_cells import Row
from territoires_gui.ui.looks import Look
from territoires_gui.ui.text import LEFT, draw_text, width_of
from territoires_gui.wording import scores, terms, translate

Dress = tuple[Look, str]  # and its accessible name

_FAMILIES = {
    Category.MILITARY: "#b5352a",
    Category.TREASURY: "#d9964a",
    Category.WONDER: "#b3aea3",
    Category.CIVILIAN: "#2463b0",
    Category.COMMERCE: "#f3cf3f",
    Category.GUILDS: "#7345a6",
    Category.SCIENCE: "#23703f",
    Category.LEADERS: "#f7f5f0",
    Category.BLACK: "#2c2d33",
    Category.TRIBUTE: "#6cc7c9",
}
_ADDED = ("#e59ab8", "#7a5230", "#b4cf7a", "#8f2f63", "#a9b8f0", "#555f28", "#f2b99a", "#46566b")


def colours(row: Row) -> tuple[QColor, QColor]:
    """A row's colour, and that of words on it."""
    fill = QColor(_ADDED[row] if isinstance(row, int) else _FAMILIES[row])
    return fill, theme.INK if fill.lightness() > 125 else theme.PAPER


def row_name(state: State, row: Row) -> str:
    return state.added_rows[row].name if isinstance(row, int) else scores.category(row)


def points(standing: Standing, row: Row) -> int:
    return standing.added[row] if isinstance(row, int) else standing.points[row]


def draw_family(painter: QPainter, box: QRectF, row: Row, radius: float = 8) -> None:
    # Black cards would vanish on the night.
    draw_card(
        painter, box, colours(row)[0], theme.EDGE if row is Category.BLACK else None, radius, 1
    )


def label(state: State, row: Row) -> Dress:
    return Look(_draw_label, row, row_name(state, row)), row_name(state, row)


def head(state: State, seat: int, chosen: bool = False) -> Dress:
    return Look(_draw_head, state.setup.players[seat], chosen), terms.player(state, seat)


def cell(
    state: State, row: Row, standing: Standing, chosen: bool = False, refused: str = ""
) -> Dress:
    """`refused` is what was typed there and cannot be kept."""
    seat = standing.seat
    what = f"{terms.player(state, seat)}, {row_name(state, row)}"
    if refused:
        return Look(_draw_cell, row, refused, (), theme.ALERT), terms.labelled(what, refused)
    value = terms.number(points(standing, row)) if score_cells.filled(state, row, seat) else ""
    notes, extra = _captions(state, row, seat) if value else ((), "")
    name = terms.labelled(what, value or translate("score", "empty"))
    look = Look(_draw_cell, row, value, notes, theme.PAPER if chosen else None)
    return look, f"{name}, {extra}" if extra else name


def _captions(state: State, row: Row, seat: int) -> tuple[tuple[str, ...], str]:
    """Where the points come from, in ever fewer words; and the debt or Aristotle, if any."""
    column, coins = state.pad[seat], state.cities[seat].coins
    if row is Category.TREASURY:
        if not column.get(Entry.DEBT):
            return (terms.coins(coins),), ""
        debt = translate("score", "debt {points}").format(points=column[Entry.DEBT])
        return (f"{terms.coins(coins)}, {debt}", f"{coins}, {debt}", debt), debt
    if row is Category.SCIENCE and Entry.SCIENCE not in column:
        symbols = "·".join(str(column.get(symbol, 0)) for symbol in scoring.SYMBOLS)
        symbols += f" +{column[Entry.WILD]}" if column.get(Entry.WILD) else ""
        if not column.get(Entry.ARISTOTLE):
            return (symbols,), ""
        leader = scores.entry(Entry.ARISTOTLE)
        return (f"{symbols}, {leader}", leader), leader
    return (), ""


def total_label() -> Dress:
    text = translate("score", "Total")
    return Look(_draw_total, text), text


def total(state: State, standing: Standing) -> Dress:
    name = terms.labelled(terms.player(state, standing.seat), scores.total(standing.total))
    return Look(_draw_total, terms.number(standing.total)), name


def whole_pad(area: QRectF, state: State) -> Iterator[Piece]:
    """To watch, with every row in sight."""
    rows, heads, labels = score_cells.rows(state), 66, min(190.0, area.width() / 5)
    high = min(60.0, (area.height() - heads) / (len(rows) + 1))
    wide = min(190.0, (area.width() - labels) / len(state.setup.players))
    left = area.center().x() - (labels + wide * len(state.setup.players)) / 2
    tops = [area.y() + heads + high * line for line in range(len(rows) + 1)]
    for row, top in zip(rows, tops, strict=False):
        yield f"row.{row}", QRectF(left, top, labels, high), *label(state, row)
    yield "total", QRectF(left, tops[-1], labels, high), *total_label()
    for standing in sorted(scoring.standings(state), key=lambda each: each.seat):
        seat = standing.seat
        x = left + labels + wide * seat
        yield f"head.{seat}", QRectF(x, area.y(), wide, heads), *head(state, seat)
        for row, top in zip(rows, tops, strict=False):
            yield f"cell.{seat}.{row}", QRectF(x, top, wide, high), *cell(state, row, standing)
        yield f"total.{seat}", QRectF(x, tops[-1], wide, high), *total(state, standing)


def _draw_label(painter: QPainter, box: QRectF, row: Row, name: str) -> None:
    draw_family(painter, inset(box, 2), row)
    draw_text(painter, inset(box, 10, 3), name, 19, colours(row)[1], LEFT, bold=True, wrap=True)


def _draw_head(painter: QPainter, box: QRectF, player: Player, chosen: bool) -> None:
    if chosen:
        draw_card(painter, inset(box, 1), theme.RAISED, radius=8)
    art.draw_pawn(painter, square(QPointF(box.center().x(), box.y() + 18), 30), player)
    draw_text(painter, box.adjusted(3, 35, -3, -3), player.name, 19, bold=True, wrap=True)


def _draw_cell(
    painter: QPainter, box: QRectF, row: Row, value: str, notes: tuple[str, ...], lit: QColor | None
) -> None:
    box = inset(box, 2)
    wash = colours(row)[0]
    wash.setAlpha(46)
    draw_card(painter, box, lit or theme.PANEL, radius=8)
    if not lit:
        draw_card(painter, box, wash, radius=8)
    ink = theme.INK if lit else theme.PAPER
    if notes and box.height() > 36:
        line = QRectF(box.x() + 2, box.bottom() - 18, box.width() - 4, 15)
        note = next((each for each in notes if width_of(each, 13) <= line.width()), notes[-1])
        draw_text(painter, line, note, 13, ink)
        box = box.adjusted(0, 1, 0, -15)
    draw_text(painter, inset(box, 3, 0), value, 25, ink, bold=True)


def _draw_total(painter: QPainter, box: QRectF, text: str) -> None:
    painter.fillRect(QRectF(box.x(), box.y() + 3, box.width(), 1.5), theme.EDGE)
    draw_text(painter, box.adjusted(3, 6, -3, 0), text, 28, theme.PALE_GOLD, bold=True, serif=True)
