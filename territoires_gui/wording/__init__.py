"""States, events and refusals as translated sentences.

`translate` is spelled as lupdate expects. Its context names the catalogue in resources/i18n, and
a file uses one context only.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import Literal

from PySide6.QtCore import QLocale, QTranslator

from territoires_gui.paths import resource

Language = Literal["fr", "en"]

_language: ContextVar[Language] = ContextVar("language", default="en")


def language() -> Language:
    return _language.get()


def speak(chosen: Language) -> None:
    _language.set(chosen)


@contextmanager
def speaking(chosen: Language) -> Iterator[None]:
    """For a moment only, as for a phone whose language is not the table's."""
    token = _language.set(chosen)
    try:
        yield
    finally:
        _language.reset(token)


def system_language() -> Language:
    known = (tag[:2] for tag in QLocale.system().uiLanguages() if tag[:2] in ("fr", "en"))
    return "fr" if next(known, "en") == "fr" else "en"


def translate(context: str, text: str, disambiguation: str = "", n: int = -1) -> str:
    return _translated(language(), context, text, disambiguation, n)


@lru_cache(maxsize=2048)
def _translated(spoken: Language, context: str, text: str, disambiguation: str, n: int) -> str:
    found = _catalogue(context, spoken).translate(context, text, disambiguation, n)
    return (found or text).replace("%n", str(n))


@cache
def _catalogue(context: str, spoken: Language) -> QTranslator:
    catalogue = QTranslator()
    catalogue.load(str(resource(f"i18n/{context}_{spoken}.qm")))
    return catalogue
