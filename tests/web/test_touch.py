"""Fingers at a table: palms, echoes, double taps and scrolling."""

import pytest

from territoires_gui.model.scores import Entry
from territoires_gui.model.state import Phase
from tests.web.party import duel, go_on, row, to_scores

pytestmark = pytest.mark.system

PALM = 9


@pytest.fixture
def tablet(party, rig):
    rig.start()
    return party.tablet()


def answered(device):
    device.settle()
    device.wait(lambda: not device.has("sending"), "answer")


def test_a_resting_palm_breaks_no_drag_and_blocks_no_tap_on_any_screen(tablet, rig):
    tablet.touch("Start", PALM, (40, 300))
    tablet.drag("pawn.0", "land.europe")
    tablet.tap("pawn.1", "land.europe")
    tablet.wait(lambda: tablet.page.locator(".camping").count() == 2, "two pawns")
    tablet.tap("goOn", "shields.0.1")
    tablet.touch("Start", PALM - 1, (40, 700))
    tablet.tap("coin.2", "seal", "coin.2", "seal", "goOn")
    tablet.says("Chloé pays 2 coins")
    rig.play_to(Phase.CONFLICTS)
    tablet.tap("shields.1.plus")
    rig.wait(lambda: rig.state.cities[1].shields == 1)
    to_scores(rig)
    tablet.tap("box.wonder.0", "pad.5", "done")
    rig.wait(lambda: rig.state.pad[0] == {Entry.WONDER: 5})


def test_two_pawns_are_carried_at_once_and_one_dropped_at_sea_goes_home(tablet, rig):
    for finger in (0, 1, 2):
        tablet.touch("Start", finger, tablet.aim(f"pawn.{finger}"))
    for finger, at in enumerate([tablet.middle("land.europe"), tablet.middle("land.africa")]):
        tablet.touch("Move", finger, at)
    tablet.touch("Move", 2, (5, 300))
    tablet.wait(lambda: tablet.page.locator(".carried").count() == 3, "three pawns")
    assert tablet.has("wash.europe.lit") and not tablet.has("wash.asia.lit")
    for finger in (2, 1, 0):
        tablet.touch("End", finger)
    answered(tablet)
    assert rig.state.announcements == {0: "europe", 1: "africa"}


def test_a_touch_echoed_as_a_click_counts_once(tablet, rig):
    tablet.tap("mat.0")
    tablet.echoed_tap("shields.0.plus")
    answered(tablet)
    assert rig.state.cities[0].shields == 1


def test_a_button_ignores_presses_as_it_takes_a_new_meaning_and_shows_it(tablet, rig):
    at = tablet.aim("goOn")
    for wait, turn in ((0.1, 2), (0.7, 3)):
        go_on(rig)
        tablet.says(f"Turn {turn}")
        assert tablet.page.locator("[data-name=goOn] .guard").count() == 1
        tablet.tap_at(at, tablet.live_since("goOn") + wait)
        answered(tablet)
        assert rig.state.turn == turn
    duel(rig)
    tablet.tap("close")
    tablet.tap_at(tablet.aim("bid.0"), tablet.live_since("bid.0") + 0.2)
    answered(tablet)
    assert not row(rig, 0).choosing
    tablet.tap_at(tablet.aim("bid.0"), tablet.live_since("bid.0") + 0.35)
    rig.wait(lambda: row(rig, 0).choosing)


def test_scrolling_edits_nothing_and_a_page_that_scrolls_shows_it(party, rig):
    rig.start()
    phone = party.phone(0, size=(320, 480), locale="fr")
    to_scores(rig)
    x, y = phone.aim("cell.wonder")
    assert phone.page.locator("main[data-more]").count() == 1
    phone.touch("Start", 0, (x, y))
    for step in range(1, 6):
        phone.touch("Move", 0, (x, y - 25 * step))
    phone.touch("End", 0)
    phone.wait(lambda: phone.page.evaluate("document.querySelector('main').scrollTop"), "scroll")
    assert not phone.has("typed")
    phone.page.eval_on_selector("main", "(it) => it.scrollTo(0, it.scrollHeight)")
    phone.wait(lambda: not phone.page.locator("main[data-more]").count(), "end of the page")
    rig.quit()
    phone.says("Recherche de la table")
    assert phone.box(".warning")["bottom"] <= phone.box("main")["top"]


def test_a_keyboard_alone_announces_and_goes_on(tablet, rig):
    tablet.aim("goOn")
    tablet.page.keyboard.press("Tab")
    for name in ("pawn.1", "land.africa"):
        tablet.find(name).focus()
        tablet.page.keyboard.press("Enter")
    tablet.says("Cards in hand?")
    tablet.aim("goOn")
    tablet.page.keyboard.press("Control+z")
    rig.wait(lambda: rig.view().redo)
    assert tablet.page.get_by_role("button", name="Pawn of Marc").count() == 1
