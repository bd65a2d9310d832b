"""Who sits where, and who is present."""

from collections.abc import Callable

from territoires_gui.model.base import Frozen
from territoires_gui.referee.claims import Claims, last_name
from territoires_gui.referee.intents import Intent
from territoires_gui.referee.intents.seats import (
    AnswerSeat,
    AskForSeat,
    ClaimSeat,
    FreeSeat,
    LeaveSeat,
    SeatIntent,
)
from territoires_gui.referee.open_games import OpenGames
from territoires_gui.referee.parties import TABLET, WATCHER, Party, seated
from territoires_gui.referee.replies import Notice, Ready, refuse
from territoires_gui.referee.seat_requests import SeatRequests
from territoires_gui.referee.timer import Timer
from territoires_gui.storage.listeners import Watched
from territoires_gui.wording import notices, translate

# A reload or a hiccup must not bring that player's cover up on the shared screen.
GRACE_MS = 5000


class Unseated(Party):
    """A phone with no seat. To the game it is a watcher like any other."""

    phone: str


class Phone(Frozen):
    """A seat's."""

    taken: bool
    present: bool
    claim: Ready | None  # or the request for it, if it is taken
    free: Ready | None


class Seating(Frozen):
    phones: tuple[Phone, ...]  # by seat
    leave: Ready | None
    unseated: str  # why this phone has lost its seat, or was not given one
    asking: str  # the name whose seat this phone is asking for
    stop_asking: Ready
    # When it changes, what the tablets were entering was forgotten, and each says it again.
    roll_call: int


