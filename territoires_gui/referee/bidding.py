"""Taking sealed bids, and knowing when they can reveal themselves."""

from functools import partial

from territoires_gui.model.state import Phase
from territoires_gui.referee import cautions
from territoires_gui.referee import intents as to
from territoires_gui.referee.parties import Party, seated
from territoires_gui.referee.replies import refuse
from territoires_gui.referee.sitting import Sitting
from territoires_gui.rules import domination, guesses
from territoires_gui.rules.commands import Settle
from territoires_gui.rules.refusals import Reason, require
from territoires_gui.wording import late, notices


def take(sitting: Sitting, party: Party, intent: to.Bidding) -> None:
    bids, seat = sitting.bids, intent.seat
    if isinstance(intent, to.ClosePad):
        bids.open_pads.discard((seat, party))
        return
    require(seat in domination.bidders(sitting.state), Reason.NOT_A_BIDDER)
    if not isinstance(intent, to.Seal):
        if not bids.overtaken(party, intent):
            bids.open_pads.add((seat, party))
        return
    if bids.overtaken(party, intent):
        bids.open_pads.discard((seat, party))
        raise refuse(late.sealed_meanwhile(sitting.state, seat, bids.envelopes[seat].sender))
    domination.check_bid(sitting.state, seat, intent.coins, intent.more or intent.fist)
    replaced = bids.envelopes.get(seat)
    bids.seal(party, intent, sitting.state.cities[seat])
    sitting.notices.acted(party)
    sitting.notices.withdraw(("bid", seat))
    if replaced and replaced.sender != party:
        text = partial(notices.bid_replaced, sitting.state, seat, party)
        readers = {replaced.sender, seated(seat)} - {party}
        sitting.notices.post(("bid", seat), readers, text, until_they_act=True)


def reveal(sitting: Sitting) -> Settle:
    """Raises `Declined` if a bid must be made again first."""
    bidders = domination.bidders(sitting.state)
    for seat in (void := sitting.bids.above_the_purse(sitting.state)):
        sitting.ask_bid_again(seat)
    if void:
        raise refuse(" ".join(notices.bid_again(sitting.state, seat) for seat in void))
    return sitting.bids.reveal(bidders)


def reveals_itself(sitting: Sitting) -> bool:
    """Every bid came from a phone, nobody is changing anything, and nothing is a guess."""
    state, bids = sitting.state, sitting.bids
    if state.phase is not Phase.AUCTION or state.contest is None:
        return False
    senders = [bids.envelopes.get(seat) for seat in domination.bidders(state)]
    guessed = {
        (seat, figure)
        for seat in domination.contenders(state, state.contest)
        for figure in guesses.of_strength(state, seat)
    }
    return (
        all(each and not each.sender.is_table for each in senders)
        and guessed <= bids.vouched(state)
        and not cautions.holds_up_the_reveal(sitting)
    )
