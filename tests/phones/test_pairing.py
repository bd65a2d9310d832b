"""Codes and seats belong to the table: through games, restarts, and changes of address."""

import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from territoires_gui.model.state import Phase
from territoires_gui.phones.addresses import Address
from territoires_gui.phones.link import Farewell
from territoires_gui.rules.demo import demo
from tests.phones.rig import LOOPBACK

ROLES = ["seat", "table", "watcher"]


def is_closed(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) != 0


def urls(rig):
    assert rig.phone_service.serving
    return [rig.phone_service.overview()["doors"][role]["url"] for role in ROLES]


def test_nothing_listens_and_no_server_is_loaded_until_asked(tmp_path):
    script = f"""
import sys
from pathlib import Path
from territoires_gui.phones.service import PhoneService
from territoires_gui.referee.open_games import OpenGames
from territoires_gui.referee.referee import Referee
from territoires_gui.rules.demo import demo
from territoires_gui.storage.folder import GameFolder
from territoires_gui.storage.settings import SettingsFile
from territoires_gui.ui.phones.phones import Phones
folder = Path({str(tmp_path)!r})
games = OpenGames(GameFolder(folder))
phone_service = PhoneService(Referee(games, SettingsFile(folder), lambda ms, then: None), folder)
phones = Phones(phone_service)
phone_service.resume()
games.start(demo())
print(phone_service.serving, sorted({{"tornado", "segno"}} & set(sys.modules)))
games.close()
"""
    root = Path(__file__).parents[2]
    run = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, text=True)
    assert run.stdout == "False []\n", run.stderr


def test_the_join_url_is_an_address_a_port_and_a_code(rig):
    assert re.fullmatch(
        r"http://127\.0\.0\.1:\d+/[2-9a-z]{8}", rig.phone_service.serve(LOOPBACK, 0)
    )


def test_an_ipv6_address_is_given_in_brackets(rig, guests):
    try:
        url = rig.start(serve=False).phone_service.serve("::1", 0)
    except OSError:
        pytest.skip("this machine has no IPv6 loopback")
    assert url.startswith("http://[::1]:") and guests.seat(0).seat == 0


def test_listening_everywhere_shows_the_likeliest_address_and_stays_with_it(rig, monkeypatch):
    create = socket.create_server
    monkeypatch.setattr(socket, "create_server", lambda at, **_: create((LOOPBACK, at[1])))
    url = rig.phone_service.serve("0.0.0.0", 0)
    assert url.startswith("http://127.0.0.1:")
    rig.networks.insert(0, Address("127.0.0.2", "Café"))
    rig.restart()
    assert rig.phone_service.serve("0.0.0.0", 0) == url


def test_a_port_in_use_is_an_error(rig):
    with socket.create_server((LOOPBACK, 0)) as other, pytest.raises(OSError):
        rig.phone_service.serve(*other.getsockname())
    assert not rig.phone_service.serving


@pytest.mark.parametrize("finished", [False, True])
def test_a_restart_keeps_the_port_the_codes_and_the_seats(rig, guests, finished):
    rig.start()
    token = guests.seat(2).token
    screens = [guests.join(role) for role in ("table", "watcher")]
    if finished:
        rig.play_to(Phase.FINISHED)
    before = urls(rig)
    rig.restart()
    assert [screen.closed() for screen in screens] == [1006, 1006]  # so they keep looking
    assert (urls(rig), rig.phone_service.trouble) == (before, "")
    phone = guests.join(token=token)
    if finished:
        rig.start()
    assert phone.sits(2)


def test_phones_follow_their_players_from_game_to_game(rig, guests):
    early = guests.join()
    assert early.claim("Chloé") == "No game is open at the table."
    rig.start(["Chloé", "Marc", "Inès"])
    chloe, marc = guests.seat(0), guests.seat(1)
    rig.games.leave()
    assert chloe.sits(None)["view"]["seating"]["unseated"] == ""
    rig.start(["Yann", "Inès", "CHLOÉ"])
    assert chloe.sits(2)
    assert marc.seating["unseated"] == "Marc is not in this game. The seat is kept for the next."


