"""Set TERRITOIRES_KILLS=200 for the long run."""

import json
import os
import random
import time
import zlib

import pytest

from territoires_gui.referee import intents
from territoires_gui.referee.open_games import OpenGame
from territoires_gui.referee.parties import COMPUTER
from territoires_gui.rules import new_game
from territoires_gui.rules.decide import opening
from tests.launch.process import command, running, tell
from tests.referee.agreeing import agreed

KILLS = int(os.environ.get("TERRITOIRES_KILLS", "4"))


def mark(history):
    return [
        history.cursor,
        zlib.crc32("".join(e.model_dump_json() for s in history.steps for e in s).encode()),
    ]


def a_move(table, chance):
    """As a control sends it."""
    view = table.view
    offers = [view.go_on] * 4 + [view.undo, view.redo]
    moves = [(offer.intent, {}) for offer in offers if offer]
    seat = chance.choice(view.seats)
    moves += [(getattr(each, "intent", each), {}) for each in seat.announce.values()]
    moves.append((seat.figures["coins"].intent, {"typed": "+3"}))
    for row in view.auction.rows if view.auction else ():
        moves += [(row.pad.seal, {"coins": chance.randint(2, 3)})] * 3 if row.pad else []
    intent, extra = chance.choice([move for move in moves if move[0]])
    sent = json.dumps({**intent.model_dump(mode="json"), **extra})
    agreed(table.referee, COMPUTER, intents.parse(sent))


def play_for_ever(table):
    save, chance = OpenGame.save, random.Random(os.environ["SEED"])

    def tell_then_save(game):
        tell(["in flight", mark(game.history)])
        save(game)

    assert table.sheets() == [], table.texts()
    tell(["opened", table.games.current and mark(table.history)])
    OpenGame.save = tell_then_save
    table.referee.subscribe(lambda: tell(["shown", mark(table.history)]))
    while True:
        if table.view.screen in ("none", "scores"):
            table.play(opening(new_game(["Chloé", "Marc", "Inès", "Théo"]).setup))
        elif table.view.screen == "board" and not table.sheets() and chance.random() < 0.3:
            table.key(chance.choice(["Return", "Return", "Ctrl+Z", "Ctrl+Y"]))
        else:
            a_move(table, chance)
        table.settle()


@pytest.mark.exhaustive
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
