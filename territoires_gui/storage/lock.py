"""One running copy of the app a game.

Older releases lock with Qt's QLockFile, so this does as it does: the lock is a file made only if
there is none, and held open, under `flock` where the system has it. What the file says proves
nothing, since hosts are renamed and process ids come back: the system knows who is alive.
"""

import os
import re
import sys
import weakref
from contextlib import suppress
from pathlib import Path

from territoires_gui.storage import disk
from territoires_gui.storage.errors import StorageError

SUFFIX = ".lock"
_WINDOWS = sys.platform == "win32"  # where an open file cannot be removed or replaced
# A process id and a program's name, or what a crash left of them.
_CONTENT = re.compile(rb"\d+\n.*\n.*\n(.*\n){0,2}|\0*")
_MAX_BYTES = 1000


class Lock:
    def __init__(self, game: Path) -> None:
        self._path = Path(f"{game.absolute()}{SUFFIX}")
        self._descriptor: int | None = None

    def claim(self) -> bool:
        """False if a running copy has the game. Where no lock can be written, there is no rival."""
        if self._descriptor is not None and _is_at(self._path, self._descriptor):
            return True
        self.release()
        _remove_unheld(self._path)
        try:
            descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT | os.O_EXCL, 0o666)
        except OSError:
            # In a read-only folder, a dead lock cannot be cleared either.
            return not (os.path.lexists(self._path) and os.access(self._path.parent, os.W_OK))
        if not (_hold(descriptor) and _is_at(self._path, descriptor)):
            # Another copy took it for dead before we held it.
            os.close(descriptor)
            return False
        self._descriptor = descriptor
        self._let_go = weakref.finalize(self, _let_go, self._path, descriptor)
        with suppress(OSError):
            # Qt reads a process id, a program and a host. It takes no host for its own.
            os.write(descriptor, b"%d\nterritoires\n\n" % os.getpid())
        return True

    def clear_if_dead(self) -> bool:
        """True if nothing is left. A file that only has a lock's name is somebody's own."""
        with suppress(StorageError):
            if _CONTENT.fullmatch(disk.read(self._path, _MAX_BYTES)):
                _remove_unheld(self._path)
        return not os.path.lexists(self._path)

    def release(self) -> None:
        if self._descriptor is not None:
            self._descriptor = None
            self._let_go()


def _hold(descriptor: int) -> bool:
    """False if somebody else does. Windows, a browser and some network volumes have no `flock`."""
    if sys.platform != "win32":
        try:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (ImportError, OSError) as error:
            return not isinstance(error, BlockingIOError)
    return True


def _is_at(path: Path, descriptor: int) -> bool:
    """Not once the folder has vanished, or was put back from a copy."""
    try:
        found = path.stat()
        return _WINDOWS or os.path.samestat(found, os.fstat(descriptor))
    except OSError:
        return False


def _remove_unheld(path: Path) -> None:
    with suppress(OSError):
        descriptor = os.open(path, os.O_RDWR)
        if _hold(descriptor):
            _let_go(path, descriptor)
        else:
            os.close(descriptor)


def _let_go(path: Path, descriptor: int) -> None:
    # Removed while it is held, so that it is never the next holder's file.
    if not _WINDOWS and _is_at(path, descriptor):
        disk.remove(path)
    os.close(descriptor)
    if _WINDOWS:
        disk.remove(path)