def test_opening_a_past_game_unseats_nobody_for_good(rig, guests):
    past = rig.start(["Ada", "Chloé"], serve=False).games.current.path
    tonight = rig.start(["Chloé", "Marc", "Inès"]).games.current.path
    chloe, marc = guests.seat(0), guests.seat(1)
    rig.games.open(past)
    assert chloe.sits(1) and marc.sits(None)
    rig.restart()
    rig.games.open(tonight)
    assert [guests.join(token=phone.token).seat for phone in (chloe, marc)] == [0, 1]


def test_a_player_can_leave_a_seat_taken_by_mistake(rig, guests):
    rig.start()
    phone = guests.seat(0)
    assert phone.leave() is phone.claim("Marc") is None
    assert guests.join(token=phone.token).seat == 1
    assert guests.seat(0)


def test_a_phone_that_slept_while_its_seat_was_freed_is_told_why_when_it_wakes(rig, guests):
    rig.start()
    phone = guests.seat(1)
    phone.socket.close()
    assert guests.join("table").free("Marc") is None
    rig.restart()
    woken = guests.join(token=phone.token)
    assert (woken.seat, woken.seating["unseated"]) == (None, "The table freed the seat of Marc.")
    guests.seat(1)
    assert woken.seating["unseated"] == "The seat of Marc went to another phone."
    assert woken.claim("Inès") is None and woken.seating["unseated"] == ""


def test_a_withdrawn_table_code_ends_at_once_and_for_good(rig, guests):
    rig.start()
    not_yet_greeting = guests.open(old := rig.url("table"))  # first, so that it is surely let in
    phone, tablet = guests.seat(0), guests.join("table")
    rig.phone_service.withdraw_table_code()
    assert tablet.closed() == Farewell.WITHDRAWN
    not_yet_greeting.say(type="hello", language="en")
    assert (not_yet_greeting.closed(), not_yet_greeting.heard) == (Farewell.WITHDRAWN, [])
    assert phone.leave() is None
    rig.restart()
    assert rig.url("table") != old
    assert guests.open(old).closed() == Farewell.WRONG_CODE


def test_a_table_code_withdrawn_during_a_demo_stays_withdrawn(rig):
    rig.start().url("table")
    rig.games.start(demo(), saved=False)
    rig.phone_service.withdraw_table_code()
    rig.restart()
    assert rig.pairing.table_code is None


def test_stopping_ends_every_code_whichever_game_is_opened_later(rig, guests):
    older = rig.start().games.current.path
    browsers = [guests.seat(0), guests.join("table"), guests.join("watcher")]
    before, port = urls(rig), rig.port
    rig.start(4)
    rig.phone_service.stop()
    assert [each.closed() for each in browsers] == [Farewell.STOPPED] * 3 and is_closed(port)
    rig.restart()
    rig.games.open(older)
    assert not rig.phone_service.serving
    rig.phone_service.serve(LOOPBACK, port)
    assert [guests.open(url).closed() for url in before] == [Farewell.WRONG_CODE] * 3
    assert guests.join(token=browsers[0].token).seat is None


def test_a_demo_writes_nothing(rig, guests):
    rig.games.start(demo(), saved=False)
    guests.seat(0)
    assert not rig.data_dir.exists()


@pytest.mark.parametrize("data", [b"", b"\xff", b'{"version": 4}', b"[" * 30_000], ids=len)
def test_a_spoiled_pairing_starts_nothing_and_costs_a_new_scan(rig, guests, data):
    rig.start().quit()
    (rig.data_dir / "phones.json").write_bytes(data)
    rig.launch()
    assert (rig.phone_service.serving, rig.phone_service.trouble) == (False, "")
    assert guests.seat(0)


def test_displays_invite_until_the_phone_of_every_seat_has_come_this_evening(rig, guests, later):
    rig.start(2)
    screen, first = guests.join("watcher"), guests.seat(0)
    assert screen.state["invitation"]["url"] == rig.url() and first.state["invitation"] is None
    second = guests.seat(1)
    screen.sees(lambda state: state["invitation"] is None)
    rig.restart()
    assert rig.phone_service.invitation() is None
    later(days=7)
    rig.restart()
    rig.phone_service.start()
    guests.join(token=first.token)
    assert rig.phone_service.invitation()
    guests.join(token=second.token)
    assert rig.phone_service.invitation() is None
