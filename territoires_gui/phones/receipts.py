"""Which requests of each browser were saved, so that one sent again after a kill counts once."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pydantic import Field

from territoires_gui.model.base import Frozen
from territoires_gui.phones import limits
from territoires_gui.phones.pairing import new_token
from territoires_gui.storage import disk
from territoires_gui.storage.errors import StorageError

_MAX_BYTES = 1_000_000


class _File(Frozen):
    run: str
    step: str  # the game's, as this was written
    saved: Mapping[str, tuple[int, ...]] = Field(default_factory=dict)  # serials, by device
    playing: tuple[str, int] | None = None  # a request that may be saved before this file is


class Receipts:
    """A page sends its unanswered requests again for as long as `run` stays the same."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._now = _File(run=new_token(), step="")
        if path:
            with suppress(StorageError, ValueError):
                self._now = _File.model_validate_json(disk.read(path, _MAX_BYTES))

    @property
    def run(self) -> str:
        return self._now.run

    @property
    def game(self) -> str:
        """The id of the one that was on the table, if any."""
        return self._now.step.partition("/")[0]

    def of(self, device: str) -> tuple[int, ...] | None:
        return self._now.saved.get(device)

    def open(self, step: str) -> None:
        """If the game has moved on behind its back, it vouches for nothing."""
        if step != self._now.step and not (step and self._now.playing):
            self._now = _File(run=new_token(), step=step)
        self.follow(step)

    def know(self, device: str) -> None:
        others = [each for each in self._now.saved.items() if each[0] != device]
        saved = dict([*others[-limits.DEVICES_KEPT :], (device, self.of(device) or ())])
        self._keep(self._now.but(saved=saved))

    def play(self, device: str, serial: int) -> None:
        """Just before the referee takes it. Then call `follow`."""
        self._keep(self._now.but(playing=(device, serial)))

    def follow(self, step: str) -> None:
        saved = dict(self._now.saved)
        if self._now.playing and step != self._now.step:
            device, serial = self._now.playing
            saved[device] = (*saved.get(device, ()), serial)[-limits.REPLIES_KEPT :]
        self._keep(self._now.but(step=step, saved=saved, playing=None))

    def _keep(self, now: _File) -> None:
        if self._path and now != self._now:
            disk.replace_unflushed(self._path, now.model_dump_json().encode())
        self._now = now
