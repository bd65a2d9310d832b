"""Past games, game files and the records, by intents and JSON views alone."""

import subprocess
import sys
from base64 import b64decode
from contextlib import closing

import pytest

from territoires_gui.model import events as ev
from territoires_gui.model.history import History
from territoires_gui.referee.parties import COMPUTER, TABLET, WATCHER, seated
from territoires_gui.referee.past import listing
from territoires_gui.referee.past.chronicle import PAGE_MOMENTS
from territoires_gui.referee.past.game_list import PAGE_ROWS
from territoires_gui.rules import commands as do
from territoires_gui.rules.demo import demo
from territoires_gui.storage.format import Codec
from territoires_gui.wording import speaking
from tests.model.evenings import finished, played
from tests.referee.club import Club
from tests.storage.samples import KEPT, ROOT, game

OVER = finished({"Ada": 61, "Bo": 40})


@pytest.fixture
def club(tmp_path):
    with closing(Club(tmp_path / "data", TABLET)) as club:
        yield club


def test_a_tablet_finds_replays_deletes_restores_and_resumes_a_game(club):
    path, _ = club.store(demo(), OVER)
    assert club.view()["past"] is None and len(club.rows()) == 2
    club.send(club.page("games")["search"], typed="CHLOE")
    [row] = club.page("games")["rows"]
    assert row["outcome"] == "Age II, turn 3"
    club.send(row["choose"])
    club.send(club.page("chronicle")["show_board"], index=7)
    replay = club.page("chronicle")["replay"]
    assert [land["holder"] for land in replay["board"]["lands"]] == [3, 0, None]
    assert replay["board"]["go_on"] is None
    club.send(replay["earlier"])
    assert club.page("chronicle")["replay"]["board"]["lands"][1]["holder"] is None
    club.send(club.page("chronicle")["delete_game"])
    assert (club.page("chronicle"), club.page("games")["rows"], path.exists()) == (None, [], False)
    club.send(club.page("games")["deleted"])
    club.send(club.page("games")["rows"][0]["choose"])
    assert club.page("games")["title"] == "Past games"
    club.send(club.review(path)["open"]["intent"])
    assert (club.on_the_table, club.view()["past"]) == (demo(), None)


def test_each_shared_screen_has_its_own_pages_in_its_own_language(club):
    club.store(OVER)
    assert club.wins()["Ada"] == "1 win in 1 game"
    assert club.view(COMPUTER)["past"] is None
    with speaking("fr"):
        assert club.wins()["Ada"] == "1 victoire en 1 partie"


@pytest.mark.parametrize("party", [seated(0), WATCHER], ids=["phone", "watcher"])
def test_a_phone_or_a_watcher_gets_nothing(club, party):
    [path] = club.store(OVER)
    club.games.start(demo(), saved=False)
    for intent in (club.review(path)["delete_game"], {"type": "show_records"}):
        assert "shared screen" in club.send(intent, party)["refusal"]
    assert club.view(party)["past"] is None and path.exists()


def test_a_tablet_neither_gives_nor_learns_a_path(club, tmp_path):
    ours, broken = club.store(OVER, OVER)
    broken.write_text("hello")
    (outside := tmp_path / "outside.territoires").write_bytes(KEPT["finished"])
    assert club.send({"type": "open_files"}, paths=[str(outside)])["refusal"]
    for name in (str(outside), "../../outside.territoires", ""):
        for kind in ("show_chronicle", "open_past_game", "delete_game", "restore_game"):
            club.send({"type": kind, "game": name})
    assert (club.on_the_table, club.view()["past"], outside.exists()) == (None, None, True)
    club.send(club.review(ours)["show_export"])
    write = club.page("exporting")["kinds"][0]["write"]
    assert club.send(write, path=str(tmp_path / "out"))["refusal"]
    assert not (tmp_path / "out").exists() and len(club.folder.paths()) == 2
    club.review(broken)
    assert broken.name in club.page("unreadable")["fault"]
    assert tmp_path.name not in str(club.view())


def test_a_game_goes_from_one_browser_to_another(club, tmp_path):
    [path] = club.store(demo())
    club.send(club.review(path)["show_export"])
    club.send(club.page("exporting")["kinds"][0]["write"])
    download = club.page("exporting")["download"]
    content = b64decode(download["base64"])
    assert download["name"].endswith(".territoires")
    with closing(Club(tmp_path / "other", TABLET)) as other:
        other.upload("cut.territoires", content[:-30])
        assert "It stops before its end.\ncut.territoires" in other.alerts[0]["text"]
        for _ in range(2):
            other.upload(download["name"], content)
        assert (other.on_the_table, len(other.folder.paths())) == (demo(), 1)


def test_the_kinds_of_export_are_those_that_the_host_can_make(club):
    class Exports:
        kinds = ("png", "csv", "bgsplay")

        def of_game(self, kind, game):
            return f"{kind} {game.setup.players[1].name}".encode()

    [path] = club.store(OVER)
    club.send(club.figures()["career"]["rename"], old="Bo", name="Boris")
    club.send(club.review(path)["show_export"])
    assert [kind["suffix"] for kind in club.page("exporting")["kinds"]] == ["territoires"]
    club.referee.past.exports = Exports()
    club.send(club.review(path)["show_export"])
    club.send(club.page("exporting")["kinds"][2]["write"])
    assert b64decode(club.page("exporting")["download"]["base64"]) == b"csv Boris"


