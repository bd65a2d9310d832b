"""Whose phone is whose. A phone is known by a name that its transport gives it."""

from collections.abc import Mapping, Sequence

from pydantic import Field

from territoires_gui.model.base import Frozen
from territoires_gui.model.names import person

NAMES_KEPT = 64


class Claims(Frozen):
    # A phone by player's name, oldest first. A renamed player's phone answers to both names.
    seats: Mapping[str, str] = Field(default_factory=dict, repr=False)
    # The same for seats that were taken back, to tell their phones whenever they wake.
    freed: Mapping[str, str] = Field(default_factory=dict, repr=False)
    # Those of `seats` that have been at the table this evening.
    came: frozenset[str] = Field(default=frozenset(), repr=False)

    def knows(self, phone: str) -> bool:
        return phone in self.seats.values() or phone in self.freed.values()

    def phones_of(self, names: Sequence[str]) -> list[str | None]:
        """Each player's phone. One that answers to two of them sits as its later name."""
        playing = [person(name) for name in names]
        by_phone = {
            phone: person(name) for name, phone in self.seats.items() if person(name) in playing
        }
        by_person = {who: phone for phone, who in by_phone.items()}
        return [by_person.get(who) for who in playing]

    def giving(self, name: str, phone: str) -> "Claims":
        """It keeps the names that it had."""
        return self.but(seats=_with(self.seats, name, phone))

    def welcoming(self, phone: str) -> "Claims":
        return self.but(came=(self.came | {phone}).intersection(self.seats.values()))

    def forgetting(self, phone: str) -> "Claims":
        seats, freed = _without(self.seats, phone), _without(self.freed, phone)
        return self.but(seats=seats, freed=freed, came=self.came - {phone})

    def freeing(self, name: str, phone: str) -> "Claims":
        return self.forgetting(phone).but(freed=_with(self.freed, name, phone))

    def renaming(self, before: Sequence[str], after: Sequence[str]) -> "Claims":
        """The same seats, under other names: each phone stays with its seat."""
        claims = self
        for phone, old, new in zip(self.phones_of(before), before, after, strict=True):
            if phone and old != new:
                claims = claims.giving(new, phone)
        return claims

    def on_another_evening(self) -> "Claims":
        return self.but(came=frozenset())


def last_name(phones: Mapping[str, str], phone: str) -> str | None:
    return {each: name for name, each in phones.items()}.get(phone)


def _with(phones: Mapping[str, str], name: str, phone: str) -> dict[str, str]:
    others = [(who, each) for who, each in phones.items() if person(who) != person(name)]
    return dict([*others, (name, phone)][-NAMES_KEPT:])


def _without(phones: Mapping[str, str], phone: str) -> dict[str, str]:
    return {name: each for name, each in phones.items() if each != phone}
