"""Names as people type them."""

import unicodedata
from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated

from pydantic import AfterValidator

MAX_NAME = 20
# Accents and joiners do not count as characters, but cannot pile up without end.
MAX_CODE_POINTS = 6 * MAX_NAME
_JOINERS = "\u200c\u200d"


class NameFault(StrEnum):
    EMPTY = "empty"
    TOO_LONG = "too_long"
    DUPLICATE = "duplicate"


def tidy(text: str) -> str:
    """Trimmed, with single spaces, composed accents and no control characters."""
    kept = "".join(
        char
        for char in text
        if char.isspace()
        or char in _JOINERS
        or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    return unicodedata.normalize("NFC", " ".join(kept.split()))


def person(name: str) -> str:
    """Equal for names that differ only in case or spaces."""
    return "".join(tidy(name).casefold().split())


def fault(name: str, others: Sequence[str] = ()) -> NameFault | None:
    name = tidy(name)
    length = sum(unicodedata.category(char) not in ("Mn", "Mc", "Me", "Cf") for char in name)
    if length == 0:
        return NameFault.EMPTY
    if length > MAX_NAME or len(name) > MAX_CODE_POINTS:
        return NameFault.TOO_LONG
    if person(name) in map(person, others):
        return NameFault.DUPLICATE
    return None


def _checked(name: str) -> str:
    if fault(name):
        raise ValueError(f"a name has 1 to {MAX_NAME} characters")
    return tidy(name)


Name = Annotated[str, AfterValidator(_checked)]
