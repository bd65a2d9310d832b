"""Whole games of random play, which each release saved and read back. Never regenerate them."""

import json
import shutil
from pathlib import Path

import pytest

from territoires_gui.storage.folder import GameFolder
from territoires_gui.storage.settings import SettingsFile
from tests.saves.results import results

SAVES = Path(__file__).parent
GAMES = [f"{version}/{players}" for version in ("v1", "v2") for players in ("two", "five", "eight")]


@pytest.mark.parametrize("name", GAMES)
def test_each_step_gives_its_old_result_before_and_after_saving_again(name, tmp_path):
    old = (SAVES / "played" / f"{name}.txt").read_text("utf-8")
    folder = GameFolder(tmp_path)
    folder.path.mkdir()
    path = Path(shutil.copy(SAVES / "played" / f"{name}.territoires", folder.path))
    file = folder.open(path)
    assert results(file.history) == old
    file.save(file.history)
    file.close()
    assert (folder.paths(), results(folder.peek(path).history)) == ([path], old)


def test_every_setting_of_the_second_release_reopens():
    file = SettingsFile(SAVES / "played" / "v2")
    old = json.loads(file.path.read_bytes())
    read = {"format": "territoires-settings", "version": 1, **file.current.model_dump(mode="json")}
    assert (file.error, {key: read[key] for key in old}) == (None, old)


@pytest.mark.parametrize("name", ["v1", "v1/maximised", "v2", "played/v2"])
def test_a_change_leaves_the_other_old_settings_as_their_release_reads_them(name, tmp_path):
    path = Path(shutil.copy(SAVES / name / "settings.json", tmp_path))
    old = json.loads(path.read_bytes())
    old["hints_dismissed"].sort()
    SettingsFile(tmp_path).change(language="es")
    new = json.loads(path.read_bytes())
    assert {key: new[key] for key in old} == old | {"language": "es"}
    assert list(tmp_path.iterdir()) == [path]
