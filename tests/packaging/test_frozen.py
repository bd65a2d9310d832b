"""What `python packaging/build.py` left in dist/."""

import os
import subprocess
import time

import pytest

from territoires_gui import __version__
from territoires_gui.model.setup import Continent
from territoires_gui.storage.folder import GameFolder
from tests.launch.process import ROOT, run, running
from tests.xserver import xdotool, xvfb

pytestmark = pytest.mark.system
SIZE = (1280, 720)


def download(pattern):
    found = list((ROOT / "dist").glob(pattern.format(__version__)))
    assert found, "run python packaging/build.py first"
    return found[0]


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    folder = tmp_path_factory.mktemp("frozen") / "Téléchargements et jeux"
    folder.mkdir()
    subprocess.run(["tar", "-xf", download("territoires-{}-*.tar.xz")], cwd=folder, check=True)
    return folder / "territoires" / "territoires"


def eventually(check):
    deadline = time.monotonic() + 60
    while not (found := check()):
        assert time.monotonic() < deadline
        time.sleep(0.2)
    return found


@pytest.mark.parametrize("platform", ["offscreen", "xcb"])
def test_it_passes_its_self_test_and_says_nothing_else(app, tmp_path, platform):
    with xvfb() as env:
        bare = {"DISPLAY": env["DISPLAY"], "HOME": str(tmp_path), "LANG": "C.UTF-8"}
        done = run(app, "--self-test", cwd=tmp_path, env={**bare, "QT_QPA_PLATFORM": platform})
    assert (done.returncode, done.stderr) == (0, "")
    assert f"self-test passed ({platform})" in done.stdout


def test_a_pawn_dragged_on_a_real_x_server_is_announced_and_saved(app, table):
    # The same game at the same size tells where things are.
    table.start(5, SIZE)
    pawn, asia = table.point("pawn.1").toTuple(), table.point("plaque.asia").toTuple()
    path, folder = table.window.file.path, GameFolder(table.data_dir)
    table.close()
    (table.data_dir / "settings.json").unlink(missing_ok=True)
    command = [app, "--lang", "en", "--data-dir", table.data_dir, "--fullscreen"]
    with xvfb(*SIZE) as env, running(command, env=env, cwd=app.parent):
        search = ("xdotool", "search", "--onlyvisible", "--name", "Territoires")
        eventually(lambda: run(*search, env=env).stdout)
        eventually(lambda: not list(table.data_dir.glob("launch-*")))
        xdotool(env, "mousemove", *pawn, "mousedown", 1, "mousemove_relative", 30, 30)
        xdotool(env, "mousemove", *asia, "mouseup", 1)
        announced = eventually(lambda: folder.peek(path).history.state.announcements)
    assert announced == {1: Continent.ASIA}


@pytest.mark.parametrize(
    ("library", "package"), [("libglib-2.0.so.0", "libglib2.0-0"), ("libGL.so.1", "libgl1")]
)
def test_a_missing_library_gets_a_sentence(app, tmp_path, library, package):
    (tmp_path / library).touch()
    done = run(app, "--data-dir", tmp_path, env={"LD_LIBRARY_PATH": str(tmp_path)})
    assert done.returncode == 1 and done.stderr.endswith(f"sudo apt install {package}\n")
    assert "Traceback" not in done.stderr


def test_it_carries_four_fonts_and_the_notices(app):
    assert len(list(app.parent.rglob("*.[ot]tf"))) == 4
    assert "LESSER GENERAL PUBLIC" in (app.parent / "licences" / "qt.txt").read_text("utf-8")


def test_the_deb_brings_a_menu_entry_a_file_type_and_true_dependencies(tmp_path):
    deb = download("territoires_{}_*.deb")
    depends = run("dpkg-deb", "--field", deb, "Depends").stdout
    assert all(name in depends for name in ("libc6 (>=", "libegl1", "libxkbcommon-x11-0"))
    assert "python" not in depends
    subprocess.run(["dpkg-deb", "--extract", deb, tmp_path], check=True)
    share = tmp_path / "usr" / "share"
    assert run(tmp_path / "usr/bin/territoires", "--version").stdout.split()[1] == __version__
    entry = share / "applications" / "territoires.desktop"
    checked = run("desktop-file-validate", entry)
    assert (checked.returncode, checked.stdout) == (0, "")
    assert list(share.glob("icons/hicolor/*/apps/territoires.png"))
    run("update-mime-database", share / "mime", env={**os.environ, "XDG_DATA_HOME": str(share)})
    kind = "application/x-territoires"
    assert f"{kind}:*.territoires" in (share / "mime" / "globs2").read_text()
    assert f"MimeType={kind};" in entry.read_text("utf-8")
