"""Taking sealed bids, and knowing when they can reveal themselves."""

from functools import partial

from territoires_gui.model.state import Phase
from territoires_gui.referee import cautions
from territoires_gui.referee import intents as to
from territoires_gui.referee.live_game import LiveGame
from territoires_gui.referee.parties import Party, seated
from territoires_gui.referee.replies import refuse
from territoires_gui.rules import domination, guesses
from territoires_gui.rules.commands import Settle
from territoires_gui.rules.refusals import Reason, require
from territoires_gui.wording import late, notices


def take(live: LiveGame, party: Party, intent: to.Bidding) -> None:
    bids, seat = live.bids, intent.seat
    if isinstance(intent, to.ClosePad):
        bids.open_pads.discard((seat, party))
        return
    require(seat in domination.bidders(live.state), Reason.NOT_A_BIDDER)
    if not isinstance(intent, to.Seal):
        if not bids.overtaken(party, intent):
            bids.open_pads.add((seat, party))
        return
    if bids.overtaken(party, intent):
        bids.open_pads.discard((seat, party))
        raise refuse(late.sealed_meanwhile(live.state, seat, bids.envelopes[seat].sender))
    domination.check_bid(live.state, seat, intent.coins, more=True)
    replaced = bids.envelopes.get(seat)
    bids.seal(party, intent, live.state.cities[seat])
    live.notices.acted(party)
    live.notices.withdraw(("bid", seat))
    if replaced and replaced.sender != party:
        text = partial(notices.bid_replaced, live.state, seat, party)
        readers = {replaced.sender, seated(seat)} - {party}
        live.notices.post(("bid", seat), readers, text, until_they_act=True)


def reveal(live: LiveGame) -> Settle:
    """Raises `Declined` if a bid must be made again first."""
    bidders = domination.bidders(live.state)
    for seat in (void := live.bids.above_the_purse(live.state)):
        live.ask_bid_again(seat)
    if void:
        raise refuse(" ".join(notices.bid_again(live.state, seat) for seat in void))
    return live.bids.reveal(bidders)


def reveals_itself(live: LiveGame, phones_go_on: bool) -> bool:
    """Every bid is in, nobody is changing anything, and nothing is a guess."""
    state, bids = live.state, live.bids
    if state.phase is not Phase.AUCTION or state.contest is None or bids.stopped:
        return False
    senders = [bids.envelopes.get(seat) for seat in domination.bidders(state)]
    guessed = {
        (seat, figure)
        for seat in domination.contenders(state, state.contest)
        for figure in guesses.of_strength(state, seat)
    }
    return (
        all(senders)
        and (phones_go_on or any(each and each.sender.is_table for each in senders))
        and guessed <= bids.vouched(state)
        and not cautions.holds_up_the_reveal(live)
    )
