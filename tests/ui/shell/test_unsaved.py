"""The red band, and quitting while the disk lacks some play."""

import pytest

from territoires_gui.referee.evening import saving
from territoires_gui.storage.errors import Fault, StorageError
from territoires_gui.storage.folder import GameFile


@pytest.fixture
def full(monkeypatch):
    """The ids of the games for which the disk has no room."""
    refused, save = set(), GameFile.save

    def save_unless_full(file, history):
        if file.game_id in refused:
            raise StorageError(Fault.DISK_FULL)
        save(file, history)

    monkeypatch.setattr(GameFile, "save", save_unless_full)
    monkeypatch.setattr(saving, "RETRY_MS", 20)
    return refused


def play_unsaved(app, full):
    full.add(app.start(3).games.current.game_id)
    return app.taps_on("goOn", "goOn").history


def test_the_band_stays_while_any_game_is_unsaved_and_goes_by_itself(app, full):
    play_unsaved(app, full)
    assert "not being saved. The disk is full." in app.text("saveBand")
    app.start(2).tap("goOn")
    assert "An earlier game is not saved" in app.text("saveBand")
    app.menu("home")
    assert app.has("saveBand")
    full.clear()
    app.wait_until(lambda: not app.has("saveBand"))
    assert app.window.close()


def test_the_band_covers_no_control(app, full):
    play_unsaved(app, full)
    top = app.centre("menu").y() - app.find("menu").height() / 2
    assert top >= app.find("saveBand").height()


def test_quitting_offers_to_stay(app, full):
    play_unsaved(app, full)
    assert not app.window.close()
    app.tap("quit.stay")
    app.tap("goOn")
    assert app.window.isVisible() and app.state.turn == 4


def test_quitting_offers_to_save_each_game_elsewhere(app, full, tmp_path):
    played = [play_unsaved(app, full), play_unsaved(app, full)]
    app.key("Ctrl+Q")
    app.tap("quit.elsewhere")
    app.choose_file(tmp_path / "unplugged" / "a")
    assert app.says("The folder does not exist.")
    for name in "ab":
        assert app.window.isVisible()
        app.tap("quit.elsewhere")
        app.choose_file(tmp_path / name)
    assert not app.window.isVisible()
    kept = [app.games.folder.peek(tmp_path / f"{name}.territoires") for name in "ab"]
    assert {save.game_id for save in kept} == full
    assert [save.history.steps for save in kept] == [history.steps for history in played]


def test_play_is_lost_only_when_asked_to(app, full):
    play_unsaved(app, full)
    app.key("Ctrl+Q")
    app.tap("quit.lose")
    assert not app.window.isVisible()
