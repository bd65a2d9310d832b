"""Past games, files and the chronicle, through the real window."""

import shutil
from datetime import datetime

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from territoires_gui.rules import commands as do
from territoires_gui.rules.demo import demo
from territoires_gui.storage.errors import Fault, StorageError
from territoires_gui.storage.exchange import export
from territoires_gui.storage.folder import GameFolder
from territoires_gui.storage.format import Save
from territoires_gui.ui.assembly import assemble
from tests.storage.samples import KEPT, OtherCopy
from tests.ui.evening.shelf import finished, played, read_all, row_point, rows, store, tap_row
from tests.ui.table import NAMES

Key = Qt.Key
OVER = finished({"Ada": 61, "Bo": 40})


@pytest.fixture
def outside(tmp_path):
    path = tmp_path / "d’un ami #1.territoires"
    path.write_bytes(KEPT["mid-verdict"])
    return path


def home(table, *histories):
    paths = store(table, *histories)
    read_all(table.launch())
    return paths


def listed(table):
    read_all(table)
    return [row.rpartition(". ")[0] or row for row in rows(table, "games")]


def name_a_file(table, path):
    [dialog] = table.window.findChildren(QFileDialog)
    field = dialog.findChild(QLineEdit, "fileNameEdit")
    field.setText(str(path))
    QTest.keyClick(field, Key.Key_Return)
    table.settle()
    table.window.activateWindow()


def drop(table, *urls):
    data = QMimeData()
    data.setUrls(urls)
    offered = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    shift = Qt.KeyboardModifier.ShiftModifier
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPointF(600, 300), offered, data, Qt.MouseButton.LeftButton, shift)
        QApplication.sendEvent(table.window.windowHandle(), event)
        if not event.isAccepted():
            return None
    table.settle()
    return event.dropAction()


def test_home_lists_games_newest_first_and_resumes_one_for_good(table):
    home(table, demo(), OVER)
    assert listed(table) == [
        "Ada and Bo. Ada wins with 61 points",
        "Chloé, Marc, Inès, Théo and Zoé. Age II, turn 3",
    ]
    tap_row(table, "games", 1)
    table.tap("resume")
    assert table.referee.history == demo()
    assert table.launch().referee.history == demo()


def test_reviewing_writes_nothing(table):
    home(table, OVER)
    before = {path: path.stat().st_mtime_ns for path in table.data_dir.rglob("*")}
    tap_row(table, "games", 0)
    table.tap("tab.story")
    assert rows(table, "moments")[-1] == "Ada wins with 61 points. Ada 61, Bo 40"
    tap_row(table, "moments", 2)
    assert (table.page.board.state.age, table.page.board.state.turn) == (1, 2)
    assert {path: path.stat().st_mtime_ns for path in table.data_dir.rglob("*")} == before


def test_a_deleted_game_comes_back_at_once_or_after_a_restart(table):
    home(table, demo(), OVER, OVER)
    before = listed(table)
    tap_row(table, "games", 2)
    table.tap("delete")
    assert listed(table) == before[:2]
    table.tap("undelete")
    assert listed(table) == before
    assert not table.offers("undelete")
    tap_row(table, "games", 2)
    table.tap("delete")
    table.launch().tap("deleted")
    assert listed(table) == before[2:]
    tap_row(table, "games", 0)
    assert listed(table) == before


def test_the_game_just_left_can_be_deleted_and_stays_deleted(table):
    table.start().tap("menu", "home")
    tap_row(table, "games", 0)
    table.tap("delete")
    assert not table.offers("resume")
    table.close()
    assert list((table.data_dir / "games").iterdir()) == []


def test_a_game_in_use_is_not_deleted_and_the_table_is_told_why(table):
    [path] = home(table, OVER)
    with OtherCopy(path):
        tap_row(table, "games", 0)
        table.tap("delete")
        assert table.says("open in another Territoires window")
    assert path.exists()


