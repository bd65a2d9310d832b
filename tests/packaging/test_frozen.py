"""What `python packaging/build.py` left in dist/, with and without `--onefile`."""

import os
import re
import shutil
import subprocess
from platform import machine

import pytest

from territoires_gui import __version__
from territoires_gui.model.setup import Continent
from territoires_gui.storage.folder import GameFolder
from tests.launch.process import ROOT, SAVES, run, running
from tests.packaging.screen import duel, eventually, screen
from tests.xserver import xvfb

pytestmark = pytest.mark.system
SIZE = (1280, 720)


def download(pattern):
    found = list((ROOT / "dist").glob(pattern.format(__version__)))
    assert found, "run python packaging/build.py first, with and without --onefile"
    return found[0]


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    folder = tmp_path_factory.mktemp("frozen") / "Téléchargements et jeux"
    folder.mkdir()
    subprocess.run(["tar", "-xf", download("territoires-{}-*.tar.xz")], cwd=folder, check=True)
    return folder / "territoires" / "territoires"


def self_test(program, home, platform, **variables):
    bare = {"HOME": str(home), "LANG": "C.UTF-8", "QT_QPA_PLATFORM": platform}
    done = run(program, "--self-test", cwd=home, env=bare | variables)
    assert done.returncode == 0, done.stderr
    assert f"self-test passed ({platform})" in done.stdout
    return done.stderr


@pytest.mark.parametrize("platform", ["offscreen", "xcb"])
def test_it_passes_its_self_test_and_says_nothing_else(program, tmp_path, platform):
    with xvfb() as env:
        assert self_test(program, tmp_path, platform, DISPLAY=env["DISPLAY"]) == ""


def test_it_draws_with_opengl_as_it_does_where_there_is_a_graphics_card(program, tmp_path):
    with xvfb() as env:
        opengl = {"DISPLAY": env["DISPLAY"], "QT_QUICK_BACKEND": "rhi"}
        # With no plugin for OpenGL, Qt aborts.
        self_test(program, tmp_path, "xcb", **opengl)


@pytest.mark.parametrize("renderer", ["software", "rhi"])
def test_it_passes_its_self_test_under_wayland(program, tmp_path, renderer):
    tmp_path.chmod(0o700)
    session = {"XDG_RUNTIME_DIR": str(tmp_path)}
    weston = ["weston", "--backend=headless-backend.so", "--use-pixman", "--socket=wl"]
    weston += ["--no-config", "--width=1280", "--height=800"]
    with running(weston, env=os.environ | session, stderr=subprocess.DEVNULL):
        eventually((tmp_path / "wl").exists)
        session |= {"WAYLAND_DISPLAY": "wl", "QT_QUICK_BACKEND": renderer}
        self_test(program, tmp_path, "wayland", **session)


def test_an_auction_played_on_a_real_x_server_is_saved(program, app, tmp_path):
    app.launch(SIZE).start(5)
    data = tmp_path / "data"
    shutil.copytree(app.data_dir, data, ignore=shutil.ignore_patterns("*.lock"))
    folder = GameFolder(data)
    command = [program, "--lang", "en", "--data-dir", data, "--fullscreen"]
    with screen(tmp_path, *SIZE) as shown, running(command, env=shown.env, cwd=program.parent):
        eventually(lambda: list(data.glob("games/*.lock")) and not list(data.glob("launch-*")))
        for gesture in duel(app):
            shown.make(gesture)
        eventually(lambda: folder.peek(folder.paths()[0]).history.state.verdict)
    assert folder.peek(folder.paths()[0]).history.state.holders[Continent.AFRICA] == 1


def compiled_qml_left_by(program, home):
    """After a launch into a saved game."""
    data = home / ".local" / "share" / "territoires"
    bare = {"HOME": str(home), "LANG": "C.UTF-8", "QT_QPA_PLATFORM": "offscreen"}
    with running([program, SAVES / "mid-auction.territoires"], env=bare, cwd=home) as launched:
        try:
            eventually(lambda: list(data.glob("games/*.lock")) and not list(data.glob("launch-*")))
        finally:
            # The single executable passes this signal on, and removes what it unpacked.
            launched.terminate()
            launched.wait()
    return [*home.rglob("*.qmlc"), *home.rglob("*.jsc")]


def test_the_folder_keeps_its_compiled_qml_for_the_next_launch(program, tmp_path):
    assert compiled_qml_left_by(program, tmp_path)


def test_the_single_executable_leaves_none_since_it_could_never_read_it(tmp_path):
    assert compiled_qml_left_by(download(f"territoires-{{}}-linux-{machine()}"), tmp_path) == []


@pytest.mark.parametrize(
    ("library", "package"), [("libglib-2.0.so.0", "libglib2.0-0"), ("libGL.so.1", "libgl1")]
)
def test_a_missing_library_gets_a_sentence(program, tmp_path, library, package):
    (tmp_path / library).touch()
    done = run(program, "--data-dir", tmp_path, env={"LD_LIBRARY_PATH": str(tmp_path)})
    assert done.returncode == 1 and done.stderr.endswith(f"sudo apt install {package}\n")
    assert "Traceback" not in done.stderr


def test_it_carries_four_fonts_the_notices_a_read_me_and_no_widgets(program):
    assert len(list(program.parent.rglob("*.[ot]tf"))) == 4
    assert "LESSER GENERAL PUBLIC" in (program.parent / "licences" / "qt.txt").read_text("utf-8")
    assert "FRANÇAIS" in (program.parent / "README.txt").read_text("utf-8")
    assert not list(program.parent.rglob("*Widgets*"))
    # That one has no style and no control: it colours the icons.
    controls = {path.name for path in program.parent.rglob("*QuickControls*")}
    assert controls == {"libQt6QuickControls2Impl.so.6"}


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
    checked = run("appstreamcli", "validate", "--no-net", *share.glob("metainfo/*.xml"))
    assert checked.returncode == 0, checked.stdout
    subprocess.run(["dpkg-deb", "--control", deb, tmp_path / "control"], check=True)
    summed = run("md5sum", "--check", "control/md5sums", cwd=tmp_path)
    assert summed.returncode == 0 and "usr/lib/territoires/territoires: OK" in summed.stdout


def test_lintian_finds_no_error_that_is_not_explained():
    checked = run("lintian", "--fail-on=error", download("territoires_{}_*.deb"), timeout=900)
    assert checked.returncode == 0, checked.stdout + checked.stderr


def test_the_documented_libraries_bring_all_that_the_binaries_link():
    """On a Debian that has nothing. OpenSSL comes with any Python, and with apt."""
    depends = run("dpkg-deb", "--field", download("territoires_{}_*.deb"), "Depends").stdout
    linked = {each.split()[0] for each in depends.split(",")} - {"libssl3"}
    for page in ("README.md", "docs/install.md"):
        text = (ROOT / page).read_text("utf-8").replace("\\\n", "")
        listed = re.search(r"sudo apt install (libegl1 .+)", text)[1].split()
        bare = ("--simulate", "--no-install-recommends", "-oDir::State::status=/dev/null")
        brought = re.findall(r"(?m)^Inst (\S+)", run("apt-get", "install", *bare, *listed).stdout)
        assert linked - set(brought) == set(), page
