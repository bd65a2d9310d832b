"""What the shared screens must read or answer, whether a game is open or not."""

from collections.abc import Hashable, Sequence
from itertools import count
from typing import NamedTuple

from territoires_gui.model.base import Frozen
from territoires_gui.referee.intents import Intent
from territoires_gui.referee.intents.evening import CloseAlert
from territoires_gui.referee.notices import Sentence
from territoires_gui.referee.parties import TABLE, Party
from territoires_gui.referee.replies import Offer, Ready
from territoires_gui.storage.listeners import Watched

Offers = Sequence[tuple[Sentence, Intent]]


class Alert(Frozen):
    """Send `close` however it is left, before the intent of any offer."""

    id: int
    title: str
    text: str
    offers: tuple[Offer, ...]  # two at most; the first is the gold one
    close: Ready


class _Posted(NamedTuple):
    id: int
    title: Sentence
    text: Sentence
    offers: Offers
    readers: frozenset[Party]


class Alerts(Watched):
    def __init__(self) -> None:
        super().__init__()
        self._ids = count(1)
        self._by_topic: dict[Hashable, _Posted] = {}

    def post(
        self,
        topic: Hashable,
        title: Sentence,
        text: Sentence,
        offers: Offers = (),
        only: Party | None = None,
    ) -> None:
        """In place of any on the same topic. One that names a path is for the computer `only`."""
        readers = TABLE & {only} if only else TABLE
        self._by_topic[topic] = _Posted(next(self._ids), title, text, offers, readers)
        self._notify()

    def withdraw(self, topic: Hashable) -> None:
        if self._by_topic.pop(topic, None):
            self._notify()

    def close(self, party: Party, alert: int) -> None:
        for topic, posted in list(self._by_topic.items()):
            if posted.id == alert and party in posted.readers:
                self.withdraw(topic)

    def view(self, party: Party) -> tuple[Alert, ...]:
        return tuple(
            Alert(
                id=each.id,
                title=each.title(),
                text=each.text(),
                offers=tuple(Offer(label=label(), intent=intent) for label, intent in each.offers),
                close=CloseAlert(alert=each.id),
            )
            for each in self._by_topic.values()
            if party in each.readers
        )
