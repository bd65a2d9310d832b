"""From a command to the events that it causes, or a refusal."""

from territoires_gui.model import events as ev
from territoires_gui.model.evolve import begin, fold
from territoires_gui.model.history import History
from territoires_gui.model.setup import Setup
from territoires_gui.model.state import Phase, State
from territoires_gui.rules import clock, conflicts, corrections, domination, rulebook, scoring
from territoires_gui.rules import commands as do
from territoires_gui.rules.refusals import Reason, require, require_phase


def opening(setup: Setup) -> History:
    started = ev.GameStarted(setup=setup, coins=rulebook.starting_coins(setup.leaders))
    return History.replay([(started, clock.open_age(begin(started), 1))])


def decide(state: State, *commands: do.Command) -> ev.Step:
    """One step for all these commands; empty if they change nothing. Raises `Refused`."""
    step: list[ev.Event] = []
    for command in commands:
        step += _decide(fold(state, step), command)
    return tuple(step)


def _decide(state: State, command: do.Command) -> list[ev.Event]:
    match command:
        case do.Announce(seat=seat, continent=continent):
            if refusal := domination.announcement_refusal(state, seat, continent):
                raise refusal
            return [ev.Announced(seat=seat, continent=continent)]
        case do.StrikeOut(seat=seat):
            require(state.phase is Phase.TURN, Reason.ANNOUNCEMENTS_CLOSED)
            require(seat in state.announcements, Reason.NOT_ANNOUNCED)
            return [ev.StruckOut(seat=seat, continent=state.announcements[seat], reason="mistake")]
        case do.Proceed():
            require_phase(state, Phase.LEADERS, Phase.TURN, Phase.VERDICT)
            return [clock.move_on(state, {})]
        case do.JumpTo():
            require(command.turn in clock.later_turns(state), Reason.NOT_A_LATER_TURN)
            require(not state.announcements, Reason.UNSETTLED)
            return [clock.open_turn(state, command.turn)]
        case do.Settle():
            require_phase(state, Phase.AUCTION)
            for seat, coins in command.bids.items():
                domination.check_bid(state, seat, coins)
            for seat in domination.bidders(state):
                require(seat in command.bids, Reason.MISSING_BID, seat)
            return [clock.move_on(state, {**clock.revealed_bids(state), **command.bids})]
        case do.Correct():
            return corrections.correct(state, command)
        case do.Fight():
            fought = ev.Fought(
                clashes=conflicts.clashes(state, command),
                diplomacy=tuple(sorted(command.diplomacy)),
                tomyris=command.tomyris,
            )
            return [fought, clock.open_age(state, state.age + 1)]
        case do.ReopenPad():
            require_phase(state, Phase.FINISHED)
            return [ev.ScoringOpened()]
        case _:
            return scoring.decide_on_pad(state, command)
