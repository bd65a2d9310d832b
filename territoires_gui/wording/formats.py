"""Dates and decimals. Only the host knows a locale's ways, so it hands them in."""

from contextvars import ContextVar
from datetime import date

from territoires_gui.wording import Language, language


class Formats:
    """What reads rightly in any language. A host overrides what it knows better."""

    def day(self, day: date, language: Language) -> str:
        return day.isoformat()

    def tenths(self, value: float, language: Language) -> str:
        return f"{value:.1f}"


_handed_in: ContextVar[Formats | None] = ContextVar("formats", default=None)


def use(formats: Formats | None) -> None:
    _handed_in.set(formats)


def day(which: date) -> str:
    return (_handed_in.get() or Formats()).day(which, language())


def tenths(value: float) -> str:
    return (_handed_in.get() or Formats()).tenths(value, language()).replace("-", "−")
