"""Pairing files that a release wrote. Never regenerate them: people have files like these."""

import shutil
from pathlib import Path

import pytest

from territoires_gui.phones.link import Farewell
from tests.phones.rig import LOOPBACK, Rig
from tests.phones.sockets import Guests

OLD = Path(__file__).parent / "phones"


@pytest.mark.parametrize(
    ("version", "old_code"), [(1, "yjvrqtf3"), (2, "ppa9kcvw")], ids=["beside the save", "its own"]
)
def test_an_old_pairing_starts_nothing_and_costs_one_scan(qapp, tmp_path, version, old_code):
    (tmp_path / "games").mkdir()
    for path in OLD.glob("v1/*"):
        shutil.copy(path, tmp_path / "games")
    if version == 2:
        shutil.copy(OLD / "v2/phones.json", tmp_path)
    with Rig(tmp_path) as rig:
        rig.games.open(tmp_path / "games/playing.territoires")
        assert (rig.phone_service.serving, rig.phone_service.comeback) == (False, "")
        guests = Guests(rig)
        assert guests.seat(0).seat == 0
        old = guests.open(f"http://{LOOPBACK}:{rig.port}/{old_code}")
        assert old.closed() == Farewell.WRONG_CODE
