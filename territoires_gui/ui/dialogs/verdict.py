"""The verdict: every term of every total, then what follows in plain words."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from territoires_gui.model.state import Outcome, State, Terms, Verdict
from territoires_gui.ui import art, theme
from territoires_gui.ui.art import inset, square
from territoires_gui.ui.board.rim import Spot
from territoires_gui.ui.looks import Look, Tone, draw_city
from territoires_gui.ui.scene.layer import Layer
from territoires_gui.ui.text import LEFT, draw_text
from territoires_gui.wording import terms, verdicts

_TITLE, _HEADS, _WORDS, _BUTTONS, _MARGIN = 54, 26, 84, 56, 20
_ROOMY_ROW, _TIGHT_ROW = 58, 36


class Choice(NamedTuple):
    key: str
    text: str
    action: Callable[[], None]


def lay_verdict(
    layer: Layer, area: QRectF, state: State, choices: Sequence[Choice], both_ways: bool = False
) -> None:
    """The last choice is the gold one. `both_ways` adds a copy for the far side of a table."""
    verdict = state.verdict
    assert verdict
    rows = 0 if verdict.outcome is Outcome.ALONE else len(verdict.terms)
    fixed = _TITLE + _HEADS * bool(rows) + _WORDS + _BUTTONS * bool(choices) + 34
    halves = [inset(area, 8)]
    if both_ways:
        stacked = area.height() / 2 - 16 >= fixed + rows * _TIGHT_ROW
        half = area.size()
        half = QSizeF(half.width() / (2 - stacked), half.height() / (1 + stacked))
        far = QRectF(area.topLeft(), half)
        halves = [inset(far.translated(area.bottomRight() - far.bottomRight()), 8), inset(far, 8)]
    for copy, room in enumerate(halves):
        row = min(_ROOMY_ROW, (room.height() - fixed) / max(rows, 1))
        box = QRectF(0, 0, min(room.width(), 900 if rows else 700), fixed + rows * row)
        box.moveCenter(room.center())
        if not rows and not both_ways:
            # Over the mats, so that the pawn is seen to arrive and the gold button stays put.
            box.setLeft(room.x())
            box.setRight(room.right())
            box.moveBottom(room.bottom())
        _lay_copy(layer, Spot(box, 180 * copy), "far." * copy, state, verdict, row, choices)


def _lay_copy(
    layer: Layer,
    spot: Spot,
    prefix: str,
    state: State,
    verdict: Verdict,
    row: float,
    choices: Sequence[Choice],
) -> None:
    width, y = spot.box.width() - 2 * _MARGIN, 10 - spot.box.height() / 2

    def band(height: float, x: float = 0, across: float = width) -> QRectF:
        box = QRectF(0, 0, across, height)
        box.moveCenter(spot.point(x, y + height / 2))
        return box

    def line(key: str, height: float, look: Look, name: str = "") -> None:
        nonlocal y
        # A screen reader hears the near copy only.
        layer.put(prefix + key, band(height), look, "" if prefix else name, angle=spot.angle)
        y += height

    layer.put(prefix + "paper", spot.box, Look(art.draw_parchment, 20), angle=spot.angle)
    said = verdicts.headline(state, verdict)
    line("headline", _TITLE, Look(draw_text, said, 40, theme.INK, bold=True, serif=True), said)
    if verdict.outcome is not Outcome.ALONE:
        heads = tuple(name for name, _ in verdicts.columns(verdict.terms[0]))
        line("heads", _HEADS, Look(_draw_heads, heads))
        best = max(each.total for each in verdict.terms)
        for each in sorted(verdict.terms, key=lambda each: -each.total):
            look = Look(_draw_row, state, each, each.total == best, each.seat == verdict.winner)
            line(f"terms.{each.seat}", row, look, verdicts.sum_up(state, each))
    y += 4
    said = verdicts.payment(state, verdict)
    line("payment", 34, Look(draw_text, said, 25, theme.INK, LEFT, bold=True), said)
    said = verdicts.consequences(state, verdict)
    line("sequel", _WORDS - 34, Look(draw_text, said, 20, theme.INK, LEFT, wrap=True), said)

    y += 6
    small = min(190.0, (width - 230) / max(len(choices) - 1, 1) - 8)
    for index, choice in enumerate(choices):
        if choice is choices[-1]:
            box, tone = band(_BUTTONS, width / 2 - 115, 230), Tone.GOLD
        else:
            box = band(_BUTTONS, (small - width) / 2 + index * (small + 8), small)
            tone = Tone.ON_PAPER
        button = layer.button(
            prefix + choice.key, box, choice.text, choice.action, tone, meaning=verdict
        )
        button.place(box, spot.angle, glide=False)
        if prefix:
            button.name = ""


def _cells(box: QRectF) -> list[QRectF]:
    width = min(96.0, box.width() * 0.68 / 6, (box.width() - 170) / 6)
    left = box.right() - 6 * width - 4
    return [QRectF(left + i * width, box.y(), width, box.height()) for i in range(6)]


def _draw_heads(painter: QPainter, box: QRectF, heads: tuple[str, ...]) -> None:
    for cell, head in zip(_cells(box), heads, strict=True):
        draw_text(painter, inset(cell, 4, 0), head, 17, theme.SEPIA)


def _draw_row(
    painter: QPainter, box: QRectF, state: State, each: Terms, top: bool, won: bool
) -> None:
    box = inset(box, 0, 2)
    fill = theme.PALE_GOLD if won else theme.PAPER_SHADE
    art.draw_card(painter, box, fill, theme.BRICK if top and not won else None, 10, 2)
    bid, *middle, total = _cells(box)
    name = QRectF(box.topLeft() + QPointF(10, 0), bid.bottomLeft())
    draw_city(painter, name, state, each.seat, 25, theme.INK)
    art.draw_coin(painter, square(bid.center(), min(44, box.height() - 4)), str(each.bid))
    for cell, (_, value) in zip(middle, verdicts.columns(each)[1:-1], strict=True):
        text = "+" * (value > 0) + terms.number(value)
        draw_text(painter, cell, text, 26 if value else 20, theme.INK if value else theme.SEPIA)
    draw_text(painter, total, terms.number(each.total), 36, theme.INK, bold=True)
