"""Telling one screen why a file could not be opened or written."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from territoires_gui.referee.alerts import Alerts
from territoires_gui.referee.notices import Sentence
from territoires_gui.referee.parties import COMPUTER, Party
from territoires_gui.storage.errors import StorageError
from territoires_gui.wording import translate
from territoires_gui.wording.storage import explained

_MOST_TOLD = 20  # a backup may hold thousands


def explained_to(party: Party, error: StorageError) -> str:
    """Another device learns the file's name, but not where the computer keeps it."""
    if party != COMPUTER and error.path:
        error = error.at(Path(error.path.name))
    return explained(error)


def tell(alerts: Alerts, party: Party, title: Sentence, errors: Sequence[StorageError]) -> None:
    def causes() -> str:
        return "\n\n".join(explained_to(party, error) for error in errors[:_MOST_TOLD])

    alerts.post(("past", party, causes()), title, causes, only=party)


@contextmanager
def or_tell(alerts: Alerts, party: Party, title: Sentence) -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        tell(alerts, party, title, [error])


def cannot_be_opened() -> str:
    return translate("game", "This file cannot be opened")


def page_is_closed() -> str:
    return translate("game", "That page has been closed.")


def renames_unread() -> str:
    return translate("game", "The renamed players could not be read")
