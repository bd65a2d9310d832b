"""The list of past games, and the index that makes it quick."""

import os
import shutil

import pytest

from territoires_gui.referee.past import listing
from territoires_gui.referee.past.stored_games import StoredGames
from territoires_gui.storage.errors import Fault
from territoires_gui.storage.folder import GameFolder, spare_of
from tests.storage.samples import KEPT, finished, game, long_game, saved


@pytest.fixture
def opened(monkeypatch):
    """The files that were read whole."""
    paths, peek = [], GameFolder.peek
    monkeypatch.setattr(
        GameFolder, "peek", lambda self, path: paths.append(path) or peek(self, path)
    )
    return paths


def listed(folder):
    past = StoredGames(folder, lambda *_: None)
    past.refresh()
    past.read_all()
    past.pause()
    return past


def index_of(folder):
    return folder.path.with_name("games.index")


def test_a_warm_index_gives_the_same_list_and_opens_no_game(folder, opened):
    saved(folder, finished())
    for name, data in KEPT.items():
        (folder.path / f"{name}.territoires").write_bytes(data)
    cold = list(listed(folder))
    assert len(opened) == len(KEPT) + 1
    assert all(row.summary for row in cold)
    opened.clear()
    assert (list(listed(folder)), opened) == (cold, [])


def test_only_a_game_that_has_changed_is_read_again(folder, opened):
    first, second, _ = (saved(folder, long_game(steps)) for steps in (2, 3, 4))
    listed(folder)
    for path in (first, spare_of(first)):
        path.write_bytes(KEPT["finished"])
    os.utime(first, (1e9, 1e9))
    for path in folder.path.glob(f"{second.name}*"):
        path.unlink()
    opened.clear()
    assert [summary.finished for summary in listed(folder).summaries()] == [False, True]
    assert opened == [first]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:-40],
        lambda data: b"\xff" * 999,
        lambda data: data.replace(b'"phase":"', b'"phase":"x'),
        lambda data: data.replace(b'["', b'["0', 1),
    ],
    ids=["emptied", "cut", "garbage", "wrong values", "another version"],
)
def test_a_spoilt_index_is_made_again(folder, opened, spoil):
    for coins in (5, 6, 7):
        saved(folder, game(coins))
    expected = listed(folder).summaries()
    index_of(folder).write_bytes(spoil(index_of(folder).read_bytes()))
    opened.clear()
    assert (listed(folder).summaries(), bool(opened)) == (expected, True)
    opened.clear()
    assert (listed(folder).summaries(), opened) == (expected, [])


def test_an_index_that_cannot_be_written_costs_only_time(folder):
    saved(folder, game(5))
    index_of(folder).mkdir()
    assert len(listed(folder).summaries()) == 1


def test_the_index_does_not_grow_with_each_step_played(folder):
    file = folder.create()
    for steps in range(1, 12):
        file.save(long_game(steps))
        assert listed(folder).summaries()[0].steps == steps
    file.close()
    assert len(index_of(folder).read_bytes().splitlines()) <= 4


def test_a_cold_list_is_read_in_slices_and_the_rows_in_view_first(folder, opened, monkeypatch):
    monkeypatch.setattr(listing, "_SLICE_S", 0)
    paths = [saved(folder, game(coins)) for coins in range(4, 9)][::-1]
    timers, news = [], []
    past = StoredGames(folder, lambda _, then: timers.append(then))
    past.subscribe(lambda: news.append(past.read_count))
    past.refresh()
    assert (len(past), past[3].summary, opened) == (5, None, [])
    past.read_first([3])
    timers.pop()()
    assert opened == [paths[3]]
    while timers:
        timers.pop()()
    assert (opened[1:], news[0], news[-1]) == ([*paths[:3], paths[4]], 0, 5)


def test_damaged_games_lone_spares_and_versions_are_all_listed(folder):
    damaged, spare_only, doubled = (saved(folder, game(coins)) for coins in (5, 6, 7))
    damaged.write_bytes(b"")
    spare_only.unlink()
    shutil.copy(doubled, copy := doubled.with_stem("copy"))
    rows = {folder.path / row.name: row for row in listed(folder)}
    assert rows[damaged].error.fault is Fault.DAMAGED
    assert [rows[path].version for path in (spare_only, doubled, copy)] == [None, 1, 2]
    assert rows[spare_only].summary.steps == 2


def test_a_lone_spare_is_deleted_and_restored_like_a_game(folder):
    (path := saved(folder, game(5))).unlink()
    past = listed(folder)
    deleted = past.delete(path)
    past.deleted.read_all()
    assert (len(past), past.deleted[0].name, past.deleted[0].summary.steps) == (0, deleted, 2)
    assert past.restore(deleted) == folder.path / past[0].name == path
    past.pause()
