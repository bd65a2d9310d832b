"""The result, laid out alike for the table, the display and the picture to share."""

import math
import re
from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from territoires_gui.model.scores import Standing
from territoires_gui.model.setup import Player
from territoires_gui.model.state import State
from territoires_gui.ui import art, theme
from territoires_gui.ui.art import draw_card, inset, square
from territoires_gui.ui.dialogs.tally import Piece, tally
from territoires_gui.ui.evening import score_cells, score_looks
from territoires_gui.ui.evening.score_cells import Row
from territoires_gui.ui.looks import Look, draw_city
from territoires_gui.ui.text import LEFT, RIGHT, draw_text, width_of
from territoires_gui.wording import scores, terms

# Each step's metal, and its share of the tallest one's height.
_STEPS = {1: (theme.PALE_GOLD, 1.0), 2: (QColor("#cfd6d8"), 0.76), 3: (QColor("#d9a47c"), 0.58)}
_TITLE, _KEY_LINE, _NAME = 56, 24, 26


def outcome(area: QRectF, state: State) -> Iterator[Piece]:
    """The podium, or only the tribute points if the game has no standings."""
    return _result(area, state) if state.standings else tally(area, state)


def _result(area: QRectF, state: State) -> Iterator[Piece]:
    title = scores.headline(state)
    look = Look(draw_text, title, 42, theme.PALE_GOLD, bold=True, serif=True, wrap=True)
    yield "title", QRectF(area.x(), area.y(), area.width(), _TITLE), look, title
    body = area.adjusted(0, _TITLE + 4, 0, 0)
    # A wide area is a display seen from afar, or a board shrunk into a review.
    boost = min(1.3, max(1.0, area.width() / 1000))
    if ties := scores.tie_breaks(state):
        lines = sum(math.ceil(width_of(tie, 18 * boost) / (area.width() - 60)) for tie in ties)
        height = min(lines * 24 * boost * theme.text_scale() + 12, area.height() / 6)
        # Short of height, the sentences run on rather than shrink.
        said = ("\n" if height < area.height() / 6 else " ").join(ties)
        box = QRectF(body.x(), body.bottom() - height, body.width(), height)
        yield "tie_break", box, Look(_draw_tie_break, said, boost), said
        body.setBottom(box.y() - 8)
    steps, bars = QRectF(body), QRectF(body)
    if body.width() > body.height() * 1.3:
        steps.setWidth(body.width() * 0.33)
        steps = inset(steps, 0, max(0, steps.height() - 400) / 2)
        bars.setLeft(steps.right() + 20)
    else:
        steps.setHeight(min(340, body.height() * 0.32))
        bars.setTop(steps.bottom() + 20)
    yield from _steps(steps, state)
    yield from _bars(bars, state, boost)


def _steps(area: QRectF, state: State) -> Iterator[Piece]:
    best = [each for each in state.standings if each.place in _STEPS]
    order = [*reversed(best[1::2]), *best[::2]]  # the best in the middle
    width = min(170.0, area.width() / len(order))
    left = area.center().x() - width * len(order) / 2
    for index, each in enumerate(order):
        box = QRectF(left + width * index, area.y(), width, area.height())
        player = state.setup.players[each.seat]
        look = Look(_draw_step, player, each.place, scores.place(each.place), each.total)
        yield f"step.{each.seat}", box, look, ""


def _bars(area: QRectF, state: State, boost: float) -> Iterator[Piece]:
    standings = state.standings
    rows = [r for r in score_cells.rows(state) if any(score_looks.points(s, r) for s in standings)]
    keys = _legend(area.width(), state, rows, boost)
    legend = max((box.bottom() for box in keys.values()), default=0) + 6
    high = min(76.0, (area.height() - legend) / len(standings))
    top = area.center().y() - (high * len(standings) + legend) / 2
    parts = [tuple((row, score_looks.points(each, row)) for row in rows) for each in standings]
    lost = max(sum(-value for _, value in part if value < 0) for part in parts)
    won = max(sum(value for _, value in part if value > 0) for part in parts)
    for standing, part in zip(standings, parts, strict=True):
        box = QRectF(area.x(), top, area.width(), high - 4)
        look = Look(_draw_bar, state, standing, part, lost, won, boost)
        yield f"standing.{standing.seat}", box, look, scores.result(state, standing)
        top += high
    for row, box in keys.items():
        look = Look(_draw_key, row, score_looks.row_name(state, row), boost)
        yield f"legend.{row}", box.translated(area.x(), top + 6), look, ""


