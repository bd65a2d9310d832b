"""The phones' sheet and the display's invitation, over a real server."""

import socket
import sys

import pytest
import zxingcpp
from PySide6.QtGui import QImage

from territoires_gui.phones.addresses import Address
from territoires_gui.phones.link import Farewell
from territoires_gui.referee.parties import COMPUTER
from territoires_gui.ui.kit.referee_link import RefereeLink
from territoires_gui.ui.phones.phones import Phones
from tests.phones.rig import LOOPBACK, Rig
from tests.phones.sockets import Guests
from tests.ui.misfits import misfits
from tests.ui.repeats import one_by_default
from tests.ui.screens import LONG_NAMES

SHEET = """
Button { objectName: "phones"; text: "Phones"; onClicked: sheet.open() }
Session { id: computer; link: root.given.link }
PhonesSheet { id: sheet; phones: root.given.phones; session: computer }
"""
DISPLAY = "Invitation { invitation: root.given.phones.invitation }"
PLAYERS, TABLET, TELEVISION, HELP = (f"page.{index}" for index in range(4))
second_loopback = pytest.mark.skipif(sys.platform != "linux", reason="needs 127.0.0.2")


@pytest.fixture
def rig(qapp, tmp_path):
    with Rig(tmp_path) as made:
        yield made


@pytest.fixture
def guests(rig):
    return Guests(rig)


@pytest.fixture
def show(rig, bench):
    def shown(qml):
        return bench(
            qml,
            ["phones"],
            phones=Phones(rig.phone_service),
            link=RefereeLink(rig.referee, COMPUTER),
        )

    return shown


@pytest.fixture
def ui(rig, show):
    rig.start(serve=False)
    return show(SHEET)


def scanned(ui):
    grey = ui.screenshot().convertToFormat(QImage.Format.Format_Grayscale8)
    rows = grey.constBits().cast("B", (grey.height(), grey.bytesPerLine()))
    return [code.text for code in zxingcpp.read_barcodes(rows)]


@pytest.mark.parametrize("size", one_by_default((910, 480), (1024, 640), (800, 1280), (1920, 1080)))
def test_each_code_scans_as_its_address_and_no_page_moves_or_scrolls(rig, ui, size):
    rig.start(8, serve=False, cities=True)
    ui.resize(*size)
    ui.theme.setProperty("unitsPerPixel", max(1, 640 / size[1]))
    assert not rig.phone_service.serving
    ui.tap("phones")
    places = ui.centre(HELP), ui.centre("done")
    for taps, role in (([], "seat"), ([TABLET, "show"], "table"), ([TELEVISION], "watcher")):
        for name in taps:
            ui.tap(name)
        assert scanned(ui) == [ui.text("address")] == [rig.url(role)]
        assert (ui.centre(HELP), ui.centre("done")) == places
        scrolling = [it for it in ui.items() if it.inherits("QQuickFlickable")]
        assert [it.property("interactive") for it in scrolling] == [False]


@pytest.mark.parametrize("hand", one_by_default("palm", "mouse"))
def test_the_table_sees_who_has_a_phone_and_frees_a_seat(ui, guests, hand):
    ui.hand = hand
    ui.tap("phones")
    phone = guests.seat(1)
    assert ui.get("seat.1", "Accessible.name") == "Marc, connected" and not ui.has("free.0")
    assert ui.get("free.1", "Accessible.name") == "Free the seat, Marc"
    ui.tap("free.1")
    assert phone.seating["unseated"] == "The table freed the seat of Marc."
    assert ui.texts("seat.1") == ["Marc", "shared screen"]


def test_a_seat_whose_phone_has_not_come_back_is_asleep(rig, guests, show):
    rig.start()
    guests.seat(0)
    rig.restart()
    ui = show(SHEET)
    ui.tap("phones")
    assert ui.texts("seat.0") == ["Chloé", "asleep", "Free the seat"]


def test_phones_can_join_before_any_game(rig, show):
    ui = show(SHEET)
    ui.tap("phones")
    assert "pick a name once a game starts" in ui.text() and scanned(ui) == [rig.url()]
    rig.start(["<b>%1", "Marc"])
    assert "once a game starts" not in ui.text() and ui.texts("seat.0")[0] == "<b>%1"


def test_the_table_code_is_shown_only_on_request_and_can_be_withdrawn(rig, ui, guests):
    ui.tap("phones")
    ui.tap(TABLET)
    assert (scanned(ui), rig.pairing.table_code) == ([], None)
    for away in ([TELEVISION, TABLET], ["done", "phones", TABLET]):
        ui.tap("show")
        assert scanned(ui) == [rig.url("table")]
        for name in away:
            ui.tap(name)
        assert scanned(ui) == [] and rig.pairing.table_code not in ui.text()
    ui.tap("show")
    tablet = guests.open(*scanned(ui)).greet()
    assert scanned(ui) == [] and ui.text("tablets").startswith("1 tablet")
    ui.tap("withdraw")
    assert tablet.closed() == Farewell.WITHDRAWN
    assert ui.text("tablets") == "No tablet is connected."


