"""From the referee down, the standard library and pydantic are enough, even as a browser has it."""

import subprocess
import sys

from tests.storage.samples import ROOT

_SCRIPT = """
import importlib, pkgutil, sys, threading
from pathlib import Path

sys.modules.update(dict.fromkeys(["PySide6", "shiboken6", "tornado", "babel", "fcntl"]))
threading.Thread.start = None
for layer in ("referee", "wording", "rules", "storage", "model"):
    package = importlib.import_module(f"territoires_gui.{layer}")
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)

from territoires_gui import wording
from territoires_gui.storage.folder import GameFolder
from territoires_gui.storage.settings import SettingsFile
from tests.storage.samples import game, reopened, saved

data = Path(sys.argv[1])
SettingsFile(data).change(language="de")
wording.speak(SettingsFile(data).current.language)
folder = GameFolder(data)
coins = reopened(folder, saved(folder, game(7))).history.state.cities[0].coins
print(ascii(wording.terms.coins(coins)), len(list(folder.path.iterdir())))
"""


def test_every_module_loads_and_a_game_is_saved_reopened_and_worded(tmp_path):
    command = [sys.executable, "-c", _SCRIPT, tmp_path]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (ran.stderr, ran.stdout) == ("", f"{'7 Münzen'!a} 2\n")
