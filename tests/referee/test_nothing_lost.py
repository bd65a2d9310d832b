"""Past games and records survive a full disk, a sync tool, a spoilt file and a correction."""

import os
import time
from contextlib import closing

import pytest

from territoires_gui.rules import commands as do
from territoires_gui.storage import disk
from territoires_gui.storage.errors import Fault, StorageError
from tests.model.evenings import finished, played
from tests.referee.club import Club
from tests.rules.table import fix
from tests.storage.samples import long_game

OVER = finished({"Ada": 61, "Bo": 40})
EDITED = played(do.ReopenPad(), do.Score(seat=1, entry="civilian", value=30), history=OVER)
CORRECTED = played(do.Finish(), history=EDITED)
ADA_WON = {"Ada": "1 win in 1 game", "Bo": "0 wins in 1 game"}
BO_WON = {"Ada": "0 wins in 1 game", "Bo": "1 win in 1 game"}
OURS, THEIRS = (played(fix(1, shields=n), history=long_game(3)) for n in (4, 5))


@pytest.fixture
def club(tmp_path):
    with closing(Club(tmp_path)) as club:
        yield club


def full(path, *_):
    raise StorageError(Fault.DISK_FULL, path)


def play(club, history):
    club.games.start(history)
    return club.games.current.path


def titles(club):
    return [alert["title"] for alert in club.alerts]


def test_a_delete_that_a_full_disk_refuses_keeps_the_unsaved_turns(club, monkeypatch):
    path = play(club, long_game(2))
    with monkeypatch.context() as patch:
        for call in ("replace", "make_folder"):
            patch.setattr(disk, call, full)
        club.games.record(long_game(5))
        club.games.leave()
        page = club.review(path)
        question = club.send(page["delete_game"])["question"]
        assert question["text"].startswith("The disk is full. The last steps")
        club.send(question["yes"]["intent"])
        assert "The game was not deleted" in titles(club)
        assert [game.history for game in club.games.unsaved] == [long_game(5)]
        assert club.review(path)["story"] == page["story"]
    assert club.relaunch().on_the_table == long_game(5)
    assert club.folder.paths() == [path]


def test_turns_that_can_be_saved_again_go_with_the_deleted_game_and_come_back(club, monkeypatch):
    path = play(club, long_game(2))
    with monkeypatch.context() as patch:
        patch.setattr(disk, "replace", full)
        club.games.record(long_game(5))
        club.games.leave()
    assert club.send(club.review(path)["delete_game"])["question"] is None
    club.send(club.page("games")["undelete"]["intent"])
    assert club.folder.peek(path).history == long_game(5)


@pytest.mark.parametrize("seconds", [-60, 0, 60], ids=["before", "at once", "by a wrong clock"])
@pytest.mark.parametrize("name", ["0 copy", "z copy"])
def test_an_older_version_with_a_later_date_does_not_change_the_winner(club, seconds, name):
    [path] = club.store(CORRECTED)
    copy = club.synced(path, OVER, seconds, name)
    for _ in ("read", "from the index"):
        assert club.relaunch().wins() == BO_WON
        assert club.figures()["warning"] == ""
        assert club.row(copy)["notes"][1:] == ["Outdated by another version"]
        assert club.row(path)["notes"][1:] == []
        latest = club.view()["evening"]["home"]["latest"]["rows"]
        assert [row["game"] for row in latest] == [path.name]


def test_a_copy_from_before_the_end_was_undone_and_put_right_does_not_change_the_winner(club):
    more = do.Score(seat=1, entry="civilian", value=30)
    [path] = club.store(played(more, do.Finish(), history=OVER.moved(-1)))
    club.synced(path, OVER, -60)
    assert club.wins() == BO_WON


def test_an_older_version_put_in_a_game_s_place_does_not_change_the_winner(club):
    path = play(club, OVER)
    old = path.read_bytes()
    club.games.record(CORRECTED)
    play(club, long_game(2))
    club.close()
    path.write_bytes(old)
    assert club.relaunch().wins() == BO_WON


def test_versions_that_disagree_on_the_result_count_for_nobody_until_one_is_deleted(club):
    _, path = club.store(finished({"Cy": 9, "Di": 8}), OVER)
    copy = club.synced(path, finished({"Ada": 40, "Bo": 61}), 60)
    assert set(club.wins()) == {"Cy", "Di"}
    assert "left out" in club.figures()["warning"]
    assert [club.row(each)["notes"][1] for each in (path, copy)] == ["Left out of the records"] * 2
    club.send(club.review(copy)["delete_game"])
    assert ADA_WON.items() <= club.wins().items() and club.figures()["warning"] == ""


def test_an_unfinished_version_that_went_its_own_way_leaves_the_result_counted(club):
    [path] = club.store(OVER)
    club.synced(path, played(fix(1, shields=4), history=OVER.moved(-10)), 60)
    assert club.wins() == ADA_WON