def test_the_display_invites_as_the_sheet_does_then_in_a_corner(rig, show, guests):
    rig.start(2, serve=False)
    display, ui = show(DISPLAY), show(SHEET)
    assert scanned(display) == []
    ui.tap("phones")
    assert display.has("invitation.large") and scanned(display) == [rig.url()]
    for taps in ([TELEVISION], [TABLET, "show"], [PLAYERS, "done"]):
        for name in taps:
            ui.tap(name)
        assert display.has("invitation.corner") and scanned(display) == [rig.url()]
    guests.seat(0), guests.seat(1)
    assert scanned(display) == []


def test_stopping_asks_first(rig, ui, guests):
    ui.tap("phones")
    phone = guests.seat(0)
    ui.tap("stop")
    assert "every code will be forgotten" in ui.text("message")
    ui.tap("no")
    assert ui.texts("seat.0")[1] == "connected"
    ui.tap("stop")
    ui.tap("yes")
    assert phone.closed() == Farewell.STOPPED
    assert not rig.phone_service.serving and not ui.has("done")


def test_the_keyboard_turns_the_pages_and_leaves(rig, ui):
    ui.tap("phones")
    for _ in range(10):
        if not ui.find(HELP).hasActiveFocus():
            ui.key("Tab")
    ui.key("Space")
    assert f"on port {rig.port}." in ui.text() and "guest" in ui.text()
    ui.key("Escape")
    assert not ui.has("done") and not rig.phone_service.invitation()["prominent"]


@second_loopback
def test_another_address_is_taken_at_once_unless_someone_has_joined(rig, ui, guests):
    rig.networks.append(Address("127.0.0.2", "Ethernet"))
    for name in ("phones", HELP, "address.127.0.0.2"):
        ui.tap(name)
    assert scanned(ui)[0].startswith("http://127.0.0.2:")
    phone = guests.seat(0)
    ui.tap("address.127.0.0.1")
    assert rig.pairing.address == "127.0.0.2"
    ui.tap("yes")
    assert phone.closed() == Farewell.WRONG_CODE
    assert (
        scanned(ui)[0].startswith("http://127.0.0.1:")
        and rig.phone_service.invitation()["prominent"]
    )


def test_with_no_network_the_table_is_told_so_and_tries_again(rig, ui):
    wifi = rig.networks.pop()
    ui.tap("phones")
    assert "on no network" in ui.text() and not rig.phone_service.serving and not ui.has("stop")
    rig.networks.append(wifi)
    ui.tap("done")
    assert "on no network" not in ui.text() and scanned(ui) == [rig.url()]


def test_an_address_that_cannot_be_listened_on_is_named_with_the_cause(ui, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(socket, "create_server", refuse)
    ui.tap("phones")
    assert "The app cannot listen on 127.0.0.1: Permission denied" in ui.texts()


def test_a_port_that_was_taken_meanwhile_is_said_once_to_have_changed_the_codes(rig, show):
    port = rig.start().port
    rig.quit()
    with socket.create_server((LOOPBACK, port)):
        rig.launch()
        ui = show(SHEET)
        ui.tap("phones")
    assert "The address has changed" in ui.text("warning") and scanned(ui) == [rig.url()]
    ui.tap("done")
    ui.tap("phones")
    assert ui.text("warning") == ""


@second_loopback
def test_a_table_whose_address_has_gone_moves_only_to_the_one_that_is_chosen(rig, ui):
    url = rig.url()
    rig.networks[:] = [Address("127.0.0.2", "Café")]
    ui.tap("phones")
    assert f"Phones can no longer join at 127.0.0.1:{rig.port}." in ui.texts()
    assert rig.url() == url
    ui.tap("address.127.0.0.2")
    assert scanned(ui)[0].startswith("http://127.0.0.2:")


def test_a_second_window_says_that_its_phones_are_not_kept(rig, show, bench):
    rig.start()
    with Rig(rig.data_dir, second=True) as second:
        link = RefereeLink(second.referee, COMPUTER)
        ui = bench(SHEET, ["phones"], phones=Phones(second.phone_service), link=link)
        ui.tap("phones")
        assert ui.text("warning").startswith("Another window uses phones too. After a restart")


def test_a_pairing_that_cannot_be_written_is_reported_and_phones_still_join(rig, ui, guests):
    (rig.data_dir / "phones.json").mkdir()
    ui.tap("phones")
    assert guests.seat(0).seat == 0
    assert ui.text("warning").endswith("After a restart, phones must scan again.")


def test_eight_phones_and_their_buttons_fit_a_low_window(rig, ui, guests):
    rig.start(LONG_NAMES, cities=True)
    ui.resize(910, 480)
    ui.theme.setProperty("unitsPerPixel", 640 / 480)
    ui.theme.setProperty("largeText", True)
    for seat in range(8):
        guests.seat(seat)
    ui.tap("phones")
    assert misfits(ui) == [] and ui.centre("free.7").y() < ui.centre("done").y() - 48
