"""The sealed bids of one auction. No amount leaves this file before the reveal."""

import os
from collections import Counter
from dataclasses import dataclass, field

from territoires_gui.model.state import City, Figure, State, Verdict
from territoires_gui.referee.intents import Bidding, Seal
from territoires_gui.referee.parties import COMPUTER, Party
from territoires_gui.rules.commands import Settle
from territoires_gui.rules.corrections import correctable
from territoires_gui.rules.domination import legal_bids
from territoires_gui.rules.guesses import STRENGTH


@dataclass(frozen=True)
class Envelope:
    sender: Party
    fist: bool
    city: City  # as its bidder saw it
    _coins: int = field(repr=False)


class SealedBids:
    def __init__(self) -> None:
        self.envelopes: dict[int, Envelope] = {}
        self.open_pads: set[tuple[int, Party]] = set()
        self.stopped = False  # they wait for Reveal
        self._seals = Counter[int]()
        self._first = int.from_bytes(os.urandom(3))  # no count from before a restart is this one

    def count(self, seat: int) -> int:
        return self._first + self._seals[seat]

    def is_choosing(self, seat: int) -> bool:
        return any(whose == seat for whose, _ in self.open_pads)

    @property
    def fists_are_open(self) -> bool:
        return any(envelope.fist for envelope in self.envelopes.values())

    def overtaken(self, sender: Party, intent: Bidding) -> bool:
        """Whether this was sent before another device's choice, and only arrives after it.

        One device's messages keep their order. A shared screen whose pad is open has the
        bidder in front of it.
        """
        last = self.envelopes.get(intent.seat)
        if (
            last is None
            or intent.seen == self.count(intent.seat)
            or sender in (last.sender, COMPUTER)
        ):
            return False
        return not (sender.is_table and (intent.seat, sender) in self.open_pads)

    def seal(self, sender: Party, seal: Seal, city: City) -> None:
        seat = seal.seat
        self.envelopes[seat] = Envelope(sender, seal.fist, city, seal.coins)
        self._seals[seat] += 1
        # Real coins come back by themselves after an undo, which they must not undo in turn.
        self.stopped = self.stopped and seal.fist
        # A pad left open on the bidder's phone must not hold the table up.
        self.open_pads = {
            (whose, where)
            for whose, where in self.open_pads
            if whose != seat or (where.is_table and where != sender)
        }

    def vouched(self, state: State) -> set[tuple[int, Figure]]:
        """Sealing confirms the strength that was shown with it (R20)."""
        return {
            (seat, figure)
            for seat, envelope in self.envelopes.items()
            for figure in STRENGTH
            if envelope.city[figure] == state.cities[seat][figure]
        }

    def lowered(self, before: State, after: State) -> list[int]:
        """Those to be asked again, whatever they were, since the purse has gone down (R13)."""
        was, now = correctable(before).cities, correctable(after).cities
        return [seat for seat in self.envelopes if now[seat].coins < was[seat].coins]

    def lost_to(self, redone: Verdict) -> list[int]:
        """All but the real coins that it brings back. To spare a secret bid would betray it."""
        back = {terms.seat: terms.bid for terms in redone.terms}
        return [
            seat
            for seat, envelope in self.envelopes.items()
            if not envelope.fist or envelope._coins != back.get(seat)
        ]

    def above_the_purse(self, state: State) -> list[int]:
        """It was a guess, and has been counted since. Asked any sooner, this would betray a bid."""
        return [
            seat
            for seat, envelope in self.envelopes.items()
            if envelope._coins not in legal_bids(state, seat, more=True)
        ]

    def reveal(self, seats: list[int]) -> Settle:
        bids = {seat: self.envelopes[seat]._coins for seat in seats if seat in self.envelopes}
        return Settle(bids=bids, more=frozenset(bids))
