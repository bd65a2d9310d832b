"""Set TERRITOIRES_KILLS=200 for the long run."""

import json
import os
import random
import time
import zlib

from territoires_gui.model.state import Phase
from territoires_gui.referee import Referee
from territoires_gui.rules import new_game
from territoires_gui.ui.widgets.controls import Button
from territoires_gui.ui.widgets.sheet import Message
from tests.launch.process import command, running, tell

KILLS = int(os.environ.get("TERRITOIRES_KILLS", "4"))


def mark(history):
    return [
        history.cursor,
        zlib.crc32("".join(e.model_dump_json() for s in history.steps for e in s).encode()),
    ]


def play_for_ever(table):
    window, write, chance = table.window, Referee._write, random.Random(os.environ["SEED"])

    def tell_then_write(referee):
        tell(["in flight", mark(referee.history)])
        write(referee)

    assert not isinstance(table.page, Message), table.texts()
    opened = window.game and mark(table.referee.history)
    tell(["opened", opened])
    Referee._write = tell_then_write
    window.refreshed.connect(lambda: tell(["shown", mark(table.referee.history)]))
    while True:
        if not window.game or table.state.phase is Phase.SCORING:
            window.start(new_game(["Chloé", "Marc", "Inès", "Théo"]).setup)
            table.settle()
        elif table.page:
            keys = [button.objectName() for button in table.page.findChildren(Button)]
            usable = [key for key in keys if table.offers(key)]
            table.tap("confirm" if "confirm" in usable else chance.choice(usable))
        elif table.offers("pawn.0") and chance.random() < 0.3:
            table.announce(chance.randrange(4), chance.choice(table.state.setup.continents))
        else:
            keys = ("gold", "gold", "gold", "go_on", "go_on", "undo", "redo", "reveal")
            keys += ("uncover", "coin.2", "seal")
            table.tap(chance.choice([key for key in keys if table.offers(key)] or ["menu"]))


def test_a_killed_app_reopens_on_the_last_step_shown_or_the_one_in_flight(tmp_path):
    chance, allowed, steps, in_flight = random.Random(3), [None], 0, 0
    for seed in range(KILLS + 1):
        app = command(play_for_ever, tmp_path / "soirée jeux")
        with running(app, env={**os.environ, "SEED": str(seed)}) as process:
            opened = json.loads(process.stdout.readline())[1]
            assert opened in allowed
            lines = [process.stdout.readline() for _ in range(chance.randint(1, 16))]
            time.sleep(0.1 * chance.random() ** 3)
            assert process.poll() is None
            process.kill()
            lines += process.stdout.readlines()
        allowed = [opened]
        for kind, history in map(json.loads, lines):
            allowed = [history] if kind == "shown" else [*allowed, history]
            steps += kind == "in flight"
        in_flight += len(allowed) > 1
    print(f"{KILLS} kills over {steps} steps, {in_flight} with a step in flight")
    assert steps > 0
