"""What is remembered of a browser from one connection to the next."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Literal, TypedDict

from territoires_gui.phones import limits
from territoires_gui.phones.link import Link
from territoires_gui.phones.pairing import Role, digest, new_token
from territoires_gui.phones.receipts import Receipts
from territoires_gui.referee.claims import Claims

Declined = Literal["late", "unreadable"]


class Answer(TypedDict):
    reply: object  # the referee's
    declined: Declined | None  # why it never reached the referee


def declined(why: Declined) -> Answer:
    return {"reply": None, "declined": why}


@dataclass(eq=False)
class Device:
    role: Role
    token: str = field(repr=False)
    language: str = "en"
    link: Link | None = None
    shown: object = None  # the last state sent on that link
    serial: int = 0  # the highest taken
    _answers: dict[int, Answer] = field(default_factory=dict, repr=False)

    @property
    def digest(self) -> str:
        return digest(self.token)

    @property
    def name(self) -> str:
        """A token is worth nothing at another door."""
        return f"{self.role}/{self.digest}"

    def recall(self, saved: tuple[int, ...]) -> None:
        """Its requests that were saved before a restart."""
        self.serial = max(saved, default=0)
        self._answers = {serial: {"reply": None, "declined": None} for serial in saved}

    def once(self, serial: int, act: Callable[[], Answer]) -> Answer:
        """A repeat gets its first answer, and a request that was overtaken is not played."""
        if serial <= self.serial:
            return self._answers.get(serial, declined("late"))
        self.serial = serial
        self._answers[serial] = answer = act()
        if len(self._answers) > limits.REPLIES_KEPT:
            del self._answers[min(self._answers)]
        return answer


class Devices:
    def __init__(self) -> None:
        self._known: dict[tuple[Role, str], Device] = {}  # the last to greet is last

    def __iter__(self) -> Iterator[Device]:
        return iter(list(self._known.values()))

    def on(self, link: Link) -> Device | None:
        return next((device for device in self if device.link is link), None)

    def greet(self, role: Role, token: str, claims: Claims, receipts: Receipts) -> Device:
        """A token that the table did not issue is replaced, so that none is easy to guess."""
        device = self._known.pop((role, token), None)
        if device is None:
            device = Device(role, token)
            if (saved := receipts.of(device.name)) is not None:
                device.recall(saved)
            elif not (role is Role.SEAT and claims.knows(device.digest)):
                device.token = new_token()
        # One that has a claim keeps its token, so it must keep its serial too.
        idle = [each for each in self if not each.link and not claims.knows(each.digest)]
        for each in idle[: -limits.DEVICES_KEPT]:
            del self._known[each.role, each.token]
        self._known[role, device.token] = device
        return device
