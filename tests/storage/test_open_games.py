"""No play is lost: to a full disk, to a sync tool, or to a wrong date."""

import os
import time
from dataclasses import replace
from datetime import timedelta

import pytest

from territoires_gui.model import events as ev
from territoires_gui.model.history import History
from territoires_gui.referee.open_games import OpenGames
from territoires_gui.storage import disk
from territoires_gui.storage import format as save_format
from territoires_gui.storage.errors import Fault, StorageError
from territoires_gui.storage.exchange import export
from tests.rules.table import fix
from tests.storage.samples import KEPT, OtherCopy, fails, finished, game, long_game, played, saved


@pytest.fixture
def games(folder):
    games = OpenGames(folder)
    yield games
    games.close()


def play_to(games, steps):
    games.start(long_game(1))
    for count in range(2, steps + 1):
        games.record(long_game(count))
    return games.current.path


def relaunched(folder):
    """The game that the next launch comes back to."""
    games = OpenGames(folder)
    history = games.current.history if games.resume() else None
    games.close()
    return history


def lengths(folder):
    return sorted(folder.peek(path).history.cursor for path in folder.paths())


def in_the_future(path):
    os.utime(path, (time.time() + 86_400 * 365,) * 2)


def test_play_that_a_full_disk_refused_can_be_saved_elsewhere(games, broken_write, tmp_path):
    play_to(games, 2)
    with broken_write("write"):
        games.record(long_game(5))
        games.retry()
        [unsaved] = games.unsaved
        assert unsaved.save_error.fault is Fault.DISK_FULL
        with fails(Fault.DISK_FULL):
            games.save_elsewhere(unsaved, tmp_path / "stick.territoires")
        assert games.unsaved == [unsaved]
    games.save_elsewhere(unsaved, tmp_path / "stick.territoires")
    assert games.unsaved == []
    assert games.folder.peek(tmp_path / "stick.territoires").history == long_game(5)
    with broken_write("write"):
        games.record(long_game(6))
        assert games.unsaved == [unsaved]


def test_a_game_stays_unsaved_while_smaller_ones_save(games, folder, monkeypatch):
    path = play_to(games, 2)
    with monkeypatch.context() as patch:
        patch.setattr(disk, "replace", room_for(1000))
        games.record(long_game(30))
        big = games.current
        for _ in range(2):
            games.start(game(5))
            games.record(game(6))
            assert (games.current.save_error, games.unsaved) == (None, [big])
        games.leave()
        assert games.unsaved == [big]
        games.open(path)
        assert games.current.history == long_game(30)
        games.start(game(7))
    games.record(game(8))
    assert (games.unsaved, folder.peek(path).history) == ([], long_game(30))


def room_for(size, write=disk.replace):
    def limited(path, data):
        if len(data) > size:
            raise StorageError(Fault.DISK_FULL, path)
        write(path, data)

    return limited


def test_an_old_file_put_back_during_play_leaves_both_versions(games, folder):
    path = play_to(games, 2)
    old = path.read_bytes()
    games.record(long_game(5))
    path.write_bytes(old)
    games.close()
    assert (relaunched(folder), path.read_bytes()) == (long_game(5), old)
    games.open(path)
    assert lengths(folder) == [2, 5]


@pytest.mark.parametrize("how", ["launch", "from the list"])
def test_an_old_file_put_back_after_quitting_leaves_both_versions(games, folder, how):
    path = play_to(games, 2)
    old = path.read_bytes()
    games.record(long_game(5))
    games.close()
    path.write_bytes(old)
    if how == "launch":
        assert relaunched(folder) == relaunched(folder) == long_game(5)
    games.open(path)
    games.record(long_game(3))
    assert lengths(folder) == [3, 5]


def test_our_file_renamed_as_a_conflicted_copy_is_resumed_and_not_doubled(games, folder):
    path = play_to(games, 2)
    old = path.read_bytes()
    games.record(long_game(5))
    games.close()
    path.with_stem("conflicted copy").write_bytes(path.read_bytes())
    path.write_bytes(old)
    assert (relaunched(folder), lengths(folder)) == (long_game(5), [2, 5])


def test_a_file_played_on_elsewhere_is_resumed_and_makes_no_second_version(games, folder):
    path = play_to(games, 3)
    export(replace(folder.peek(path), history=long_game(7)), path)
    games.close()
    assert (relaunched(folder), lengths(folder)) == (long_game(7), [7])


def test_a_file_dated_in_the_future_does_not_take_the_launch(games, folder):
    in_the_future(other := saved(folder, game(5)))
    play_to(games, 3)
    games.close()
    in_the_future(other)
    assert relaunched(folder) == long_game(3)
    folder.path.with_name("last-played.json").write_bytes(b"\0")
    assert relaunched(folder) == long_game(3)