class Seats(Watched):
    """The transport tells it of each browser that comes and goes, by a name of its choosing."""

    def __init__(self, games: OpenGames, after: Timer) -> None:
        super().__init__()
        self.claims = Claims()
        self._games, self._after = games, after
        self._open = False
        self._here: dict[str, object] = {}  # connected or in their grace, with the latest visit
        self._tablets: set[str] = set()
        self._roll_call = 0
        self._requests = SeatRequests()
        self._gone: Callable[[Party], None] = lambda party: None
        self._followed: tuple[object, list[str]] = None, []  # a game's id, and its names

    @property
    def present(self) -> frozenset[int]:
        """Their phone is connected, or has only just dropped."""
        return frozenset(seat for seat, phone in self._phones().items() if phone in self._here)

    @property
    def away(self) -> frozenset[int]:
        """Their phone came this evening and is offline, so it may hold unsent entries."""
        came = {seat for seat, phone in self._phones().items() if phone in self.claims.came}
        return frozenset(came) - self.present

    @property
    def all_came(self) -> bool:
        """A phone that was paired last week may have to scan again today."""
        return 0 < len(self._follow_names()) == len(self.present | self.away)

    def when_gone(self, forget: Callable[[Party], None]) -> None:
        """It is told of a party whose page no longer holds what it was typing or choosing."""
        self._gone = forget

    def open(self, claims: Claims) -> None:
        """Browsers may join."""
        self._open, self.claims = True, claims
        self._notify()

    def close(self) -> None:
        self._open, self.claims = False, Claims()
        for device in list(self._here):
            self.hang_up(device)
        self._notify()

    def party(self, phone: str) -> Party:
        seats = [seat for seat, each in self._phones().items() if each == phone]
        if seats:
            return seated(seats[0])
        party = Unseated(*WATCHER)
        party.phone = phone
        return party

    def connect(self, device: str, tablet: bool = False) -> None:
        """Its page then says again what it is entering, which may have changed during a cut."""
        self._here[device] = object()
        self.claims = self.claims.welcoming(device)
        if tablet:
            self._tablets.add(device)
        self._forget_entering(device)
        self._notify()

    def drop(self, device: str) -> None:
        """Its line has dropped, and may be back at once."""
        visit = self._here.get(device)

        def give_up() -> None:
            if self._here.get(device) is visit:
                self.hang_up(device)

        self._after(GRACE_MS, give_up)

    def hang_up(self, device: str) -> None:
        if self._here.pop(device, None):
            # A phone's entry is still awaited. A tablet's could not be told from another's.
            if device in self._tablets:
                self._forget_entering(device)
            self._tablets.discard(device)
            self._requests.withdraw(device)
            self._notify()

    def admit(self, party: Party, intent: Intent) -> None:
        """A phone with no seat can only take one. Raises `Declined`."""
        if isinstance(party, Unseated) and not isinstance(intent, SeatIntent):
            self._require_game()
            raise refuse(self._why_unseated(party) or translate("game", "Tap your name first."))

    def take(self, party: Party, intent: SeatIntent) -> None:
        """Raises `Declined`."""
        names, phones = self._follow_names(), self._phones()
        own = party.phone if isinstance(party, Unseated) else None
        if party.seat is not None:
            own = phones.get(party.seat)
        match intent:
            case ClaimSeat(name=name) if own:
                self._claim(party, own, name)
            case AskForSeat(name=name) if own:
                self._ask(party, own, name)
            case AnswerSeat() if party.is_table or party.seat is not None:
                if granted := self._requests.answer(party, self._name_of(party), intent):
                    self._hand_over(granted.name, granted.phone)
            case LeaveSeat() if own:
                self.claims = self.claims.forgetting(own)
            case FreeSeat(name=name) if party.is_table:
                if name in names and (phone := phones.get(names.index(name))):
                    self.claims = self.claims.freeing(name, phone)
            case FreeSeat():
                raise refuse(notices.barred("table_only"))
            case _:
                raise refuse(translate("game", "Only a player’s phone has a seat."))
        self._notify()

    def notices(self, party: Party) -> list[Notice]:
        if not self._open or not (party.is_table or party.seat is not None):
            return []
        return self._requests.notices(party, self._name_of(party))

    def view(self, party: Party) -> Seating | None:
        """None while nothing listens for browsers."""
        if not self._open:
            return None
        taken, present, choosing = self._phones(), self.present, isinstance(party, Unseated)
        return Seating(
            phones=tuple(
                Phone(
                    taken=seat in taken,
                    present=seat in present,
                    claim=(AskForSeat if seat in taken else ClaimSeat)(name=name)
                    if choosing
                    else None,
                    free=FreeSeat(name=name) if party.is_table and seat in taken else None,
                )
                for seat, name in enumerate(self._follow_names())
            ),
            leave=None if party.seat is None else LeaveSeat(),
            unseated=self._why_unseated(party) if isinstance(party, Unseated) else "",
            asking=self._requests.asked_by(party.phone) if isinstance(party, Unseated) else "",
            stop_asking=AskForSeat(name=""),
            roll_call=self._roll_call if party == TABLET else 0,
        )

    def _follow_names(self) -> list[str]:
        """The players', by seat. Each phone stays with a player who was renamed since last time."""
        game, (game_before, before) = self._games.current, self._followed
        game_id = game.game_id if game else None
        names = [player.name for player in game.history.state.setup.players] if game else []
        if game_id == game_before and len(names) == len(before) and names != before:
            self.claims = self.claims.renaming(before, names)
        if (game_id, names) != self._followed:
            self._requests = SeatRequests()
        self._followed = game_id, names
        return names

    def _phones(self) -> dict[int, str]:
        names = self._follow_names()
        phones = enumerate(self.claims.phones_of(names))
        return {seat: phone for seat, phone in phones if phone}

    def _require_game(self) -> None:
        if not self._follow_names():
            raise refuse(translate("game", "No game is open at the table."))

    def _claim(self, party: Party, phone: str, name: str) -> None:
        self._require_game()
        names = self._follow_names()
        seat = names.index(name) if name in names else None
        if party.seat is None and seat is not None and seat not in self._phones():
            self._hand_over(name, phone)
        elif seat is None or seat != party.seat:
            raise refuse(translate("game", "This seat is not free."))

    def _ask(self, party: Party, phone: str, name: str) -> None:
        names = self._follow_names()
        if not name:
            self._requests.withdraw(phone)
        elif party.seat is None and name in names and names.index(name) in self._phones():
            self._requests.ask(name, phone)
        else:
            self._claim(party, phone, name)

    def _hand_over(self, name: str, phone: str) -> None:
        seat = self._follow_names().index(name)
        self._requests.withdraw(phone)
        if old := self._phones().get(seat):
            self.claims = self.claims.freeing(name, old)
            self._gone(seated(seat))
        self.claims = self.claims.forgetting(phone).giving(name, phone).welcoming(phone)

    def _name_of(self, party: Party) -> str:
        return "" if party.seat is None else self._follow_names()[party.seat]

    def _why_unseated(self, party: Unseated) -> str:
        if name := self._requests.declined.get(party.phone):
            return translate("game", "The seat of {name} stays with its phone.").format(name=name)
        if name := last_name(self.claims.freed, party.phone):
            if name in self.claims.seats:
                said = translate("game", "The seat of {name} went to another phone.")
                return said.format(name=name)
            return translate("game", "The table freed the seat of {name}.").format(name=name)
        if self._follow_names() and (name := last_name(self.claims.seats, party.phone)):
            said = translate("game", "{name} is not in this game. The seat is kept for the next.")
            return said.format(name=name)
        return ""

    def _forget_entering(self, device: str) -> None:
        if device in self._tablets:
            # Tablets are one party, so what the others were entering goes with it.
            self._roll_call += 1
            self._gone(TABLET)
        elif (party := self.party(device)).seat is not None:
            self._gone(party)
