"""The one mutable object of a game: its history, the sealed bids, autosave and change notices."""

import os
from collections.abc import Callable

from territoires_gui.model.history import History
from territoires_gui.model.state import Phase, State
from territoires_gui.rules import domination
from territoires_gui.rules.commands import Command, Settle
from territoires_gui.rules.decide import decide
from territoires_gui.rules.refusals import Reason, require, require_phase
from territoires_gui.storage.errors import StorageError


class Referee:
    def __init__(self, history: History, save: Callable[[History], None] | None = None) -> None:
        self.history = history
        self.save_error: StorageError | None = None
        # False while the contenders' figures are still being checked.
        self.bidding_open = False
        # What a remote player quotes, so that a late message cannot land in another moment.
        self.turn_id = _new_id()
        self.auction_id = _new_id()
        self._save = save
        self._bids: dict[int, int] = {}
        self._listeners: list[Callable[[], None]] = []

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def sealed(self) -> frozenset[int]:
        """Who has sealed a bid. The amounts never leave this object before the reveal."""
        return frozenset(self._bids)

    @property
    def awaited(self) -> list[int]:
        return [seat for seat in domination.bidders(self.state) if seat not in self._bids]

    def subscribe(self, listener: Callable[[], None]) -> None:
        self._listeners.append(listener)

    def unsubscribe(self, listener: Callable[[], None]) -> None:
        self._listeners.remove(listener)

    def play(self, *commands: Command) -> None:
        """Take these commands as one step, or raise `Refused` and change nothing."""
        if step := decide(self.state, *commands):
            history = self.history.then(step)
            self._move_to(history, keep_bids=_stakes(history.state) == _stakes(self.state))

    def undo(self) -> None:
        if self.history.can_undo:
            self._move_to(self.history.moved(-1), keep_bids=False)

    def redo(self) -> None:
        if self.history.can_redo:
            self._move_to(self.history.moved(+1), keep_bids=False)

    def open_bidding(self) -> None:
        require_phase(self.state, Phase.AUCTION)
        self.bidding_open = True
        self._notify()

    def restart_bidding(self) -> None:
        """Back to checking the figures; every bid will be asked again."""
        self._forget_bids()
        self._notify()

    def seal(self, seat: int, coins: int, auction_id: str) -> None:
        require(self.bidding_open and auction_id == self.auction_id, Reason.STALE)
        require(seat not in self._bids, Reason.ALREADY_SEALED, seat)
        domination.check_bid(self.state, seat, coins)
        self._bids[seat] = coins
        self._notify()

    def reveal(self) -> None:
        self.play(Settle(bids=self._bids))

    def save(self) -> None:
        """Write the game as it stands; a failure is kept in `save_error`, and play goes on."""
        self._write()
        self._notify()

    def _move_to(self, history: History, keep_bids: bool) -> None:
        if _moment(history.state) != _moment(self.state):
            self.turn_id = _new_id()
        if not keep_bids:
            self._forget_bids()
        self.history = history
        self.save()

    def _forget_bids(self) -> None:
        self._bids = {}
        self.bidding_open = False
        self.auction_id = _new_id()

    def _write(self) -> None:
        try:
            if self._save:
                self._save(self.history)
            self.save_error = None
        except StorageError as error:
            self.save_error = error

    def _notify(self) -> None:
        for listener in list(self._listeners):
            listener()


def _new_id() -> str:
    return os.urandom(8).hex()


def _moment(state: State) -> object:
    return state.age, state.turn, state.phase


def _stakes(state: State) -> object:
    """All that a sealed bid was chosen on: if any of it changes, bids are asked again (R13)."""
    if state.contest is None:
        return None
    cities = {seat: state.cities[seat] for seat in domination.contenders(state, state.contest)}
    return _moment(state), state.contest, state.holders, cities
