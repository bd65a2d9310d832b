"""players.json as the last release wrote it, with the two games that it names."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from tests.referee.club import Club

KEPT = Path(__file__).parent / "players" / "v1"


@pytest.fixture
def club(tmp_path):
    shutil.copytree(KEPT, tmp_path / "games", ignore=shutil.ignore_patterns("*.json"))
    with closing(Club(tmp_path)) as club:
        yield club


def test_a_merge_and_a_rename_still_hold_and_can_be_taken_back(club):
    shutil.copy(KEPT / "players.json", club.data_dir)
    assert club.wins() == {"Hélène": "2 wins in 2 games", "Boris 李": "0 wins in 2 games"}
    assert (club.data_dir / "players.json").read_bytes() == (KEPT / "players.json").read_bytes()
    for rename in club.figures()["renames"]:
        club.send(rename["take_back"])
    written = (club.data_dir / "players.json").read_bytes()
    assert (written, club.alerts) == ((KEPT / "all-taken-back.json").read_bytes(), [])


def test_a_list_that_was_emptied_by_taking_back_is_not_damaged(club):
    shutil.copy(KEPT / "all-taken-back.json", club.data_dir / "players.json")
    assert (set(club.wins()), club.alerts) == ({"Hélène", "Helene", "Bo"}, [])
