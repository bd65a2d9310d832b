"""What the list of past games and the players' records cost, in processor time. Prints JSON."""

import gc
import json
import os
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median, quantiles

from territoires_gui.model import records
from territoires_gui.model.careers import finished_games
from territoires_gui.model.state import Phase
from territoires_gui.referee.past.stored_games import StoredGames
from territoires_gui.rules import commands as do
from territoires_gui.rules import domination, new_game, score_rows
from territoires_gui.rules.decide import opening
from territoires_gui.storage.folder import GameFolder
from territoires_gui.storage.format import Codec, Save
from tests.storage.samples import played

CLUB = ["Ada", "Bruno", "Chloé", "Dimitri", "Elif", "Farid", "Greta", "Hugo", "Inès", "Jonas"]
ROUNDS = 3


def evening(random):
    """Four to six players, an announcement or two in most turns, and a full score pad."""
    history = opening(new_game(random.sample(CLUB, random.randint(4, 6))).setup)
    setup = history.state.setup
    while (state := history.state).phase is not Phase.SCORING:
        commands = [do.Proceed()]
        if state.phase is Phase.AUCTION:
            seats = domination.bidders(state)
            commands = [do.Settle(bids={seat: random.randint(2, 4) for seat in seats})]
        elif state.phase is Phase.CONFLICTS:
            shields = (
                do.Correct(figures={s: {"shields": random.randrange(7)}}) for s in setup.seats
            )
            commands = [*shields, do.Fight()]
        elif state.phase is Phase.TURN:
            land = random.choice(setup.continents)
            for seat in random.sample(setup.seats, random.choice([0, 0, 1, 1, 2])):
                purse = do.Correct(figures={seat: {"coins": state.cities[seat].coins + 4}})
                commands[:0] = [purse, do.Announce(seat=seat, continent=land)]
        history = played(history, *commands)
    entries = [e for e in score_rows.entries(setup) if e not in ("science", "total")]
    pad = (
        do.Score(seat=seat, entry=entry, value=random.randint(1, 4))
        for entry in entries
        for seat in setup.seats
    )
    return played(history, *pad, do.Finish())


def shelf(data_dir, count, evenings):
    folder = GameFolder(data_dir)
    folder.path.mkdir(parents=True)
    codecs = [Codec() for _ in evenings]
    for number in range(count):
        which, day = number % len(evenings), datetime(2012, 1, 1, tzinfo=UTC) + timedelta(number)
        data = codecs[which].encode(Save(os.urandom(16).hex(), day, day, evenings[which]))
        for suffix in ("", ".spare"):
            (folder.path / f"{number}.territoires{suffix}").write_bytes(data)
    return folder


def opening_25(folder):
    paths = folder.paths()[:25]
    gc.collect()
    start = time.process_time()
    for path in paths:
        folder.peek(path)
    return time.process_time() - start


def listing(folder):
    """From nothing in memory to every row and every record. Gives the time, and each slice's."""
    gc.collect()
    start, past, slices = time.process_time(), StoredGames(folder, lambda *_: None), []
    past.refresh()
    while not past.complete:
        before = time.process_time()
        past.read_some()
        slices.append(time.process_time() - before)
    assert all(past[row].summary for row in range(len(past)))
    careers = records.careers(finished_games(past.summaries()))
    assert len(careers) == len(CLUB)
    return time.process_time() - start, slices


def main():
    evenings = [evening(Random(seed)) for seed in range(25)]
    with tempfile.TemporaryDirectory() as name:
        few, many = (shelf(Path(name) / str(count), count, evenings) for count in (500, 5000))
        del evenings
        opening_25(few)
        (cold_few, _), (cold_many, slices) = listing(few), listing(many)
        rounds = [(opening_25(few), listing(few)[0], listing(many)[0]) for _ in range(ROUNDS)]
    opened, warm_few, warm_many = map(median, zip(*rounds, strict=True))
    seconds = {
        "opening 25": opened,
        "warm 500": warm_few,
        "warm 5000": warm_many,
        "cold, one of 500": cold_few / 500,
        "cold, one of 5000": cold_many / 5000,
        "slice": quantiles(slices, n=100)[-1],
        "longest slice": max(slices),
    }
    print(json.dumps({name: each * 1000 for name, each in seconds.items()}))


if __name__ == "__main__":
    main()
