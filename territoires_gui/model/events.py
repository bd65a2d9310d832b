"""What can happen. Saves are made of these: a field, once released, keeps its meaning."""

from typing import Annotated, Literal

from pydantic import Field

from territoires_gui.model.base import Frozen
from territoires_gui.model.names import Name
from territoires_gui.model.scores import Entry, Standing
from territoires_gui.model.setup import Continent, Setup
from territoires_gui.model.state import Amount, Bid, Clash, Figure, Tribute, Verdict


class GameStarted(Frozen):
    type: Literal["game_started"] = "game_started"
    setup: Setup
    coins: Amount


class LeadersOpened(Frozen):
    type: Literal["leaders_opened"] = "leaders_opened"
    age: int


class TurnOpened(Frozen):
    """After a jump, the tribute is that of all the turns passed."""

    type: Literal["turn_opened"] = "turn_opened"
    age: int
    turn: int
    tribute: tuple[Tribute, ...]


class Announced(Frozen):
    type: Literal["announced"] = "announced"
    seat: int
    continent: Continent


class StruckOut(Frozen):
    type: Literal["struck_out"] = "struck_out"
    seat: int
    continent: Continent
    reason: Literal["mistake", "purse"]


class AuctionOpened(Frozen):
    type: Literal["auction_opened"] = "auction_opened"
    continent: Continent
    revealed: tuple[Bid, ...]


class Settled(Frozen):
    type: Literal["settled"] = "settled"
    verdict: Verdict


class VerdictWithdrawn(Frozen):
    type: Literal["verdict_withdrawn"] = "verdict_withdrawn"


class FigureCorrected(Frozen):
    type: Literal["figure_corrected"] = "figure_corrected"
    seat: int
    figure: Figure
    value: int


class HolderCorrected(Frozen):
    type: Literal["holder_corrected"] = "holder_corrected"
    continent: Continent
    seat: int | None


class ConflictsOpened(Frozen):
    type: Literal["conflicts_opened"] = "conflicts_opened"


class Fought(Frozen):
    type: Literal["fought"] = "fought"
    clashes: tuple[Clash, ...]
    diplomacy: tuple[int, ...]
    tomyris: int | None


class ScoringOpened(Frozen):
    type: Literal["scoring_opened"] = "scoring_opened"


class Scored(Frozen):
    type: Literal["scored"] = "scored"
    seat: int
    entry: Entry
    value: int | None


class RowAdded(Frozen):
    type: Literal["row_added"] = "row_added"
    name: Name


class RowRemoved(Frozen):
    type: Literal["row_removed"] = "row_removed"
    row: int


class RowScored(Frozen):
    type: Literal["row_scored"] = "row_scored"
    row: int
    seat: int
    value: int | None


class GameEnded(Frozen):
    type: Literal["game_ended"] = "game_ended"
    standings: tuple[Standing, ...]


Event = Annotated[
    GameStarted
    | LeadersOpened
    | TurnOpened
    | Announced
    | StruckOut
    | AuctionOpened
    | Settled
    | VerdictWithdrawn
    | FigureCorrected
    | HolderCorrected
    | ConflictsOpened
    | Fought
    | ScoringOpened
    | Scored
    | RowAdded
    | RowRemoved
    | RowScored
    | GameEnded,
    Field(discriminator="type"),
]
Step = tuple[Event, ...]
