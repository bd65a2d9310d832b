from contextlib import contextmanager

import pytest
from PySide6.QtCore import QSaveFile

from territoires_gui.storage import disk
from territoires_gui.storage.folder import GameFolder


@pytest.fixture
def folder(tmp_path):
    return GameFolder(tmp_path / "Données de Zoé [李]")


@pytest.fixture
def broken_write(monkeypatch):
    """Within it, one call of QSaveFile reports a failure."""

    def half_written(file, data):
        return QSaveFile.write(file, data[: len(data) // 2])

    @contextmanager
    def broken(call):
        failing = half_written if call == "write" else lambda *_: False
        with monkeypatch.context() as patch:
            patch.setattr(disk, "QSaveFile", type("Broken", (QSaveFile,), {call: failing}))
            yield

    return broken