def test_the_game_to_export_is_the_one_that_was_asked_for(club):
    club.games.start(game(5))
    club.send({"type": "show_export", "of": "table"})
    club.games.start(game(6))
    club.send(club.page("exporting")["kinds"][0]["write"])
    assert Codec().decode(b64decode(club.page("exporting")["download"]["base64"])).history == game(
        5
    )


def test_files_from_outside_are_taken_in_past_one_that_fails(club, tmp_path):
    (tmp_path / "a").write_bytes(b"milk")
    (tmp_path / "b").write_bytes(KEPT["finished"])
    club.send({"type": "open_files"}, COMPUTER, paths=[str(tmp_path / "a"), str(tmp_path / "b")])
    assert [club.games.current.path] == club.folder.paths()
    [alert] = club.view(COMPUTER)["alerts"]
    assert alert["text"] == f"The file is not a Territoires game.\n{tmp_path / 'a'}"
    assert club.alerts == []


def test_opening_another_game_asks_first_about_sealed_bids(club):
    [path] = club.store(OVER)
    bold = [do.Announce(seat=seat, continent="europe") for seat in (0, 1)]
    club.games.start(auction := played(*bold, do.Proceed()))
    seal = club.referee.view(seated(0)).auction.rows[0].pad.seal
    club.referee.submit(seated(0), seal.but(coins=2))
    question = club.send(club.review(path)["open"]["intent"])["question"]
    assert club.on_the_table is auction
    club.send(question["yes"]["intent"])
    assert club.on_the_table == OVER


def test_the_game_on_the_table_is_not_deleted_and_the_reason_is_true(club):
    club.games.start(game(5))
    refusal = club.send(club.review(club.games.current.path)["delete_game"])["refusal"]
    assert "on the table" in refusal and len(club.folder.paths()) == 1


def test_a_long_list_comes_a_page_at_a_time_and_what_is_in_sight_is_read_first(club, monkeypatch):
    monkeypatch.setattr(listing, "_SLICE_S", 0)
    paths = club.store(*[game(5)] * 120)[::-1]
    club.send({"type": "show_past_games"}, wait=False)
    club.send(club.page("games")["show_rows"], row=70, wait=False)
    page = club.page("games")
    assert (page["count"], len(page["rows"]), page["reading"]) == (120, PAGE_ROWS, True)
    club.timers.pop()()
    [read] = [row for row in club.page("games")["rows"] if row["players"]]
    assert read["game"] == paths[70].name == page["rows"][70 - page["first"]]["game"]
    club.send(page["close"])
    assert (club.referee.past.records.past.read_count, club.timers) == (1, [])


def test_a_long_story_comes_a_page_at_a_time_from_its_end(club):
    steps = [(ev.FigureCorrected(seat=0, figure="coins", value=n),) for n in range(400)]
    club.games.start(History.replay([game(5).steps[0], *steps]), saved=False)
    club.send({"type": "show_chronicle"})
    story = club.page("chronicle")["story"]
    assert story["first"] + len(story["rows"]) == story["count"] > 2 * PAGE_MOMENTS
    club.send(story["show_rows"], row=0)
    assert club.page("chronicle")["story"]["rows"][0]["kind"] == "start"
    club.games.leave()
    assert club.view()["past"] is None


def test_a_rename_is_tried_made_and_taken_back_even_after_another_screen_s(club):
    club.store(finished({"Hélène": 50, "Bo": 40}), finished({"Helene": 60, "Bo": 40}))
    career = club.figures()["career"]
    assert career["lookalikes"] == career["others"] == ["Hélène"]
    club.send(career["draft"], name="hélène")
    assert club.page("records")["draft"]["label"] == "Merge" and len(club.wins()) == 3
    assert "two people" in club.send(career["rename"], name="Bo")["refusal"]
    assert "Nobody" in club.send(career["rename"], old="Zoé", name="Zed")["refusal"]
    club.send(career["rename"], old="Bo", name="Boris")
    club.send(career["rename"], name="Hélène")
    first, second = club.figures()["renames"]
    for _ in range(2):
        club.send(first["take_back"])
    assert club.wins() == {"Hélène": "2 wins in 2 games", "Bo": "0 wins in 2 games"}
    assert club.figures()["renames"] == [second]


def test_a_launch_into_a_game_imports_no_page_and_reads_no_other_game(club):
    club.store(OVER)
    club.games.start(game(5))
    club.close()
    script = """
import sys
from pathlib import Path
from tests.referee.club import Club
club = Club(Path(sys.argv[1])).relaunch()
assert club.view()["screen"] == "board" and club.view()["past"] is None
club.close()
print(*(name.rpartition(".")[2] for name in sys.modules if ".past." in name or "_pages" in name))
"""
    command = [sys.executable, "-c", script, club.data_dir]
    loaded = subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout
    assert set(loaded.split()) == {"archive", "faults"}
    assert not (club.data_dir / "games.index").exists()
