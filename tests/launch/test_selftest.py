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


@pytest.mark.parametrize("lost", ["map/asia-glow.png", "i18n/game_fr.qm", "licences/qt.txt"])
def test_a_lost_resource_fails_it_by_name(copy, lost):
    (copy / "resources" / lost).unlink()
    done = run(*APP, "--self-test", cwd=copy)
    assert done.returncode == 1 and lost.split("/")[1] in done.stderr


def test_a_module_that_cannot_be_imported_fails_it(copy):
    (copy / "territoires_gui" / "ui" / "rare.py").write_text("import pruned_away")
    done = run(*APP, "--self-test", cwd=copy)
    assert done.returncode == 1 and "pruned_away" in done.stderr


def test_a_fault_in_a_paint_fails_it_though_qt_carries_on(copy):
    with (copy / "territoires_gui" / "ui" / "board" / "pieces.py").open("a") as source:
        source.write("draw_step_button = lambda *_: 1 / 0\n")
    done = run(*APP, "--self-test", cwd=copy)
    assert done.returncode == 1 and "ZeroDivisionError" in done.stderr
