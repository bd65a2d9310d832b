from datetime import timedelta

import pytest

from territoires_gui.phones import limits, pairing_file
from tests.phones.rig import Rig
from tests.phones.sockets import Guests


@pytest.fixture
def rig(qapp, tmp_path):
    with Rig(tmp_path / "data") as made:
        yield made


@pytest.fixture
def guests(rig, monkeypatch):
    # A bare socket answers beats only while a test reads it.
    monkeypatch.setattr(limits, "SILENCE_SECONDS", 600)
    return Guests(rig)


@pytest.fixture
def later(monkeypatch):
    """Moves the clock on."""

    def move(**time):
        then = pairing_file.now() + timedelta(**time)
        monkeypatch.setattr(pairing_file, "now", lambda: then)

    return move
