"""Deleted games, each in a folder of its own until it is too late to want it back."""

import json
import os
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from territoires_gui.storage import disk, lock
from territoires_gui.storage.errors import Fault, StorageError
from territoires_gui.storage.folder import (
    COMPANIONS,
    SPARE_SUFFIX,
    SUFFIX,
    GameFolder,
    Stamped,
    new_path,
    spare_of,
)

KEPT_DAYS = 30
_DAY_NS = 86_400 * 10**9
# A folder's name has 19 digits, whatever the clock says: from 2001 to 2255.
_FIRST_STAMP, _LAST_STAMP = 10**18, 9 * 10**18
_MAX_BYTES = 1_000_000


class _Stay(NamedTuple):
    """How long a game has been here, in nanoseconds.

    A clock that was put right cannot be told from time passing. Its jump falls between two looks,
    so the longest gap between two looks does not count.
    """

    since: int
    last_look: int
    longest_gap: int

    def seen(self, now: int) -> "_Stay":
        if now < self.since:
            return _Stay(now, now, 0)
        return _Stay(self.since, now, max(self.longest_gap, now - self.last_look))

    @property
    def is_over(self) -> bool:
        return self.last_look - self.since - self.longest_gap > KEPT_DAYS * _DAY_NS


class Trash:
    def __init__(self, folder: GameFolder) -> None:
        self._games = folder.path
        self.path = folder.path.with_name("deleted")
        self._note = self.path.with_suffix(".json")

    def stamped(self) -> list[Stamped]:
        """The last deleted first, each dated by its deletion and named from `path`."""
        return [
            Stamped(stamp, f"{stamp}/{name}", stamp, 0)
            for stamp in self._stamps()
            for name in _games_in(self.path / str(stamp))
        ]

    def put(self, game: Path) -> Path:
        """Gives the game's new place. Raises `StorageError`, and then it has not moved."""
        held = lock.Lock(game)
        if not held.claim():
            raise StorageError(Fault.IN_USE, game)
        try:
            if not _exists(game):
                raise StorageError(Fault.MISSING, game)
            now = min(max(time.time_ns(), _FIRST_STAMP), _LAST_STAMP)
            stamp = max([now, *(last + 1 for last in self._stamps()[:1])])
            return _move(game, self.path / str(stamp) / game.name)
        finally:
            held.release()

    def restore(self, deleted: Path) -> Path:
        """Raises `StorageError`. A game that has taken its name meanwhile keeps it."""
        if not _exists(deleted):
            raise StorageError(Fault.MISSING, deleted)
        home = self._games / deleted.name
        restored = _move(deleted, new_path(self._games) if _exists(home) else home)
        with suppress(OSError):
            deleted.parent.rmdir()
        return restored

    def purge(self) -> None:
        noted, now = self._noted(), time.time_ns()
        stays = {
            str(stamp): noted.get(str(stamp), _Stay(stamp, stamp, 0)).seen(now)
            for stamp in self._stamps()
        }
        for name, stay in stays.items():
            if stay.is_over:
                _empty(self.path / name)
        if stays or noted:
            # If this is lost, games are only kept for longer.
            disk.replace_unflushed(self._note, json.dumps(stays).encode())

    def _noted(self) -> dict[str, _Stay]:
        try:
            noted = json.loads(disk.read(self._note, _MAX_BYTES))
            return {name: _Stay(*map(int, stay)) for name, stay in noted.items()}
        except (StorageError, ValueError, TypeError, AttributeError, OverflowError, RecursionError):
            return {}

    def _stamps(self) -> list[int]:
        ours = (name for name in disk.names(self.path) if re.fullmatch("[1-9][0-9]{18}", name))
        return sorted(map(int, ours), reverse=True)


def _games_in(folder: Path) -> set[str]:
    names = {name.removesuffix(SPARE_SUFFIX) for name in disk.names(folder)}
    return {name for name in names if name.endswith(SUFFIX) and not name.startswith(".")}


def _empty(folder: Path) -> None:
    """Of what was put there. Anything else is somebody's own, and keeps the folder."""
    if len(games := _games_in(folder)) == 1:
        for suffix in (*COMPANIONS, ""):
            disk.remove(folder / f"{min(games)}{suffix}")
    with suppress(OSError):
        folder.rmdir()


def _exists(game: Path) -> bool:
    return os.path.lexists(game) or os.path.lexists(spare_of(game))


def _move(game: Path, target: Path) -> Path:
    disk.make_folder(target.parent)
    if os.path.lexists(game):
        disk.move(game, target)
    else:
        disk.move(spare_of(game), spare_of(target))
    for suffix in COMPANIONS:
        with suppress(StorageError):
            disk.move(Path(f"{game}{suffix}"), Path(f"{target}{suffix}"))
    return target
