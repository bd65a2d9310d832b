"""A player's phone: its seat, and what it tells its player."""

import os
import subprocess
import sys
from contextlib import ExitStack
from hashlib import sha256

import pytest

from territoires_gui.model.state import Phase
from territoires_gui.rules.commands import Announce, Correct, Proceed
from tests.phones.rig import LOOPBACK
from tests.web.browser import Device
from tests.web.party import duel, go_on, row, seal, undo

pytestmark = pytest.mark.system


@pytest.fixture
def phone(party, rig):
    rig.start()
    return party.phone(0)


def test_a_bid_is_typed_and_sealed_by_keyboard_and_a_rivals_bid_leaves_it(phone, rig):
    duel(rig, coins=30)
    phone.shows("digit.1")
    phone.page.keyboard.type("12")
    seal(rig, 1, 2)
    phone.shows("sealed.1")
    phone.page.keyboard.press("Enter")
    rig.wait(lambda: row(rig, 0).status == "sealed")
    go_on(rig)
    assert rig.state.verdict.paid == 12


def test_a_bid_above_a_guessed_purse_is_typed_like_any_other(phone, rig):
    rig.referee.play(Correct(figures={0: {"coins": 30}}), Proceed())
    rig.referee.play(*(Announce(seat=seat, continent="europe") for seat in (0, 1)), Proceed())
    phone.tap("digit.3", "digit.1", "peek", "seal")
    phone.says("Bid sealed")


def test_a_phone_finds_its_seat_after_the_app_restarts(phone, rig):
    rig.quit()
    phone.says("You can play on the shared screen")
    rig.launch()
    phone.wait(lambda: not phone.has("warning"), "link")
    phone.tap("land.europe", "announce")
    rig.wait(lambda: rig.state.announcements == {0: "europe"})


def test_a_phone_says_why_its_sealed_bid_is_asked_again(phone, rig):
    duel(rig)
    phone.tap("coin.2")
    assert not phone.has("notice") and not phone.has("unsealed")
    phone.tap("seal")
    phone.says("Bid sealed")
    for cancel in (lambda: (undo(rig), rig.play(rig.view().redo.intent)), rig.restart):
        cancel()
        phone.on("bid")
        phone.page.reload()
        phone.wait(lambda: phone.has("notice") or phone.has("unsealed"), "word of it")
        phone.tap("coin.3", "seal")
        phone.says("Bid sealed")
        assert not phone.has("notice") and not phone.has("unsealed")


def test_a_bid_or_an_announcement_left_unconfirmed_is_said_to_be_late(phone, rig):
    phone.tap("land.europe")
    go_on(rig)
    phone.says("The table moved on before you announced.")
    duel(rig)
    phone.tap("coin.4")
    undo(rig)
    phone.says("The table moved on before this bid was sealed.")


def test_a_threat_stays_while_its_holder_looks_at_another_continent(phone, rig):
    rig.referee.play(Correct(holders={"africa": 0}), Announce(seat=1, continent="africa"))
    phone.shows("defend.0")
    phone.tap("land.europe")
    phone.says("Announce Europe")
    phone.tap("defend.0")
    rig.wait(lambda: rig.state.announcements.get(0) == "africa")
    phone.shows("waiting")
    assert phone.text("waiting") == rig.view().seats[0].waiting != ""
    assert not phone.has("announce") and not phone.has("warning")


def test_an_announcement_says_that_it_waits_behind_another_auction(party, rig):
    rig.start()
    phone = party.phone(2)
    rig.referee.play(Announce(seat=2, continent="africa"))
    duel(rig)
    phone.on("auction")
    assert phone.text("waiting") == rig.view().seats[2].waiting != ""


