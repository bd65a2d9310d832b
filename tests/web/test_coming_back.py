"""A cut, a reload and a killed app, on a phone and on a tablet."""

import pytest

from territoires_gui.model.scores import Entry
from territoires_gui.model.state import Phase
from territoires_gui.phones import addresses
from territoires_gui.phones.addresses import Address
from tests.web.browser import PHONE
from tests.web.party import bids, duel, go_on, row, seal, to_scores, undo

pytestmark = pytest.mark.system
every_blow = pytest.mark.parametrize("blow", ["cut", "reload", "kill"])


@pytest.fixture(params=["phone", "tablet"])
def device(request, party, rig):
    """It plays for Chloé."""
    rig.start()
    # So that each moment has been undone once, which a restart forgets.
    go_on(rig)
    undo(rig)
    made = party.phone(0, delay=0.05) if request.param == "phone" else party.tablet(delay=0.05)
    made.shared = request.param == "tablet"
    return made


def cut(device):
    device.relay.cut(stay_down=True)
    device.shows("warning")


def strike(rig, device, blow):
    cut(device)
    if blow == "kill":
        rig.kill()
    device.relay.resume()
    if blow == "reload":
        device.page.reload()
    device.wait(lambda: device.has("last") and not device.has("warning"), "table")
    device.answered()


def coins(device):
    device.tap(*(["mat.0", "coins.0"] if device.shared else ["figure.coins"]))


@every_blow
def test_a_typed_number_a_tapped_continent_and_queued_entries_count_once(device, rig, blow):
    device.tap("land.africa")
    strike(rig, device, blow)
    device.tap("pawn.0" if device.shared else "announce")
    rig.wait(lambda: rig.state.announcements == {0: "africa"})

    coins(device)
    device.type("+2")
    strike(rig, device, blow)
    assert device.text("typed") == "3+2"
    cut(device)
    device.tap("done")
    coins(device)
    device.type("+4")
    device.tap("done")
    strike(rig, device, blow)
    assert rig.state.cities[0].coins == 9
    assert not any(map(device.has, ("typed", "returned", "warning")))


@every_blow
def test_an_addition_that_was_saved_and_never_answered_counts_once(device, rig, blow, monkeypatch):
    coins(device)
    device.type("+3")
    device.answered()
    link = next(iter(rig.phone_service.hub._devices)).link
    monkeypatch.setattr(link, "send", lambda *_: None)
    device.tap("done")
    rig.wait(lambda: rig.state.cities[0].coins == 6)
    strike(rig, device, blow)
    assert rig.state.cities[0].coins == 6
    assert not any(map(device.has, ("typed", "returned", "warning")))


def to_bids(rig):
    duel(rig)
    undo(rig)
    duel(rig)


@every_blow
def test_a_chosen_bid_is_kept_or_asked_again_with_the_reason(device, rig, blow):
    to_bids(rig)
    device.tap("coin.5")
    strike(rig, device, blow)
    if blow == "reload":
        device.says("This page was reloaded or left")
        assert not row(rig, 0).choosing
        device.tap("coin.5")
    else:
        assert row(rig, 0).choosing == device.shared and not device.has("returned")
    device.tap("seal")
    rig.wait(lambda: row(rig, 0).status == "sealed")
    seal(rig, 1, 2)
    go_on(rig)
    assert bids(rig) == {0: 5, 1: 2}


@every_blow
@pytest.mark.parametrize("arrived", [True, False], ids=["sealed", "on its way"])
def test_a_sealed_bid_stands_or_is_asked_again_with_the_reason(device, rig, blow, arrived):
    to_bids(rig)
    device.tap("coin.5")
    device.answered()
    if not arrived:
        device.relay.stall()
    device.tap("seal")
    if arrived:
        device.answered()
    strike(rig, device, blow)
    lost = {
        ("kill", True): "Sealed bids are never saved",
        ("reload", False): "This page was reloaded",
    }
    if reason := lost.get((blow, arrived)):
        device.shows("coin.5")
        if device.shared and "Marc" in device.page.inner_text(".sheet h2"):  # it had opened next
            device.tap("coin.2", "seal")
            device.wait(device.page.locator(".sheet h2", has_text="Chloé").count, "her pad")
            device.shows("coin.5")
        assert reason in device.page.inner_text(".sheet" if device.shared else ".screen")
        device.tap("coin.5", "seal")
    rig.wait(lambda: row(rig, 0).status != "awaited")
    if row(rig, 1).status == "awaited":
        seal(rig, 1, 2)
    rig.wait(lambda: rig.state.verdict)
    assert bids(rig) == {0: 5, 1: 2}