def test_an_unreadable_file_hides_no_other_and_once_deleted_stops_greeting_the_table(table):
    store(table, OVER)
    (table.data_dir / "games" / "notes.territoires").write_text("hello")
    assert table.launch().says("cannot be opened")
    table.tap("choice.0")
    assert listed(table) == [
        "notes.territoires: The file is not a Territoires game.",
        "Ada and Bo. Ada wins with 61 points",
    ]
    tap_row(table, "games", 0)
    table.tap("choice.0")
    assert table.launch().offers("new")


def test_a_damaged_game_is_recovered_from_the_list(table):
    [path] = store(table, demo())
    path.write_bytes(b"")
    home(table, OVER)
    tap_row(table, "games", 1)
    table.tap("choice.1")
    assert table.referee.history == demo()


def test_many_games_are_read_after_the_window_shows_those_in_view_first(table, monkeypatch):
    [path] = store(table, OVER)
    for number in range(40):
        shutil.copy(path, path.with_name(f"{number}.territoires"))
    read, peek = [], GameFolder.peek
    monkeypatch.setattr(GameFolder, "peek", lambda self, p: read.append(p) or peek(self, p))
    table.launch().settle()
    assert len(read) < 15
    row_point(table, "games", 40)
    for _ in range(7):
        table.settle()
    assert path in read
    assert not table.window.past.complete
    read_all(table)
    assert len(read) == len(set(read)) == 41
    assert not any(timer.isActive() for timer in table.window.findChildren(QTimer))
    table.tap("new", "back")
    assert len(read) == 41


def test_no_game_is_read_during_play(table):
    store(table, *[OVER] * 30)
    table.launch().window.start(demo().state.setup)
    for _ in range(40):
        table.settle()
    assert not table.window.past.complete


def test_a_finger_scrolls_the_list_without_choosing_and_a_tap_chooses(table, qtbot):
    home(table, *[OVER] * 20)
    start = row_point(table, "games", 4)
    table.wait()
    table.touch(press={1: start})
    for step in range(1, 9):
        QTest.qWait(15)
        table.touch(move={1: start - QPoint(0, 25 * step)})
    table.touch(release={1: start - QPoint(0, 200)})
    view = table.find("games")
    qtbot.waitUntil(lambda: view.verticalScrollBar().value() > 0)
    assert table.window.stack.sheets == []
    table.launch().finger_tap(row_point(table, "games", 1))
    assert table.offers("delete")


def test_the_keyboard_alone_resumes_a_game(table):
    home(table, demo(), OVER)
    for _ in range(8):
        if not table.find("games").hasFocus():
            table.press(Key.Key_Tab)
    table.press(Key.Key_Down, Key.Key_Return, Key.Key_Return)
    assert table.referee.history == demo()


def test_an_export_is_the_game_alone_and_opens_from_the_menu_without_a_duplicate(table, tmp_path):
    table.start().announce(0, "europe")
    ours, history = table.window.file.path, table.referee.history
    ours.with_name(f"{ours.name}.phones").write_text("a-token")
    (tmp_path / "out").mkdir()
    table.tap("menu", "export")
    name_a_file(table, tmp_path / "out" / "soirée")
    [exported] = (tmp_path / "out").iterdir()
    assert exported.name == "soirée.territoires"
    assert table.window.folder.peek(exported).history == history
    assert b"a-token" not in exported.read_bytes()
    table.tap("choice.0", "gold", "menu", "home", "menu", "open")
    name_a_file(table, exported)
    assert table.window.folder.paths() == [table.window.file.path] == [ours]
    assert table.referee.history.cursor == history.cursor + 1


def test_an_export_to_a_missing_folder_names_that_cause(table, tmp_path):
    table.start().tap("menu", "export")
    name_a_file(table, tmp_path / "gone" / "game")
    assert table.says("The folder does not exist.")


def test_a_file_dropped_on_the_board_is_copied_and_played(table, outside):
    table.start()
    assert drop(table, QUrl("mailto:someone")) is None
    assert drop(table, QUrl.fromLocalFile(outside)) == Qt.DropAction.CopyAction
    assert table.referee.history == table.window.folder.peek(outside).history
    table.tap("go_on")
    assert outside.read_bytes() == KEPT["mid-verdict"]
    assert len(table.window.folder.paths()) == 2


