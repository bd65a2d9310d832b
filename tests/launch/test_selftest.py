import shutil

import pytest

from tests.launch.process import APP, ROOT, run


@pytest.fixture
def copy(tmp_path):
    for name in ("territoires_gui", "resources"):
        shutil.copytree(ROOT / name, tmp_path / name)
    return tmp_path


def test_it_passes_and_leaves_the_data_folder_alone(tmp_path):
    done = run(*APP, "--self-test", "--data-dir", tmp_path / "data")
    assert (done.returncode, done.stderr) == (0, "")
    assert "ok: short game" in done.stdout
    assert not (tmp_path / "data").exists()


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "lost", ["map/tiles/4-3.jpg", "i18n/fr.qm", "i18n/de.mo", "licences/qt.txt", "sounds/tie.wav"]
)
def test_a_lost_resource_fails_it_by_name(copy, lost):
    (copy / "resources" / lost).unlink()
    done = run(*APP, "--self-test", cwd=copy)
    assert done.returncode == 1 and lost.split("/")[-1] in done.stderr


def test_a_module_that_cannot_be_imported_fails_it(copy):
    (copy / "territoires_gui" / "ui" / "rare.py").write_text("import pruned_away")
    done = run(*APP, "--self-test", cwd=copy)
    assert done.returncode == 1 and "pruned_away" in done.stderr


def test_a_screen_that_cannot_be_compiled_fails_it(copy):
    (copy / "territoires_gui" / "ui" / "Rare.qml").write_text("import QtQuick.Pruned\nItem {}")
    done = run(*APP, "--self-test", cwd=copy)
    assert done.returncode == 1 and "QtQuick.Pruned" in done.stderr


@pytest.mark.exhaustive
def test_a_fault_in_a_binding_fails_it_though_qt_carries_on(copy):
    path = copy / "territoires_gui" / "ui" / "shell" / "AboutSheet.qml"
    path.write_text(path.read_text("utf-8").replace("sheet.about.version", "lost.version"), "utf-8")
    done = run(*APP, "--self-test", cwd=copy)
    assert done.returncode == 1 and "lost is not defined" in done.stderr
