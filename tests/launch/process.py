"""The app as a process of its own, in which a test's function sits at the table."""

import importlib
import inspect
import json
import os
import subprocess
import sys
import traceback
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
APP = [sys.executable, "-m", "territoires_gui"]
SAVES = ROOT / "tests" / "saves" / "v1"


def run(*command, **options):
    options = {"cwd": ROOT, "timeout": 300, "encoding": "utf-8", **options}
    return subprocess.run(list(map(str, command)), capture_output=True, **options)


def command(scenario, data_dir, *flags, before="pass"):
    """`before` is Python to run ahead of the app's own `main`."""
    call = f"main({scenario.__module__!r}, {scenario.__name__!r})"
    code = f"import os, sys\nfrom tests.launch.process import main\n{before}\n{call}"
    return [sys.executable, "-c", code, "--lang", "en", "--data-dir", data_dir, *map(str, flags)]


def played(scenario, data_dir, *flags, before="pass"):
    """The ended process, with what the scenario returned as `result`."""
    done = run(*command(scenario, data_dir, *flags, before=before))
    assert done.returncode == 0, done.stderr
    done.result = json.loads(done.stdout.splitlines()[-1])
    return done


@contextmanager
def running(command, **options):
    """Killed at the end."""
    options = {"cwd": ROOT, "stdout": subprocess.PIPE, "text": True, **options}
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def tell(value):
    os.write(1, json.dumps(value).encode() + b"\n")


def look(table):
    """The simplest scenario: what is on screen."""
    window = table.window
    return {
        "screen": type(window.stack.base).__name__,
        "sheets": [sheet.accessibleName() for sheet in window.stack.sheets],
        "cursor": window.game and table.referee.history.cursor,
        "text": "\n".join(table.texts()),
    }


def main(module, name):
    from PySide6.QtCore import QTimer
    from PySide6.QtTest import QTest

    from territoires_gui import app
    from territoires_gui.ui import guard, placement
    from tests.ui.table import Clock, Table

    scenario = getattr(importlib.import_module(module), name)
    guard.now = Clock()
    table, show = Table(None, guard.now), placement.show_in_place

    def visit():
        assert QTest.qWaitForWindowExposed(table.window)
        table.window.activateWindow()
        assert QTest.qWaitForWindowActive(table.window)
        table.settle()
        # A scenario that yields gives the app's own event loop a moment, with no test above it.
        result = scenario(table)
        tell((yield from result) if inspect.isgenerator(result) else result)

    def sit_down(steps):
        try:
            next(steps)
            QTimer.singleShot(20, lambda: sit_down(steps))
        except StopIteration:
            table.window.close()
        except BaseException:
            traceback.print_exc()
            os._exit(70)

    def show_then_sit_down(window, full_screen):
        show(window, full_screen)
        table.window = window
        QTimer.singleShot(0, lambda: sit_down(visit()))

    placement.show_in_place = show_then_sit_down
    sys.exit(app.main())
