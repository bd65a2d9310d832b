"""What refusing a damaged save costs, against opening a whole one of its size."""

import gc
import json
import time
from itertools import count, cycle

from territoires_gui.storage.errors import Fault, StorageError
from territoires_gui.storage.format import Codec
from tests.storage.samples import KEPT

SIZE = 1_000_000
_HEADER = {**json.loads(KEPT["mid-auction"]), "cursor": 1}
_SETUP, _FIRST_TURN = _HEADER.pop("steps")[0]
_PLAYER = _SETUP["setup"]["players"][0]
_IMPOSSIBLE = {"type": "verdict_withdrawn"}


def _text(value):
    return json.dumps(value, separators=(",", ":"))


def _file(*steps, setup=_SETUP, **header):
    lines = ",\n".join(map(_text, [[setup, _FIRST_TURN], *steps]))
    return f'{_text(_HEADER | header)[:-1]},"steps":[\n{lines}\n]}}\n'.encode()


def _filling(items, size):
    """As many of them as take that many bytes in a list."""
    taken = []
    while size > 0:
        taken.append(next(items))
        size -= len(_text(taken[-1])) + 1
    return taken


def _corrections():
    for coins in cycle(range(10, 99)):
        yield {"type": "figure_corrected", "seat": 0, "figure": "coins", "value": coins}


def whole(size=SIZE):
    return _file(*_filling(([event] for event in _corrections()), size))


def damaged(size=SIZE):
    def many(item):
        return [item] * (size // (len(_text(item)) + 1))

    def turn(tribute):
        return [{"type": "turn_opened", "age": 1, "turn": 2, "tribute": tribute}]

    def seated(players):
        return {**_SETUP, "setup": {**_SETUP["setup"], "players": players}}

    steps = _filling(([event] for event in _corrections()), size)
    keys = {f"{number:x}": 0 for number in range(size // 9)}
    named = _filling(({**_PLAYER, "name": f"P{number}"} for number in count()), size)
    blank = {"name": "\u3164"}
    standing = {"seat": 0, "place": 1, "total": 0, "coins": 0, "added": [], "points": keys}
    return {
        "an impossible last step": _file(*steps, [_IMPOSSIBLE]),
        "a wrong value in the last step": _file(*steps, [{"type": "danced"}]),
        "an impossible event ending one long step": _file([*(s[0] for s in steps), _IMPOSSIBLE]),
        "its end cut off": whole(size)[:-9],
        "a stray word at the end": whole(size)[:-4] + b"oops]}",
        "one turn of empty tributes": _file(turn(many({}))),
        "one turn of numbers for tributes": _file(turn(many(0))),
        "one verdict of empty terms": _file([{"type": "settled", "verdict": {"terms": many({})}}]),
        "one step of empty events": _file(many({})),
        "empty steps": _file(*[[]] * (size // 4)),
        "unknown keys in an event": _file([_IMPOSSIBLE | keys]),
        "unknown keys in the header": _file(**keys),
        "wrong categories": _file([{"type": "game_ended", "standings": [standing]}]),
        "a crowd at set-up, in version 1": _file(setup=seated(named), version=1),
        "set-ups of blank names, in version 1": _file(many(seated([blank] * 8)), version=1),
        "rows of blank names, in version 1": _file(many({"type": "row_added", **blank}), version=1),
        "one set-up after another": _file(many(_SETUP)),
        "a crowd of corrected players": _file([{"type": "players_corrected", "players": named}]),
        "an endless name": _file(setup=seated([{**_PLAYER, "name": "é" * (size // 6)}])),
    }


def cost(data, fault=None):
    """Milliseconds of this process's own work."""
    gc.collect()
    started, met = time.process_time(), None
    try:
        Codec().decode(data)
    except StorageError as error:
        met = error.fault
    assert met is fault
    return 1000 * (time.process_time() - started)


def compare(data, good, rounds=3):
    """Taken in turns, and the least of each, so that a busy moment spoils neither."""
    pairs = [(cost(data, Fault.DAMAGED), cost(good)) for _ in range(rounds)]
    return tuple(map(min, zip(*pairs, strict=True)))


if __name__ == "__main__":
    good = whole()
    print(json.dumps({name: compare(data, good) for name, data in damaged().items()}))
