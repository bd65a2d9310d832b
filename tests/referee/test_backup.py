"""Every game in one file, and back."""

import errno
import io
from base64 import b64decode
from contextlib import closing
from unittest.mock import patch
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from territoires_gui.referee.intents.past import MOST_SENT
from territoires_gui.referee.parties import TABLET
from territoires_gui.referee.past import backup
from territoires_gui.rules.commands import Correct
from territoires_gui.rules.demo import demo
from territoires_gui.storage import disk
from territoires_gui.storage.format import MAX_BYTES
from tests.model.evenings import finished
from tests.referee.club import Club

OVER = finished({"Chloé": 50, "Marc": 40, "Inès": 30})


@pytest.fixture
def club(tmp_path):
    with closing(Club(tmp_path / "data")) as made:
        yield made


@pytest.fixture
def other(tmp_path):
    with closing(Club(tmp_path / "other", TABLET)) as made:
        yield made


def backed_up(club):
    club.send(club.view()["evening"]["back_up"])
    club.send(club.page("exporting")["chosen"]["write"])
    return b64decode(club.page("exporting")["download"]["base64"])


def zipped(files):
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def histories(club):
    return sorted((club.folder.peek(path).history for path in club.folder.paths()), key=repr)


def test_games_versions_and_renames_come_back_once_beside_those_already_there(club, other):
    _, path = club.store(OVER, demo())
    club.synced(path, demo().moved(-3))
    club.send(club.figures()["career"]["rename"], name="Cléo")
    other.store(own := finished({"Zoé": 1, "Yann": 2}))
    other.send(other.figures()["career"]["rename"], name="Yannick")
    for _ in range(2):
        other.upload("Copy.ZIP", backed_up(club))
        assert [each["title"] for each in other.alerts] == ["3 games brought back"]
    assert [each.states for each in histories(other)] == [
        each.states for each in sorted([*histories(club), own], key=repr)
    ]
    assert {"Cléo", "Yannick"} <= other.wins().keys() and other.on_the_table is None


def test_the_computer_writes_one_and_opens_one(club, tmp_path):
    club.store(OVER, demo())
    club.send(club.view()["evening"]["back_up"])
    club.send(club.page("exporting")["chosen"]["write"], path=str(path := tmp_path / "all.zip"))
    assert club.alerts[0]["title"] == "2 games exported"
    with closing(Club(tmp_path / "new")) as new:
        new.send(new.view()["evening"]["open_files"], paths=[str(path)])
        assert len(new.folder.paths()) == 2


def test_it_holds_play_that_the_disk_has_refused(club, other):
    club.games.start(demo())
    with patch.object(disk, "_flush", side_effect=OSError(errno.ENOSPC, "full")):
        club.referee.play(Correct(figures={0: {"coins": 77}}))
        content = backed_up(club)
    other.upload("all.zip", content)
    assert histories(other)[0].state.cities[0].coins == 77


def test_a_bad_game_in_it_is_named_and_costs_no_other(club, other):
    [path] = club.store(OVER)
    whole = path.read_bytes()
    files = {
        "../../up.territoires": whole,
        "__MACOSX/._up.territoires": b"?",
        "cut.territoires": whole[:-40],
        "huge.territoires": bytes(MAX_BYTES + 1),
        "players.json": b"{",
    }
    other.upload("all.zip", zipped(files))
    done, failed = other.alerts
    assert done["title"] == "1 game brought back"
    named = [each.splitlines()[-1] for each in failed["text"].split("\n\n")]
    assert named == ["cut.territoires", "huge.territoires", "players.json"]
    assert not list(other.data_dir.parent.rglob("up.territoires"))


@pytest.mark.parametrize(
    ("content", "size", "cause"),
    [
        (b"PK\3\4", None, "The file is damaged."),
        (zipped({"photo.jpg": b""}), None, "The file is not a Territoires game."),
        (b"", MOST_SENT + 1, "The backup is past the limit of 25 MB."),
        (zipped({"a.territoires": bytes(1001)}), None, "The backup is past the limit"),
    ],
    ids=["cut", "foreign", "large", "large unpacked"],
)
def test_a_bad_backup_is_refused_with_its_cause(other, monkeypatch, content, size, cause):
    monkeypatch.setattr(backup, "_MOST_UNPACKED", 1000)
    other.upload("all.zip", content, size)
    [alert] = other.alerts
    assert alert["text"].startswith(cause) and other.folder.paths() == []
