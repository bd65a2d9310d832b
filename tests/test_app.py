import os
import shutil
import socket
import sys
from urllib.parse import urlsplit

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QFileOpenEvent, QGuiApplication, QWindow

from territoires_gui import __version__
from territoires_gui.app import main
from territoires_gui.launch import arguments
from territoires_gui.storage.folder import GameFolder
from tests.launch.process import APP, SAVES, command, look, played, run, running
from tests.storage.samples import game, saved

pytestmark = pytest.mark.exhaustive

NO_CONSOLE = "sys.stdout = sys.stderr = None"


@pytest.fixture
def received(tmp_path):
    return shutil.copy(SAVES / "mid-verdict.territoires", tmp_path / "partie d’été.territoires")


def windows(table):
    shown = [each for each in QGuiApplication.topLevelWindows() if each.isVisible()]
    return len(shown), table.window.visibility() == QWindow.Visibility.FullScreen


def undo_twice(table):
    before = table.history.cursor
    table.taps_on("undo", "undo")
    return before - table.history.cursor


def begin(table):
    table.key("Ctrl+N")
    table.taps_on("start", "goOn")
    return table.state.turn, table.text("saveBand")


def dropped_on_the_dock(table):
    event = QFileOpenEvent(QUrl.fromLocalFile(os.environ["DROPPED"]))
    QGuiApplication.sendEvent(QGuiApplication.instance(), event)
    return look(table)


def wait(table):
    sys.stdin.read()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--lang", "tlh"], "invalid choice: 'tlh'"),
        (["--data-dir", ""], "the path is empty"),
        (["--phones", "8765"], "is not HOST:PORT"),
        (["--phones", ":8765"], "is not HOST:PORT"),
        (["--phones", "::1:8765"], "is not HOST:PORT"),
        (["--phones", "a..b:8765"], "is not HOST:PORT"),
        (["--phones", "127.0.0.1:-1"], "is not HOST:PORT"),
        (["--phones", "127.0.0.1:65536"], "port 65536 is past the last"),
        (["--demo", "a.territoires"], "not allowed with"),
    ],
)
def test_a_bad_flag_is_refused_with_its_cause(capsys, flags, cause):
    with pytest.raises(SystemExit, match="2"):
        main(flags)
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "address"),
    [("127.0.0.1:0", ("127.0.0.1", 0)), ("[::1]:65535", ("::1", 65535)), ("a.b:80", ("a.b", 80))],
)
def test_an_address_is_read_and_shown_alike(text, address):
    read = arguments.parse(["--phones", text]).phones
    assert (read, str(read)) == (address, text)


def test_the_version_answers_without_qt():
    done = run(sys.executable, "-X", "importtime", *APP[1:], "--version")
    assert done.stdout == f"territoires {__version__}\n" and "PySide6" not in done.stderr


@pytest.mark.parametrize(
    ("flag", "status"),
    [
        ("--version", 0),
        ("--help", 0),
        ("--what", 2),
        ("--self-test", 0),
    ],
)
def test_the_flags_that_only_answer_need_no_console(flag, status):
    code = f"import sys\n{NO_CONSOLE}\nimport territoires_gui.__main__"
    done = run(sys.executable, "-c", code, flag)
    assert (done.returncode, done.stdout, done.stderr) == (status, "", "")


@pytest.mark.parametrize("demo", [True, False])
def test_the_flags_that_play_need_no_console(tmp_path, received, demo):
    flags = ("--demo" if demo else received, "--fullscreen", "--display", "--phones", "127.0.0.1:0")
    assert played(windows, tmp_path / "data", *flags, before=NO_CONSOLE).result == [2, True]


def test_the_demo_writes_no_game(tmp_path):
    assert played(undo_twice, tmp_path, "--demo").result == 2
    assert not list(tmp_path.rglob("*.territoires*"))


def test_a_data_dir_that_is_a_file_is_left_alone_and_play_goes_on(tmp_path):
    (path := tmp_path / "notes.txt").write_text("mine")
    done = played(begin, path)
    assert f"{path} is a file, not a folder" in done.stderr
    assert done.result[0] == 2 and "not being saved" in done.result[1]
    assert path.read_text() == "mine"


def test_a_file_opens_in_place_of_the_last_game(tmp_path, received):
    folder = GameFolder(tmp_path / "data")
    saved(folder, game(7))
    seen = played(look, tmp_path / "data", received).result
    assert seen["cursor"] == folder.peek(received).history.cursor != game(7).cursor


def test_a_missing_file_is_told_over_the_home_screen(tmp_path):
    seen = played(look, tmp_path, tmp_path / "gone.territoires").result
    assert seen["screen"] == "home" and "does not exist" in seen["text"]


def test_macos_opens_a_file_with_an_event(tmp_path, received, monkeypatch):
    monkeypatch.setenv("DROPPED", str(received))
    assert played(dropped_on_the_dock, tmp_path / "data").result["screen"] == "game"


def test_the_phones_link_is_printed_at_once(tmp_path):
    with running(command(wait, tmp_path, "--demo", "--phones", "127.0.0.1:0"), stdin=-1) as app:
        link = urlsplit(app.stdout.readline().strip())
        assert (link.scheme, link.hostname) == ("http", "127.0.0.1")
        socket.create_connection(("127.0.0.1", link.port)).close()


def test_a_port_in_use_ends_the_launch_with_its_cause_and_leaves_no_trace(tmp_path):
    saved(GameFolder(tmp_path), game(7))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        done = run(*command(look, tmp_path, "--phones", address))
    assert done.returncode == 1 and f"cannot serve phones on {address}: " in done.stderr
    assert not list(tmp_path.rglob("*.lock"))


def test_a_launch_loads_neither_widgets_nor_what_it_does_not_use(tmp_path):
    code = (
        "import sys; from territoires_gui import app\n"
        "from territoires_gui.ui.window import MainWindow\n"
        "show = MainWindow.show\n"
        "MainWindow.show = lambda *given: (show(*given), print(*sys.modules))\n"
        "MainWindow.wait_for_frame = lambda window, *_: window.root.close()\n"
        "app.main(); print(*sys.modules)"
    )
    done = run(sys.executable, "-c", code, "--demo", "--data-dir", tmp_path)
    at_the_map, in_play = (set(line.split()) for line in done.stdout.splitlines())
    assert "PySide6.QtQml" in at_the_map and "pydantic" not in at_the_map
    assert "territoires_gui.ui.interface" in in_play
    assert not in_play & {"PySide6.QtWidgets", "tornado", "miniaudio", "segno"}


def choose_a_file(table):
    table.key("Ctrl+O")
    table.choose_file(SAVES / "mid-verdict.territoires")
    return look(table)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, the home cannot be moved")
@pytest.mark.parametrize("self_test", [False, True])
def test_with_a_data_dir_nothing_is_written_in_the_home(tmp_path, monkeypatch, self_test):
    (home := tmp_path / "home").mkdir()
    for name in ("HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(home))
    if self_test:
        assert run(*APP, "--self-test").returncode == 0
    else:
        assert played(choose_a_file, tmp_path / "data").result["screen"] == "game"
    assert [path for path in home.rglob("*") if "fontconfig" not in str(path)] == []
