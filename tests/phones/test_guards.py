"""Each thing that the server refuses."""

import logging
import re
import socket
from http.client import HTTPConnection
from threading import current_thread, main_thread

import pytest
from websockets.exceptions import InvalidStatus

from territoires_gui.paths import resource
from territoires_gui.phones import limits
from territoires_gui.phones.server import Farewell
from tests.phones.party import LOOPBACK, until


@pytest.fixture(autouse=True)
def started(party):
    party.start()


def get(party, path, **headers):
    connection = HTTPConnection(LOOPBACK, party.pairing.port, timeout=10)
    try:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read()
    finally:
        connection.close()


def at(party, path):
    return f"http://{LOOPBACK}:{party.pairing.port}{path}"


def test_a_wrong_code_learns_nothing(party):
    pairing = party.pairing
    for path in ("/", "/aaaaaaaa", f"/{pairing.watch_code}", f"/tv/{pairing.code}"):
        stranger = party.open(at(party, path))
        assert (stranger.closed(), stranger.heard) == (Farewell.WRONG_CODE, [])


def test_a_code_typed_in_capitals_with_a_final_slash_works(party):
    phone = party.open(at(party, f"/{party.pairing.code.upper()}/"))
    phone.say(type="hello", language="en")
    assert phone.on("lobby")["names"] == ["Chloé", "Marc", "Inès"]


def test_too_many_wrong_codes_lock_a_device_out_for_a_minute(party, monkeypatch):
    seated = party.seat(0)
    for _ in range(limits.WRONG_CODES_PER_DEVICE.most):
        assert party.open(at(party, "/aaaaaaaa")).closed() == Farewell.WRONG_CODE
    assert party.open().closed() == Farewell.LOCKED_OUT
    assert seated.announce("europe") == {}
    later = limits.monotonic() + limits.WRONG_CODES_PER_DEVICE.seconds
    monkeypatch.setattr(limits, "monotonic", lambda: later)
    assert party.guest().on("lobby")


@pytest.mark.parametrize("origin", [None, "null", "http://elsewhere.invalid", "http://127.0.0.1:1"])
def test_a_foreign_origin_is_refused(party, origin):
    with pytest.raises(InvalidStatus, match="403"):
        party.open(origin=origin)


def test_a_foreign_name_for_this_server_is_refused(party):
    assert get(party, "/", Host=f"elsewhere.invalid:{party.pairing.port}")[0] == 403


@pytest.mark.parametrize(
    "path",
    ["/page/x", "/page/../i18n/game_fr.ts", "/page/%2e%2e/map/sea.png", "/settings.json", "//"],
)
def test_only_the_files_of_the_page_are_served(party, path):
    assert get(party, path)[0] == 404


def test_all_that_the_pages_name_is_served_and_nothing_is_from_elsewhere(party):
    for source in resource("phone").iterdir():
        status, headers, body = get(party, f"/page/{source.name}")
        assert (status, body) == (200, source.read_bytes())
        assert headers["Content-Security-Policy"].startswith("default-src 'none'")
        text = body.decode().replace("xmlns='http://www.w3.org/2000/svg'", "")
        assert not re.search(r"https?://|innerHTML", text)
        for name in re.findall(r"(?:/page/|\./|url\()([\w-]+\.\w+)", text):
            assert get(party, f"/page/{name}")[0] == 200, name


def test_a_taken_seat_cannot_be_claimed_nor_a_second_one(party):
    first, second = party.seat(0), party.guest()
    assert second.on("lobby")["taken"] == [True, False, False]
    for phone, name in ((second, "Chloé"), (second, "Nobody"), (first, "Marc")):
        assert phone.ask(type="claim", name=name) == {"refusal": "This seat is not free."}


def test_a_phone_with_no_seat_cannot_act(party, table):
    party.seat(0)
    phone = party.guest("0" * 32)
    assert phone.token != "0" * 32
    answer = phone.ask(type="announce", turn=table.referee.turn_id, continent="europe")
    assert answer == {"refusal": "Tap your name first."}


def test_a_watcher_cannot_act(party):
    screen = party.open(party.pairing.watch_url)
    screen.say(type="hello", language="en")
    assert (screen.closed(), screen.heard) == (Farewell.INVALID, [])


def test_a_seat_is_open_in_one_place_only(party):
    first = party.seat(0)
    assert party.guest(first.token).on("board")["me"] == 0
    assert first.closed() == Farewell.ELSEWHERE


