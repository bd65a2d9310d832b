"""Hosts the referee for the one page that runs it: JSON both ways, and the browser's timer."""

import gc
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from territoires_gui import wording
from territoires_gui.referee import intents
from territoires_gui.referee.intents.evening import Launch
from territoires_gui.referee.open_games import OpenGames
from territoires_gui.referee.parties import COMPUTER
from territoires_gui.referee.referee import Referee
from territoires_gui.referee.views.evening import Unsaved
from territoires_gui.storage.errors import StorageError
from territoires_gui.storage.folder import GameFolder
from territoires_gui.storage.settings import SettingsFile
from territoires_gui.wording import formats
from territoires_gui.wording.storage import StoreFault, not_stored

if TYPE_CHECKING:
    from territoires_gui.referee.past.export import Exports


class Browser(Protocol):
    """What worker.js hands in."""

    folder: str  # in memory; the worker stores what changes in it before the page hears
    separator: str  # of a CSV file

    def after(self, ms: int, timer: int) -> object: ...
    def day(self, year: int, month: int, day: int, language: str) -> str: ...
    def tenths(self, value: float, language: str) -> str: ...


class _Formats(formats.Formats):
    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    def day(self, day: date, language: wording.Language) -> str:
        return self._browser.day(day.year, day.month, day.day, language)

    def tenths(self, value: float, language: wording.Language) -> str:
        return self._browser.tenths(value, language)


class Host:
    """The page is the referee's computer: it has the files, and there is nobody else."""

    def __init__(self, browser: Browser, exports: "Exports") -> None:
        self._browser, self._numbers = browser, count()
        self._timers: dict[int, Callable[[], None]] = {}
        formats.use(_Formats(browser))
        folder = Path(browser.folder)
        self._referee = Referee(OpenGames(GameFolder(folder)), SettingsFile(folder), self._after)
        self._referee.past.exports = exports

    def speak(self, language: str) -> None:
        wording.speak(wording.preferred([language]))

    def launch(self, on_the_table: str) -> None:
        """A reload comes back to the game that it left, even on its podium."""
        try:
            self._referee.submit(COMPUTER, Launch())
        finally:
            gc.freeze()
            gc.enable()
        if on_the_table and self._referee.games.current is None:
            with suppress(StorageError):  # the launch has told why
                self._referee.games.resume(even_if_over=on_the_table)

    def submit(self, intent: str) -> str:
        return self._referee.submit(COMPUTER, intents.parse(intent)).model_dump_json()

    def ring(self, timer: int) -> None:
        self._timers.pop(timer)()

    def view(self, fault: StoreFault | None = None) -> str:
        view = self._referee.view(COMPUTER)
        if fault and view.evening:
            unsaved = Unsaved(warning=not_stored(fault))
            view = view.but(evening=view.evening.but(unsaved=unsaved))
        return view.model_dump_json()

    def _after(self, ms: int, callback: Callable[[], None]) -> None:
        timer = next(self._numbers)
        self._timers[timer] = callback
        self._browser.after(ms, timer)
