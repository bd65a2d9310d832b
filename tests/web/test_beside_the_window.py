"""The computer's own window, while a browser plays."""

import pytest

from territoires_gui.model.scores import Entry
from territoires_gui.model.state import Phase
from territoires_gui.phones import addresses
from territoires_gui.phones.addresses import Address
from tests.phones.relay import Relay
from tests.phones.rig import LOOPBACK
from tests.web.browser import Device

pytestmark = pytest.mark.system


def test_it_keeps_its_language_and_logs_nothing_while_a_french_phone_scores(
    app, browser, monkeypatch
):
    """Any warning of Qt's fails a test."""
    monkeypatch.setattr(addresses, "of_this_machine", lambda: [Address(LOOPBACK, "")])
    url = app.start(3).menu("phones").text("address")
    app.tap("done")
    with Relay(app.phone_service.hub.pairing.port, 0.02) as relay:
        phone = Device(browser, relay.url(url), locale="fr-FR")
        phone.tap("seat.0")
        for _ in range(3):
            age = app.state.age
            phone.tap("nextAge")
            phone.wait(lambda age=age: (app.state.age, app.state.phase) != (age, Phase.TURN), "Age")
            app.tap("menu")
            assert app.texts("menu.phones") == ["Phones"]
            app.key("Escape")
        phone.tap("cell.wonder", "pad.7", "next", "pad.3", "done", "cell.gear", "choice.2", "done")
        phone.answered()
        assert app.state.pad[0] == {Entry.WONDER: 7, Entry.CIVILIAN: 3, Entry.GEAR: 2}
        app.settle()
        assert app.says("Civilian") and not app.says("Merveille")
        phone.tap("goOn", "yes")
        phone.on("podium")
        phone.context.close()
