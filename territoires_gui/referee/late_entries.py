"""An entry that arrives after the game has moved on counts where it was meant, if it still can.

It is put into the history at that moment, and the steps taken since are decided again.
"""

from collections.abc import Iterator
from dataclasses import replace

from territoires_gui.model import events as ev
from territoires_gui.model.evolve import Impossible
from territoires_gui.model.history import History
from territoires_gui.model.state import Figure, Phase, State
from territoires_gui.referee import cells, moments
from territoires_gui.referee import intents as to
from territoires_gui.referee.live_game import LiveGame
from territoires_gui.referee.replies import refuse
from territoires_gui.rules import commands as do
from territoires_gui.rules.clock import revealed_bids
from territoires_gui.rules.decide import decide
from territoires_gui.rules.domination import bidders
from territoires_gui.rules.refusals import Reason, Refused, require
from territoires_gui.wording import late, terms

_OPENINGS = (ev.TurnOpened, ev.LeadersOpened, ev.ConflictsOpened)


def fist(live: LiveGame, intent: to.Intent) -> to.WriteBid | None:
    """Real coins that cross the reveal are no secret, so they correct the bid that it took."""
    if not (isinstance(intent, to.Seal) and intent.fist):
        return None
    write = to.WriteBid(moment=moments.its_verdict(intent), seat=intent.seat)
    for state in reversed(live.history.states[: live.history.cursor]):
        if moments.phase(state) == moments.phase_meant(write):
            seen = revealed_bids(state).get(intent.seat)
            awaited = intent.seat in bidders(live.state) and live.moments.is_due(intent)
            return write.but(seen=seen, typed=str(intent.coins)) if seen and not awaited else None
    return None


def sent_at(live: LiveGame, intent: to.Intent) -> History:
    """The game as the phase that it was meant for ended, or as it stands."""
    history, meant = live.history, moments.phase_meant(intent)
    if intent.scope is not to.Scope.DATED:
        return history
    for cursor in range(history.cursor, 0, -1):
        if moments.phase(history.states[cursor - 1]) == meant:
            return history if cursor == history.cursor else replace(history, cursor=cursor)
    # That moment was undone. A figure is good for this one, if the undo left it as it was.
    if isinstance(intent, to.WriteFigure) and cells.target(history.state, intent).value == (
        intent.seen
    ):
        return history
    raise refuse(late.undone())


def place(history: History, sent: History) -> History:
    """Where it counts. The rules themselves settle the present continent again."""
    contest, since = history.state.contest, history.states[sent.cursor : history.cursor]
    same = all(each.contest is contest and each.turn == sent.state.turn for each in since)
    return history if contest and same else sent


def played_again(old: History, cursor: int, entered: History) -> History:
    """With the steps that followed `cursor`. Raises `Declined` if they could not have."""
    history = entered
    _require_not_entered_since(old, cursor, entered.steps[-1])
    for index in range(cursor, old.cursor):
        step = old.steps[index]
        try:
            # One that no figure bears on, or that now changes nothing, stays as it was.
            again = decide(history.state, *_commands(history.state, old.states[index - 1], step))
            history = history.then(again or step)
        except (Refused, Impossible):
            raise refuse(late.too_late()) from None
        if moments.phase(history.state) != moments.phase(old.states[index]):
            raise refuse(late.too_late())
    return history


def _commands(state: State, was: State, step: ev.Step) -> list[do.Command]:
    """What the table asked for, by a step that it took at `was`. A save holds only outcomes."""
    if asked := [command for event in step if (command := _asked_for(state, was, step, event))]:
        return [do.AssumeTurn(), *asked] if isinstance(step[-1], ev.Announced) else asked
    match step[-1]:
        case ev.TurnCorrected(age=age, turn=turn):
            return [do.JumpTo(age=age, turn=turn)]
        case ev.TurnOpened(age=age, turn=turn, assumed=False) if not was.verdict:
            return [do.JumpTo(age=age, turn=turn)]
        case _ if ev.DealtAtTable() in step:
            return [do.DealAtTable()]
        case ev.Settled() | ev.AuctionOpened() if isinstance(step[0], ev.TurnOpened):
            return [do.JumpTo(turn=step[0].turn), do.Proceed()]
        case ev.Settled(verdict=verdict) if was.phase is Phase.AUCTION:
            # Bids made against another holder would not have been the same.
            require(state.holders == was.holders, Reason.STALE)
            bids = {each.seat: each.bid for each in verdict.terms if each.seat in bidders(was)}
            return [do.Settle(bids=bids, more=frozenset(bids))]
        case ev.ConflictsOpened():
            return [do.JumpToConflicts()]
        case ev.Settled() | ev.AuctionOpened() | ev.TurnOpened():
            return [do.Proceed()]
        case ev.GameEnded(standings=standings):
            return [do.Finish(scored=bool(standings))]
    return []


def _asked_for(state: State, was: State, step: ev.Step, event: ev.Event) -> do.Command | None:
    """None for an event that only follows from another."""
    match event:
        case ev.Announced(seat=seat, continent=continent):
            return do.Announce(seat=seat, continent=continent, has_coins=True)
        case ev.FigureCorrected(seat=seat, figure=figure, value=value):
            return do.Correct(figures={seat: {figure: value}})
        case ev.HolderCorrected(continent=continent, seat=holder):
            return do.Correct(holders={continent: holder})
        case ev.HolderBackdated(continent=continent, seat=holder, turns=turns):
            poor = frozenset(each.seat for each in step if isinstance(each, ev.StruckOut))
            return do.Backdate(continent=continent, seat=holder, turns=turns, poor=poor)
        case ev.BidCorrected(seat=seat, coins=coins):
            return do.CorrectBid(seat=seat, coins=coins)
        case ev.Fought():
            return do.Fight(diplomacy=state.diplomacy, tomyris=state.tomyris)
        case ev.Refought(shields=shields) if was.battle:
            fought = was.battle.shields
            return do.FightAgain(shields={s: n for s, n in enumerate(shields) if n != fought[s]})
    return None


def _require_not_entered_since(old: History, cursor: int, step: ev.Step) -> None:
    """What the table has said since is the better word, but for a guess taken in that turn."""
    given, turned = set(_figures(step, confirmed=True)), False
    for later in old.steps[cursor : old.cursor]:
        turned |= isinstance(later[0], _OPENINGS)
        for seat, figure in given.intersection(_figures(later, confirmed=turned)):
            label = f"{terms.player(old.state, seat)}, {terms.figure(figure)}"
            raise refuse(late.entered_since(label, old.state.cities[seat][figure]))
        turned |= isinstance(later[-1], _OPENINGS)


def _figures(step: ev.Step, confirmed: bool) -> Iterator[tuple[int, Figure]]:
    for event in step:
        if isinstance(event, ev.FigureCorrected) or (
            confirmed and isinstance(event, ev.FigureConfirmed)
        ):
            yield event.seat, event.figure
