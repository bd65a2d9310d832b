"""Every screen, in every role, at every size."""

import pytest

from territoires_gui.rules.commands import Announce, Correct, Proceed, Settle
from territoires_gui.wording import languages
from tests.web.browser import PHONE, SIDEWAYS, SIZES, TELEVISION
from tests.web.party import duel, seal
from tests.web.tour import tour

pytestmark = pytest.mark.system

LONG = ["Chloé", "Jean-Baptiste", "Inès", "W" * 20, "Anne-Marie", "Yann", "Maximilienne", "Bo"]


@pytest.mark.parametrize("language", languages())
def test_nothing_is_too_small_or_off_the_screen_with_eight_long_names(party, rig, language):
    rig.start(LONG, cities=True, leaders=True)
    devices = (party.phone, party.tablet, party.television)
    devices = [each(size=SIDEWAYS, locale=language) for each in devices]
    faults = {}
    for scene, showing in tour(rig, *devices, contenders=8):
        for role, device in showing.items():
            # The layouts are the same in every language: the small ones are where words overflow.
            for size in SIZES if language == "fr" else (PHONE, SIDEWAYS):
                device.resize(size)
                if found := device.faults():
                    faults[scene, role, size] = found
                # Nobody can scroll a television.
                if (role, size) == ("watcher", TELEVISION) and device.hidden_below() > 1:
                    faults[scene, role, size] = "scrolls"
            device.resize(SIDEWAYS)
    assert faults == {}


def test_names_stay_text(party, rig):
    names = ["<img src=x>", "W" * 20, "{name}", "محمد", "</script>", "&amp;", "'\"", "%n $&"]
    rig.start(names, cities=True)
    phone, tablet = party.phone(), party.tablet()
    phone.on("lobby")
    assert phone.page.locator(".seat .name").all_inner_texts() == names
    labels = [tablet.find(f"pawn.{seat}").get_attribute("aria-label") for seat in range(8)]
    assert labels == [f"Pawn of {name}" for name in names]
    phone.tap("seat.1")
    for screen, step in (
        ("board", [Announce(seat=seat, continent="asia") for seat in range(8)]),
        ("bid", [Proceed()]),
        ("board", [Settle(bids={seat: 2 + (seat == 0) for seat in range(8)})]),
    ):
        rig.referee.play(*step)
        phone.on(screen)
        assert phone.faults() == []
    assert "<img src=x>" in phone.text("headline")


@pytest.mark.parametrize("size", [(375, 553), PHONE, (667, 331)], ids=str)
def test_every_rival_and_every_key_fits_a_small_screen(party, rig, size):
    rig.start(8, cities=True)
    phone = party.phone(0, size=size, locale="fr")
    assert phone.faults() == [] and phone.hidden_below() == 0
    duel(rig, range(8))
    seal(rig, 1, 2)
    for coins, key in ((19, "coin.19"), (25, "digit.0"), (6, "coin.6")):
        rig.referee.play(Correct(figures={0: {"coins": coins}}))
        phone.wait(lambda coins=coins: phone.text("figure.coins") == str(coins), "purse")
        assert phone.offers(key) and phone.has("sealed.1") and phone.faults() == []
        assert phone.box(".rival:last-child")["bottom"] <= phone.box("main")["bottom"]


@pytest.mark.parametrize("contenders", [2, 4])
def test_sideways_a_verdicts_totals_are_clear_of_the_footer(party, rig, contenders):
    rig.start(4)
    phone = party.phone(0, size=SIDEWAYS, locale="fr")
    duel(rig, range(contenders))
    rig.referee.play(Settle(bids={seat: 2 + seat for seat in range(contenders)}))
    phone.tap("bids")
    phone.on("verdict")
    phone.settle()
    assert phone.hidden_below() == 0
    assert phone.box(".contender:last-child .total")["bottom"] <= phone.box("footer")["top"]


def test_a_fine_screen_gets_the_finer_map(party, rig):
    rig.start()
    for scale in (1, 2):
        tablet = party.tablet(device_scale_factor=scale)
        tablet.settle()
        assert any("/tiles/" in url for url in tablet.requests) == (scale == 2)
