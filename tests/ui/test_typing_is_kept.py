"""However a sheet is left, what was typed on it is not dropped without a word."""

import shutil

import pytest
from PySide6.QtCore import QUrl

from tests.launch.process import ROOT
from tests.ui.screens import SCREENS, auction, then

# How to get there, what to tap to type, and what to type.
SHEETS = {
    "number pad": (SCREENS["number pad"], [], "17"),
    "name": (SCREENS["player"], ["name"], "zz"),
    "wonder": (SCREENS["player"], ["look.1", "wonder.typed"], "Ur"),
    "real coins": (then(lambda app: auction(app, (0, 3), True), "fist.0.other"), [], "17"),
    "score row": (SCREENS["score rows"], ["row.name"], "Dice"),
    "set-up's wonder": (SCREENS["wonder picker"], ["wonder.typed"], "Ur"),
    "rename": (SCREENS["rename"], ["newName"], "zz"),
}


@pytest.mark.parametrize("sheet", SHEETS)
def test_every_way_out_asks_first(app, tmp_path, sheet):
    reach, taps, typed = SHEETS[sheet]
    save = shutil.copy(ROOT / "tests/saves/v1/mid-verdict.territoires", tmp_path)
    reach(app.launch())
    app.taps_on(*taps).type(typed)
    sheets, game = app.sheets(), app.games.current
    ways_out = {
        "Escape": lambda: app.key("Escape"),
        "the cross": lambda: app.tap("close"),
        "a shortcut": lambda: app.key("Ctrl+O"),
        "the window's cross": app.window.close,
        "a dropped file": lambda: app.interface.received.emit([QUrl.fromLocalFile(save).url()]),
    }
    for way, leave in ways_out.items():
        leave()
        assert app.has("keep") and app.window.isVisible(), way
        assert (app.sheets(), app.games.current) == (sheets, game), way
        app.key("Escape")
        assert not app.has("keep")
    app.key("Escape")
    app.tap("discard")
    assert app.sheets() == sheets[:-1]
