"""A deleted game is kept for thirty days at least, whatever the clock does."""

import time

import pytest

from territoires_gui.storage.trash import Trash
from tests.storage.samples import game, saved

DAY = 86_400 * 10**9
TODAY = 20_500  # days since 1970, in 2026


@pytest.fixture
def on(monkeypatch):
    return lambda day: monkeypatch.setattr(time, "time_ns", lambda: day * DAY)


@pytest.fixture
def purged_on(folder, on):
    """Deletes a game on the first day and looks on the others. Gives the day when it went."""

    def run(first, *days):
        path = saved(folder, game(5))
        on(first)
        Trash(folder).put(path)
        for day in days:
            on(day)
            Trash(folder).purge()
            if not Trash(folder).stamped():
                return day
        return None

    return run


@pytest.mark.parametrize(("every", "days"), [(1, 32), (7, 42), (365, 730)])
def test_thirty_days_count_without_the_longest_absence(purged_on, every, days):
    assert purged_on(*range(TODAY, TODAY + 999, every)) == TODAY + days


@pytest.mark.parametrize("wrong", [0, 11_400, TODAY - 365, TODAY - 31, TODAY + 9000, 200_000])
def test_a_game_deleted_under_a_wrong_clock_has_its_days_once_it_is_right(purged_on, wrong):
    assert purged_on(wrong, wrong, *range(TODAY, TODAY + 99)) - TODAY in (31, 32)


def test_a_clock_that_runs_ahead_for_an_evening_purges_nothing(purged_on):
    assert purged_on(TODAY, TODAY + 1, TODAY + 9000, TODAY + 9000, TODAY + 2, TODAY + 30) is None


def test_a_clock_that_is_wrong_at_each_start_purges_nothing(purged_on):
    assert purged_on(11_400, *(day for n in range(20) for day in (11_400, TODAY + n))) is None


@pytest.mark.parametrize("note", ["", "[]", '{"%d": 3}', '{"%d": [1, 2]}', '{"%d": [1, 2, 1e999]}'])
def test_a_damaged_note_only_keeps_a_game_longer(folder, on, purged_on, note):
    assert purged_on(*range(TODAY, TODAY + 30)) is None
    folder.path.with_name("deleted.json").write_text(note.replace("%d", str(TODAY * DAY)))
    on(TODAY + 40)
    Trash(folder).purge()
    assert len(Trash(folder).stamped()) == 1


def test_only_the_game_goes(folder, on):
    trash, paths = Trash(folder), [saved(folder, game(coins)) for coins in (5, 6)]
    on(TODAY)
    deleted, _ = map(trash.put, paths)
    own = [trash.path / "2020", deleted.with_name(f"{deleted.name}.MyCopy")]
    for path in own:
        path.write_text("mine")
    for day in (TODAY + 40, TODAY + 80):
        on(day)
        trash.purge()
    assert sorted(trash.path.rglob("*")) == sorted([*own, deleted.parent])
