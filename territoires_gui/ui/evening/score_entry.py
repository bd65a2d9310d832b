"""The number being typed into a cell, until it is kept."""

from territoires_gui.model.state import State
from territoires_gui.rules import play, sums
from territoires_gui.ui.evening.score_cells import Cell


class Typing:
    def __init__(self, cell: Cell) -> None:
        self.cell = cell
        self.text: str | None = None  # None until a key is pressed; empty once rubbed out

    @property
    def value(self) -> int | None:
        return sums.add_up(self.text) if self.text and self.text != "-" else None

    @property
    def in_range(self) -> bool:
        return self.value is None or self.value in self.cell.allowed

    def preview(self, state: State) -> State:
        """The pad as it will be once this is kept."""
        if self.text is None or not self.in_range:
            return state
        return play(state, self.cell.command(self.value))

    def add(self, key: str, state: State) -> bool:
        """A digit, + or -. False if the sum is already as long as it may be."""
        text = self.text or ""
        if not key.isdigit():
            # A sign goes on from the number in the cell, unless it can start a negative one.
            negative = key == "-" and self.cell.allowed.start < 0
            if self.text is None and not negative and (held := self.cell.value(state)):
                text = str(held)
            text = text.rstrip("+-")
            if not text and key == "+":
                return True
        if len(text) >= sums.MAX_LENGTH:
            return False
        self.text = text + key
        return True

    def erase(self) -> None:
        self.text = (self.text or "")[:-1]