@every_blow
def test_a_pad_put_away_during_a_cut_holds_nobody_up(device, rig, blow):
    to_bids(rig)
    device.tap("coin.5", "seal")
    device.tap(*(["close", "bid.0"] if device.shared else ["rebid"]))
    rig.wait(lambda: row(rig, 0).choosing)
    device.tap("strength", "shields.0", "pad.2")
    rig.wait(lambda: rig.view().auction.typing)
    cut(device)
    device.tap("close", "close", "close" if device.shared else "cancel")
    strike(rig, device, blow)
    assert not (row(rig, 0).choosing or rig.view().auction.typing)
    if blow == "kill":
        seal(rig, 0, 5)
    seal(rig, 1, 2)
    rig.wait(lambda: rig.state.phase is Phase.VERDICT)  # by itself


@every_blow
def test_a_number_begun_during_a_cut_is_waited_for(device, rig, blow):
    to_scores(rig)
    device.shows("box.wonder.0" if device.shared else "cell.wonder")
    cut(device)
    device.tap("box.wonder.0" if device.shared else "cell.wonder", "pad.7")
    strike(rig, device, blow)
    assert rig.view().pad.typists == (0,)
    device.tap("done")
    rig.wait(lambda: rig.state.pad[0] == {Entry.WONDER: 7} and not rig.view().pad.typists)


@pytest.mark.parametrize("sent", [False, True], ids=["chosen", "on its way"])
def test_a_changed_bid_that_a_reload_drops_is_asked_again_before_the_old_is_revealed(
    device, rig, sent
):
    duel(rig)
    device.tap("coin.4", "seal", *(["close", "bid.0"] if device.shared else ["rebid"]), "coin.9")
    device.answered()
    seal(rig, 1, 8)
    if sent:
        device.relay.stall()
        device.tap("seal")
    strike(rig, device, "reload")
    device.says("This page was reloaded or left")
    rig.wait(lambda: row(rig, 0).choosing and not rig.view().auction.countdown)
    device.tap("coin.9", "seal")
    rig.wait(lambda: rig.state.verdict)
    assert bids(rig) == {0: 9, 1: 8}


def test_a_pad_opened_during_a_cut_is_not_awaited_after_a_reload(party, rig):
    rig.start()
    phone = party.phone(0)
    duel(rig)
    phone.tap("coin.5", "seal")
    phone.answered()
    phone.relay.stall()
    phone.tap("rebid")
    strike(rig, phone, "reload")
    assert phone.has("rebid") and not row(rig, 0).choosing


def test_after_a_kill_on_the_podium_every_screen_shows_it(party, rig):
    rig.start()
    devices = party.phone(0), party.tablet(), party.television((640, 360))
    rig.play_to(Phase.FINISHED)
    for device in devices:
        cut(device)
    rig.kill()
    for device in devices:
        device.relay.resume()
        device.wait(lambda it=device: not it.has("warning"), "table")
        assert device.screen() == "podium"
    assert rig.view().screen == "podium"


@pytest.mark.parametrize("helper", ["tablet", "phone"])
def test_a_player_in_another_browser_asks_for_their_seat_and_one_tap_agrees(party, rig, helper):
    rig.start()
    old, marc, tablet = party.phone(0), party.phone(1, size=PHONE), party.tablet()
    duel(rig, (0, 2))
    old.tap("coin.7", "seal")
    tablet.tap("close")
    new = party.phone(size=PHONE, delay=0.05)
    new.tap("seat.0")
    new.says("Asking for the seat of Chloé")
    old.says("A new phone asks for the seat of Chloé.")
    assert new.faults(False) == [] and not new.has("me")
    agrees, other = (tablet, marc) if helper == "tablet" else (marc, tablet)
    agrees.aim("notice.offer")
    assert agrees.faults(False) == []
    agrees.tap("notice.offer")
    new.says("Bid sealed")
    old.says("The seat of Chloé went to another phone.")
    other.says("let a new phone take the seat of Chloé.")
    assert not any('"coins": 7' in frame or '"bid": 7' in frame for frame in new.received)
    seal(rig, 2, 2)
    go_on(rig)
    assert bids(rig) == {0: 7, 2: 2}


def test_when_the_address_changes_each_screen_is_sent_to_the_new_codes(party, rig, monkeypatch):
    monkeypatch.setattr(addresses, "WATCH_SECONDS", 0.05)
    rig.start()
    phone, old = party.phone(0), rig.url()
    rig.networks[:] = [Address("127.0.0.2", "Hotspot")]
    phone.says("no longer, the table’s")
    assert rig.url() != old and rig.url().startswith("http://127.0.0.2:")
