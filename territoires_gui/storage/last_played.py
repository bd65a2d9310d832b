"""Which game a launch comes back to. The files' own dates cannot tell: sync tools set them."""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from territoires_gui.storage import disk
from territoires_gui.storage.errors import StorageError
from territoires_gui.storage.exchange import rescue_spare
from territoires_gui.storage.folder import GameFolder, spare_of
from territoires_gui.storage.format import MAX_BYTES
from territoires_gui.storage.versions import Version, latest, versions

_MAX_BYTES = 10_000
_COARSE_CLOCK_NS = 2 * 10**9  # some file systems date files to two seconds


class Found(NamedTuple):
    path: Path
    diverged: bool = False  # another version took another course


class LastPlayed:
    def __init__(self, folder: GameFolder) -> None:
        self._folder = folder
        self._note = folder.path.with_name("last-played.json")

    def remember(self, path: Path, game_id: str, undecided: bool) -> None:
        """Unless `undecided`, the versions already here were passed over, and stay so."""
        since = 0 if undecided else time.time_ns() - _COARSE_CLOCK_NS
        recent = [] if undecided else [f for f in self._folder.stamped() if f.touched >= since]
        note = {
            "file": path.name,
            "id": game_id,
            "since": since,
            "seen": [[file.name, file.touched] for file in recent[:20]],
        }
        disk.replace_unflushed(self._note, json.dumps(note).encode())

    def find(self) -> Found | None:
        """The game last played here, or what became of it. With no note, the newest file's."""
        files = self._folder.stamped()
        match self._read_note():
            case {"file": str(name), "id": str(game_id), "since": int(since), "seen": list(seen)}:
                here = any(file.name == name for file in files)
                rivals = [
                    f for f in files if f.touched >= since and [f.name, f.touched] not in seen
                ]
            case _ if files:
                name, here, rivals = files[0].name, True, files
                game_id = ""
            case _:
                return None
        ours = self._folder.path / name
        replaced = here and _differs_from_spare(ours)
        # What was played here may then be in any file.
        rivals = files if replaced else rivals
        paths = [self._folder.path / file.name for file in rivals if file.name != name]
        if replaced and (rescued := rescue_spare(self._folder, ours)):
            # That is what was played here, and the file in its place is one more rival.
            return self._latest(rescued, game_id, [ours, *paths])
        if not here:
            return self._latest(None, game_id, paths)
        return self._latest(ours, game_id, paths) if paths else Found(ours)

    def _latest(self, ours: Path | None, game_id: str, rivals: list[Path]) -> Found | None:
        mine: list[Version] = []
        if ours:
            try:
                mine.append(Version(ours, self._folder.peek(ours)))
            except StorageError:
                # Opening it recovers it, or says what is wrong with it.
                return Found(ours)
            game_id = mine[0].save.game_id
        found = latest([*mine, *versions(self._folder, game_id, rivals)])
        return Found(found[0].path, len(found) > 1) if found else None

    def _read_note(self) -> object:
        try:
            return json.loads(disk.read(self._note, _MAX_BYTES))
        except (StorageError, ValueError, RecursionError):
            return None


def _differs_from_spare(path: Path) -> bool:
    with suppress(StorageError):
        return disk.read(path, MAX_BYTES) != disk.read(spare_of(path), MAX_BYTES)
    return False
