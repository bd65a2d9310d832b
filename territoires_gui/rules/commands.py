"""What the table can ask for."""

from collections.abc import Mapping

from territoires_gui.model.base import Frozen
from territoires_gui.model.scores import Entry
from territoires_gui.model.setup import Continent
from territoires_gui.model.state import Figure


class Announce(Frozen):
    seat: int
    continent: Continent


class StrikeOut(Frozen):
    seat: int


class Proceed(Frozen):
    """End the Leaders phase, close announcements, or leave a verdict."""


class JumpTo(Frozen):
    turn: int


class Settle(Frozen):
    bids: Mapping[int, int]  # by seat


class Correct(Frozen):
    """While a verdict is shown, this is about the table as it was before that verdict."""

    figures: Mapping[int, Mapping[Figure, int]] = {}  # by seat
    holders: Mapping[Continent, int | None] = {}


class Fight(Frozen):
    diplomacy: frozenset[int] = frozenset()
    tomyris: int | None = None


class Score(Frozen):
    seat: int
    entry: Entry
    value: int | None


class AddRow(Frozen):
    name: str


class RemoveRow(Frozen):
    row: int


class ScoreRow(Frozen):
    row: int
    seat: int
    value: int | None


class Finish(Frozen):
    scored: bool = True  # False skips the pad


class ReopenPad(Frozen):
    pass


PadCommand = Score | AddRow | RemoveRow | ScoreRow | Finish
Command = (
    Announce | StrikeOut | Proceed | JumpTo | Settle | Correct | Fight | ReopenPad | PadCommand
)
