"""Our lock beside Qt's QLockFile, which the released copies of the app use."""

import subprocess
import sys

import pytest

from territoires_gui.storage.lock import Lock

_RELEASED = """
import sys
from PySide6.QtCore import QLockFile

held = QLockFile(sys.argv[1])
for asked in map(str.strip, sys.stdin):
    if asked == "game":  # as a game is opened
        QLockFile(sys.argv[1]).removeStaleLockFile()
        held.setStaleLockTime(0)
    print(held.unlock() if asked == "unlock" else held.tryLock(0), flush=True)
"""
_OURS = """
import sys
from pathlib import Path
from territoires_gui.storage.lock import Lock

held = Lock(Path(sys.argv[1].removesuffix(".lock")))
for asked in sys.stdin:
    print(held.claim(), flush=True)
"""


class Other(subprocess.Popen):
    def __init__(self, program, game):
        command, pipe = [sys.executable, "-c", program, f"{game}.lock"], subprocess.PIPE
        super().__init__(command, stdin=pipe, stdout=pipe, text=True)

    def does(self, what):
        print(what, file=self.stdin, flush=True)
        return {"True": True, "False": False, "None": None}[self.stdout.readline().strip()]


@pytest.fixture
def game(tmp_path):
    return tmp_path / "Soirée.territoires"


@pytest.mark.parametrize("kind", ["game", "settings"])
def test_a_released_copy_waits_for_our_lock(game, kind):
    ours = Lock(game)
    assert ours.claim()
    with Other(_RELEASED, game) as released:
        assert released.does(kind) is False
        ours.release()
        assert released.does(kind) is True


@pytest.mark.parametrize("kind", ["game", "settings"])
def test_a_released_copy_clears_our_dead_lock(game, kind):
    with Other(_OURS, game) as ours:
        assert ours.does("claim")
        ours.kill()
    assert list(game.parent.iterdir()) != []
    with Other(_RELEASED, game) as released:
        assert released.does(kind) is True


def test_we_wait_for_a_released_copy_s_lock(game):
    ours = Lock(game)
    with Other(_RELEASED, game) as released:
        assert released.does("game")
        assert (ours.claim(), ours.clear_if_dead()) == (False, False)
        released.does("unlock")
        assert ours.claim()
    ours.release()
    assert list(game.parent.iterdir()) == []


@pytest.mark.parametrize("take", [Lock.claim, Lock.clear_if_dead])
def test_we_clear_a_released_copy_s_dead_lock(game, take):
    with Other(_RELEASED, game) as released:
        assert released.does("game")
        released.kill()
    assert list(game.parent.iterdir()) != []
    ours = Lock(game)
    assert take(ours)
    ours.release()
    assert list(game.parent.iterdir()) == []
