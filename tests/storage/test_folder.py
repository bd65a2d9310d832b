"""Listing, opening and recovering games."""

import os

import pytest

from territoires_gui.storage.disk import draft_name
from territoires_gui.storage.errors import Fault
from tests.storage.samples import KEPT, fails, game, reopened, saved, suffixes


def spare(path):
    return path.with_name(f"{path.name}.spare")


def test_nothing_is_written_until_the_first_save(folder):
    folder.create().close()
    assert (folder.paths(), folder.path.parent.exists()) == ([], False)


def test_a_game_reopens_as_it_was_saved(folder):
    file, history = folder.create(), game(5).moved(-1)
    file.save(history)
    file.close()
    again = reopened(folder, file.path)
    assert (again.history, again.game_id, again.recovered_from) == (history, file.game_id, None)
    assert suffixes(folder) == [".spare", ".territoires"]


def test_saving_keeps_the_id_and_the_date_of_creation(folder):
    path = saved(folder, game(5))
    path.write_bytes(KEPT["finished"])
    before, file = folder.peek(path), folder.open(path)
    file.save(file.history.moved(-1))
    after = folder.peek(path)
    assert (after.game_id, after.created) == (before.game_id, before.created)
    assert after.saved != before.saved


def test_games_are_listed_by_their_last_save(folder):
    first, second, third = (saved(folder, game(coins)) for coins in (5, 6, 7))
    assert folder.paths() == [third, second, first]
    folder.open(first).save(game(8))
    reopened(folder, second)
    assert folder.paths() == [first, third, second]


def test_only_games_are_listed(folder):
    path = saved(folder, game(5))
    for name in (f"{path.name}.aXbYcZ", f"._{path.name}", "notes.txt"):
        (folder.path / name).touch()
    (folder.path / "album.territoires").mkdir()
    assert folder.paths() == [path]


def test_a_missing_or_unreadable_game_says_so(folder):
    path = saved(folder, game(5))
    path.unlink()
    spare(path).unlink()
    with fails(Fault.MISSING) as caught:
        folder.open(path)
    assert caught.value.path == path
    path.mkdir()
    with fails(Fault.UNREADABLE):
        folder.open(path)


def test_a_game_whose_file_was_deleted_is_listed_and_comes_back_from_its_spare(folder):
    path = saved(folder, game(5))
    path.unlink()
    assert (folder.paths(), folder.peek(path).history, path.exists()) == ([path], game(5), False)
    file = reopened(folder, path)
    assert (file.path, file.history, file.recovered_from.fault) == (path, game(5), Fault.MISSING)
    assert (folder.paths(), suffixes(folder)) == ([path], [".spare", ".territoires"])


def test_a_huge_file_is_refused(folder):
    path = saved(folder, game(5))
    os.truncate(path, 50_000_000)
    with fails(Fault.TOO_LARGE):
        folder.peek(path)


@pytest.mark.parametrize(
    ("damage", "fault"),
    [(b"", Fault.DAMAGED), (KEPT["finished"][:900], Fault.DAMAGED), (b"milk", Fault.FOREIGN)],
    ids=["emptied", "cut", "overwritten"],
)
def test_a_damaged_game_goes_on_from_its_spare_under_a_new_name_once(folder, damage, fault):
    path = saved(folder, game(5))
    game_id = folder.peek(path).game_id
    path.write_bytes(damage)
    file = reopened(folder, path)
    assert (file.history, file.game_id) == (game(5), game_id)
    assert (file.recovered_from.fault, file.recovered_from.path) == (fault, path)
    assert (folder.paths(), path.read_bytes()) == ([file.path, path], damage)
    assert reopened(folder, file.path).recovered_from is None
    with fails(fault):
        folder.open(path)


def test_a_recovery_that_cannot_be_written_keeps_the_spare(folder, broken_write):
    path = saved(folder, game(5))
    path.write_bytes(b"")
    with broken_write("open"):
        assert reopened(folder, path).history == game(5)
        file = folder.open(path)
    file.save(game(6))
    assert (path.read_bytes(), spare(path).exists()) == (b"", False)
    assert folder.peek(folder.paths()[0]).history == game(6)


def test_with_a_damaged_spare_the_game_s_own_fault_is_told(folder):
    path = saved(folder, game(5))
    path.write_bytes(b"milk")
    spare(path).write_bytes(b"")
    with fails(Fault.FOREIGN) as caught:
        folder.open(path)
    assert (caught.value.path, suffixes(folder)) == (path, [".spare", ".territoires"])


def test_a_newer_game_never_falls_back(folder):
    path = saved(folder, game(5))
    newer = path.read_bytes().replace(b'"version":3', b'"version":4')
    path.write_bytes(newer)
    with fails(Fault.NEWER):
        folder.open(path)
    assert (folder.paths(), path.read_bytes()) == ([path], newer)


def test_a_file_changed_from_outside_during_play_is_left_alone(folder):
    path = saved(folder, game(5))
    file = folder.open(path)
    path.write_bytes(KEPT["finished"])
    file.save(game(6))
    file.save(game(7))
    assert (folder.paths(), path.read_bytes()) == ([file.path, path], KEPT["finished"])
    assert folder.peek(file.path).history == game(7)


def test_what_a_kill_left_is_swept_but_not_a_live_write(folder):
    dead, live = saved(folder, game(5)), folder.create()
    live.save(game(6))
    targets = [dead.name, f"{dead.name}.spare", "unborn.territoires"]
    litter = [draft_name(name, "12345678") for name in targets]
    litter += [f"{dead.name}.lock", "unborn.territoires.lock"]
    kept = [draft_name(name, "12345678") for name in (live.path.name, "a")]
    for name in litter + kept:
        (folder.path / name).touch()
    saved(folder, game(7))
    assert [name for name in litter + kept if (folder.path / name).exists()] == kept


def test_a_person_s_own_files_are_never_swept_or_written_over(folder):
    path = saved(folder, game(5))
    ends = [".MyCopy", "-new", ".backup", ".aXbYcZ", ".spare-new", ".tmp", ".2026031419021100.tmp"]
    own = [folder.path / f"{name}{end}" for name in (path.name, "X.territoires") for end in ends]
    own += [folder.path / "X.territoires.lock", folder.path / f"X{draft_name(path.name, '0' * 8)}"]
    content = path.read_bytes()
    for each in own:
        each.write_bytes(content)
    file = folder.open(path)
    file.save(game(6))
    file.discard()
    left = {each: each.read_bytes() for each in folder.path.iterdir()}
    assert left == dict.fromkeys(own, content)
