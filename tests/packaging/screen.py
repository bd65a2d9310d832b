"""A built app cannot be asked where its controls are: its twin, in this process, tells."""

import struct
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from PySide6.QtGui import QImage

from tests.xserver import xdotool, xvfb

_AT_REST_SECONDS = 3  # longer than any guard against a double tap, or any pause in a reveal


def eventually(check, seconds=180):
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.2)
    return found


def _is_working(pid):
    """Whether a thread of that process is running, or waiting for its turn or for the disk."""
    with suppress(OSError):  # one has just ended
        stats = (path.read_text() for path in Path(f"/proc/{pid}").glob("task/*/stat"))
        return any(stat.rpartition(") ")[2][0] in "RD" for stat in stats)
    return True


def duel(twin):
    """The gestures by which seat 1 takes Africa with 3 coins against 2. The twin makes them."""
    gestures = []
    for seat in (0, 1):
        ends = f"pawn.{seat}", "land.africa"
        gestures.append([twin.centre(name) for name in ends])
        twin.drag(*ends)
    # With real coins, since no twin is dealt the same private pad. The self-test seals bids.
    for name in ("goOn", "realCoins", "fist.0.2", "fist.1.3"):
        twin.pass_time()
        twin.settle()
        gestures.append([twin.centre(name)])
        twin.tap(name)
    twin.count_out()
    return gestures


@contextmanager
def screen(folder, width, height):
    with xvfb(width, height, "-nocursor", "-fbdir", folder) as env:
        yield Screen(env, folder / "Xvfb_screen0", width, height)


class Screen:
    def __init__(self, env, dump, width, height):
        self.env, self._dump, self._size = env, dump, (width, height)

    def xdotool(self, *arguments):
        return xdotool(self.env, *arguments).strip()

    def pixels(self):
        """They follow the header and the colour table of an XWD file."""
        dump = self._dump.read_bytes()
        header, *_, colours = struct.unpack_from(">20I", dump)
        return dump[header + 12 * colours :]

    def save(self, path):
        path.parent.mkdir(parents=True, exist_ok=True)
        pixels = self.pixels()
        assert QImage(pixels, *self._size, QImage.Format.Format_RGB32).save(str(path))

    def rest(self, pid=None):
        """Until nothing moves. On a busy machine, only its `pid` tells a slow app from one idle."""
        seen, since = None, 0

        def still():
            nonlocal seen, since
            if (now := self.pixels()) != seen or (pid and _is_working(pid)):
                seen, since = now, time.monotonic()
            return time.monotonic() - since > _AT_REST_SECONDS

        eventually(still)

    def make(self, gesture, scale=1, pid=None):
        """A click on one point, or a drag between two."""
        start, *end = ((point * scale).toTuple() for point in gesture)
        self.xdotool("mousemove", *start)
        self.rest(pid)
        before = self.pixels()
        way = ("mousemove_relative", 30, 30, "sleep", 0.2, "mousemove", *end[0]) if end else ()
        self.xdotool("mousedown", 1, *way, "sleep", 0.2 if end else 0, "mouseup", 1)
        eventually(lambda: self.pixels() != before)