def test_a_bad_drop_is_explained_and_the_game_goes_on(table, outside):
    referee = table.start().referee
    outside.write_text("{}")
    drop(table, QUrl.fromLocalFile(outside), QUrl.fromLocalFile(outside.parent))
    assert table.says("not a Territoires game")
    assert table.says("cannot be read")
    assert table.referee is referee


def test_opening_a_file_loses_no_step_that_was_not_saved(table, outside, monkeypatch):
    def refuse(path, data):
        raise StorageError(Fault.UNWRITABLE)

    left = table.start().window.file.path
    with monkeypatch.context() as patch:
        patch.setattr("territoires_gui.storage.disk.replace", refuse)
        table.tap("gold")
    drop(table, QUrl.fromLocalFile(outside))
    assert table.window.file.path != left
    assert table.window.folder.peek(left).history.state.turn == 2


def test_a_missing_file_given_at_launch_leaves_home_showing(table, tmp_path):
    table.window = (parts := assemble(table.data_dir, "en")).window
    parts.library.open_file(tmp_path / "gone.territoires")
    table.window.show()
    assert table.says("does not exist")
    table.tap("choice.0")
    assert table.offers("new")


def test_known_players_are_seated_by_touch_with_their_pawns(table):
    home(table, played(names=["Joueur 1", "ada", "Cy", "Di"]), OVER)
    table.tap("new")
    assert [table.find(f"known.{n}").accessibleName() for n in range(4)] == [
        "Ada",
        "Bo",
        "Cy",
        "Di",
    ]
    assert not table.find("known.4")
    for key in ("known.3", "known.1", "known.1", "known.0", "known.2", "known.1", "start"):
        table.finger_tap(key)
    seated = [(player.name, player.colour) for player in table.state.setup.players]
    assert seated == [("Di", "green"), ("Ada", "red"), ("Cy", "yellow"), ("Bo", "blue")]


def test_the_other_known_players_are_a_tap_away_and_a_ninth_is_not_seated(table):
    home(table, played(names=NAMES, cities=True), OVER)
    table.tap("new", "known.more")
    for row in range(9):
        tap_row(table, "known", row)
    table.tap("done", "start")
    assert [player.name for player in table.state.setup.players] == ["Ada", "Bo", *NAMES[:6]]


def test_each_player_has_figures(table):
    europe = (do.Announce(seat=1, continent="europe"), do.Proceed())
    home(table, OVER, finished({"BO": 45, "ada": 50}, *europe))
    table.tap("players")
    assert rows(table, "careers") == [
        "ada: Games 2, Wins 2, Best 61, Mean 55.5, Europe 18, Africa 0, Asia 0",
        "BO: Games 2, Wins 0, Best 45, Mean 42.5, Europe 0, Africa 0, Asia 0",
    ]


def test_the_chronicle_shows_revealed_totals_and_the_board_as_it_was(table):
    store(table, demo())
    history = table.launch().referee.history
    table.tap("menu", "chronicle")
    [(index, said)] = [each for each in enumerate(rows(table, "moments")) if "Total" in each[1]]
    assert said.startswith("Chloé dominates Africa. Chloé pays 3 coins")
    assert "Zoé: Bid 2, Shields 0, Wonder 0, Holder 0, Defeats 0, Total 2" in said
    tap_row(table, "moments", index)
    board = table.page.board
    assert board.state.holders == {"europe": 3, "africa": 0}
    table.tap("earlier")
    assert board.state.holders == {"europe": 3}
    pawn, plaque = (
        board.viewport().mapTo(table.window, board.rect_of(board.board[key]).center())
        for key in ("pawn.1", "plaque.europe")
    )
    table.drag(pawn, plaque)
    table.press("2", "1", Key.Key_Escape)
    table.tap("tab.continents")
    assert table.says("Théo paid 2 coins and earned 7 coins")
    assert table.says("Age I, turn 3. Europe: Théo")
    table.tap("turn.2.1")
    assert (table.page.board.state.age, table.page.board.state.turn) == (2, 1)
    table.tap("close", "close")
    assert table.referee.history is history


