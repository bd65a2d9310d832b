"""What comes next (R3, R6)."""

from collections.abc import Mapping

from territoires_gui.model import events as ev
from territoires_gui.model.evolve import fold
from territoires_gui.model.setup import AGES
from territoires_gui.model.state import MIN_BID, Bid, Phase, State, Transfer
from territoires_gui.rules import domination
from territoires_gui.rules.refusals import Reason, require, require_phase
from territoires_gui.rules.tribute import transfers, tribute


def open_age(state: State, age: int) -> ev.Event:
    if age > AGES:
        return ev.ScoringOpened()
    if state.setup.leaders:
        return ev.LeadersOpened(age=age)
    return _first_turns(state, age, 1, assumed=False)


def awaits_a_turn(state: State) -> bool:
    """In a Leaders phase, or at a turn's last verdict."""
    return state.phase is Phase.LEADERS or (state.verdict is not None and not state.announcements)


def age_is_over(state: State) -> bool:
    """Nothing is left of its last turn."""
    idle = state.phase in (Phase.TURN, Phase.VERDICT) and not state.announcements
    return idle and state.turn == state.setup.turns


def assume_turn(state: State) -> list[ev.Event]:
    """The turn that an announcement would open, if any."""
    opens = awaits_a_turn(state) and state.turn < state.setup.turns
    return [open_turn(state, state.turn + 1, assumed=True)] if opens else []


def announcing(state: State) -> State:
    """The table that an announcement made now is for."""
    return fold(state, assume_turn(state))


def other_turns(state: State) -> list[int]:
    """Those of this Age that the table can name."""
    if state.phase in (Phase.LEADERS, Phase.TURN):
        return list(range(state.turn + 1, state.setup.turns + 1))
    turns = range(state.quiet_since, state.setup.turns + 1) if state.contest else ()
    return [turn for turn in turns if turn != state.turn]


def jump(state: State, age: int, turn: int) -> list[ev.Event]:
    later_age = state.age < age <= AGES and 0 < turn <= state.setup.turns
    require(later_age or (age == state.age and turn in other_turns(state)), Reason.NOT_A_LATER_TURN)
    if state.contest:
        return [ev.TurnCorrected(age=age, turn=turn, transfers=_if_it_were(state, age, turn))]
    events: list[ev.Event] = []
    for reached in range(state.age + 1, age + 1):
        events += _to_the_tokens(fold(state, events))
        opened = turn if reached == age else 1
        events.append(_first_turns(state, reached, opened, assumed=reached < age))
    return events or [open_turn(state, turn)]


def jump_to_conflicts(state: State) -> list[ev.Event]:
    require_phase(state, Phase.LEADERS, Phase.TURN, Phase.VERDICT)
    require(not state.announcements, Reason.UNSETTLED)
    return [*_to_the_last_turn(state), ev.ConflictsOpened()]


def deal_at_table(state: State) -> list[ev.Event]:
    """Open announcements move to the next Age's first turn, which the table may be past."""
    require_phase(state, Phase.LEADERS, Phase.TURN, Phase.VERDICT, Phase.CONFLICTS)
    if not state.announcements:
        return [*_to_the_tokens(state), open_age(state, state.age + 1)]
    require(state.phase is Phase.TURN and state.age < AGES, Reason.UNSETTLED)
    return [*_to_the_tokens(state), _first_turns(state, state.age + 1, 1, assumed=True)]


def open_turn(state: State, turn: int, assumed: bool = False) -> ev.TurnOpened:
    paid = tribute(state, turn - state.turn)
    return ev.TurnOpened(age=state.age, turn=turn, tribute=paid, assumed=assumed)


def _first_turns(state: State, age: int, turn: int, assumed: bool) -> ev.TurnOpened:
    return ev.TurnOpened(age=age, turn=turn, tribute=tribute(state, turn), assumed=assumed)


def _to_the_last_turn(state: State) -> list[ev.Event]:
    last = state.setup.turns
    return [open_turn(state, last, assumed=True)] if state.turn < last else []


def _to_the_tokens(state: State) -> list[ev.Event]:
    if state.phase is Phase.CONFLICTS:
        return [ev.DealtAtTable()]
    over = [] if state.announcements else [ev.ConflictsOpened()]
    return [*_to_the_last_turn(state), *over, ev.DealtAtTable()]


def _if_it_were(state: State, age: int, turn: int) -> tuple[Transfer, ...]:
    """Whoever has announced or bid had those coins, whatever tribute they hand back."""
    assert state.closing is not None
    table, by, bids = (
        state.before_verdict or state,
        state.turns_until(age, turn),
        revealed_bids(state),
    )
    turns = (
        [(-1, took) for took in state.ledger[by:]] if by < 0 else [(1, state.closing.holders)] * by
    )
    return transfers(table, turns, {seat: bids.get(seat, MIN_BID) for seat in table.announcements})


def move_on(state: State, revealed: Mapping[int, int]) -> ev.Event:
    """Settle the next announced continent if its bids are known, else ask for them.

    With none left, the turn is over.
    """
    continent = domination.next_contest(state)
    if continent is None:
        if state.turn == state.setup.turns:
            return ev.ConflictsOpened()
        return open_turn(state, state.turn + 1)
    announcers = sorted(state.announcers(continent))
    bids = {
        seat: revealed[seat]
        for seat in announcers
        if seat in revealed and revealed[seat] in domination.legal_bids(state, seat)
    }
    if len(bids) == len(announcers) or len(domination.contenders(state, continent)) == 1:
        return ev.Settled(verdict=domination.judge(state, continent, bids))
    kept = tuple(Bid(seat=seat, coins=coins) for seat, coins in bids.items())
    return ev.AuctionOpened(continent=continent, revealed=kept)


def revealed_bids(state: State) -> dict[int, int]:
    """The bids that everyone has seen for the continent being settled."""
    if state.verdict and len(state.verdict.terms) > 1:
        return {terms.seat: terms.bid for terms in state.verdict.terms if not terms.standing}
    return {bid.seat: bid.coins for bid in state.revealed}
