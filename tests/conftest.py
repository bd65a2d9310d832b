import os

# Before Qt loads. Tests that need a real X server start their own, for a process of their own.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
# A test must not keep a real screen awake.
os.environ["WAKEPY_FORCE_FAILURE"] = "1"

import pytest

from territoires_gui import wording
from territoires_gui.ui import guard, theme
from tests.ui.table import Clock, Table


@pytest.fixture(scope="session")
def themed(qapp):
    theme.install()


@pytest.fixture
def clock(monkeypatch):
    """The guards' clock, which moves only when a test says so."""
    made = Clock()
    monkeypatch.setattr(guard, "now", made)
    return made


@pytest.fixture
def table(themed, qtbot, clock, tmp_path):
    """A real main window, not yet showing anything, with its data in a temporary folder."""
    made = Table(tmp_path / "data", clock)
    yield made
    made.close()
    theme.set_large_text(False)
    wording.speak("en")
