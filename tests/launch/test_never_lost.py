"""What storage promises, seen through the real process."""

import json
import shutil
import sys
import time

import pytest

from territoires_gui.storage.folder import GameFolder
from tests.launch.process import command, look, played, run, running, tell
from tests.storage.samples import game, saved

pytestmark = pytest.mark.exhaustive

AS_THE_GAME_OPENS = """
from territoires_gui.referee.open_games import OpenGames
OpenGames.resume = lambda *_: {}
"""


@pytest.fixture
def data(tmp_path):
    return tmp_path / "mes données"


@pytest.fixture
def path(data):
    """A game under way, on its second step."""
    return saved(GameFolder(data), game(7))


def cursor(data, path):
    return GameFolder(data).peek(path).history.cursor


def a_turn(table):
    table.tap("goOn")
    return look(table)


def a_turn_then_wait(table):
    tell(a_turn(table))
    time.sleep(300)


def reopen(table):
    before = look(table)
    table.tap("yes")
    return before, look(table)


def catch_up(table, spoil, mend):
    spoil()
    table.taps_on("goOn", "goOn")
    told = table.text("saveBand")
    kept = mend()
    table.wait_until(lambda: not table.has("saveBand"))
    return told, kept


def on_a_full_disk(table):
    import resource

    path, (_, most) = table.games.current.path, resource.getrlimit(resource.RLIMIT_FSIZE)
    old = path.read_bytes()

    def make_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))
        return path.read_bytes() == old

    return catch_up(table, lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (99, most)), make_room)


def with_the_folder_gone(table):
    data = table.data_dir

    def put_a_file_in_its_place():
        shutil.rmtree(data)
        data.touch()

    return catch_up(table, put_a_file_in_its_place, data.unlink)


@pytest.mark.skipif(sys.platform == "win32", reason="no limit on a file's size")
def test_a_full_disk_keeps_the_old_file_and_saving_catches_up_by_itself(data, path):
    told, old_is_whole = played(on_a_full_disk, data).result
    assert "The disk is full" in told and old_is_whole
    assert cursor(data, path) == game(7).cursor + 2


@pytest.mark.skipif(sys.platform == "win32", reason="a folder in use cannot be removed")
def test_a_vanished_folder_comes_back_with_the_game(data, path):
    told, _ = played(with_the_folder_gone, data).result
    assert "cannot be written" in told
    assert cursor(data, path) == game(7).cursor + 2


def test_a_damaged_save_and_damaged_settings_still_open_the_game(data, path):
    path.write_bytes(path.read_bytes()[:150])
    (data / "settings.json").write_bytes(b"\xff{")
    seen = played(look, data).result
    assert (seen["sheets"], seen["cursor"]) == (["The game was recovered"], game(7).cursor)


def test_damaged_settings_are_told_with_their_cause(data):
    data.mkdir()
    (data / "settings.json").write_text('{"sound": true,}')
    seen = played(look, data).result
    assert seen["sheets"] == ["The settings could not be read"] and "comma" in seen["text"]


def test_a_save_that_a_windows_editor_wrote_back_opens_the_same(data, path):
    text = json.dumps(json.loads(path.read_bytes()), indent=4)
    path.write_text(text, "utf-8-sig", newline="\r\n")
    seen = played(look, data).result
    assert (seen["sheets"], seen["cursor"]) == ([], game(7).cursor)


def test_a_second_copy_leaves_the_first_one_s_game_until_that_one_is_killed(data, path):
    with running(command(a_turn_then_wait, data)) as first:
        step = json.loads(first.stdout.readline())["cursor"]
        written = path.read_bytes()
        second = played(look, data).result
        assert second["screen"] == "home" and "open in another" in second["text"]
        assert path.read_bytes() == written
    assert played(a_turn, data).result["cursor"] == step + 1 == cursor(data, path)


def test_after_a_launch_that_died_before_it_painted_the_next_one_stays_home(data, path):
    assert run(*command(look, data, before=AS_THE_GAME_OPENS.format("os._exit(9)"))).returncode == 9
    home, reopened = played(reopen, data).result
    assert (home["screen"], reopened["screen"]) == ("home", "game")
    assert played(look, data).result["screen"] == "game"
    assert not list(data.glob("launch-*"))


def test_a_copy_that_is_still_starting_is_not_taken_for_a_dead_one(data):
    stall = AS_THE_GAME_OPENS.format("(print(flush=True), sys.stdin.read())")
    with running(command(look, data, before=stall), stdin=-1) as first:
        first.stdout.readline()
        assert len(list(data.glob("launch-*"))) == 1
        saved(GameFolder(data), game(7))
        assert played(look, data).result["screen"] == "game"
