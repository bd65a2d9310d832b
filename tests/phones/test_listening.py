"""Nothing listens unasked, and the pairing file is one person's and one window's."""

import os
import socket
import stat
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from territoires_gui.model.state import Phase
from territoires_gui.phones import addresses
from territoires_gui.phones.addresses import Address
from territoires_gui.rules.demo import demo
from tests.phones.rig import LOOPBACK, Rig
from tests.phones.sockets import Guests

# Only Linux answers on every address of the loopback network.
second_loopback = pytest.mark.skipif(sys.platform != "linux", reason="needs 127.0.0.2")


@pytest.fixture
def listened(monkeypatch):
    """Where the app has begun to listen."""
    places, create = [], socket.create_server

    def noting(address, **options):
        listener = create(address, **options)
        places.append(listener.getsockname())
        return listener

    monkeypatch.setattr(socket, "create_server", noting)
    return places


def test_the_flag_lasts_for_its_own_run_and_a_script_finds_its_phones_again(rig, guests, listened):
    url = rig.start(serve=False).phone_service.serve(LOOPBACK, 0)
    token, port = guests.seat(1).token, rig.port
    rig.phone_service.start()  # somebody looks at the sheet
    rig.restart()
    rig.start(serve=False)
    assert (len(listened), rig.phone_service.comeback, rig.view().seating) == (1, "", None)
    rig.restart()
    assert rig.phone_service.serve(LOOPBACK, port) == url and guests.join(token=token).seat == 1


def test_a_script_that_kills_and_restarts_the_app_is_given_the_same_url(tmp_path):
    def printed(port):
        flags = ["--data-dir", str(tmp_path), "--phones", f"{LOOPBACK}:{port}"]
        command = [sys.executable, "-m", "territoires_gui", *flags]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as app:
            try:
                return app.stdout.readline().strip()
            finally:
                app.kill()

    url = printed(0)
    assert printed(urlsplit(url).port) == url


def test_the_flag_leaves_nothing_of_the_menus_table_to_come_back(rig):
    port = rig.start().port
    rig.phone_service.serve(LOOPBACK, port)
    rig.restart()
    assert (rig.phone_service.serving, rig.phone_service.comeback) == (False, "")


def test_the_menus_table_comes_back_for_six_hours_which_no_restart_lengthens(rig, later):
    url = rig.start().url()
    for _ in range(2):
        later(hours=2, minutes=59)
        rig.restart()
        assert (rig.phone_service.comeback, rig.pairing.url("seat")) == ("listening", url)
    later(minutes=3)
    rig.restart()
    assert (rig.phone_service.serving, rig.phone_service.comeback) == (False, "another_evening")


@pytest.mark.parametrize("days", [7, -1], ids=["next week", "clock put back"])
def test_another_evening_asks_and_yes_keeps_the_codes_and_seats(rig, guests, later, listened, days):
    url, token = rig.start().url(), guests.seat(2).token
    later(days=days)
    for _ in range(2):
        rig.restart()
        rig.start(serve=False)
        assert (len(listened), rig.phone_service.comeback) == (1, "another_evening")
    rig.phone_service.start()
    assert (rig.url(), rig.phone_service.comeback, guests.join(token=token).seat) == (url, "", 2)
    rig.restart()
    assert rig.phone_service.serving


def test_no_is_not_asked_again_and_the_menu_still_has_the_codes(rig, later):
    url = rig.start().url()
    later(days=1)
    rig.restart()
    rig.phone_service.decline()
    rig.restart()
    assert (rig.phone_service.serving, rig.phone_service.comeback) == (False, "")
    assert rig.url() == url


def test_a_port_that_is_taken_is_not_replaced_unasked(rig, guests, listened):
    rig.start()
    guests.seat(2)
    old = rig.pairing
    rig.quit()
    with socket.create_server((LOOPBACK, old.port)):
        listened.clear()
        rig.launch()
        assert (listened, rig.phone_service.comeback) == ([], "address_gone")
        rig.phone_service.start()
    assert rig.phone_service.trouble == "moved" and rig.pairing.code != old.code
    assert guests.seat(2)


@second_loopback
def test_an_address_that_is_gone_is_not_replaced_unasked_and_may_return(rig, guests, listened):
    url, token = rig.start().url(), guests.seat(0).token
    home, hotspot = list(rig.networks), [Address("127.0.0.2", "Hotspot")]
    rig.networks[:] = hotspot
    rig.restart()
    assert (len(listened), rig.phone_service.comeback) == (1, "address_gone")
    rig.networks[:] = home
    rig.restart()
    assert rig.pairing.url("seat") == url and guests.join(token=token).seat == 0
    rig.networks[:] = hotspot
    rig.restart()
    rig.phone_service.start()
    assert (rig.phone_service.trouble, rig.pairing.address) == ("moved", "127.0.0.2")
    assert guests.join(token=token).seat is None


