"""One running copy of the app a game."""

import os
from pathlib import Path

import shiboken6
from PySide6.QtCore import QLockFile

SUFFIX = ".lock"


class Lock:
    def __init__(self, game: Path) -> None:
        self._path = Path(f"{game.absolute()}{SUFFIX}")
        self._held: tuple[QLockFile, os.stat_result] | None = None

    def claim(self) -> bool:
        """False if a running copy has the game. Where no lock can be written, there is no rival."""
        if self._still_ours():
            return True
        self.release()
        self.clear_if_dead()
        file = QLockFile(str(self._path))
        file.setStaleLockTime(0)
        if not file.tryLock(0):
            exists = file.error() == QLockFile.LockError.LockFailedError
            # In a read-only folder, a dead lock cannot be cleared either.
            return not (exists and os.access(self._path.parent, os.W_OK))
        if stat := self._stat():
            self._held = file, stat
        return True

    def clear_if_dead(self) -> bool:
        """True if no lock is left."""
        # Qt's own test trusts the host and process named in the file, so an empty lock or a renamed
        # host would block for ever. Removal asks the system, which refuses while the owner lives.
        return self._stat() is None or QLockFile(str(self._path)).removeStaleLockFile()

    def release(self) -> None:
        if self._held is None:
            return
        file = self._held[0]
        if self._still_ours():
            file.unlock()
        else:
            # Qt unlocks, even from its destructor, by deleting whichever file now has this name.
            shiboken6.invalidate(file)
        self._held = None

    def _still_ours(self) -> bool:
        """Not once the folder has vanished, or was put back from a copy."""
        stat = self._stat()
        return bool(self._held and stat and os.path.samestat(stat, self._held[1]))

    def _stat(self) -> os.stat_result | None:
        try:
            return self._path.stat()
        except OSError:
            return None
