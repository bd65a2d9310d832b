"""Games as files, coming in and going out."""

import csv
import json
from datetime import datetime

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QImage

from territoires_gui.rules import commands as do
from territoires_gui.rules.demo import demo
from territoires_gui.storage.errors import Fault, StorageError
from territoires_gui.storage.exchange import export
from territoires_gui.storage.format import Save
from tests.model.evenings import finished, played
from tests.storage.samples import KEPT
from tests.ui.history.shelf import home, listed, rows

OVER = finished({"Ada": 61, "Bo": 40})


@pytest.fixture
def outside(tmp_path):
    path = tmp_path / "d’un ami #1.territoires"
    path.write_bytes(KEPT["mid-verdict"])
    return path


def drop(app, *urls):
    data = QMimeData()
    data.setUrls(urls)
    offered = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    shift = Qt.KeyboardModifier.ShiftModifier
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPointF(600, 300), offered, data, Qt.MouseButton.LeftButton, shift)
        QGuiApplication.sendEvent(app.window, event)
    app.settle()
    return event.dropAction()


def from_march(path, history):
    began, left = (datetime(2024, 3, day, 20, 5).astimezone() for day in (14, 16))
    export(Save("a" * 32, began, left, history), path)
    return QUrl.fromLocalFile(path)


def test_an_export_is_the_game_alone_and_opens_again_without_a_duplicate(app, tmp_path):
    app.start().referee.play(do.Proceed())
    ours, history = app.games.current.path, app.history
    ours.with_name(f"{ours.name}.phones").write_text("a-token")
    (tmp_path / "out").mkdir()
    app.menu("export").choose_file(tmp_path / "out" / "soirée")
    [exported] = (tmp_path / "out").iterdir()
    assert exported.name == "soirée.territoires"
    assert app.games.folder.peek(exported).history == history
    assert b"a-token" not in exported.read_bytes()
    app.taps_on("yes", "goOn").menu("home").taps_on("past", "open").choose_file(exported)
    assert app.games.folder.paths() == [app.games.current.path] == [ours]
    assert app.history.cursor == history.cursor + 1


def test_an_export_to_a_missing_folder_names_that_cause_and_can_go_elsewhere(app, tmp_path):
    app.start().menu("export").choose_file(tmp_path / "gone" / "game")
    assert app.says("The folder does not exist.")
    app.taps_on("yes").choose_file(tmp_path / "game")
    assert app.games.folder.peek(tmp_path / "game.territoires").history == app.history


@pytest.mark.exhaustive
def test_a_past_game_is_exported_in_each_kind(app, tmp_path):
    home(app, OVER)
    app.tap("latest.0")
    for suffix in ("territoires", "png", "csv", "bgsplay"):
        app.taps_on("export", f"export.{suffix}").choose_file(tmp_path / "one")
        app.tap("yes")
    assert app.games.folder.peek(tmp_path / "one.territoires").history == OVER
    assert not QImage(tmp_path / "one.png").isNull()
    assert "Ada" in (tmp_path / "one.csv").read_text(encoding="utf-8-sig")
    assert len(json.loads((tmp_path / "one.bgsplay").read_bytes())["plays"]) == 1


def test_all_finished_games_are_exported_under_their_present_names(app, tmp_path):
    home(app, OVER, demo(), OVER)
    app.referee.past.records.rename("Bo", "Boris")
    app.tap("past")
    for suffix in ("csv", "bgsplay"):
        app.taps_on("export", f"export.{suffix}").choose_file(tmp_path / "all")
        assert app.says("2 games exported")
        app.tap("yes")
    _, *lines = csv.reader((tmp_path / "all.csv").read_text(encoding="utf-8-sig").splitlines())
    assert ["Boris" in "".join(line) for line in lines] == [False, True] * 2
    players = json.loads((tmp_path / "all.bgsplay").read_bytes())["players"]
    assert sorted(player["name"] for player in players) == ["Ada", "Boris"]


