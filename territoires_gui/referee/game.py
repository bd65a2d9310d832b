"""Takes the intents of the game on the table, and gives its views."""

from contextlib import suppress
from itertools import count
from weakref import WeakKeyDictionary

from territoires_gui.model.history import History
from territoires_gui.model.state import Phase
from territoires_gui.referee import (
    bidding,
    cautions,
    cells,
    late_entries,
    late_shields,
    moves,
    tidings,
)
from territoires_gui.referee import intents as to
from territoires_gui.referee.open_games import OpenGame, OpenGames
from territoires_gui.referee.parties import COMPUTER, REFEREE, TABLE, Party
from territoires_gui.referee.permissions import bar
from territoires_gui.referee.replies import Declined, Reply, refuse
from territoires_gui.referee.seats import Seats
from territoires_gui.referee.sitting import Change, Countdown, How, Sitting
from territoires_gui.referee.timer import Timer
from territoires_gui.referee.views import game as views
from territoires_gui.referee.views.auction import COUNTDOWN_MS
from territoires_gui.referee.views.controls import Scene
from territoires_gui.rules.commands import Command, Confirm
from territoires_gui.rules.decide import decide, opening
from territoires_gui.rules.refusals import Reason, Refused, require_phase
from territoires_gui.rules.seating import same_table
from territoires_gui.storage.errors import StorageError
from territoires_gui.storage.listeners import Watched
from territoires_gui.storage.settings import SettingsFile
from territoires_gui.wording import faults, late, notices, translate


