"""A phone asks for a seat that another has. Somebody at the table agrees, and everybody is told."""

import os
from dataclasses import dataclass, field

from territoires_gui.referee.intents.seats import AnswerSeat
from territoires_gui.referee.parties import TABLE, Party
from territoires_gui.referee.replies import Notice, Offer, refuse
from territoires_gui.wording import translate


@dataclass
class Request:
    name: str
    phone: str
    # Drawn at random, so that a yes given before a restart answers no later request.
    id: int = field(default_factory=lambda: -1 - int.from_bytes(os.urandom(3)))
    agreed_by: str | None = None  # a player's name, or "" for a shared screen
    put_away: set[Party] = field(default_factory=set)


class SeatRequests:
    def __init__(self) -> None:
        self._by_name: dict[str, Request] = {}
        self.declined: dict[str, str] = {}  # the name, by phone

    def asked_by(self, phone: str) -> str:
        return next((each.name for each in self._open() if each.phone == phone), "")

    def ask(self, name: str, phone: str) -> None:
        """Raises `Declined`: a yes that was meant for one phone must not go to another."""
        if any(each.name == name and each.phone != phone for each in self._open()):
            raise refuse(translate("game", "Another phone is already asking for this seat."))
        if self.asked_by(phone) != name:
            self.withdraw(phone)
            self._by_name[name] = Request(name, phone)

    def withdraw(self, phone: str) -> None:
        self.declined.pop(phone, None)
        self._by_name.pop(self.asked_by(phone), None)

    def answer(self, party: Party, own_name: str, answer: AnswerSeat) -> Request | None:
        """Gives the request if it is granted by this. Raises `Declined`."""
        request = next((it for it in self._by_name.values() if it.id == answer.request), None)
        if request is None and answer.agreed:
            raise refuse(translate("game", "Nobody is asking for this seat any more."))
        if request is None:
            return None
        if request.agreed_by is None and answer.agreed:
            request.agreed_by, request.put_away = own_name, set(TABLE & {party})
            return request
        if request.agreed_by is None and (party.is_table or own_name == request.name):
            del self._by_name[request.name]
            self.declined[request.phone] = request.name
        elif not answer.agreed:
            request.put_away |= TABLE if party.is_table else {party}
        return None

    def notices(self, party: Party, own_name: str) -> list[Notice]:
        return [
            _notice(each)
            for each in self._by_name.values()
            if party not in each.put_away
            and (
                each.agreed_by is None
                or not own_name
                or own_name not in (each.name, each.agreed_by)
            )
        ]

    def _open(self) -> list[Request]:
        return [each for each in self._by_name.values() if each.agreed_by is None]


def _notice(request: Request) -> Notice:
    no = AnswerSeat(request=request.id, agreed=False)
    if request.agreed_by is None:
        text = translate("game", "A new phone asks for the seat of {name}.")
        yes = Offer(label=translate("game", "Let it in"), intent=no.but(agreed=True))
        return Notice(id=request.id, text=text.format(name=request.name), offer=yes, dismiss=no)
    who = request.agreed_by
    text = (
        translate("game", "{who} let a new phone take the seat of {name}.")
        if who
        else translate("game", "The table let a new phone take the seat of {name}.")
    )
    return Notice(
        id=request.id, text=text.format(name=request.name, who=who), offer=None, dismiss=no
    )
