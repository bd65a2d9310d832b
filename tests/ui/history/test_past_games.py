"""Home and the stored games, through the real window."""

import shutil

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from territoires_gui.rules import commands as do
from territoires_gui.rules.demo import demo
from territoires_gui.storage.folder import GameFolder, spare_of
from tests.model.evenings import finished, played
from tests.storage.samples import OtherCopy
from tests.ui.history.shelf import EACH_HAND, home, listed, past_of, rows, store

OVER = finished({"Ada": 61, "Bo": 40})


@pytest.mark.parametrize("hand", EACH_HAND)
def test_games_are_listed_newest_first_and_one_is_resumed_for_good(app, hand):
    home(app, demo(), OVER)
    app.hand = hand
    latest = rows(app, "latest")
    app.tap("past")
    assert rows(app, "game") == latest
    assert listed(app) == [
        "Ada and Bo. Ada wins with 61 points",
        "Chloé, Marc, Inès, Théo and Zoé. Age II, turn 3",
    ]
    app.taps_on("game.1", "resume")
    assert app.sheets() == [] and app.history == demo()
    assert app.launch().history == demo()


def test_home_goes_back_to_the_game_just_left_but_not_to_the_practice_round(app):
    history = app.start().history
    app.menu("home").tap("resume")
    assert app.history is history
    app.menu("home").tap("practice")
    assert app.games.current.path is None
    app.menu("home")
    assert not app.has("resume")


def test_reviewing_writes_no_game(app):
    def stamps():
        return {path: path.stat().st_mtime_ns for path in app.data_dir.rglob("*")}

    home(app, OVER)
    before = stamps()
    app.tap("latest.0")
    assert rows(app, "standing")[0].startswith("1st, Ada: 61 points")
    app.taps_on("tab.1", "moment.2")
    assert app.texts("caption")[0] == "Conflicts of Age I"
    assert stamps() == before


def test_a_search_ignores_case_and_accents_and_needs_every_word(app):
    home(app, demo(), finished({"Zoé": 50, "Bo": 40}, wonders=["giza"]), OVER)
    app.taps_on("past", "search")
    for typed, found in (("ZOE", 2), ("zoe giza", 1), ("jun 2026", 1), ("zoe ada", 0), (" ", 3)):
        app.key("Ctrl+A")
        app.type(typed)
        assert len(listed(app)) == found, typed
        assert app.says("No game matches") == (found == 0)


def test_a_deleted_game_comes_back_at_once_or_after_a_restart(app):
    home(app, demo(), OVER, OVER)
    before = listed(app.taps_on("past"))
    assert listed(app.taps_on("game.2", "delete")) == before[:2]
    assert listed(app.taps_on("undelete")) == before
    assert not app.has("undelete")
    app.taps_on("game.2", "delete")
    assert listed(app.launch().taps_on("past", "deleted")) == before[2:]
    assert listed(app.taps_on("game.0")) == before


def test_the_game_just_left_can_be_deleted_and_stays_deleted(app):
    app.start().menu("home").wait_until(lambda: past_of(app).complete)
    app.taps_on("latest.0", "delete")
    assert not app.has("resume")
    app.close()
    assert list((app.data_dir / "games").iterdir()) == []


def test_the_offer_to_bring_a_game_back_ends_with_the_next_game(app):
    home(app, OVER)
    assert app.taps_on("latest.0", "delete").has("undelete")
    assert not app.taps_on("new", "start").menu("home").has("undelete")


def test_a_game_in_use_is_not_deleted_and_the_table_is_told_why(app):
    [path] = home(app, OVER)
    with OtherCopy(path):
        app.taps_on("latest.0", "delete")
        assert app.says("open in another Territoires window")
    assert path.exists()


