"""What a person means about who sits where. A name stays good from one game to the next."""

from typing import Literal

from territoires_gui.referee.intents.base import Intent, Scope


class SeatIntent(Intent):
    scope = Scope.EVENING


class ClaimSeat(SeatIntent):
    type: Literal["claim_seat"] = "claim_seat"
    name: str


class AskForSeat(SeatIntent):
    """One that another phone has. With no name, this phone asks no longer."""

    type: Literal["ask_for_seat"] = "ask_for_seat"
    name: str


class AnswerSeat(SeatIntent):
    """Agrees to a request, or puts it away, or the news of it."""

    type: Literal["answer_seat"] = "answer_seat"
    request: int
    agreed: bool


class LeaveSeat(SeatIntent):
    type: Literal["leave_seat"] = "leave_seat"


class FreeSeat(SeatIntent):
    """A shared screen takes a seat back from its phone."""

    type: Literal["free_seat"] = "free_seat"
    name: str
