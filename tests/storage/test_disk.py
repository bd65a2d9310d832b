"""Replacing a file changes its content, and nothing else about it."""

import os
import stat
import sys

import pytest

from territoires_gui.storage import disk
from territoires_gui.storage.errors import Fault
from tests.storage.samples import fails

posix = pytest.mark.skipif(sys.platform == "win32", reason="relies on POSIX files")


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "result.csv"
    path.write_bytes(b"old")
    return path


@posix
@pytest.mark.parametrize(("private", "mode"), [(False, 0o664), (True, 0o600)])
def test_permissions_are_kept_unless_the_file_is_private(file, private, mode):
    file.chmod(0o664)
    disk.replace(file, b"new", private=private)
    assert (file.read_bytes(), stat.S_IMODE(file.stat().st_mode)) == (b"new", mode)


@posix
def test_a_link_stays_a_link(file):
    link = file.with_name("link.csv")
    link.symlink_to(file.name)
    disk.replace(link, b"new")
    assert (link.is_symlink(), file.read_bytes()) == (True, b"new")


@posix
def test_the_longest_name_can_be_written(tmp_path):
    disk.replace(tmp_path / ("é" * 127), b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


def test_a_folder_is_not_replaced(tmp_path):
    (tmp_path / "folder").mkdir()
    with fails(Fault.UNWRITABLE):
        disk.replace(tmp_path / "folder", b"new")
    assert [path.is_dir() for path in tmp_path.iterdir()] == [True]


@pytest.mark.skipif(sys.platform != "linux", reason="each system has its own calls")
def test_the_content_is_flushed_before_the_swap_and_the_name_after(file, monkeypatch):
    flushed = []

    def fsync(descriptor):
        found = os.fstat(descriptor)
        flushed.append(("name" if stat.S_ISDIR(found.st_mode) else found.st_size, file.read_text()))

    monkeypatch.setattr(os, "fsync", fsync)
    disk.replace(file, b"newer")
    assert flushed == [(5, "old"), ("name", "newer")]
