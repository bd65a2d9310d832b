"""States, events and refusals as translated sentences.

`translate` is spelled as lupdate expects. The context is always "game", in QML too, so that a
sentence is translated once.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations

from territoires_gui.paths import resource

Language = str  # the name of a catalogue in resources/i18n

_language: ContextVar[Language] = ContextVar("language", default="en")


@cache
def languages() -> tuple[Language, ...]:
    return tuple(sorted(path.stem for path in resource("i18n").glob("*.mo")))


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


def preferred(tags: Iterable[str]) -> Language:
    """The first that we speak of tags such as "fr-CA", else English."""
    codes = (tag.replace("_", "-").partition("-")[0].lower() for tag in tags)
    return next((code for code in codes if code in languages()), "en")


def translate(context: str, text: str, disambiguation: str = "", n: int | None = None) -> str:
    return _translated(language(), text, disambiguation, n)


@lru_cache(maxsize=2048)
def _translated(spoken: Language, text: str, sense: str, n: int | None) -> str:
    catalogue = _catalogue(spoken)
    if n is None:
        return catalogue.pgettext(sense, text) if sense else catalogue.gettext(text)
    forms = (text, text, abs(n))
    said = catalogue.npgettext(sense, *forms) if sense else catalogue.ngettext(*forms)
    return said.replace("%n", str(n))


@cache
def _catalogue(spoken: Language) -> NullTranslations:
    try:
        with resource(f"i18n/{spoken}.mo").open("rb") as file:
            return GNUTranslations(file)
    except OSError:
        return NullTranslations()