def test_an_unreadable_file_hides_no_other_and_once_deleted_stops_greeting_the_table(app):
    store(app, OVER, OVER)
    (app.data_dir / "games" / "notes.territoires").write_text("hello")
    assert app.launch().says("cannot be opened")
    assert listed(app.taps_on("yes", "past"))[:2] == [
        "notes.territoires: The file is not a Territoires game.",
        "Ada and Bo. Ada wins with 61 points",
    ]
    app.taps_on("game.0", "delete")
    assert app.launch().sheets() == []


def test_a_damaged_game_is_recovered_from_the_list(app):
    path, _ = home(app, demo(), OVER)
    shutil.copy(path, spare_of(path))
    path.write_bytes(b"")
    broken = [row.startswith(path.name) for row in listed(app.taps_on("past"))].index(True)
    app.taps_on(f"game.{broken}", "recover")
    assert app.history == demo()


def test_a_cold_list_is_live_and_reads_each_game_once(app, monkeypatch):
    monkeypatch.setattr("territoires_gui.referee.past.listing._SLICE_S", 0)
    store(app, *[OVER] * 150)
    app.launch().tap("past")
    past, read, peek = past_of(app), [], GameFolder.peek
    monkeypatch.setattr(GameFolder, "peek", lambda self, p: read.append(p) or peek(self, p))
    assert app.says("Reading your games") and not past.complete
    unread = len(past) - past.read_count
    app.wait_until(lambda: past.complete)
    assert app.text("status") == "150 games"
    assert len(read) == len(set(read)) >= unread
    app.taps_on("back", "new", "back")
    assert len(read) == len(set(read))


def test_no_game_is_read_during_play(app, monkeypatch):
    monkeypatch.setattr("territoires_gui.referee.past.listing._SLICE_S", 0)
    store(app, *[OVER] * 80)
    app.start()
    count = past_of(app).read_count
    for _ in range(10):
        app.settle()
    assert past_of(app).read_count == count < 80


def test_a_finger_scrolls_the_list_without_choosing(app):
    home(app, *[OVER] * 20)
    app.hand = "touch"
    app.tap("past")
    app.pass_time()
    start = app.centre("game.4")
    app.press(start)
    for step in range(1, 9):
        QTest.qWait(15)
        app.move(start - QPoint(0, 25 * step))
    app.release(start - QPoint(0, 200))
    assert app.get("games", "contentY") > 0
    assert not app.has("chronicle")


def test_the_keyboard_alone_resumes_a_game(app):
    home(app, demo(), OVER)
    for wanted, then in (("past", ["Return"]), ("games", ["Down", "Return", "Return"])):
        for _ in range(15):
            if not app.get(wanted, "activeFocus"):
                app.key("Tab")
        for key in then:
            app.key(key)
    assert app.history == demo()


def test_a_pad_that_was_only_reopened_leaves_the_game_finished(app):
    home(app, played(do.ReopenPad(), history=OVER))
    assert listed(app.taps_on("past")) == ["Ada and Bo. Ada wins with 61 points"]
    app.tap("game.0")
    assert app.text("resume") == "Open"
    app.tap("resume")
    assert app.state == OVER.state
    app.menu("home")
    assert app.has("new") and not app.has("resume")


def test_a_reopened_pad_with_a_new_score_is_resumed(app):
    store(app, played(do.ReopenPad(), do.Score(seat=1, entry="wonder", value=1), history=OVER))
    assert listed(app.launch().menu("home").taps_on("past")) == [
        "Ada and Bo. Its scores are being corrected. Ada wins with 61 points"
    ]
    assert app.taps_on("game.0", "resume").state.pad[1]["wonder"] == 1


def test_the_rows_of_a_long_list_come_as_it_is_scrolled(app):
    paths = home(app, demo(), *[OVER] * 149)
    app.tap("past")
    app.get("games", "forceActiveFocus()")
    app.key("End")
    assert listed(app)[-1].endswith("Age II, turn 3") and all(listed(app))
    assert len(app.view.past.games.rows) < 50
    app.key("Home")
    assert app.get("game.0", "meaning") == paths[-1].name
    app.tap("back")
    assert app.view.past is None
