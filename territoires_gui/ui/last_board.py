"""The board as the last run left it, which a launch draws while the model loads. Disposable."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

_FILE = "cache/last-board.json"
_VIEW_TYPES = Path(__file__).with_name("views") / "fields.js"
_DRAWN = ("screen", "clock", "order", "seats", "lands", "go_on")


class LastBoard(NamedTuple):
    language: str
    view: str  # JSON

    def is_like(self, view: str) -> bool:
        """Whether a tap meant for this board means the same on that one."""
        was, now = json.loads(self.view), json.loads(view)
        return all(was[key] == now[key] for key in _DRAWN)

    def keep(self, data_dir: Path) -> None:
        with suppress(OSError):
            (data_dir / _FILE).parent.mkdir(exist_ok=True)
            (data_dir / _FILE).write_text(json.dumps([*self, self._stamp()]), encoding="utf-8")

    @classmethod
    def take(cls, data_dir: Path) -> "LastBoard | None":
        """It is given once: after a crash it would be out of date, or might be the cause."""
        with suppress(OSError, ValueError, TypeError, RecursionError):
            kept = (data_dir / _FILE).read_bytes()
            (data_dir / _FILE).unlink()
            language, view, stamp = json.loads(kept)
            if (board := cls(language, view))._stamp() == stamp:
                return board
        return None

    def _stamp(self) -> int:
        """Another version of the app may have other views."""
        return crc32(ascii(self).encode(), crc32(_VIEW_TYPES.read_bytes()))
