"""The pad's cells: what each holds, the command that changes it, and which comes next."""

from typing import NamedTuple

from territoires_gui.model import events as ev
from territoires_gui.model.scores import ADDED_RANGE, Category, Entry
from territoires_gui.model.state import Figure, State
from territoires_gui.rules import scoring
from territoires_gui.rules.commands import Command, Correct, Score, ScoreRow

Row = Category | int  # an added row goes by its index
Part = Figure | Entry | int  # one of the numbers that a row's points come from

_PARTS: dict[Category, tuple[Figure | Entry, ...]] = {
    Category.MILITARY: (Figure.VICTORY, Figure.DEFEATS),
    Category.TREASURY: (Figure.COINS, Entry.DEBT),
    Category.SCIENCE: (*scoring.SYMBOLS, Entry.WILD, Entry.SCIENCE, Entry.ARISTOTLE),
    Category.TRIBUTE: (Figure.POINTS,),
}
_KNOWN = (Category.MILITARY, Category.TRIBUTE)


class Cell(NamedTuple):
    row: Row
    seat: int
    part: Part

    @property
    def allowed(self) -> range:
        return ADDED_RANGE if isinstance(self.part, int) else self.part.range

    def value(self, state: State) -> int | None:
        if isinstance(self.part, Figure):
            return state.cities[self.seat][self.part]
        if isinstance(self.part, Entry):
            return state.pad[self.seat].get(self.part)
        return state.added_rows[self.part].points.get(self.seat)

    def command(self, value: int | None) -> Command:
        if isinstance(self.part, Figure):
            return Correct(figures={self.seat: {self.part: value or 0}})
        if isinstance(self.part, Entry):
            return Score(seat=self.seat, entry=self.part, value=value)
        return ScoreRow(row=self.part, seat=self.seat, value=value)


def rows(state: State) -> list[Row]:
    return [*scoring.categories(state.setup), *range(len(state.added_rows))]


def parts(state: State, row: Row) -> list[Part]:
    if isinstance(row, int):
        return [row]
    in_play = scoring.entries(state.setup)
    every = _PARTS.get(row) or (Entry(row),)
    return [part for part in every if isinstance(part, Figure) or part in in_play]


def filled(state: State, row: Row, seat: int) -> bool:
    return any(Cell(row, seat, part).value(state) is not None for part in parts(state, row))


def complete(state: State) -> bool:
    return all(filled(state, row, seat) for row in rows(state) for seat in state.setup.seats)


def enter(state: State, row: Row, seat: int) -> Cell:
    """Where a tap on this square of the pad leads."""
    if row is Category.SCIENCE and Entry.SCIENCE in state.pad[seat]:
        return Cell(row, seat, Entry.SCIENCE)
    return Cell(row, seat, parts(state, row)[0])


def first(state: State) -> Cell:
    """Coins on a new pad, which the app only knows roughly; else the first empty square."""
    squares = ((row, seat) for row in rows(state) for seat in state.setup.seats)
    empty = (square for square in squares if any(state.pad) and not filled(state, *square))
    return enter(state, *next(empty, (Category.TREASURY, 0)))


def following(state: State, cell: Cell) -> Cell | None:
    """Along the row, as a table counts one colour at a time; past the rows already filled in."""
    row, seat, part = cell
    own: list[Part] = [p for p in parts(state, row) if p not in (Entry.SCIENCE, Entry.ARISTOTLE)]
    if part in own[:-1]:
        return Cell(row, seat, own[own.index(part) + 1])
    if seat + 1 in state.setup.seats:
        if part is Entry.SCIENCE and not filled(state, row, seat + 1):
            return Cell(row, seat + 1, part)
        return enter(state, row, seat + 1)
    every = rows(state)
    later = (each for each in every[every.index(row) + 1 :] if each not in _KNOWN)
    return next((enter(state, each, 0) for each in later), None)


def beside(state: State, cell: Cell, across: int, down: int) -> Cell:
    every = rows(state)
    row = every[(every.index(cell.row) + down) % len(every)]
    return enter(state, row, (cell.seat + across) % len(state.setup.players))


def changed_by(state: State, step: ev.Step) -> Cell | None:
    """The cell that this step filled, if it is one of the pad's."""
    part: Part
    match step[0]:
        case ev.Scored(seat=seat, entry=entry):
            part = entry
        case ev.FigureCorrected(seat=seat, figure=figure):
            part = figure
        case ev.RowScored(seat=seat, row=index):
            part = index
        case _:
            return None
    holding = (Cell(row, seat, part) for row in rows(state) if part in parts(state, row))
    return next((cell for cell in holding if seat in state.setup.seats), None)


def toggle_aristotle(state: State, seat: int) -> list[Command]:
    """There is one such card: giving it takes it from whoever had it."""
    holders = scoring.with_aristotle(state)
    values = {seat: None} if seat in holders else {seat: 1, **dict.fromkeys(holders)}
    return [Score(seat=each, entry=Entry.ARISTOTLE, value=value) for each, value in values.items()]
