"""Measures the app beside a bare PySide6 window, in one run. Linux, with Xvfb.

python -m tests.benchmarks [PART...]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks import launches
from tests.xserver import xvfb

ROOT = Path(__file__).parents[2]
FOLDER_BUILD = ROOT / "dist" / "territoires" / "territoires"
APP = [sys.executable, "-m", "territoires_gui"]
BARE = [sys.executable, Path(__file__).with_name("bare.py"), 1920, 1080]
ROUNDS = 31
AS_THE_APP_STARTS = (
    "from territoires_gui.launch import haste; haste.before_qt();"
    "from tests.benchmarks import probes; probes.main()"
)


def row(what, value, against, unit="ms", limit=None):
    ratio = value / against
    verdict = "" if limit is None else f"{limit:g}" + (" **missed**" if ratio > limit else "")
    print(
        f"| {what} | {value:.1f} {unit} | {against:.1f} {unit} | {ratio:.2f} | {verdict} |",
        flush=True,
    )


def probe(name, folder, size=(1920, 1080)):
    with xvfb(*size) as env:
        command = [sys.executable, "-c", AS_THE_APP_STARTS, name, folder / name]
        env = {**env, "PYTHONPATH": os.pathsep.join([str(wheel(folder)), str(ROOT)])}
        done = subprocess.run(command, env=env, cwd=folder, stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


def launched(commands, folder, rounds=ROUNDS):
    with xvfb(1920, 1080, "-fbdir", folder) as env:
        return launches.compare(commands, {**env, "PYTHONPATH": str(wheel(folder))}, folder, rounds)


def wheel(folder):
    if not (folder / "wheel").exists():
        install = ["install", "-qq", "--no-deps", "--target", folder / "wheel", ROOT]
        subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    return folder / "wheel"


def launch(folder):
    flags = ["--demo", "--data-dir", folder / "launch"]
    commands = {"bare": BARE, "the wheel": [*APP, *flags]}
    if FOLDER_BUILD.exists():
        commands["the folder build"] = [FOLDER_BUILD, *flags]
    else:
        print("No folder build to measure: run packaging/build.py first.", file=sys.stderr)
    found = launched(commands, folder)
    bare = found.pop("bare")
    for name, (milliseconds, _) in found.items():
        row(f"Launch from {name}, against the bare window", milliseconds, bare[0], limit=2.5)


def memory(folder):
    bare, peaks = launched({"bare": BARE}, folder, 3)["bare"][1], probe("memory", folder)
    row("Peak memory over a game, against the bare window", peaks[0], bare, "MiB", 2)
    row("Peak memory over ten games, against two", peaks[-1], peaks[1], "MiB", 1.05)


def drag(folder):
    found = probe("drag", folder, (3840, 2160))
    row("A drag frame at 4K, against a bare repaint", found["frame"], found["bare"], limit=0.5)
    row("Lifting the pawn, which lights the map", found["lift"], found["bare"])


def taps(folder):
    found = probe("taps", folder)
    row("A tap, saved and repainted, against a bare repaint", found["tap"], found["bare"], limit=10)
    row("The same, 95th percentile", found["slow tap"], found["bare"])
    row("A step of a resize, against the bare window's", found["resize"], found["bare resize"])
    row("The slowest of 40 steps", found["slowest resize"], found["bare resize"])


def idle(folder):
    found = probe("idle", folder)
    print(f"| Ten idle seconds | {found['paints']} repaints, {found['timers']} timers | | | 0 |")


def history(folder):
    found = probe("history", folder)
    usual, long = found["usual"], found["long"]
    row(
        f"Opening {long['steps']} steps, against {usual['steps']}",
        long["open"],
        usual["open"],
        limit=10,
    )
    row("A tap then, without the disk", long["tap"], usual["tap"], limit=2)
    row("Its disk time", long["disk"], usual["disk"])


def past_games(folder):
    found = probe("past_games", folder)
    games = {n: [*APP, "--data-dir", folder / "past_games" / n] for n in ("1", "500")}
    bare, one, many = (each[0] for each in launched({"bare": BARE, **games}, folder).values())
    row("Launch into a saved game, against the bare window", one, bare)
    row("The same with 500 games stored, against 1", many, one, limit=1.05)
    row("Showing the list of 500, against a list of 1", found["shown"], found["one"])
    row("Its longest pause, against reading all 500", found["pause"], found["whole"])


PARTS = {part.__name__: part for part in (launch, memory, drag, taps, idle, history, past_games)}

parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
chosen = parser.parse_args().parts or PARTS
if unknown := set(chosen) - set(PARTS):
    parser.error(f"no such part: {', '.join(unknown)}")
print("| Measure | App | Yardstick | Ratio | Limit |\n| --- | --- | --- | --- | --- |")
with tempfile.TemporaryDirectory() as scratch:
    for name in chosen:
        PARTS[name](Path(scratch))