def test_the_chronicle_is_the_same_whatever_was_sealed(table):
    seen = []
    for coins in (2, 3):
        table.start().announce(0, "europe")
        table.announce(1, "europe")
        table.tap("gold", "confirm")
        table.bid(coins)
        table.press(Key.Key_F3)
        seen.append((rows(table, "moments"), table.pixels()))
        table.tap("close")
        assert table.referee.sealed == {0}
    assert seen[0] == seen[1]


def test_an_open_chronicle_follows_the_game(table):
    table.start().announce(0, "europe")
    table.press(Key.Key_F3)
    assert rows(table, "moments")[-1] == "Chloé announces Europe"
    table.press(Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)
    assert rows(table, "moments")[-1] == "Age I, turn 1"
    table.tap("close", "gold")
    assert table.state.turn == 2


def test_a_pad_that_was_only_reopened_leaves_the_game_finished(table):
    home(table, played(do.ReopenPad(), history=OVER))
    assert table.window.game is None
    assert listed(table) == ["Ada and Bo. Ada wins with 61 points"]
    table.tap("players")
    assert rows(table, "careers")[0].startswith("Ada: Games 1, Wins 1, Best 61")
    table.tap("close")
    tap_row(table, "games", 0)
    table.tap("tab.story")
    assert rows(table, "moments")[-1].startswith("Ada wins")
    assert table.find("resume").accessibleName() == "Open"
    table.tap("resume")
    assert table.state == OVER.state
    table.tap("reopen", "menu", "home")
    assert table.offers("new") and not table.offers("resume")


def test_a_reopened_pad_with_a_new_score_is_resumed(table):
    store(table, played(do.ReopenPad(), do.Score(seat=1, entry="wonder", value=1), history=OVER))
    table.launch().window.go_home()
    assert listed(table) == ["Ada and Bo. At the score pad"]
    assert table.launch().window.game


def from_march(path, history):
    began, left = (datetime(2024, 3, day, 20, 5).astimezone() for day in (14, 16))
    export(Save("a" * 32, began, left, history), path)
    return QUrl.fromLocalFile(path)


def test_a_game_keeps_the_date_it_began_when_imported_and_played_on(table, outside):
    drop(table.launch(), from_march(outside, played()))
    table.tap("gold", "menu", "home")
    read_all(table)
    assert rows(table, "games")[0].endswith("turn 2. 14 Mar 2024, 20:05")
    tap_row(table, "games", 0)
    assert table.page.accessibleName() == "14 Mar 2024, 20:05"
    table.tap("export")
    [dialog] = table.window.findChildren(QFileDialog)
    assert dialog.selectedFiles()[0].endswith("Territoires 2024-03-14.territoires")
    dialog.reject()


def test_a_second_version_is_announced_once_and_the_rows_differ(table, outside):
    table.launch()
    for land, told in (("europe", False), ("africa", True), ("africa", False)):
        drop(table, from_march(outside, played(do.Announce(seat=0, continent=land))))
        assert bool(table.says("Both versions were kept")) == told
        if told:
            table.tap("choice.0")
    table.tap("menu", "home")
    assert sorted(row.split(". ")[1][:16] for row in listed(table)) == [
        "Version 1, saved",
        "Version 2, saved",
    ]
    tap_row(table, "games", 0)
    table.tap("delete")
    assert "Version" not in listed(table)[0]


def test_the_players_sheet_counts_the_games_while_it_reads_them(table):
    store(table, *[OVER] * 40)
    table.launch().tap("players")
    past = table.window.past
    for _ in range(2):
        table.settle()
        assert table.says(f"Reading your games: {past.read_count} of 40")
    read_all(table)
    assert not table.says("Reading your games")
    assert rows(table, "careers")[0].startswith("Ada: Games 40")
