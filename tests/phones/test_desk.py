"""Starting, showing, resuming and stopping the server, from the table."""

import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import zxingcpp
from PySide6.QtGui import QImage
from PySide6.QtNetwork import QHostAddress, QNetworkInterface
from PySide6.QtTest import QTest

from territoires_gui.phones import addresses, pairing
from territoires_gui.phones.addresses import Address
from territoires_gui.phones.server import Farewell
from territoires_gui.rules import new_game
from territoires_gui.rules.demo import demo
from territoires_gui.ui.display.view import Display
from territoires_gui.ui.phones.desk import pairing_path
from tests.phones.party import LOOPBACK, until

ROOT = Path(__file__).parents[2]
# Only Linux answers on every address of the loopback network.
second_loopback = pytest.mark.skipif(sys.platform != "linux", reason="needs 127.0.0.2")


def scanned(image):
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    rows = grey.constBits().cast("B", (grey.height(), grey.bytesPerLine()))
    return [code.text for code in zxingcpp.read_barcodes(rows)]


def is_closed(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) != 0


def test_nothing_of_the_server_is_loaded_until_asked(tmp_path):
    script = f"""
import sys
from pathlib import Path
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from territoires_gui.rules import new_game
from territoires_gui.ui.assembly import assemble
application = QApplication([])
window = assemble(Path({str(tmp_path)!r}), "en").window
window.start(new_game("AB").setup)
window.open_menu()
QTest.qWait(300)
print(sorted({{"websockets", "segno", "territoires_gui.phones"}} & set(sys.modules)))
window.close()
"""
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert run.stdout == "[]\n", run.stderr


@pytest.mark.parametrize("size", [(1024, 640), (800, 1280), (1920, 1080)])
def test_the_codes_on_the_sheet_decode_to_the_two_addresses(party, table, size):
    table.start(8, size, cities=True).tap("menu", "phones")
    assert scanned(table.pixels()) == [party.pairing.join_url]
    assert table.says(party.pairing.join_url)
    assert table.page.verticalScrollBar().maximum() == 0
    table.tap("watch")
    assert scanned(table.pixels()) == [party.pairing.watch_url]


def test_the_display_shows_the_code_until_every_seat_has_a_phone(party, table):
    table.start(2).tap("menu", "phones")
    assert scanned(QImage.fromData(party.watcher().last["picture"])) == [party.pairing.join_url]
    table.tap("done")
    assert not table.window.broadcast.invitation.prominent
    in_corner = QImage.fromData(party.watcher(1024, 768).last["picture"])
    assert scanned(in_corner) == [party.pairing.join_url]
    party.seat(0), party.seat(1)
    assert table.window.broadcast.invitation is None


def test_the_table_sees_who_has_a_phone_and_frees_a_seat(party, table):
    table.start().tap("menu", "phones")
    phone = party.seat(1)
    token = phone.token
    assert table.says("Marc: connected") and not table.offers("free.0")
    assert table.view.bidding.remote == {1}
    assert table.says("Free the seat: Marc")
    table.tap("free.1")
    assert phone.on("lobby")["taken"] == [False] * 3
    assert table.says("Marc: shared screen") and not table.view.bidding.remote
    party.seat(1)
    assert party.guest(token).on("lobby")


def test_a_player_can_leave_a_seat_taken_by_mistake(party):
    phone = party.start().seat(0)
    assert phone.ask(type="leave") == phone.ask(type="claim", name="Marc") == {}
    assert party.guest(phone.token).on("board")["me"] == 1


def test_with_no_network_the_table_is_told_so(party, table, networks):
    networks.clear()
    table.start().tap("menu", "phones")
    assert table.says("on no network") and party.session is None


@second_loopback
def test_the_table_chooses_among_several_addresses(party, table, networks):
    networks.append(Address("127.0.0.2", "Ethernet"))
    table.start().tap("menu", "phones", "help")
    port, early = party.pairing.port, party.guest()
    assert table.says("firewall") and table.says("guest")
    table.tap("address.127.0.0.2")
    assert scanned(table.pixels())[0].startswith("http://127.0.0.2:")
    assert is_closed(port) and party.seat(0)
    assert early.closed() == Farewell.WRONG_CODE
    assert len(table.window.stack.sheets) == 1


def test_a_resumed_game_reopens_the_same_port_and_its_seats(party, table):
    token, url = party.start().seat(2).token, party.pairing.join_url
    table.launch()
    until(lambda: party.session)
    assert (party.pairing.join_url, table.page) == (url, None)
    assert party.guest(token).on("board")["me"] == 2


def test_a_resumed_game_shows_a_new_code_if_its_port_is_taken(party, table):
    party.start().seat(2)
    old = party.pairing
    table.close()
    with socket.create_server((LOOPBACK, old.port)):
        table.launch()
        until(lambda: party.session)
    assert table.says("The address has changed")
    assert scanned(table.pixels()) == [party.pairing.join_url] != [old.join_url]
    assert party.seat(2)


