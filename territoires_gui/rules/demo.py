"""A five-player game in the middle of Age II, played by the rules."""

from territoires_gui.model.history import History
from territoires_gui.model.setup import Continent
from territoires_gui.model.state import Figure
from territoires_gui.rules import new_game
from territoires_gui.rules.commands import (
    Announce,
    Command,
    Correct,
    Fight,
    JumpTo,
    Proceed,
    Settle,
)
from territoires_gui.rules.decide import decide, opening

_NAMES = ("Chloé", "Marc", "Inès", "Théo", "Zoé")


def demo() -> History:
    history = opening(new_game(_NAMES).setup)
    commands: list[Command] = [
        Proceed(),
        Announce(seat=3, continent=Continent.EUROPE),
        Proceed(),
        Proceed(),
        JumpTo(turn=5),
        Announce(seat=0, continent=Continent.AFRICA),
        Announce(seat=4, continent=Continent.AFRICA),
        Proceed(),
        Settle(bids={0: 3, 4: 2}),
        Proceed(),
        Proceed(),
        _figures(Figure.SHIELDS, 2, 3, 1, 2, 0),
        Fight(),
        Proceed(),
        Proceed(),
        _figures(Figure.SHIELDS, 3, 5, 1, 2, 0),
        _figures(Figure.STAGES, 1, 0, 2, 1, 1),
        _figures(Figure.COINS, 4, 9, 7, 6, 5),
        Announce(seat=1, continent=Continent.AFRICA),
        Announce(seat=2, continent=Continent.AFRICA),
        Announce(seat=4, continent=Continent.ASIA),
    ]
    for command in commands:
        history = history.then(decide(history.state, command))
    return history


def _figures(figure: Figure, *values: int) -> Correct:
    return Correct(figures={seat: {figure: value} for seat, value in enumerate(values)})
