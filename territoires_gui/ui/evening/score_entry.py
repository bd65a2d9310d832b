"""The number being typed into a cell, until it is kept."""

from territoires_gui.model.state import State
from territoires_gui.rules import play, sums
from territoires_gui.ui.evening.score_cells import Cell

_DIGITS, _SIGNS = "0123456789", "+-×"


class Typing:
    def __init__(self, cell: Cell) -> None:
        self.cell = cell
        self.text: str | None = None  # None until a key is pressed; empty once rubbed out

    @property
    def value(self) -> int | None:
        readable = self.text and self.text != "-" and not self.stray
        return sums.add_up(self.text or "") if readable else None

    @property
    def stray(self) -> str:
        """The first character that is no part of a sum. Dropping it would make 35 of 3,5."""
        return next((char for char in self.text or "" if char not in _DIGITS + _SIGNS), "")

    @property
    def acceptable(self) -> bool:
        return not self.stray and (self.value is None or self.value in self.cell.allowed)

    @property
    def refused(self) -> str:
        """What the cell shows while it cannot be kept."""
        return "" if self.acceptable else (self.text or "").replace("-", "−")

    def preview(self, state: State) -> State:
        """The pad as it will be once this is kept."""
        if self.text is None or not self.acceptable:
            return state
        return play(state, self.cell.command(self.value))

    def add(self, key: str, state: State) -> bool:
        """One character. False if the sum is already as long as it may be."""
        text = self.text or ""
        if key.isspace():
            if not text[-1:].isdigit():
                return True
            key = "+"
        if key in _SIGNS and not (key == "-" and text.endswith("×")):
            # A sign goes on from the number in the cell, unless it can start a negative one.
            negative = key == "-" and self.cell.allowed.start < 0
            if self.text is None and not negative and (held := self.cell.value(state)):
                text = str(held)
            text = text.rstrip(_SIGNS)
            if not text and key != "-":
                return True
        if len(text) >= sums.MAX_LENGTH:
            return False
        self.text = text + key
        return True

    def erase(self) -> None:
        self.text = (self.text or "")[:-1]