def test_a_slip_in_the_purse_asks_before_it_strikes_a_contender_out_each_time(phone, rig):
    duel(rig)
    for answer in ("yes", "no"):
        phone.on("bid")
        phone.tap("purse", "pad.1", "done")
        phone.says("Strike it out?")
        assert 0 in rig.state.announcements
        phone.tap(answer)
        if answer == "yes":
            rig.wait(lambda: 0 not in rig.state.announcements)
            undo(rig)
    assert rig.state.cities[0].coins == 9 and 0 in rig.state.announcements


def test_everyone_sees_who_has_counted_and_defeats_are_not_taken_twice(phone, party, rig):
    rival = party.phone(1)
    rig.referee.play(Correct(figures={1: {"shields": 2}, 2: {"shields": 1}}))
    rig.play_to(Phase.CONFLICTS)
    rival.shows("awaited.0")
    phone.tap("confirm")
    rival.shows("entered.0")
    phone.shows("awaited.1")
    go_on(rig)
    phone.tap("continue")
    assert phone.text("tokens") == "Take 2 Defeats. The app has counted them."
    phone.tap("figure.defeats")
    phone.type("+2")
    phone.tap("done")
    phone.says("The app has already added")
    phone.tap("no")
    assert rig.state.cities[0].defeats == 2


def test_a_city_that_drew_is_not_told_to_take_anything(phone, rig):
    rig.play_to(Phase.CONFLICTS)
    phone.on("conflicts")
    go_on(rig)
    phone.on("battle")
    assert phone.page.inner_text(".dock > .words") == "No token"
    phone.tap("continue")
    phone.on("board")
    assert not phone.has("tokens")


def test_a_seat_is_changed_from_its_name_and_a_phone_is_told_why_it_lost_one(phone, party, rig):
    assert "Change seat" in phone.text("me")
    phone.tap("me", "leave", "seat.1")
    phone.wait(lambda: phone.has("me") and "Marc" in phone.text("me"), "new seat")
    rig.start(["Ada", "Bruno", "Chloé"])
    phone.says("Marc is not in this game")
    rig.start()
    tablet = party.tablet()
    tablet.tap("mat.1", "player", "free")
    phone.says("The table freed the seat of Marc.")
    assert phone.offers("seat.1")


def test_a_setting_keeps_going_on_for_the_shared_screen(phone, rig):
    phone.shows("goOn")
    rig.settings.change(phones_go_on=False)
    phone.wait(lambda: not phone.has("goOn"), "end to the button")


def test_a_second_tab_takes_over_and_a_wrong_address_says_so(phone, party, rig):
    phone.context.new_page().goto(phone.page.url)
    phone.says("open in another tab")
    phone.tap("here")
    phone.on("board")
    wrong = rig.pairing.but(code="aaaaaaaa").url("seat")
    party.open(wrong, locale="fr").says("n’est pas, ou plus")


def test_a_token_is_stored_as_the_first_releases_page_stored_it(phone, rig):
    key = f"token:{rig.pairing.code}"
    token = phone.page.evaluate("(key) => localStorage.getItem(key)", key)
    assert rig.referee.seats.claims.seats == {"Chloé": sha256(token.encode()).hexdigest()}


def test_the_program_serves_the_page(browser, qapp, tmp_path):
    """The frozen one if TERRITOIRES_EXECUTABLE names it, else this checkout."""
    frozen = os.environ.get("TERRITOIRES_EXECUTABLE")
    command = [frozen] if frozen else [sys.executable, "-m", "territoires_gui"]
    command += ["--demo", "--data-dir", str(tmp_path), "--phones", f"{LOOPBACK}:0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as app, ExitStack() as stack:
        stack.callback(app.terminate)
        url = app.stdout.readline().strip()
        assert url.startswith(f"http://{LOOPBACK}:")
        phone = Device(browser, url, locale="fr")
        stack.callback(phone.context.close)
        phone.tap("seat.0", "defend.0")
        phone.says("Chloé défend l’Afrique")
        phone.settle()
        assert phone.page.evaluate("[...document.images].every((each) => each.naturalWidth)")
        assert phone.errors == []
