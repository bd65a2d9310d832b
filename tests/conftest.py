import gc
import os
import sys

import pytest

# Before Qt loads. Tests that need a real X server start their own, for a process of their own.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["QT_QUICK_BACKEND"] = "software"
if sys.platform == "win32":
    # Offscreen, Qt looks for fonts beside itself, and warns that there are none.
    os.environ["QT_QPA_FONTDIR"] = os.environ["WINDIR"] + "/Fonts"
# A test must not keep a real screen awake.
os.environ["WAKEPY_FORCE_FAILURE"] = "1"


def pytest_collection_finish():
    gc.freeze()  # else each collection of garbage walks every test and module again


@pytest.fixture(scope="session")
def qapp_cls():
    from PySide6.QtGui import QGuiApplication

    return QGuiApplication


@pytest.fixture
def bench(qapp):
    """`bench(qml, imports, **given)` shows a piece of QML alone, and returns its `Driver`."""
    from tests.ui.bench import Bench

    made = []
    yield lambda *args, **given: made.append(Bench(*args, **given)) or made[-1]
    for each in made:
        each.close()


@pytest.fixture
def app(qapp, tmp_path):
    """The whole app, not yet launched: see `WholeApp`."""
    from tests.ui.whole_app import WholeApp

    whole = WholeApp(tmp_path / "mes données")
    yield whole
    whole.close()