def test_a_resumed_game_shows_a_new_code_if_its_address_is_gone(party, table, monkeypatch):
    party.start().seat(0)
    path, old = pairing_path(table.window), party.pairing
    table.close()
    pairing.save(path, old.but(host="gone", address="gone"))
    create = socket.create_server

    def only_loopback(address, **options):
        if address[0] != LOOPBACK:
            raise OSError(99, "Cannot assign requested address")
        return create(address, **options)

    monkeypatch.setattr(socket, "create_server", only_loopback)
    table.launch()
    until(lambda: party.session)
    assert table.says("The address has changed")
    assert (party.pairing.port, party.pairing.seats) == (old.port, {})


def test_stopping_closes_the_port_for_good(party, table):
    phone, port = party.start().seat(0), party.pairing.port
    screen = party.watcher()
    table.tap("menu", "phones", "stop")
    assert table.says("Every seat and both codes will be forgotten")
    table.tap("choice.1")
    assert table.says("Chloé: connected")
    table.tap("stop", "choice.0")
    assert phone.closed() == screen.closed() == Farewell.STOPPED and is_closed(port)
    assert (table.page, table.view.bidding.remote) == (None, set())
    assert not list(table.data_dir.rglob("*.phones"))


def test_a_port_in_use_is_an_error(table):
    table.launch()
    with socket.create_server((LOOPBACK, 0)) as other, pytest.raises(OSError, match="use"):
        table.parts.phones.serve(*other.getsockname())


def test_phones_follow_their_players_from_game_to_game(party, table):
    table.launch().parts.phones.serve(LOOPBACK, 0)
    early = party.guest()
    assert early.on("waiting") and "No game" in early.ask(type="leave")["refusal"]
    table.window.start(new_game(["Chloé", "Marc", "Inès"]).setup)
    chloe, marc = party.seat(0), party.seat(1)
    table.window.go_home()
    chloe.on("waiting")
    table.window.start(new_game(["Yann", "Inès", "Chloé"]).setup)
    assert chloe.on("board")["me"] == 2 and marc.on("lobby")
    assert table.view.bidding.remote == {2}
    assert list(pairing.load(pairing_path(table.window)).seats) == ["chloé"]


def test_the_tokens_move_with_the_save(party, table):
    phone, first = party.start().seat(0), table.window.file.path
    first.write_text("another program wrote this")
    phone.announce("europe")
    assert table.window.file.path != first
    assert list(table.data_dir.rglob("*.phones")) == [pairing_path(table.window)]


def test_a_demo_writes_nothing(party, table):
    table.launch().window.play_unsaved(demo())
    table.parts.phones.serve(LOOPBACK, 0)
    party.seat(0).announce("africa")
    assert not table.data_dir.exists()


def test_tokens_that_cannot_be_written_are_reported_and_play_goes_on(party, table):
    pairing_path(table.start().window).mkdir()
    table.tap("menu", "phones")
    assert party.seat(0).announce("europe") == {}
    assert table.says("phones must scan again")


@pytest.mark.parametrize("data", [b"", b"\xff", b'{"version": 2}', b"[" * 30_000], ids=len)
def test_a_spoiled_pairing_starts_nothing(party, table, data):
    pairing_path(table.start().window).write_bytes(data)
    table.launch()
    QTest.qWait(200)
    assert (party.session, table.page) == (None, None)


def test_a_version_1_pairing_still_seats_its_phone():
    kept = pairing.load(ROOT / "tests/saves/v1/mid-auction.territoires.phones")
    assert kept.join_url == "http://127.0.0.1:40123/k7mq2xwd"
    assert kept.watch_url == "http://127.0.0.1:40123/tv/p3vn8hza"
    assert kept.seat_of("0123456789abcdef" * 2, new_game(["Ada", "Zoé"]).setup) == 1


def test_the_display_is_drawn_only_for_a_watcher_and_only_on_change(party, table, monkeypatch):
    drawn, render = [], Display.render
    monkeypatch.setattr(Display, "render", lambda *given: (drawn.append(1), render(*given)))
    party.start()
    table.tap("gold")
    QTest.qWait(200)
    assert not drawn
    screen = party.watcher(1024, 768)
    first = screen.last["picture"]
    assert QImage.fromData(first).size().toTuple() == (1600, 1200)
    assert party.watcher(2048, 1536).last["picture"] == first
    QTest.qWait(200)
    assert len(drawn) == 1
    table.announce(0, "europe")
    until(lambda: screen.listen()["picture"] != first)


def test_the_address_that_phones_are_likeliest_to_reach_comes_first():
    flag, kind = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
    working = flag.IsUp | flag.IsRunning

    def interface(name, ip, of=kind.Ethernet, flags=working):
        entries = [SimpleNamespace(ip=lambda at=at: QHostAddress(at)) for at in (ip, "fe80::1")]
        given = {"humanReadableName": name, "type": of, "flags": flags, "addressEntries": entries}
        return SimpleNamespace(**{key: lambda it=it: it for key, it in given.items()})

    listed = addresses.likeliest_first(
        [
            interface("lo", LOOPBACK, kind.Loopback, working | flag.IsLoopBack),
            interface("usb0", "169.254.0.7"),
            interface("docker0", "172.17.0.1"),
            interface("eth1", "10.0.0.9", flags=flag.IsUp),
            interface("eth0", "10.0.0.2"),
            interface("wlan0", "192.168.1.20", kind.Wifi),
        ]
    )
    assert [each.network for each in listed] == ["wlan0", "eth0", "docker0", "usb0"]
