"""Games that come from outside, and deleted ones."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from territoires_gui.storage.errors import Fault
from territoires_gui.storage.exchange import export, take_in
from territoires_gui.storage.format import Save
from territoires_gui.storage.trash import Trash
from tests.rules.table import fix
from tests.storage.samples import KEPT, OtherCopy, fails, finished, game, played, saved, suffixes

THEN = datetime(2024, 5, 1, tzinfo=UTC)
SAVE = Save("a" * 32, THEN, THEN, game(5))


@pytest.fixture
def outside(tmp_path):
    path = tmp_path / "from Zoé.territoires"
    export(SAVE, path)
    return path


def play_on(folder, path, coins):
    file = folder.open(path)
    file.save(played(file.history, fix(0, coins=coins)))
    file.close()


@pytest.mark.parametrize("name", KEPT)
def test_a_file_is_copied_in_once_however_it_was_saved(folder, tmp_path, name):
    plain, windows = tmp_path / "a.territoires", tmp_path / "b.txt"
    plain.write_bytes(KEPT[name])
    windows.write_bytes(b"\xef\xbb\xbf" + KEPT[name].replace(b"\n", b"\r\n"))
    ours = take_in(folder, windows)
    assert take_in(folder, plain) == take_in(folder, ours) == ours
    assert folder.paths() == [ours]
    assert folder.peek(ours) == folder.peek(plain)


def test_playing_on_leaves_the_outside_file_alone_and_makes_no_duplicate(folder, outside):
    before = outside.read_bytes()
    ours = take_in(folder, outside)
    play_on(folder, ours, 9)
    assert take_in(folder, outside) == ours
    assert folder.peek(ours).history.state.cities[0].coins == 9
    assert outside.read_bytes() == before
    assert [path.name for path in outside.parent.glob(f"{outside.name}*")] == [outside.name]


def test_playing_over_steps_that_came_undone_makes_no_duplicate(folder, outside):
    export(replace(SAVE, history=game(5).moved(-1)), outside)
    ours = take_in(folder, outside)
    play_on(folder, ours, 9)
    assert take_in(folder, outside) == ours


@pytest.mark.parametrize("other", [game(6), played(game(5), fix(0, coins=7))])
def test_another_history_under_a_known_id_keeps_both_once(folder, outside, other):
    second = outside.with_name("second")
    export(replace(SAVE, history=other), second)
    ours = [take_in(folder, path) for path in (outside, second, outside, second)]
    assert ours[:2] == ours[2:]
    assert [folder.peek(path).history for path in ours[:2]] == [game(5), other]
    assert len(folder.paths()) == 2


def test_the_same_steps_under_another_id_are_another_game(folder, outside):
    tonight = saved(folder, game(5))
    assert take_in(folder, outside) != tonight
    assert folder.paths()[0] == tonight


def test_a_quick_look_knows_a_finished_game_from_one_whose_end_was_undone(folder):
    over = finished()
    paths = [saved(folder, history) for history in (over, over.moved(-1), over)]
    paths[2].write_bytes(paths[2].read_bytes()[:-3])
    assert list(map(folder.has_ended, paths)) == [True, False, False]


def test_a_refused_file_leaves_nothing_behind(folder, outside):
    outside.write_bytes(outside.read_bytes()[:-20])
    with fails(Fault.DAMAGED):
        take_in(folder, outside)
    assert not folder.path.exists()


def test_a_game_goes_and_comes_back_with_its_own_files_and_its_place(folder):
    first, middle, last = (saved(folder, game(coins)) for coins in (4, 5, 6))
    for suffix in (".phones", ".backup"):
        middle.with_name(middle.name + suffix).write_text(suffix)
    before = {path: path.read_bytes() for path in folder.path.iterdir()}
    deleted = Trash(folder).put(middle)
    assert [path.suffix for path in folder.path.glob(f"{middle.name}*")] == [".backup"]
    assert [Trash(folder).path / file.name for file in Trash(folder).stamped()] == [deleted]
    Trash(folder).restore(deleted)
    assert {path: path.read_bytes() for path in folder.path.iterdir()} == before
    assert folder.paths() == [last, middle, first]
    assert list(Trash(folder).path.iterdir()) == []


def test_a_game_that_another_copy_has_open_is_not_deleted(folder):
    path = saved(folder, game(5))
    with OtherCopy(path) as other:
        with fails(Fault.IN_USE):
            Trash(folder).put(path)
        assert other.save(6) == "saved"
    assert suffixes(folder) == [".spare", ".territoires"]


def test_a_game_stays_if_it_cannot_be_kept(folder):
    path = saved(folder, game(5))
    Trash(folder).path.write_text("in the way")
    with fails(Fault.UNWRITABLE):
        Trash(folder).put(path)
    assert suffixes(folder) == [".spare", ".territoires"]


def test_restoring_replaces_no_other_game(folder):
    path = saved(folder, game(5))
    deleted = Trash(folder).put(path)
    export(replace(SAVE, history=game(6)), path)
    assert folder.peek(Trash(folder).restore(deleted)).history == game(5)
    assert folder.peek(path).history == game(6)


def test_a_deleted_game_of_the_first_version_still_comes_back(folder):
    kept = Trash(folder).path / "1773514931000000000" / "old.territoires"
    kept.parent.mkdir(parents=True)
    kept.write_bytes(KEPT["finished"])
    [file] = Trash(folder).stamped()
    assert Trash(folder).restore(Trash(folder).path / file.name).read_bytes() == KEPT["finished"]
