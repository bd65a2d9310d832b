"""Stored games to look back on, and a finger for lists."""

from contextlib import suppress
from random import Random

from PySide6.QtCore import Qt

from territoires_gui.model.state import Phase
from territoires_gui.rules import Refused, new_game
from territoires_gui.rules import commands as do
from territoires_gui.rules.decide import decide, opening
from territoires_gui.storage.folder import GameFolder
from tests.model.games import any_command, onward
from tests.storage.samples import saved
from tests.ui.table import NAMES


def played(*commands, names=NAMES[:3], history=None, **options):
    history = history or opening(new_game(names, **options).setup)
    for command in commands:
        history = history.then(decide(history.state, command))
    return history


def random_game(seed, names=NAMES[:3], **options):
    """To its end."""
    random, history = Random(seed), played(names=names, **options)
    while history.state.phase is not Phase.FINISHED:
        with suppress(Refused):
            if step := decide(history.state, any_command(history.state, random)):
                history = history.then(step)
    return history


def finished(scores, *commands):
    """These commands, then nothing more, and the wonder makes up each player's score."""
    history = played(*commands, names=list(scores))
    while history.state.phase is not Phase.SCORING:
        history = played(onward(history.state, Random(0)), history=history)
    for seat, score in enumerate(scores.values()):
        city = history.state.cities[seat]
        rest = score - city.coins // 3 - city.points
        history = played(do.Score(seat=seat, entry="wonder", value=rest), history=history)
    return played(do.Finish(), history=history)


def store(table, *histories):
    """The last is the newest."""
    return [saved(GameFolder(table.data_dir), history) for history in histories]


def read_all(table):
    """Lets the event loop run until every stored game has been read."""
    past = table.window.past
    for _ in range(len(past) + 5):
        if past.complete:
            return table.settle()
        table.settle()
    raise AssertionError("the games are not being read")


def rows(table, key):
    model = table.find(key).model()
    spoken = Qt.ItemDataRole.AccessibleTextRole
    return [model.index(row).data(spoken) for row in range(model.rowCount())]


def row_point(table, key, row):
    view = table.find(key)
    index = view.model().index(row)
    view.scrollTo(index)
    return view.viewport().mapTo(table.window, view.visualRect(index).center())


def tap_row(table, key, row):
    table.tap(row_point(table, key, row))
