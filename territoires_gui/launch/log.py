"""The log of unexpected exceptions. It says where they were raised, never with what values."""

import logging
import platform
import traceback
from contextlib import closing
from datetime import datetime
from logging.handlers import RotatingFileHandler
from pathlib import Path

import PySide6

from territoires_gui import __version__

MAX_BYTES = 200_000
OLDER_FILES = 2
_DEPTH = 40
_CAUSES = 4
# Their messages name code. Any other may quote a sealed bid or a phone's token.
_DISCREET = (AttributeError, ImportError, NameError)


class _Handler(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        raise OSError("the log cannot be written")


def origin(error: BaseException) -> object:
    """Equal for two occurrences of one fault."""
    frames = list(traceback.walk_tb(error.__traceback__))
    return type(error), *((frame.f_code, line) for frame, line in frames[-1:])


def entry(error: BaseException, times: int) -> str:
    lines = [
        f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}, occurrence {times}, "
        f"Territoires {__version__}, PySide6 {PySide6.__version__}, "
        f"Python {platform.python_version()}, {platform.system()} {platform.release()}\n"
    ]
    for _ in range(_CAUSES):
        lines += traceback.format_tb(error.__traceback__, -_DEPTH)
        lines.append(f"{type(error).__qualname__}{_detail(error)}\n")
        if (cause := error.__cause__ or error.__context__) is None:
            break
        lines.append("which followed:\n")
        error = cause
    return "".join(lines)


def append(path: Path, text: str) -> bool:
    """False if it could not be written. The file is not kept open: other copies rotate it too."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = _Handler(path, "a", MAX_BYTES, OLDER_FILES, "utf-8", errors="backslashreplace")
        with closing(handler):
            handler.emit(logging.makeLogRecord({"msg": text}))
    except OSError:
        return False
    return True


def _detail(error: BaseException) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f": {error.strerror}"
    return f": {error}" if isinstance(error, _DISCREET) else ""