class GameReferee(Watched):
    """Subscribers hear whenever its view may have changed."""

    def __init__(
        self, games: OpenGames, settings: SettingsFile, seats: Seats, after: Timer
    ) -> None:
        super().__init__()
        self.games, self.settings = games, settings
        self._seats, self._after = seats, after
        self._serials = count(1)
        self._sittings = WeakKeyDictionary[OpenGame, Sitting]()
        self._sitting: Sitting | None = None
        self._busy = False
        for source in (games, settings, seats):
            source.subscribe(self._changed)
        self._changed()

    def view(self, party: Party) -> views.GameView:
        if self._sitting is None:
            return views.no_game(party)
        return views.view(Scene(party, self._sitting, self.settings.current))

    def take(self, party: Party, intent: to.Intent) -> None:
        """Raises `Declined` or `StorageError`."""
        if isinstance(intent, to.Typing | to.Correcting) and not intent.on:
            # It may have begun in a game that has left the table since.
            for each in self._sittings.values():
                each.note_entering(party, intent)
            self._changed()
            return
        sitting = self._sitting
        if sitting is None:
            raise refuse(translate("game", "No game is open at the table."))
        self._busy = True
        try:
            intent = late_entries.fist(sitting, intent) or intent
            self._do(sitting, party, intent, self._admit(sitting, party, intent))
            late_shields.tell(sitting)
        except Refused as refused:
            raise refuse(faults.refusal(sitting.state, refused)) from None
        finally:
            self._busy = False
            self._changed()

    def ask_before_leaving(self, party: Party, intent: to.Intent, for_good: bool = True) -> None:
        """Raises `Declined`, with a question, if that would drop somebody's entry.

        Sealed bids wait while the table is at Home: only another game drops them for good.
        """
        game = self.games.current or self.games.last
        if game and (sitting := self._sittings.get(game)):
            cautions.before_leaving(sitting, party, intent, for_good)

    def gone(self, party: Party) -> None:
        """Its page no longer holds what it was entering."""
        for sitting in self._sittings.values():
            sitting.gone(party)
        self._changed()

    def play(self, *commands: Command) -> None:
        """One step that the app itself scripts, on the figures as they are. Raises `Refused`."""
        sitting = self._sitting
        assert sitting is not None
        if step := decide(sitting.state, *commands):
            self._record(sitting, sitting.history.then(step), COMPUTER)
        self._changed()

    def _admit(self, sitting: Sitting, party: Party, intent: to.Intent) -> History:
        """Gives the game that its sender had before them."""
        if not sitting.moments.is_due(intent):
            quiet = isinstance(intent, to.ClosePad | to.Typing | to.Correcting | to.Dismiss)
            raise Declined(Reply()) if quiet else refuse(_why_stale(sitting, intent))
        sent = late_entries.sent_at(sitting, intent)
        if why := bar(party, intent, sitting, self.settings.current, sent.state):
            raise refuse(notices.barred(why))
        return sent

    def _do(self, sitting: Sitting, party: Party, intent: to.Intent, sent: History) -> None:
        state = sitting.state
        match intent:
            case to.Undo() if sitting.history.can_undo:
                cautions.before_step(sitting, party, intent, sitting.history.moved(-1).state)
                self._move(sitting, sitting.history.moved(-1), party, "undone")
            case to.Undo() if sitting.before_rematch:
                cautions.before_leaving(sitting, party, intent, for_good=True)
                self.games.take_back(sitting.before_rematch)
            case to.Redo() if sitting.history.can_redo:
                cautions.before_step(sitting, party, intent, sitting.history.moved(+1).state)
                self._move(sitting, sitting.history.moved(+1), party, "redone")
                step = sitting.history.steps[sitting.history.cursor - 1]
                tidings.of_step(sitting, party, state, step)
            case to.GoOn() if state.phase is Phase.FINISHED:
                cautions.before_leaving(sitting, party, intent, for_good=True)
                self._rematch(sitting, party)
            case to.Bidding():
                bidding.take(sitting, party, intent)
                if isinstance(intent, to.Seal):
                    sitting.countdown = None
            case to.CountDown():
                require_phase(state, Phase.AUCTION)
                if not sitting.countdown:
                    self._count_down(sitting, reveals=False)
            case to.UseRealCoins():
                self.settings.change(real_coins=intent.on)
            case to.ShowTotals():
                sitting.shows_totals = intent.on
            case to.Typing() | to.Correcting():
                sitting.note_entering(party, intent)
            case to.Dismiss():
                sitting.notices.dismiss(party, intent.notice)
            case _:
                self._enter(sitting, party, intent, sent)

    def _enter(self, sitting: Sitting, party: Party, intent: to.Intent, sent: History) -> None:
        old, at = sitting.history, late_entries.place(sitting.history, sent)
        if isinstance(intent, to.Write):
            target = cells.target(at.state, intent)
            value = cells.read(intent.typed, target)
            self._play(sitting, party, intent, at, cells.commands(sitting, at.state, intent, value))
            cells.tell(sitting, party, intent, target, value)
        else:
            self._play(sitting, party, intent, at, moves.commands(sitting, at.state, party, intent))
            tidings.of_intent(sitting, party, at.state, intent)
        if sent is not old and sitting.history is not old:
            tidings.of_late_entry(sitting, old, at.cursor, intent)

    def _play(
        self, sitting: Sitting, party: Party, intent: to.Intent, at: History, said: list[Command]
    ) -> None:
        """`at` is the game as it stands, or as it was for an entry that comes late."""
        old = sitting.history
        if not (step := decide(at.state, *said)):
            return
        new = at.then(step)
        if at is not old:
            new = late_entries.played_again(old, at.cursor, new)
        vouched = {
            *sitting.bids.vouched(at.state),
            *((each.seat, each.figure) for each in said if isinstance(each, Confirm)),
        }
        # A figure that a late entry has changed is no longer the one that the table confirmed.
        given = set(cautions.taken_since(old, at.cursor))
        guesses = [
            each
            for each in cautions.taken_since(new, at.cursor)
            if each not in given and (each.seat, each.figure) not in vouched
        ]
        cautions.before_step(sitting, party, intent, new.state, guesses)
        if at is old:
            self._record(sitting, new, party)
        else:
            self._record_late(sitting, new, at.cursor, party)

    def _record(self, sitting: Sitting, history: History, party: Party) -> None:
        before = sitting.state
        self._move(sitting, history, party, "played")
        tidings.of_step(sitting, party, before, history.steps[-1])

    def _record_late(self, sitting: Sitting, history: History, index: int, party: Party) -> None:
        self.games.record(history)
        # Shown as it now stands: the steps since have had their motion and their sound.
        sitting.follow(history, Change("loaded"))
        sitting.authors = {at + (at >= index): each for at, each in sitting.authors.items()}
        sitting.authors[index] = party

    def _move(self, sitting: Sitting, history: History, party: Party, how: How) -> None:
        self.games.record(history)
        sitting.notices.acted(party)
        sitting.follow(history, Change(how, history.cursor - (how != "undone"), party))

    def _rematch(self, sitting: Sitting, party: Party) -> None:
        ended = self.games.current
        assert ended is not None
        kept = ended.path is not None or ended.save_error is not None
        self.games.start(opening(same_table(sitting.state)), saved=kept)
        sitting.before_rematch = None
        assert self._sitting is not None
        self._sitting.before_rematch = ended
        self._sitting.change = Change("played", 0, party)

    def _count_down(self, sitting: Sitting, reveals: bool) -> None:
        started = sitting.countdown = Countdown(next(self._serials), reveals)

        def end() -> None:
            if sitting.countdown is not started:
                return
            sitting.countdown = None
            if reveals and sitting is self._sitting:
                # If a bid must be made again, its bidder has a notice.
                with suppress(Declined, StorageError):
                    self.take(REFEREE, to.GoOn(moment=sitting.moment(to.GoOn.scope)))
            else:
                self._changed()

        self._after(COUNTDOWN_MS, end)

    def _changed(self) -> None:
        sitting = self._sitting = self._follow(self.games.current)
        if self._busy:
            return
        if sitting:
            sitting.attend(self._seats.present, self._seats.away)
            due = self.settings.current.phones_go_on and bidding.reveals_itself(sitting)
            if due and not sitting.countdown:
                self._count_down(sitting, reveals=True)
            elif not due and sitting.countdown and sitting.countdown.reveals:
                sitting.countdown = None
        self._notify()

    def _follow(self, game: OpenGame | None) -> Sitting | None:
        if game is None:
            return None
        sitting = self._sittings.get(game)
        if sitting is None:
            sitting = Sitting(game.game_id, game.history)
            self._sittings[game] = sitting
            if sitting.state.phase is Phase.AUCTION:
                readers = TABLE | sitting.phones()
                sitting.notices.post("bids", readers, notices.bids_not_kept, until_they_act=True)
        elif sitting is not self._sitting or sitting.history is not game.history:
            sitting.follow(game.history, Change("loaded"))
        return sitting


def _why_stale(sitting: Sitting, intent: to.Intent) -> str:
    state = sitting.state
    if not sitting.moments.is_this_game(intent):
        return late.other_game()
    if sitting.moments.is_this_auction(intent):
        return late.bids_revealed() if state.verdict else notices.bids_cancelled()
    if sitting.moments.has_come_back(intent):
        return late.undone()
    return faults.refusal(state, Refused(Reason.STALE))