def test_a_move_is_played_on_the_qt_thread(party, table):
    threads = []
    table.referee.subscribe(lambda: threads.append(current_thread()))
    party.seat(0).announce("europe")
    assert threads == [main_thread()]


def test_tokens_stay_out_of_the_save_the_log_and_other_phones(party, table, caplog, capfd):
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.CRITICAL, "websockets.client")
    caplog.handler.setLevel(logging.DEBUG)
    other, phone = party.seat(1), party.seat(0)
    party.guest(phone.token).announce("europe")
    assert re.fullmatch("[0-9a-f]{32}", phone.token)
    other.sees(lambda view: view["lands"][0]["announcers"])
    public = [caplog.text, *capfd.readouterr(), table.window.file.path.read_text("utf-8")]
    for text in (*public, *other.heard):
        assert phone.token not in text and party.pairing.code not in text


@pytest.mark.parametrize(
    "data",
    [
        "",
        "[]",
        b"\xff\xfe",
        "[" * 1000,
        '{"type": "undo", "id": "1"}',
        '{"type": "hello", "language": "en"}',
        '{"type": "bid", "id": "1", "auction": "a", "coins": "2"}',
        '{"type": "bid", "id": "1", "auction": "a", "coins": true}',
        '{"type": "bid", "id": "1", "auction": "a", "coins": 2, "seat": 1}',
        '{"type": "announce", "id": "1", "turn": "a", "continent": "oceania"}',
    ],
    ids=lambda data: repr(data[-20:]),
)
def test_a_malformed_message_closes_the_socket(party, table, data):
    phone, before = party.seat(0), table.state
    phone.socket.send(data)
    assert phone.closed() == Farewell.INVALID
    assert table.state is before


def test_a_message_past_the_size_limit_closes_the_socket(party):
    phone, hello = party.open(), '{"type": "hello", "language": "en"}'
    phone.socket.send(hello.ljust(limits.MESSAGE_BYTES))
    phone.on("lobby")
    phone.socket.send(hello.ljust(limits.MESSAGE_BYTES + 1))
    assert phone.closed() == 1009


def test_a_phone_that_talks_too_fast_is_cut_off_and_the_others_play_on(party, table, monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: 0)
    noisy, quiet = party.seat(0), party.seat(1)
    move = {"type": "figure", "turn": table.referee.turn_id, "figure": "coins"}
    for number in range(100, 140):
        noisy.say(**move, id=str(number), typed=str(number))
    assert quiet.announce("europe") == {}
    assert noisy.closed() == Farewell.TOO_FAST
    # Greeting and claiming were two of its messages.
    until(lambda: table.state.cities[0].coins == 99 + limits.MESSAGES.most - 2)


def test_new_connections_do_not_renew_a_devices_allowance(party, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_PER_DEVICE", limits.Rate(2, 600))
    party.table.parts.phones.serve(LOOPBACK, 0)
    party.seat(0)
    phone = party.open()
    phone.say(type="hello", language="en")
    assert phone.closed() == Farewell.TOO_FAST


@pytest.mark.parametrize("limit", ["CONNECTIONS", "CONNECTIONS_PER_DEVICE"])
def test_connections_past_the_limit_are_dropped_at_once(party, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 3)
    phone, address = party.seat(0), (LOOPBACK, party.pairing.port)
    *silent, extra = (
        party.stack.enter_context(socket.create_connection(address, 5)) for _ in range(3)
    )
    assert extra.recv(1) == b""
    assert phone.announce("europe") == {}
    silent[0].sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
    assert silent[0].recv(12) == b"HTTP/1.1 200"


def test_requests_past_the_limit_are_dropped(party, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_PER_DEVICE", limits.Rate(2, 600))
    party.table.parts.phones.serve(LOOPBACK, 0)
    assert get(party, "/")[0] == get(party, "/")[0] == 200
    with pytest.raises(ConnectionError):
        get(party, "/")


def test_a_socket_that_never_greets_is_closed(party, monkeypatch):
    monkeypatch.setattr(limits, "GREETING_SECONDS", 0.05)
    assert party.open().closed() == Farewell.INVALID


def test_only_so_many_screens_may_watch(party):
    screens = [party.watcher() for _ in range(limits.WATCHERS)]
    assert party.open(party.pairing.watch_url).closed() == Farewell.FULL
    screens[0].socket.close()
    until(lambda: party.session.camera.watchers < limits.WATCHERS)
    assert party.watcher().last["picture"]
