"""Every step of a game, and where in them the table stands."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from territoires_gui.model.events import Event, Step
from territoires_gui.model.evolve import Impossible, begin, evolve
from territoires_gui.model.state import MIN_BID, Phase, State


class ImpossibleStep(Impossible):
    """Where a replay stopped. The event is the step's last if only its outcome makes no sense."""

    def __init__(self, why: Impossible, number: int, event: Event) -> None:
        super().__init__(*why.args)
        self.number, self.event = number, event


@dataclass(frozen=True)
class History:
    steps: tuple[Step, ...]
    states: tuple[State, ...]  # the state after each step
    cursor: int  # how many steps are in force; the first, the set-up, always is

    @classmethod
    def replay(cls, steps: Sequence[Step], cursor: int | None = None) -> "History":
        """Raises `Impossible` unless the steps, undone ones included, make a game."""
        cursor = len(steps) if cursor is None else cursor
        if not 1 <= cursor <= len(steps):
            raise Impossible("the cursor is outside the steps")
        if not all(steps):
            raise Impossible("a step is empty")
        states = [_after(None, steps[0], 1)]
        for number, step in enumerate(steps[1:], 2):
            states.append(_after(states[-1], step, number))
        return cls(tuple(steps), tuple(states), cursor)

    @property
    def state(self) -> State:
        return self.states[self.cursor - 1]

    @property
    def can_undo(self) -> bool:
        return self.cursor > 1

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.steps)

    def then(self, step: Step) -> "History":
        """With one more step, in place of any that were undone."""
        return History(
            (*self.steps[: self.cursor], step),
            (*self.states[: self.cursor], _after(self.state, step, self.cursor + 1)),
            self.cursor + 1,
        )

    def without_last(self) -> "History":
        """As if the last step in force had never been played."""
        kept = self.cursor - 1
        return History(self.steps[:kept], self.states[:kept], kept)

    def moved(self, by: int) -> "History":
        return replace(self, cursor=min(max(self.cursor + by, 1), len(self.steps)))


def _after(state: State | None, step: Step, number: int) -> State:
    try:
        for event in step:
            state = begin(event) if state is None else evolve(state, event)
        assert state is not None
        return _checked(state)
    except Impossible as error:
        raise ImpossibleStep(error, number, event) from error


def _checked(state: State) -> State:
    if state.phase is Phase.AUCTION and state.contest not in state.announcements.values():
        raise Impossible("an auction has no contender")
    if state.announcements and state.phase is not Phase.TURN and state.contest is None:
        raise Impossible("an announcement is left over")
    if any(state.cities[seat].coins < MIN_BID for seat in state.announcements):
        raise Impossible("a contender cannot pay")
    return state
