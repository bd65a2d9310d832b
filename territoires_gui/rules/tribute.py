"""What holders receive (R4)."""

from territoires_gui.model.state import State, Tribute
from territoires_gui.rules.rulebook import TRIBUTE


def tribute(state: State, turns: int = 1) -> tuple[Tribute, ...]:
    return tuple(
        Tribute(
            continent=land, seat=state.holders[land], coins=coins * turns, points=points * turns
        )
        for land, (coins, points) in TRIBUTE.items()
        if land in state.holders
    )
