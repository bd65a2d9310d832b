"""Filling in the score pad, by real taps."""

from PySide6.QtWidgets import QScrollArea

from territoires_gui.model.scores import Entry
from territoires_gui.model.state import Phase
from territoires_gui.rules.commands import Fight, JumpTo, Proceed
from territoires_gui.rules.scoring import SCIENCE_PARTS

_ROWS = {"victory": "military", "defeats": "military", "coins": "treasury", "debt": "treasury"}
_ROWS |= {"points": "tribute"} | dict.fromkeys(SCIENCE_PARTS, "science")


def score(table, columns, extra):
    """Fill the pad, with one added row if any `extra` is not 0, and end the game."""
    if not table.page:
        table.tap("gold")
    for seat, column in enumerate(columns):
        for entry, value in column.items():
            fill(table, seat, entry, value)
    if any(extra):
        table.tap("add_row", "usual.2")
        for seat, value in enumerate(extra):
            fill(table, seat, 0, value)
    table.tap("finish")


def fill(table, seat, part, value):
    """Type without confirming. `part` is an entry, a figure, or an added row's index."""
    choose(table, seat, _ROWS.get(part, part))
    if table.offers(f"part.{part}"):
        table.tap(f"part.{part}")
    if part != Entry.ARISTOTLE:
        table.tap(*(f"key.{char}" for char in str(value)))


def choose(table, seat, row):
    key = f"cell.{seat}.{row}"
    table.page.findChild(QScrollArea).ensureWidgetVisible(table.find(key))
    table.tap(key)


def play_out(table):
    """Straight to the pad, for a test that is not about the three Ages."""
    while (state := table.state).phase is not Phase.SCORING:
        if state.phase is Phase.CONFLICTS:
            table.referee.play(Fight())
        elif (
            state.phase is Phase.TURN and state.turn < state.setup.turns and not state.announcements
        ):
            table.referee.play(JumpTo(turn=state.setup.turns))
        else:
            table.referee.play(Proceed())
    table.settle()
    return table
