import pytest

from territoires_gui.phones import addresses
from tests.phones.party import LOOPBACK, Party


@pytest.fixture(autouse=True)
def networks(monkeypatch):
    """The machine's addresses, as the app sees them: no test listens beyond loopback."""
    listed = [addresses.Address(LOOPBACK, "Wi-Fi")]
    monkeypatch.setattr(addresses, "of_this_machine", lambda: list(listed))
    return listed


@pytest.fixture
def party(table):
    made = Party(table)
    with made.stack:
        yield made
