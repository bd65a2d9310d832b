"""Launch time and memory, seen from outside the process: by the X server's own pixels."""

import mmap
import re
import struct
import subprocess
import time
from pathlib import Path
from statistics import mean

GOLD = bytes.fromhex("4ab0e2")
# Inside the gold button of a 1080p board, beside its label. Qt shows a frame whole or not at all.
SPOT = (1560, 1045)
PATIENCE = 30


class Screen:
    def __init__(self, folder):
        with (folder / "Xvfb_screen0").open("rb") as file:
            self._memory = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        header = struct.unpack(">25I", self._memory[:100])  # the XWD file format
        self._at = header[0] + 12 * header[19] + SPOT[1] * header[12] + SPOT[0] * 4

    def wait_for_gold(self, gold):
        deadline = time.perf_counter() + PATIENCE
        while (self._memory[self._at : self._at + 3] == GOLD) != gold:
            if time.perf_counter() > deadline:
                raise TimeoutError("the window never came, or never went")
            time.sleep(0.001)


def peak_mib(process="self"):
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process}/status").read_text())[1]) / 1024


def launch(command, env, screen, folder):
    """Milliseconds to the first frame, and peak memory."""
    screen.wait_for_gold(False)
    started = time.perf_counter()
    with subprocess.Popen(list(map(str, command)), env=env, cwd=folder) as process:
        try:
            screen.wait_for_gold(True)
            elapsed = time.perf_counter() - started
            time.sleep(0.3)
            return elapsed * 1000, peak_mib(process.pid)
        finally:
            process.terminate()


def compare(commands, env, folder, rounds):
    """Means by name. Rounds interleave the commands, and a first one warms the disk cache."""
    screen, found = Screen(folder), {name: [] for name in commands}
    for _ in range(rounds + 1):
        for name, command in commands.items():
            found[name].append(launch(command, env, screen, folder))
    return {name: tuple(map(mean, zip(*runs[1:], strict=True))) for name, runs in found.items()}
