"""Whatever fails, the file holds exactly the old game or exactly the new."""

import errno
import shutil
import sys
from pathlib import Path

import pytest

from territoires_gui.storage import disk
from territoires_gui.storage.errors import Fault
from territoires_gui.wording.storage import explained
from tests.launch.process import run
from tests.storage.samples import OtherCopy, fails, game, reopened, saved, suffixes


@pytest.mark.parametrize(
    ("call", "fault"),
    [("open", Fault.UNWRITABLE), ("write", Fault.DISK_FULL), ("commit", Fault.UNWRITABLE)],
)
def test_a_failed_write_keeps_the_old_game_and_the_next_catches_up(
    folder, broken_write, call, fault
):
    path = saved(folder, game(5))
    old, file = path.read_bytes(), folder.open(path)
    with broken_write(call), fails(fault):
        file.save(game(6))
    assert (path.read_bytes(), file.history) == (old, game(5))
    file.save(game(7))
    assert (folder.paths(), folder.peek(path).history) == ([path], game(7))


@pytest.mark.parametrize("call", ["write_bytes", "replace"])
def test_a_failed_spare_costs_neither_the_save_nor_the_old_spare(folder, monkeypatch, call):
    works = getattr(Path, call)

    def no_room(path, other):
        if ".spare" not in path.name:
            return works(path, other)
        path.touch()
        raise OSError(errno.ENOSPC, "full")

    path = saved(folder, game(5))
    file = folder.open(path)
    with monkeypatch.context() as patch:
        patch.setattr(Path, call, no_room)
        file.save(game(6))
    file.close()
    assert (folder.peek(path).history, suffixes(folder)) == (game(6), [".spare", ".territoires"])
    path.write_bytes(b"")
    assert reopened(folder, path).history == game(5)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
@pytest.mark.parametrize("room", [0, 100])
def test_a_disk_that_really_refuses_more_bytes(folder, room):
    path = saved(folder, game(5))
    old = path.read_bytes()
    limit = f"import resource as r; r.setrlimit(r.RLIMIT_FSIZE, ({room}, {room}))"
    with OtherCopy(path, limit) as other:
        assert other.save(6) == "disk_full"
        assert (path.read_bytes(), suffixes(folder)) == (old, [".lock", ".spare", ".territoires"])


@pytest.mark.parametrize(
    ("call", "of", "coins"),
    [
        ("os.fsync", "", 5),
        ("Path.replace", "", 5),
        ("Path.write_bytes", ".spare", 6),
        ("Path.replace", ".spare", 6),
    ],
)
def test_a_process_that_dies_while_saving_leaves_a_whole_game(folder, call, of, coins):
    if call == "os.fsync" and sys.platform == "darwin":
        call = "__import__('fcntl').fcntl"
    path = saved(folder, game(5))
    die = f"import os; {call} = lambda *a, f={call}: os._exit(9) if {of!r} in str(a[0]) else f(*a)"
    with OtherCopy(path, die) as other:
        other.save(6)
        assert other.wait() == 9
    file = folder.open(path)
    assert (file.history.state.cities[0].coins, file.recovered_from) == (coins, None)
    file.save(file.history)
    file.close()
    assert suffixes(folder) == [".spare", ".territoires"]


@pytest.mark.skipif(sys.platform == "win32", reason="an open lock cannot be deleted there")
def test_a_vanished_folder_is_made_again_as_soon_as_it_can_be(folder):
    path = saved(folder, game(5))
    file, data_dir = folder.open(path), folder.path.parent
    shutil.rmtree(data_dir)
    data_dir.write_text("in the way")
    with fails(Fault.UNWRITABLE):
        file.save(game(6))
    assert folder.paths() == []
    data_dir.unlink()
    file.save(game(7))
    assert (folder.paths(), folder.peek(path).history) == ([path], game(7))


def test_a_missing_folder_is_named_as_the_cause_with_the_path_as_it_is(tmp_path):
    target = tmp_path / "gone" / "Soirée.csv"
    with fails(Fault.NO_FOLDER) as caught:
        disk.replace(target, b"new")
    assert explained(caught.value) == f"The folder does not exist.\n{target}"


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses to replace an open file")
def test_a_file_that_another_program_holds_open_is_named_as_the_cause(tmp_path):
    target = tmp_path / "result.csv"
    target.write_bytes(b"old")
    with target.open("rb"):
        with fails(Fault.HELD_OPEN):
            disk.replace(target, b"new")
        with fails(Fault.HELD_OPEN):
            disk.move(target, tmp_path / "elsewhere.csv")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]
    disk.replace(target, b"new")
    assert target.read_bytes() == b"new"


_AS_A_PLAIN_USER = """
import os, sys, tempfile
from pathlib import Path
from territoires_gui.storage import disk
from territoires_gui.storage.errors import StorageError

if sys.platform != "win32" and os.geteuid() == 0:
    os.setuid(65534)  # permissions do not bind root
with tempfile.TemporaryDirectory() as folder:
    target = Path(folder, "result.csv")
    target.write_bytes(b"old")
    target.chmod(0o444)
    try:
        disk.replace(target, b"new")
    except StorageError as error:
        print(error.fault, target.read_text())
"""


def test_a_read_only_file_is_named_as_the_cause():
    ran = run(sys.executable, "-c", _AS_A_PLAIN_USER)
    assert ran.stdout.split() == [Fault.READ_ONLY, "old"], ran.stderr
