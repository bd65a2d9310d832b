"""The folder of games, and one open game in it."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, date, datetime
from pathlib import Path

from territoires_gui.model.history import History
from territoires_gui.storage import disk, lock
from territoires_gui.storage.errors import Fault, StorageError
from territoires_gui.storage.format import MAX_BYTES, Codec, Save, has_ended

SUFFIX = ".territoires"
SPARE_SUFFIX = ".spare"
# A newer file is not among them: its spare would take the game back in time.
_RECOVERABLE = (Fault.DAMAGED, Fault.FOREIGN, Fault.TOO_LARGE, Fault.TOO_MANY_STEPS)


class GameFolder:
    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / "games"

    def latest(self) -> Path | None:
        dated = self._dated()
        return self.path / max(dated)[1] if dated else None

    def paths(self) -> list[Path]:
        """Newest first."""
        return [path for path, _ in self.stamped()]

    def stamped(self) -> list[tuple[Path, int]]:
        """Newest first, each with a stamp that changes when it does."""
        return [(self.path / name, stamp) for stamp, name in sorted(self._dated(), reverse=True)]

    def has_ended(self, path: Path) -> bool:
        """A quick look. When it says no, only `open` can tell."""
        try:
            return has_ended(disk.read(path, MAX_BYTES))
        except StorageError:
            return False

    def can_recover(self, error: StorageError) -> bool:
        """Whether `open` has a spare to try for the file that `peek` refused."""
        return bool(error.fault in _RECOVERABLE and error.path and _spare(error.path).exists())

    def create(self) -> "GameFile":
        """Nothing is written, and there is no `history`, until the first `save`."""
        return GameFile(self.path, new_path(self.path))

    def open(self, path: Path) -> "GameFile":
        """Raises `StorageError`. A game that this process has open is in use too."""
        file = GameFile(self.path, path)
        try:
            file._load()
        except StorageError:
            file.close()
            raise
        return file

    def peek(self, path: Path) -> Save:
        """A game to list or review: no lock, no recovery, no write. Raises `StorageError`."""
        with _blaming(path):
            return Codec().decode(disk.read(path, MAX_BYTES))

    def _dated(self) -> list[tuple[int, str]]:
        dated = []
        with suppress(OSError), os.scandir(self.path) as entries:
            for entry in entries:
                # macOS puts "._" twins beside files on foreign volumes.
                if entry.name.endswith(SUFFIX) and not entry.name.startswith("."):
                    with suppress(OSError):
                        if entry.is_file():
                            dated.append((entry.stat().st_mtime_ns, entry.name))
        return dated


class GameFile:
    """It replaces only what it read or wrote itself: otherwise `path` moves to a new name."""

    history: History  # as opened or last saved

    def __init__(self, folder: Path, path: Path) -> None:
        self.path = path
        self.game_id = os.urandom(16).hex()
        self.recovered_from: StorageError | None = None
        self._folder = folder
        self._created = datetime.now(UTC)
        self._codec = Codec()
        self._lock = lock.Lock(path)
        self._on_disk: bytes | None = None
        self._used_spare: Path | None = None
        self._swept = False

    def as_of_now(self, history: History) -> Save:
        return Save(self.game_id, self._created, datetime.now(UTC), history)

    def save(self, history: History) -> None:
        """Raises `StorageError`, and then the old file is whole."""
        with _blaming(self.path):
            data = self._codec.encode(self.as_of_now(history))
        disk.make_folder(self.path.parent)
        if not (self._lock.claim() and self._is_as_we_left_it()):
            self._move_aside()
            disk.make_folder(self._folder)
            self._lock.claim()
        if not self._swept:
            self._swept = True
            _sweep(self._folder, self.path)
        disk.replace(self.path, data)
        self.history, self._on_disk = history, data
        with suppress(OSError):
            # The system's own stamp is too coarse to order two games saved in a row.
            os.utime(self.path, ns=(time.time_ns(),) * 2)
        disk.replace_unflushed(_spare(self.path), data)
        if self._used_spare:
            disk.remove(self._used_spare)
            self._used_spare = None

    def close(self) -> None:
        self._lock.release()

    def _load(self) -> None:
        if not self._lock.claim():
            raise StorageError(Fault.IN_USE, self.path)
        try:
            self._read(self.path)
        except StorageError as error:
            if error.fault not in _RECOVERABLE:
                raise
            try:
                self._read(_spare(self.path))
            except StorageError:
                raise error from None
            self.recovered_from, self._used_spare = error, _spare(self.path)
            # Saving finds the damaged file in its way. If it fails, the spare is still there.
            with suppress(StorageError):
                self.save(self.history)

    def _read(self, path: Path) -> None:
        data = disk.read(path, MAX_BYTES)
        with _blaming(path):
            save = self._codec.decode(data)
        self.game_id, self._created, self.history = save.game_id, save.created, save.history
        self._on_disk = data

    def _is_as_we_left_it(self) -> bool:
        try:
            return disk.read(self.path, len(self._on_disk or b"")) == self._on_disk
        except StorageError as error:
            if error.fault is Fault.MISSING:
                return True
            # A scanner or a sync tool may have it for a moment: the next save tries again.
            raise StorageError(Fault.UNWRITABLE, self.path, error.detail) from error

    def _move_aside(self) -> None:
        self._lock.release()
        self.path = new_path(self._folder)
        self._lock = lock.Lock(self.path)
        self._on_disk = None


def new_path(folder: Path) -> Path:
    return folder / f"{date.today()}-{os.urandom(6).hex()}{SUFFIX}"


def _spare(path: Path) -> Path:
    return path.with_name(path.name + SPARE_SUFFIX)


def _sweep(folder: Path, ours: Path) -> None:
    """Remove the locks and the unfinished writes that killed copies of the app left."""
    for name in disk.names(folder):
        if name.endswith(SUFFIX + lock.SUFFIX):
            lock.Lock(folder / name.removesuffix(lock.SUFFIX)).clear_if_dead()
        elif target := disk.temporary_for(name):
            game = folder / target.removesuffix(SPARE_SUFFIX)
            if game.suffix == SUFFIX and (game == ours or lock.Lock(game).clear_if_dead()):
                disk.remove(folder / name)


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """The format knows bytes, not where they are kept."""
    try:
        yield
    except StorageError as error:
        raise StorageError(error.fault, path, error.detail) from error
