"""The table is the truth (R13)."""

from territoires_gui.model import events as ev
from territoires_gui.model.evolve import fold
from territoires_gui.model.state import Figure, Phase, State
from territoires_gui.rules import clock, scoring
from territoires_gui.rules.commands import Correct
from territoires_gui.rules.refusals import Reason, require, require_player, require_within
from territoires_gui.rules.rulebook import MIN_BID


def correctable(state: State) -> State:
    """The table that a correction is about: a verdict on show is settled again from before it."""
    return state.before_verdict or state


def amended(state: State, command: Correct) -> State:
    """The corrected table, before anything is settled again: for showing a draft."""
    table = correctable(state)
    return fold(table, _amendments(table, command))


def correct(state: State, command: Correct) -> list[ev.Event]:
    table = correctable(state)
    events = _amendments(table, command)
    if not events:
        return []
    table = fold(table, events)
    if state.phase is Phase.VERDICT:
        return [ev.VerdictWithdrawn(), *events, clock.move_on(table, clock.revealed_bids(state))]
    if state.phase is Phase.AUCTION:
        sequel = clock.move_on(table, clock.revealed_bids(state))
        goes_on = isinstance(sequel, ev.AuctionOpened) and fold(table, [sequel]) == table
        return events if goes_on else [*events, sequel]
    if state.standings:
        return [*events, ev.ScoringOpened(), ev.GameEnded(standings=scoring.standings(table))]
    return events


def _amendments(state: State, command: Correct) -> list[ev.Event]:
    events: list[ev.Event] = []
    for seat, figures in command.figures.items():
        for figure, value in figures.items():
            if (seat, figure) != (state.setup.free_city, Figure.SHIELDS):
                require_player(state, seat)
            require_within(value, figure.range)
            if value != state.cities[seat][figure]:
                events.append(ev.FigureCorrected(seat=seat, figure=figure, value=value))
        if seat in state.announcements and figures.get(Figure.COINS, MIN_BID) < MIN_BID:
            named = state.announcements[seat]
            events.append(ev.StruckOut(seat=seat, continent=named, reason="purse"))

    placed = [seat for seat in command.holders.values() if seat is not None]
    require(len(placed) == len(set(placed)), Reason.TWO_CONTINENTS)
    for continent, holder in command.holders.items():
        require(continent in state.setup.continents, Reason.OUT_OF_PLAY)
        if holder is not None:
            require_player(state, holder)
        if holder != state.holders.get(continent):
            events.append(ev.HolderCorrected(continent=continent, seat=holder))
    return events