@pytest.mark.parametrize(("theirs", "resumed"), [(2, 5), (8, 8)])
def test_of_two_copies_the_further_is_resumed(games, folder, theirs, resumed):
    path = play_to(games, 5)
    games.close()
    export(replace(folder.peek(path), history=long_game(theirs)), path.with_stem("conflicted copy"))
    saved(folder, long_game(20))  # another game, synced later still
    assert relaunched(folder) == long_game(resumed)


@pytest.mark.parametrize("then", [(), (fix(1, shields=4),)], ids=["undone", "played otherwise"])
def test_a_copy_from_before_an_undo_does_not_bring_the_steps_back(games, folder, then):
    path = play_to(games, 6)
    before = folder.peek(path)
    games.record(now := played(long_game(6).moved(-3), *then))
    games.close()
    export(replace(before, saved=before.saved - timedelta(seconds=9)), path.with_stem("copy"))
    assert relaunched(folder) == now


@pytest.mark.parametrize("seconds", [-9, 9], ids=["abandoned here", "played on elsewhere"])
def test_a_longer_version_put_in_a_game_s_place_leaves_ours_open_and_undecided(
    games, folder, seconds
):
    path = play_to(games, 6)
    other = folder.peek(path)
    games.record(now := played(long_game(6).moved(-3), fix(1, shields=4)))
    games.close()
    export(replace(other, saved=other.saved + timedelta(seconds=seconds)), path)
    assert relaunched(folder) == relaunched(folder) == now
    assert lengths(folder) == [4, 6]
    assert games.resume() and games.current.undecided


def test_a_note_of_the_last_game_that_makes_no_sense_stops_no_launch(games, folder):
    play_to(games, 3)
    games.close()
    note = '{"file": "gone", "id": "\\ud800", "since": 0, "seen": []}'
    folder.path.with_name("last-played.json").write_text(note)
    assert relaunched(folder) is None


def test_the_version_that_the_table_chose_stays_chosen(games, folder):
    path = play_to(games, 5)
    export(replace(folder.peek(path), history=long_game(2)), short := path.with_stem("copy"))
    games.open(short)
    games.close()
    assert relaunched(folder) == long_game(2)


def test_a_finished_game_is_not_resumed_and_looking_at_one_is_not_playing(games, folder):
    games.start(finished())
    over = games.current.path
    games.close()
    assert relaunched(folder) is None
    play_to(games, 3)
    games.open(over)
    games.close()
    assert relaunched(folder) == long_game(3)


def test_a_deleted_main_file_is_resumed_from_its_spare(games, folder):
    path = play_to(games, 4)
    games.close()
    path.unlink()
    assert relaunched(folder) == long_game(4)


def test_a_game_that_another_copy_has_open_is_told_and_left_alone(games, folder):
    path = saved(folder, game(5))
    with OtherCopy(path), fails(Fault.IN_USE):
        games.resume()
    assert (games.current, folder.paths()) == (None, [path])


@pytest.mark.parametrize("name", KEPT)
def test_looking_at_a_stored_game_does_not_rewrite_it(games, folder, name):
    folder.path.mkdir(parents=True)
    (path := folder.path / "old.territoires").write_bytes(KEPT[name])
    before = path.stat().st_mtime_ns
    games.resume()
    games.open(path)
    games.leave()
    games.go_back()
    games.close()
    assert [(p.read_bytes(), p.stat().st_mtime_ns) for p in folder.path.iterdir()] == [
        (KEPT[name], before)
    ]


def test_a_game_of_over_ten_thousand_steps_is_saved_and_exported(games, folder, tmp_path):
    step = (ev.FigureCorrected(seat=0, figure="shields", value=1),)
    games.start(History.replay([game(5).steps[0], *[step] * 10_001]))
    games.save_elsewhere(games.current, tmp_path / "long.territoires")
    assert games.current.save_error is None
    assert folder.peek(tmp_path / "long.territoires").history.cursor == 10_002


def test_a_step_that_no_file_could_hold_is_refused_at_once(games, monkeypatch, tmp_path):
    path = play_to(games, 3)
    monkeypatch.setattr(save_format, "MAX_BYTES", path.stat().st_size + 10)
    with fails(Fault.TOO_LARGE):
        games.record(long_game(4))
    assert (games.current.history, games.unsaved) == (long_game(3), [])
    games.save_elsewhere(games.current, tmp_path / "long.territoires")


def test_the_demo_leaves_no_file(games, folder):
    games.start(game(5), saved=False)
    games.record(game(6))
    games.close()
    assert not folder.path.parent.exists()


@pytest.mark.parametrize(("steps", "kept"), [(1, 1), (2, 2)])
def test_a_rematch_taken_back_is_removed_unless_it_was_played(games, folder, steps, kept):
    games.start(finished())
    previous = games.current
    games.start(long_game(steps).moved(-1))
    games.take_back(previous)
    assert (games.current.game_id, len(folder.paths())) == (previous.game_id, kept)
