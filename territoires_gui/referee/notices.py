"""What people are told of each other's doings. A notice lasts until the turn ends at most."""

from collections.abc import Callable, Collection, Hashable
from typing import NamedTuple

from territoires_gui.referee.intents import Intent
from territoires_gui.referee.parties import TABLE, Party

Sentence = Callable[[], str]  # worded for each reader, in their language


class Notice(NamedTuple):
    id: int
    text: Sentence
    readers: frozenset[Party]
    until_they_act: bool
    offer: tuple[Sentence, Intent] | None
    step: int | None  # it goes if that step is undone


class Notices:
    def __init__(self) -> None:
        self._by_topic: dict[Hashable, Notice] = {}
        self._last_id = 0

    def post(
        self,
        topic: Hashable,
        readers: Collection[Party],
        text: Sentence,
        until_they_act: bool = False,
        offer: tuple[Sentence, Intent] | None = None,
        step: int | None = None,
    ) -> None:
        """In place of any on the same topic."""
        self._last_id += 1
        self.withdraw(topic)
        self._by_topic[topic] = Notice(
            self._last_id, text, frozenset(readers), until_they_act, offer, step
        )

    def withdraw(self, topic: Hashable) -> None:
        self._by_topic.pop(topic, None)

    def withdraw_about(self, step: int) -> None:
        self._by_topic = {key: each for key, each in self._by_topic.items() if each.step != step}

    def waved_away(self, topic: Hashable) -> bool:
        """Whether the shared screens have dismissed it."""
        return topic in self._by_topic and TABLE.isdisjoint(self._by_topic[topic].readers)

    def read_by(self, party: Party) -> list[Notice]:
        return [notice for notice in self._by_topic.values() if party in notice.readers]

    def dismiss(self, party: Party, notice_id: int) -> None:
        self._drop(party, lambda notice: notice.id == notice_id)

    def acted(self, party: Party) -> None:
        self._drop(party, lambda notice: notice.until_they_act)

    def outdate(self) -> None:
        """All go, but what a player must still learn on their own phone."""
        self._by_topic = {
            topic: notice._replace(readers=frozenset(r for r in notice.readers if r.role == "seat"))
            for topic, notice in self._by_topic.items()
            if notice.until_they_act
        }

    def clear(self) -> None:
        self._by_topic.clear()

    def _drop(self, party: Party, matches: Callable[[Notice], bool]) -> None:
        for topic, notice in self._by_topic.items():
            if matches(notice):
                gone = TABLE if party.is_table else {party}
                self._by_topic[topic] = notice._replace(readers=notice.readers - gone)