def test_a_file_dropped_on_the_board_is_copied_and_played(app, outside):
    assert drop(app.start(), QUrl.fromLocalFile(outside)) == Qt.DropAction.CopyAction
    assert app.history == app.games.folder.peek(outside).history
    app.tap("goOn")
    assert outside.read_bytes() == KEPT["mid-verdict"]
    assert len(app.games.folder.paths()) == 2


def test_a_bad_drop_is_explained_and_the_game_goes_on(app, outside):
    game = app.start().games.current
    outside.write_text("{}")
    drop(app, QUrl("mailto:someone"))
    assert app.sheets() == []
    drop(app, QUrl.fromLocalFile(outside), QUrl.fromLocalFile(outside.parent))
    assert app.says("not a Territoires game") and app.says("cannot be read")
    assert app.games.current is game


def test_opening_a_file_loses_no_step_that_was_not_saved(app, outside, monkeypatch):
    def refuse(path, data):
        raise StorageError(Fault.UNWRITABLE)

    left = app.start().games.current.path
    with monkeypatch.context() as patch:
        patch.setattr("territoires_gui.storage.disk.replace", refuse)
        app.tap("goOn")
    drop(app, QUrl.fromLocalFile(outside))
    assert app.games.current.path != left
    assert app.games.folder.peek(left).history.state.turn == 2


def test_a_missing_file_leaves_home_showing(app, tmp_path):
    drop(app.launch(), QUrl.fromLocalFile(tmp_path / "gone.territoires"))
    assert app.says("does not exist")
    assert app.taps_on("yes").find("new").isEnabled()


def test_a_game_keeps_the_date_it_began_when_imported_and_played_on(app, outside):
    drop(app.launch(), from_march(outside, played()))
    listed(app.taps_on("goOn").menu("home").taps_on("past"))
    assert rows(app, "game")[0].endswith("turn 2. 14 Mar 2024, 20:05")
    app.taps_on("game.0", "export", "export.territoires")
    assert app.get("file.name", "text") == "Territoires 2024-03-14 20h05"


def test_a_version_that_went_further_is_opened_and_announced_once(app, outside):
    app.launch()
    for turns, told in ((0, False), (1, True), (1, False)):
        drop(app, from_march(outside, played(*[do.Proceed()] * turns)))
        assert (app.says("Both versions were kept"), app.state.turn) == (told, turns + 1)
        if told:
            app.tap("yes")


def test_a_diverged_version_opens_only_when_chosen_and_the_rows_differ(app, outside):
    app.launch()
    for land in ("europe", "africa"):
        drop(app, from_march(outside, played(do.Announce(seat=0, continent=land))))
    assert app.says("Which version of this game?") and app.state.announcements == {0: "europe"}
    assert app.taps_on("yes").state.announcements == {0: "africa"}
    versions = listed(app.menu("home").taps_on("past"))
    assert sorted(row.split(". ")[1][:16] for row in versions) == [
        "Version 1, saved",
        "Version 2, saved",
    ]
    assert "Version" not in listed(app.taps_on("game.0", "delete"))[0]


def test_an_export_that_is_given_up_leaves_nothing_open(app):
    app.start().menu("export")
    app.key("Escape")
    assert (app.sheets(), app.view.past) == ([], None)
    assert app.menu("export").has("file.name")


def test_the_key_that_prints_leaves_an_export_under_way_alone(app, tmp_path):
    app.start().menu("export").key("Ctrl+P")
    app.choose_file(tmp_path / "game")
    assert (tmp_path / "game.territoires").exists()


def test_on_a_full_disk_delete_asks_then_fails_and_the_turns_are_still_there(app, monkeypatch):
    def full(path, *_):
        raise StorageError(Fault.DISK_FULL, path)

    app.start()
    for call in ("replace", "make_folder"):
        monkeypatch.setattr(f"territoires_gui.storage.disk.{call}", full)
    listed(app.taps_on("goOn").menu("home").taps_on("past"))
    assert app.taps_on("game.0", "delete").says("could not be brought back")
    assert app.taps_on("yes").says("The game was not deleted")
    assert app.taps_on("yes", "back", "resume").state.turn == 2
