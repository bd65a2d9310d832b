import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from territoires_gui.storage import disk
from territoires_gui.storage.folder import GameFolder


@pytest.fixture
def folder(tmp_path):
    return GameFolder(tmp_path / "Données de Zoé [李]")


@pytest.fixture
def broken_write(monkeypatch):
    """Within it, the system refuses to "open", "write" or "commit" each flushed file."""

    def refuse(*_, **__):
        raise OSError(errno.EACCES, "refused")

    def half_written(descriptor):
        os.ftruncate(descriptor, os.fstat(descriptor).st_size // 2)
        raise OSError(errno.ENOSPC, "full")

    failing = {
        "open": (disk, "open", refuse),
        "write": (disk, "_flush", half_written),
        "commit": (Path, "replace", refuse),
    }

    @contextmanager
    def broken(call):
        with monkeypatch.context() as patch:
            patch.setattr(*failing[call], raising=call != "open")
            yield

    return broken
