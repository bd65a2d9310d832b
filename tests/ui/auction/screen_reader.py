"""Plays a turn with a duel through AT-SPI alone. For Debian's Python: REPORT COMMAND..."""

import json
import subprocess
import sys
import time
from pathlib import Path

import pyatspi
from gi.repository import GLib

said, focused = [], []


def listen(seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        if not GLib.MainContext.default().iteration(False):
            time.sleep(0.01)


def everything(node):
    yield node
    for child in node:
        if child is not None:
            yield from everything(child)


def names():
    return [node.name for node in everything(pyatspi.Registry.getDesktop(0))]


def is_button_in_sight(node):
    states = (pyatspi.STATE_SHOWING, pyatspi.STATE_ENABLED)
    return node.getRole() == pyatspi.ROLE_PUSH_BUTTON and all(map(node.getState().contains, states))


def press(*starts):
    for start in starts:
        deadline = time.monotonic() + 30
        while True:
            listen(0.5)  # a new button ignores presses for a moment
            nodes = everything(pyatspi.Registry.getDesktop(0))
            buttons = filter(is_button_in_sight, nodes)
            if found := next((node for node in buttons if node.name.startswith(start)), None):
                break
            assert time.monotonic() < deadline, f"no {start} among {names()}"
        listen(0.9)
        assert found.queryComponent().getExtents(pyatspi.DESKTOP_COORDS).height >= 48, start
        assert found.queryAction().doAction(0)


def on_focus(event):
    if event.detail1:
        focused.append(event.source.name)


def main(report, *command):
    pyatspi.setTimeout(30_000, 30_000)  # a busy machine answers later than the usual 0.8 s
    pyatspi.Registry.registerEventListener(lambda e: said.append(e.any_data), "object:announcement")
    pyatspi.Registry.registerEventListener(on_focus, "object:state-changed:focused")
    switch = "org.freedesktop.DBus.Properties.Set string:org.a11y.Status string:IsEnabled"
    send = f"dbus-send --print-reply --dest=org.a11y.Bus /org/a11y/bus {switch}"
    subprocess.run([*send.split(), "variant:boolean:true"], check=True)
    with subprocess.Popen(command) as app:
        try:
            press("New game", "Start")
            press("Player 1, pawn", "Europe", "Player 2, pawn", "Europe", "Turn 1 · 7 cards")
            press("2 coins", "Seal my bid")
            press("3 coins", "Bid chosen", "Seal my bid")
            press("Next turn")
            listen(1.5)
            seen = names()
            press("Menu", "Quit")
            app.wait(20)
        finally:
            app.terminate()
    found = {"said": said, "focused": focused, "names": seen, "exit": app.returncode}
    Path(report).write_text(json.dumps(found))


main(*sys.argv[1:])
