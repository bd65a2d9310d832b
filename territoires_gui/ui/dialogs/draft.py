"""What has been entered on a sheet of figures, and not yet played."""

from dataclasses import dataclass, field
from typing import Literal

from territoires_gui.model.events import FigureCorrected, Fought, Settled
from territoires_gui.model.history import History
from territoires_gui.model.setup import Continent
from territoires_gui.model.state import Figure, State
from territoires_gui.rules.commands import Correct

Column = Figure | Literal["bid"]
Cell = tuple[int, Column]


@dataclass
class Draft:
    """Only what the table changed, so that it can outlive its sheet and others' corrections."""

    numbers: dict[Cell, int] = field(default_factory=dict)
    holders: dict[Continent, int | None] = field(default_factory=dict)
    diplomacy: frozenset[int] = frozenset()
    tomyris: int | None = None
    _known: State | None = None

    def catch_up(self, state: State) -> None:
        """A figure that has since been given elsewhere, as from a phone, is the newer one."""
        known, self._known = self._known or state, state
        for seat, column in list(self.numbers):
            if column != "bid" and known.cities[seat][column] != state.cities[seat][column]:
                del self.numbers[seat, column]

    @classmethod
    def undone(cls, history: History, with_bids: bool) -> "Draft":
        """The sheet as it was filled for the step just undone, so that only its slip is retyped."""
        draft = cls()
        for event in history.steps[history.cursor] if history.can_redo else ():
            match event:
                case FigureCorrected():
                    draft.numbers[event.seat, event.figure] = event.value
                case Fought():
                    draft.diplomacy, draft.tomyris = frozenset(event.diplomacy), event.tomyris
                case Settled() if with_bids:
                    draft.numbers |= {(each.seat, "bid"): each.bid for each in event.verdict.terms}
        return draft

    def correction(self) -> Correct:
        figures: dict[int, dict[Figure, int]] = {}
        for (seat, column), value in self.numbers.items():
            if column != "bid":
                figures.setdefault(seat, {})[column] = value
        return Correct(figures=figures, holders=self.holders)
