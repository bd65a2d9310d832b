"""Launch time and memory, seen from outside the process: by the X server's own pixels."""

import mmap
import re
import struct
import subprocess
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tests.benchmarks import clock
from tests.xserver import xdotool

CARD = bytes.fromhex("c0dce8")
# On a 1080p screen. Qt shows a frame whole or not at all.
PERSIA, FIRST_HAND = (1400, 640), (1486, 936)
PATIENCE = 60


class Launch(NamedTuple):
    map: float
    board: float
    saved: float  # the tap made on that board
    memory: float


class Screen:
    def __init__(self, folder):
        self.folder = folder
        with (folder / "Xvfb_screen0").open("rb") as file:
            self._memory = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        self._header = struct.unpack(">25I", self._memory[:100])  # the XWD file format

    def pixel(self, spot):
        """Blue, green and red."""
        header = self._header
        at = header[0] + 12 * header[19] + spot[1] * header[12] + spot[0] * 4
        return self._memory[at : at + 3]

    def shows_map(self):
        return self.pixel(PERSIA)[2] > 128

    def shows_board(self):
        return self.pixel(FIRST_HAND) == CARD


def wait_for(condition):
    deadline = time.perf_counter() + PATIENCE
    while not condition():
        if time.perf_counter() > deadline:
            raise TimeoutError("the window never came, or never went")
        time.sleep(0.001)


def mib(process="self", figure="VmHWM"):
    status = Path(f"/proc/{process}/status").read_text()
    return int(re.search(rf"{figure}:\s+(\d+)", status)[1]) / 1024


def launch(command, env, screen, data_dir, first):
    """With a `data_dir` it is the app, whose first hand is tapped the moment that it is seen."""
    wait_for(lambda: not screen.shows_board() and not screen.shows_map())
    hand = subprocess.Popen(["xdotool", "-"], env=env, stdin=subprocess.PIPE, text=True, bufsize=1)
    save = data_dir and last_played(data_dir)
    written = save and save.stat().st_mtime_ns
    time.sleep(0.3)
    started, times = clock.start_of_a_process(), []
    with hand, subprocess.Popen(list(map(str, command)), env=env, cwd=screen.folder) as process:
        try:
            for shown in (screen.shows_map, screen.shows_board):
                wait_for(shown)
                times.append(clock.now(process.pid) - started)
            if data_dir:
                time.sleep(first)  # with no last board to draw, its buttons wait as any new ones do
                print("mousemove", *FIRST_HAND, "click 1", file=hand.stdin)
                wait_for(lambda: save.stat().st_mtime_ns != written)
            times.append(clock.now(process.pid) - started)
            time.sleep(0.3)
            found = Launch(*times, mib(process.pid))
            if data_dir:
                xdotool(env, "mousemove", 0, 0)  # it is drawn, and lights what it lies on
                xdotool(env, "search", "--onlyvisible", "--pid", process.pid, "windowfocus")
                xdotool(env, "sleep", 0.2, "key", "ctrl+z", "sleep", 0.3, "key", "ctrl+q")
                process.wait(PATIENCE)
            return found
        finally:
            process.terminate()


def last_played(data_dir):
    return max(data_dir.glob("games/*.territoires"), key=lambda path: path.stat().st_mtime_ns)


def compare(commands, env, folder, rounds):
    """The first launch, which fills the caches, and the median of the rest. Rounds interleave."""
    screen, found = Screen(folder), {name: [] for name in commands}
    for round in range(rounds + 1):
        for name, command in commands.items():
            data_dir = command[-1] if "--data-dir" in command else None
            found[name].append(launch(command, env, screen, data_dir, round == 0))
    usual = {
        name: Launch(*map(median, zip(*runs[1:], strict=True))) for name, runs in found.items()
    }
    return {name: runs[0] for name, runs in found.items()}, usual
