"""The auction that the help works through, played by the rules."""

from territoires_gui.model.setup import Continent
from territoires_gui.model.state import Figure, State
from territoires_gui.rules import Announce, Correct, Proceed, Settle, new_game, play
from territoires_gui.rules.commands import Command


def example() -> State:
    """At its verdict. The holder wins without the highest bid, and every term plays a part."""
    state = new_game(("Chloé", "Marc", "Inès"))
    figures = {
        0: {Figure.COINS: 6, Figure.SHIELDS: 3, Figure.STAGES: 1, Figure.DEFEATS: 1},
        1: {Figure.COINS: 9, Figure.SHIELDS: 1, Figure.STAGES: 1, Figure.DEFEATS: 2},
    }
    commands: list[Command] = [
        Correct(figures=figures, holders={Continent.AFRICA: 0}),
        Announce(seat=1, continent=Continent.AFRICA),
        Announce(seat=0, continent=Continent.AFRICA),
        Proceed(),
        Settle(bids={0: 4, 1: 7}),
    ]
    for command in commands:
        state = play(state, command)
    return state