@pytest.fixture
def looks(monkeypatch, rig):
    """Waits until the app has looked at its addresses a few times more."""
    monkeypatch.setattr(addresses, "WATCH_SECONDS", 0.01)
    count, listed = [], addresses.of_this_machine
    monkeypatch.setattr(addresses, "of_this_machine", lambda: count.append(1) or listed())

    def wait():
        count.clear()
        rig.wait(lambda: len(count) > 5 or not rig.phone_service.serving)

    yield wait
    monkeypatch.undo()


@second_loopback
def test_wifi_that_drops_is_waited_for_and_another_network_is_followed(rig, guests, looks):
    url = rig.start().url()
    for networks in ([], [Address("127.0.0.3", "docker0", likely=False)], list(rig.networks)):
        rig.networks[:] = networks
        looks()
        assert rig.url() == url
    rig.networks[:] = [Address("127.0.0.2", "Hotspot")]
    rig.wait(lambda: rig.pairing.address == "127.0.0.2")
    assert rig.phone_service.trouble == "moved" and guests.seat(0).seat == 0


@second_loopback
def test_a_laptop_that_wakes_elsewhere_another_day_asks_before_it_listens(
    rig, looks, later, listened
):
    rig.start()
    later(days=1)
    rig.networks[:] = [Address("127.0.0.2", "Café")]
    looks()
    assert (rig.phone_service.serving, rig.phone_service.comeback) == (False, "address_gone")
    assert len(listened) == 1


def test_the_flags_own_address_is_never_left(rig, looks):
    url = rig.start(serve=False).phone_service.serve(LOOPBACK, 0)
    rig.networks[:] = [Address("127.0.0.2", "Hotspot")]
    looks()
    assert rig.url() == url


@pytest.mark.parametrize(("left", "days"), [(False, 0), (True, 0), (False, 7)])
def test_only_a_podium_that_was_on_show_tonight_comes_back(rig, later, left, days):
    rig.start().play_to(Phase.FINISHED)
    port = rig.port
    if left:
        rig.games.leave()
    later(days=days)
    rig.kill()
    rig.phone_service.serve(LOOPBACK, port)
    assert rig.view().screen == ("none" if left or days else "podium")


def test_a_demo_brings_no_table_back_until_a_real_game(rig):
    rig.start().quit()
    rig.launch(demo())
    assert not rig.phone_service.serving
    assert rig.start(serve=False).phone_service.serving


def test_a_phone_that_came_before_a_restart_may_hold_entries_for_that_evening(rig, guests, later):
    rig.start()
    guests.seat(1)
    rig.restart()
    assert rig.referee.seats.away == {1}
    later(days=7)
    rig.restart()
    rig.phone_service.start()
    assert rig.referee.seats.away == set() and rig.view().seating.phones[1].taken


@pytest.mark.skipif(sys.platform == "win32", reason="the profile's own rights apply")
def test_the_file_is_its_owners_alone_from_its_first_byte(rig, monkeypatch):
    file = rig.start(serve=False).data_dir / "phones.json"
    file.write_text("{}")
    file.chmod(0o644)
    modes, create = [], os.open

    def noting(path, *more, **options):
        made = create(path, *more, **options)
        if "phones.json" in str(path) and not str(path).endswith(".lock"):
            modes.append(stat.S_IMODE(os.fstat(made).st_mode))
        return made

    monkeypatch.setattr(os, "open", noting)
    code = rig.url().rpartition("/")[2]
    assert code in file.read_text() and modes == [stat.S_IMODE(file.stat().st_mode)] == [0o600]


@pytest.mark.parametrize("flag", [False, True])
def test_a_second_window_neither_takes_the_table_nor_overwrites_it(rig, guests, flag):
    url, token = rig.start().url(), guests.seat(0).token
    kept = (rig.data_dir / "phones.json").read_bytes()
    with Rig(rig.data_dir, second=True) as second:
        assert (second.phone_service.serving, second.phone_service.comeback) == (False, "")
        second.start(serve=not flag)
        if flag:
            second.phone_service.serve(LOOPBACK, 0)
        assert second.pairing.code != rig.pairing.code
        rig.quit()
        Guests(second).seat(1)
        second.phone_service.stop()
    assert (rig.data_dir / "phones.json").read_bytes() == kept
    rig.launch()
    assert rig.pairing.url("seat") == url and guests.join(token=token).seat == 0
