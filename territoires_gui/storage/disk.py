"""Reading a file, and replacing one whole or not at all."""

import errno
import os
import re
import stat
import sys
from binascii import crc32
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from territoires_gui.storage.errors import Fault, StorageError

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_CANNOT_FLUSH = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP)
_ACCESS_DENIED, _SHARING_VIOLATION = 5, 32  # Windows' numbers
_DRAFT = re.compile(r"(.+)\.([0-9a-f]{8})[0-9a-f]{8}\.tmp", re.DOTALL)
_LONGEST_STEM = 230  # bytes: a draft's name must fit in 255


def read(path: Path, limit: int) -> bytes:
    """At most one byte over the limit: enough to refuse a huge file without loading it."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        missing = isinstance(error, FileNotFoundError | NotADirectoryError)
        fault = Fault.MISSING if missing else Fault.UNREADABLE
        raise StorageError(fault, path, error.strerror or "") from error


def make_folder(folder: Path) -> None:
    with _writing(folder):
        folder.mkdir(parents=True, exist_ok=True)


def move(source: Path, target: Path) -> None:
    with _writing(source):
        source.rename(target)


def replace(path: Path, data: bytes, *, private: bool = False) -> None:
    """Flushed to the disk before it takes the old content's place.

    A link stays a link. The file keeps its permissions, unless it is to be its owner's alone.
    """
    target = Path(os.path.realpath(path)) if os.path.islink(path) else path  # noqa: PTH114
    old_mode = _mode(target)
    if old_mode is not None and not os.access(target, os.W_OK):
        alone = os.access(target.parent, os.W_OK)
        raise StorageError(Fault.READ_ONLY if alone else Fault.UNWRITABLE, path)
    draft = target.with_name(draft_name(target.name, os.urandom(4).hex()))
    try:
        _write_flushed(draft, data, 0o600 if private else old_mode)
        draft.replace(target)
    except OSError as error:
        remove(draft)
        fault = _fault(error)
        if not os.path.isdir(target.parent):  # noqa: PTH112 - Path's raises where access is denied
            fault = Fault.NO_FOLDER
        elif old_mode is not None and getattr(error, "winerror", None) == _ACCESS_DENIED:
            # The new content was written beside it, so the folder is not the cause.
            fault = Fault.HELD_OPEN
        raise StorageError(fault, path, error.strerror or "") from error
    _flush_names(target.parent)


def replace_unflushed(path: Path, data: bytes) -> None:
    """For a copy that can be done without: it waits for no disk, and a failure keeps the old."""
    # Always the same name, so that the next write clears what a kill left.
    draft = path.with_name(draft_name(path.name, "0" * 8))
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except OSError:
        remove(draft)


def remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def names(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208 - a Path for each of 1,000 files slows the launch
    except OSError:
        return []


def draft_name(name: str, token: str) -> str:
    """It holds its own checksum, so that no name that a person chooses can pass for it."""
    stem = name if len(os.fsencode(name)) <= _LONGEST_STEM else name[: _LONGEST_STEM // 4]
    return f"{stem}.{token}{crc32(os.fsencode(stem + token)):08x}.tmp"


def drafted_for(name: str) -> str | None:
    """The name of the file that this one was to replace, if it is a write of ours."""
    match = _DRAFT.fullmatch(name)
    return match[1] if match and draft_name(match[1], match[2]) == name else None


def _mode(path: Path) -> int | None:
    """None unless there is such a file."""
    try:
        mode = path.stat().st_mode
    except OSError:
        return None
    return stat.S_IMODE(mode) if stat.S_ISREG(mode) else None


def _write_flushed(path: Path, data: bytes, mode: int | None) -> None:
    def create(name: str, flags: int) -> int:
        return os.open(name, flags, 0o666 if mode is None else mode)

    with open(path, "xb", opener=create) as file:
        if mode is not None:
            # Whatever the umask. Some file systems have no permissions.
            with suppress(OSError):
                path.chmod(mode)
        file.write(data)
        file.flush()
        _flush(file.fileno())


def _flush(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, fsync stops at the drive's own cache. A network volume has only fsync.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in _CANNOT_FLUSH:
            raise


def _flush_names(folder: Path) -> None:
    """Else a power cut can bring the old file back. Windows opens no folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(_fault(error), path, error.strerror or "") from error


def _fault(error: OSError) -> Fault:
    if getattr(error, "winerror", None) == _SHARING_VIOLATION:
        return Fault.HELD_OPEN
    return Fault.DISK_FULL if error.errno in _NO_ROOM else Fault.UNWRITABLE