def _legend(width: float, state: State, rows: list[Row], boost: float) -> dict[Row, QRectF]:
    """Flowing like words, from 0, 0."""
    boxes, x, y = {}, 0.0, 0.0
    for row in rows:
        needs = min(width_of(score_looks.row_name(state, row), 16 * boost), 170 * boost) + 36
        if x + needs > width:
            x, y = 0, y + _KEY_LINE * boost
        boxes[row] = QRectF(x, y, needs, _KEY_LINE * boost)
        x += needs
    return boxes


def _draw_step(
    painter: QPainter, box: QRectF, player: Player, place: int, title: str, total: int
) -> None:
    metal, share = _STEPS[place]
    side = min(box.width() - 4, box.height() * 0.32)
    words = _breakable(player.name, box.width() - 4)
    lines = min(3, math.ceil(width_of(words, _NAME, True) / (box.width() - 4)))
    named = max(40, min(28 * lines + 6, box.height() * 0.22))
    block = inset(box, 2, 0)
    block.setTop(
        box.bottom()
        - min(box.height() - side - max(48, box.height() * 0.22 + 4), 230, box.width() * 4) * share
    )
    shine = QLinearGradient(block.topLeft(), block.bottomLeft())
    shine.setColorAt(0, metal)
    shine.setColorAt(1, metal.darker(128))
    painter.fillRect(block, shine)
    painter.fillRect(QRectF(box.x(), block.y(), box.width(), 6), metal.lighter(112))
    line = QRectF(block.x() + 4, block.y() + 8, block.width() - 8, min(56, block.height() / 2 - 4))
    draw_text(painter, line, title, 42, theme.INK, bold=True, serif=True)
    line = QRectF(line.x(), line.bottom(), line.width(), min(30, line.height()))
    text = scores.total(total) if box.width() > 90 else terms.number(total)
    draw_text(painter, line, text, 22, theme.INK, bold=True)
    name = QRectF(box.x() + 2, block.y() - named - 4, box.width() - 4, named)
    draw_text(painter, name, words, _NAME, bold=True, wrap=True)
    wreath = square(QPointF(box.center().x(), name.y() + 4 - side / 2), side)
    if place == 1:
        art.draw_laurel(painter, inset(wreath, side * 0.03))
    art.draw_pawn(painter, inset(wreath, side * 0.21), player)


def _breakable(name: str, width: float) -> str:
    """A word too long for its step goes on to the next line rather than shrinking."""
    if all(width_of(word, 17, True) <= width for word in re.split(r"[ -]", name)):
        return name
    return re.sub(r"\w(?=\w)", "\\g<0>\u200b", name)


def _draw_bar(
    painter: QPainter,
    box: QRectF,
    state: State,
    standing: Standing,
    parts: tuple[tuple[Row, int], ...],
    lost: int,
    won: int,
    boost: float,
) -> None:
    """Points lost grow to the left of a line that all bars share, points won to its right."""
    draw_card(painter, box, theme.PANEL, theme.PALE_GOLD if standing.place == 1 else None)
    place = QRectF(box.x() + 4, box.y(), 28, box.height())
    draw_text(painter, place, str(standing.place), 24, theme.MIST, bold=True, serif=True)
    who = QRectF(place.right(), box.y(), box.width() * 0.27, box.height())
    draw_city(painter, who, state, standing.seat, 19 * boost)
    total = QRectF(box.right() - 66, box.y(), 56, box.height())
    draw_text(painter, total, terms.number(standing.total), 30, align=RIGHT, bold=True)
    unit = (total.x() - who.right() - 10) / max(1, lost + won)
    zero = left = right = who.right() + 6 + lost * unit
    high = min(38.0 * boost, box.height() - 6)
    for row, value in parts:
        if not value:
            continue
        width = abs(value) * unit
        if value < 0:
            left -= width
        segment = QRectF(left if value < 0 else right, box.center().y() - high / 2, width, high)
        right += max(0, value) * unit
        score_looks.draw_family(painter, inset(segment, min(0.75, width / 4), 0), row, 3)
        if width_of(text := terms.number(value), 13 * boost, True) + 3 < width:
            draw_text(
                painter,
                inset(segment, 1, 0),
                text,
                17 * boost,
                score_looks.colours(row)[1],
                bold=True,
            )
    if lost:
        painter.fillRect(QRectF(zero - 0.75, box.y() + 2, 1.5, box.height() - 4), theme.PAPER)


def _draw_key(painter: QPainter, box: QRectF, row: Row, name: str, boost: float) -> None:
    score_looks.draw_family(painter, square(QPointF(box.x() + 10, box.center().y()), 15), row, 3)
    draw_text(painter, box.adjusted(23, 0, -2, 0), name, 16 * boost, theme.MIST, LEFT)


def _draw_tie_break(painter: QPainter, box: QRectF, text: str, boost: float) -> None:
    draw_card(painter, box, theme.RAISED)
    draw_text(painter, inset(box, 12, 5), text, 18 * boost, wrap=True)
