"""The pairing on disk, for its owner's eyes and for one window at a time."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal

from pydantic import AwareDatetime

from territoires_gui.model.base import Frozen
from territoires_gui.phones.pairing import Pairing
from territoires_gui.referee.claims import Claims
from territoires_gui.storage import disk
from territoires_gui.storage.errors import StorageError
from territoires_gui.storage.lock import Lock

EVENING = timedelta(hours=6)
_MAX_BYTES = 200_000


def now() -> datetime:
    return datetime.now(UTC)


class Table(Frozen):
    pairing: Pairing
    claims: Claims
    began: AwareDatetime  # its evening, which no restart lengthens
    comes_back: bool  # it was started from the menu, and nobody has turned it down since

    @property
    def is_tonight(self) -> bool:
        """A clock that was put back proves nothing."""
        return timedelta() <= now() - self.began < EVENING


class _File(Frozen):
    format: Literal["territoires-phones"] = "territoires-phones"
    version: Literal[3] = 3
    table: Table | None


class PairingFile:
    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / "phones.json"
        self.receipts = data_dir / "phones-receipts.json"
        self.foreign = False  # another window had it when this one asked
        self._lock = Lock(self.path)

    def claim(self) -> bool:
        self.foreign = not self._lock.claim()
        return not self.foreign

    def release(self) -> None:
        self._lock.release()

    def load(self) -> Table | None:
        """One that is spoiled, or of another version, costs only a new scan."""
        try:
            return _File.model_validate_json(disk.read(self.path, _MAX_BYTES)).table
        except (StorageError, ValueError):
            return None

    def save(self, table: Table | None) -> None:
        """Unless it is another window's. Raises `StorageError`."""
        if self.foreign:
            return
        disk.make_folder(self.path.parent)
        # The first claim may have had no folder to put its lock in.
        if not self.claim():
            return
        try:
            data = _File(table=table).model_dump_json(indent=1).encode() + b"\n"
            disk.replace(self.path, data, private=True)
        except StorageError:
            # A code that was withdrawn must not work again after a restart.
            disk.remove(self.path)
            raise