@pytest.mark.parametrize("twin", [False, True], ids=["alone", "beside an earlier copy of ours"])
@pytest.mark.parametrize("name", ["copy", None], ids=["beside it", "in its place"])
def test_an_older_version_never_opens_at_launch_and_nothing_is_asked(club, name, twin):
    path = play(club, long_game(5))
    if twin:
        club.synced(path, long_game(5), name="twin")
    club.relaunch().close()
    club.synced(path, long_game(2), -60, name or path.stem)
    assert (club.relaunch().on_the_table, club.alerts) == (long_game(5), [])


@pytest.mark.parametrize("name", ["copy", None], ids=["beside it", "in its place"])
@pytest.mark.parametrize(("offer", "chosen"), [(0, OURS), (1, THEIRS)], ids=["ours", "theirs"])
def test_a_launch_asks_between_diverged_versions_until_it_is_answered(club, name, offer, chosen):
    path = play(club, OURS)
    club.close()
    club.synced(path, THEIRS, 60, name or path.stem)
    for _ in range(2):
        assert club.relaunch().on_the_table == OURS
        assert titles(club) == ["Which version of this game?"]
    assert club.alerts[0]["text"].count("“Bruno: Shields from 0 to") == 2
    club.answer(offer)
    assert (club.on_the_table, club.alerts) == (chosen, [])
    assert (club.relaunch().on_the_table, club.alerts) == (chosen, [])
    assert len(club.folder.paths()) == 2


def test_a_version_that_takes_the_file_during_play_is_asked_about(club):
    path = play(club, long_game(3))
    club.synced(path, THEIRS, 60, path.stem)
    club.games.record(OURS)
    assert club.relaunch().on_the_table == OURS
    assert titles(club) == ["Which version of this game?"]


@pytest.mark.parametrize(
    ("other", "first"), [(THEIRS, THEIRS), (long_game(2), OURS)], ids=["diverged", "older"]
)
def test_opening_one_from_the_list_asks_first(club, other, first):
    [path] = club.store(OURS)
    copy = club.synced(path, other, -60)
    club.send(club.review(copy)["open"]["intent"])
    assert (club.on_the_table, titles(club)) == (None, ["Which version of this game?"])
    number = club.row(copy if first is other else path)["notes"][0].split(",")[0].lower()
    assert club.alerts[0]["offers"][0]["label"] == f"Open {number}"
    club.answer(0)
    assert club.on_the_table == first


def test_the_further_version_opens_from_the_list_with_no_question(club):
    [path] = club.store(OURS)
    club.synced(path, long_game(2), -60)
    club.send(club.review(path)["open"]["intent"])
    assert (club.on_the_table, club.alerts) == (OURS, [])


def test_with_no_note_of_the_last_game_the_file_dates_still_choose_no_version(club):
    [path] = club.store(long_game(5))
    os.utime(path, (time.time() - 999,) * 2)
    club.synced(path, long_game(2), -60)
    assert club.relaunch().on_the_table == long_game(5)


@pytest.mark.parametrize(
    ("keep", "flaw"), [(0, "It is empty."), (40, "It stops before its end.")], ids=["empty", "cut"]
)
def test_spoilt_renames_are_told_and_never_overwritten(club, keep, flaw):
    club.store(OVER)
    renaming = club.figures()["career"]["rename"]
    club.send(renaming, name="Adèle")
    path = club.data_dir / "players.json"
    path.write_bytes(spoilt := path.read_bytes()[:keep])
    [alert] = club.relaunch().alerts
    assert flaw in alert["text"] and flaw in club.figures()["warning"]
    assert flaw in club.send(renaming, name="Ida")["refusal"]
    assert club.send(club.figures()["show_export"])["question"]
    assert (path.read_bytes(), club.alerts) == (spoilt, [alert])
    club.answer(0)
    club.send(renaming, name="Ida")
    assert (list(club.wins()), club.alerts) == (["Ida", "Bo"], [])
    assert (club.data_dir / "players.damaged-1.json").read_bytes() == spoilt


def test_renames_that_were_read_stay_in_force_when_their_file_is_emptied(club):
    [path] = club.store(OVER)
    club.send(club.figures()["career"]["rename"], name="Adèle")
    (club.data_dir / "players.json").write_bytes(b"")
    assert club.row(path)["names"] == "Adèle and Bo"
    club.answer(0)
    assert "Adèle" in club.relaunch().wins()


def test_one_edit_on_a_finished_pad_then_quitting_keeps_both_the_result_and_the_edit(club):
    path = play(club, OVER)
    club.games.record(EDITED)
    assert club.relaunch().on_the_table == EDITED
    club.games.leave()
    assert club.wins() == ADA_WON
    assert club.row(path)["notes"] == ["Its scores are being corrected"]
    page = club.review(path)
    assert (page["overview"]["standings"][0]["name"], page["open"]["label"]) == ("Ada", "Resume")
    club.send(page["open"]["intent"])
    assert club.on_the_table == EDITED
    club.games.record(CORRECTED)
    assert club.relaunch().wins() == BO_WON
