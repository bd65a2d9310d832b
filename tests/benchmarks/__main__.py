"""Measures the app beside a bare PySide6 window, in one run. Linux, with Xvfb."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from random import Random

from territoires_gui.rules.demo import demo
from territoires_gui.storage.folder import GameFolder
from tests.benchmarks import clock, launches
from tests.benchmarks.past_games import evening, shelf
from tests.benchmarks.timing import HD, REST_MS, UHD
from tests.storage.samples import saved
from tests.xserver import xvfb

ROOT = Path(__file__).parents[2]
FOLDER_BUILD = ROOT / "dist" / "territoires" / "territoires"
APP = [sys.executable, "-m", "territoires_gui"]
BARE = [sys.executable, Path(__file__).with_name("bare.py"), *HD]
ROUNDS = 9
FRAME_MS = 1000 / 60


def row(what, value, against, unit="ms", limit=None):
    ratio = value / against
    verdict = "" if limit is None else f"{limit:g}" + (" **missed**" if ratio > limit else "")
    return f"| {what} | {value:.1f} {unit} | {against:.1f} {unit} | {ratio:.2f} | {verdict} |"


@cache
def wheel(folder):
    install = ["install", "-qq", "--no-deps", "--target", folder / "wheel", ROOT]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    return folder / "wheel"


def run(folder, module, *arguments, size=HD):
    with xvfb(*size) as env:
        env["PYTHONPATH"] = os.pathsep.join([str(wheel(folder)), str(ROOT)])
        command = [sys.executable, "-m", f"tests.benchmarks.{module}", *map(str, arguments)]
        done = subprocess.run(command, env=env, cwd=folder, stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


def probe(folder, name, size=HD):
    return run(folder, "probes", name, folder / name, size=size)


@cache
def bare(folder, size, rest):
    """Each repaint follows the same rest as what it is compared with."""
    return run(folder, "bare_probe", *size, rest, size=size)


def launched(folder, commands, rounds=ROUNDS, full_screen=False):
    with xvfb(*HD, "-fbdir", folder) as env, ExitStack() as running:
        env["PYTHONPATH"] = str(wheel(folder))
        if full_screen:
            manager = subprocess.Popen(["openbox"], env=env, stderr=subprocess.DEVNULL)
            running.enter_context(manager)
            running.callback(manager.terminate)
        bare = [*BARE, "--fullscreen"] if full_screen else BARE
        return launches.compare({"bare": bare, **commands}, env, folder, rounds)


def with_a_game(data_dir):
    saved(GameFolder(data_dir), demo())
    return ["--data-dir", data_dir]


def launch(folder):
    commands = {"from the wheel": [*APP, *with_a_game(folder / "wheel-data")]}
    if FOLDER_BUILD.exists():
        commands["from the folder build"] = [FOLDER_BUILD, *with_a_game(folder / "build-data")]
    else:
        print("No folder build to measure: run packaging/build.py first.", file=sys.stderr)
    full = {"full screen under Openbox": [*APP, "--fullscreen", *with_a_game(folder / "full-data")]}
    for group in (commands, full):
        first, usual = launched(folder, group, full_screen=group is full)
        window = usual["bare"].board
        for name in group:
            yield row(f"Launch to the map, {name}", usual[name].map, window, limit=1.6)
            yield row("To a saved game, playable", usual[name].board, window, limit=2.5)
            yield row("Until its first tap is saved", usual[name].saved, window)
            if group is commands:
                yield row("To its board, at the very first launch", first[name].board, window)


def drag(folder):
    repaint, found = bare(folder, UHD, 0)["repaint"], probe(folder, "drag", UHD)
    yield row("A drag frame at 4K, against a bare repaint", found["frame"], repaint, limit=0.2)
    yield row("Lifting a pawn at 4K", found["lift"], repaint, limit=0.8)
    yield row("The first lift after a launch", found["first lift"], repaint)


def reveal(folder):
    repaint, found = bare(folder, HD, round(FRAME_MS))["repaint"], probe(folder, "reveal")
    yield row("A frame of the reveal, against a bare repaint", found["usual"], repaint)
    yield row("The same, 95th percentile", found["slow"], repaint, limit=3)
    yield row("The same, the slowest", found["slowest"], repaint)


def taps(folder):
    repaint, found = bare(folder, HD, REST_MS)["repaint"], probe(folder, "taps")
    yield row("A tap to its first frame, saved, against a bare repaint", found["tap"], repaint)
    yield row("The same, 95th percentile", found["slow"], repaint, limit=12)
    yield row("The same, the slowest", found["slowest"], repaint, limit=20)


def resize(folder):
    step, found = bare(folder, HD, round(FRAME_MS))["resize"], probe(folder, "resize")
    yield row("A step of a resize, against the bare window's", found["step"], step, limit=3)
    yield row("The slowest of 40 steps", found["slowest"], step)


def memory(folder):
    window, peaks = launched(folder, {}, 3)[1]["bare"].memory, probe(folder, "memory")
    yield row("Peak memory over a game, against the bare window", peaks[0], window, "MiB", 3.4)
    yield row("Peak memory over ten games, against two", peaks[-1], peaks[1], "MiB", 1.05)


def monkey(folder):
    peaks = probe(folder, "mischief")
    yield row(
        "Peak memory over 5,000 monkey actions, against 2,000", peaks[-1], peaks[1], "MiB", 1.05
    )


def idle(folder):
    found = probe(folder, "idle")
    verdict = "0 **missed**" if any(found.values()) else "0"
    counts = "{frames} frames, {timers} timers".format(**found)
    yield f"| Ten idle seconds | {counts} | | | {verdict} |"


def history(folder):
    found = probe(folder, "history")
    usual, long = found["usual"], found["long"]
    opening = f"Opening {long['steps']} steps, against {usual['steps']}"
    yield row(opening, long["open"], usual["open"], limit=10)
    yield row("A tap then, without the disk", long["tap"], usual["tap"], limit=2)
    yield row("Its disk time", long["disk"], usual["disk"])


def many_games(folder):
    evenings = [evening(Random(seed)) for seed in range(5)]
    shelves = {count: folder / f"{count}-games" for count in (1, 500)}
    for count, path in shelves.items():
        saved(shelf(path, count - 1, evenings), demo())
    commands = {count: [*APP, "--data-dir", path] for count, path in shelves.items()}
    _, one, many = (each.saved for each in launched(folder, commands)[1].values())
    yield row(
        "Launch until a tap is saved, with 500 games stored, against 1", many, one, limit=1.05
    )
    one, many = (run(folder, "probes", "listing", path) for path in shelves.values())
    assert (one["games"], many["games"]) == (1, 500)
    yield row("Showing the list of 500, against a list of 1", many["shown"], one["shown"])
    yield row("Its longest pause, against reading all 500", many["pause"], many["whole"])


def past_games(folder):
    found = run(folder, "past_games")
    opening, few, many = found["opening 25"], found["warm 500"], found["warm 5000"]
    yield row("The list and records of 500 games, against opening 25", few, opening, limit=1)
    yield row("Those of 5,000 games, against opening 25", many, opening, limit=12)
    yield row("Those of 5,000 games, against 500", many, few, limit=12)
    cold = found["cold, one of 5000"], found["cold, one of 500"]
    yield row("With no index, a game among 5,000, against one among 500", *cold)
    yield row(
        "A slice of that reading, 99th percentile, against a 60 Hz frame", found["slice"], FRAME_MS
    )
    yield row("The longest slice", found["longest slice"], FRAME_MS)


def damaged_saves(folder):
    for name, (refusing, opening) in run(folder, "damaged_saves").items():
        yield row(f"Refusing 1 MB with {name}, against opening 1 MB", refusing, opening, limit=1.5)


def tablet(folder):
    found = run(folder, "tablet")
    first, answered = found["taps"]
    yield row("A tablet alone: the first download", found["download"], 12, "MB", limit=1)
    yield row("Opening to a playable board, against a bare Pyodide", *found["start"], limit=1.4)
    yield row("A tap to its first frame, 95th percentile, against a computer's", *first, limit=2)
    yield row("The same, to the frame with the answer", *answered, limit=2)


TIMED = (launch, drag, reveal, taps, resize, history, many_games, tablet)
# The wall clock plays no part in these, which may therefore run two at a time.
UNTIMED = (monkey, memory, idle, past_games, damaged_saves)
PARTS = {part.__name__: part for part in (*TIMED, *UNTIMED)}

parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
parser.add_argument(
    "--processor-time",
    action="store_true",
    help="on a busy machine: count the work of the main thread and the X server, not the wall",
)
asked = parser.parse_args()
if unknown := set(asked.parts) - set(PARTS):
    parser.error(f"no such part: {', '.join(unknown)}")
if asked.processor_time:
    os.environ[clock.BY_PROCESSOR] = "1"
os.environ["QT_QUICK_BACKEND"] = "software"
print("| Measure | App | Yardstick | Ratio | Limit |\n| --- | --- | --- | --- | --- |")
chosen = [PARTS[name] for name in asked.parts or PARTS]
with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(2) as pool:
    wheel(folder := Path(scratch))
    for part in chosen:
        if part in TIMED:
            print(*part(folder), sep="\n", flush=True)
    for rows in pool.map(list, [part(folder) for part in chosen if part in UNTIMED]):
        print(*rows, sep="\n", flush=True)
