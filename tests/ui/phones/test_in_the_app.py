"""Phones, from the menu of the whole app."""

import socket
import sys
from contextlib import ExitStack
from datetime import timedelta

import pytest

from territoires_gui.phones import addresses, pairing_file
from tests.phones.rig import LOOPBACK
from tests.phones.sockets import Socket
from tests.ui.repeats import one_by_default

QUESTION = ["Use phones again?"]


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    monkeypatch.setattr(addresses, "of_this_machine", lambda: [addresses.Address(LOOPBACK, "")])


@pytest.fixture
def url(app):
    """Of a table that was started from the menu."""
    shown = app.start(3).menu("phones").text("address")
    app.tap("done")
    return shown


@pytest.fixture
def next_week(url, monkeypatch):
    then = pairing_file.now() + timedelta(days=7)
    monkeypatch.setattr(pairing_file, "now", lambda: then)


def relaunch(app):
    app.launch().phone_service.resume()
    app.settle()


def test_a_phone_joins_from_the_menu_plays_and_is_back_after_a_relaunch(app):
    assert not app.start(3).has("listening")
    app.tap("menu")
    assert app.texts("menu.phones") == ["Use phones"]
    app.tap("menu.phones")
    url, port = app.text("address"), app.phone_service.hub.pairing.port
    with ExitStack() as stack:
        phone = Socket(stack, url).greet()
        phone.claim("Marc")
        app.tap("done")
        assert phone.play(phone.view["seats"][1]["announce"]["europe"]["intent"]) is None
        app.wait_until(lambda: app.says("Marc announces Europe"))

        relaunch(app)
        assert app.text("toast") == f"Phones can join again, at {LOOPBACK}:{port}."
        assert Socket(stack, url).greet(phone.token).seat == 1 and app.sheets() == []
        app.tap("menu")
        assert app.texts("menu.phones") == ["Phones"]


def test_a_game_and_home_show_that_it_listens_until_it_stops(app, url):
    relaunch(app)
    assert app.has("listening") and app.get("menu", "Accessible.description") == "Phones can join"
    app.menu("home")
    assert app.texts("listening") == ["Phones can join"]
    assert app.taps_on("listening").text("address") == url
    app.taps_on("stop", "yes")
    assert not app.has("listening")
    assert not app.taps_on("resume").has("listening")


def test_on_another_evening_it_asks_and_yes_shows_the_same_code(app, url, next_week):
    relaunch(app)
    assert app.sheets() == QUESTION and not app.phone_service.serving and not app.has("listening")
    app.start(4)
    assert app.sheets() == QUESTION
    app.tap("yes")
    assert (app.sheets(), app.text("address")) == (["Phones"], url)


@pytest.mark.parametrize("by_key", one_by_default(False, True))
def test_no_listens_on_nothing_and_is_not_asked_again(app, next_week, by_key):
    relaunch(app)
    app.key("Escape") if by_key else app.tap("no")
    assert app.sheets() == [] and not app.phone_service.serving
    relaunch(app)
    assert app.sheets() == [] and not app.phone_service.serving


def test_it_asks_before_it_takes_another_address(app, url):
    port = app.phone_service.hub.pairing.port
    app.close()
    with socket.create_server((LOOPBACK, port)):
        relaunch(app)
        assert app.sheets() == QUESTION and not app.phone_service.serving
        assert app.text("message").startswith(f"Phones can no longer join at {LOOPBACK}:{port}.")
        app.tap("yes")
    assert "The address has changed" in app.text("warning") and app.text("address") != url


@pytest.mark.skipif(sys.platform != "linux", reason="needs 127.0.0.2")
def test_when_the_address_changes_it_shows_the_new_code_by_itself(app, monkeypatch):
    monkeypatch.setattr(addresses, "WATCH_SECONDS", 0.02)
    app.start(3).menu("phones").tap("done")
    monkeypatch.setattr(addresses, "of_this_machine", lambda: [addresses.Address("127.0.0.2", "")])
    app.wait_until(lambda: app.sheets() == ["Phones"])
    assert "The address has changed" in app.text("warning") and "127.0.0.2" in app.text("address")


def test_one_tap_lets_a_new_phone_into_a_taken_seat(app, url):
    with ExitStack() as stack:
        old, new = Socket(stack, url).greet(), Socket(stack, url).greet()
        old.claim("Marc")
        assert new.play(new.seating["phones"][1]["claim"]) is None
        app.wait_until(lambda: app.says("A new phone asks for the seat of Marc."))
        app.tap("notice.offer")
        assert new.sits(1) and old.sits(None)
