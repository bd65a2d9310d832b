"""Each way out of each sheet, tapped twice: the second tap presses nothing."""

import pytest

from territoires_gui.model.scores import Entry
from territoires_gui.model.state import Phase
from territoires_gui.rules.commands import Correct
from tests.web.browser import PHONE
from tests.web.party import bids, duel, go_on, row, seal, to_scores

pytestmark = [pytest.mark.system, pytest.mark.parametrize("gap", [0.12, 0.42])]

PRESSES = """window.presses = [];
    const watched = {subtree: true, attributeFilter: ["data-down"], attributeOldValue: true};
    new MutationObserver((changes) => changes.forEach(
        (it) => it.oldValue === null && presses.push(it.target.dataset.name)
    )).observe(document, watched);"""


class Hand:
    def __init__(self, rig, device, gap):
        self.rig, self.device, self.gap = rig, device, gap

    def twice(self, name, steps=0, at=None):
        """It is pressed once, and the game gains so many steps."""
        device, history = self.device, lambda: self.rig.games.current.history
        at = at or device.aim(name)
        device.answered()
        before = history().cursor
        device.page.evaluate("presses.length = 0")
        device.double_tap(name, self.gap, at)
        device.answered()
        assert (device.page.evaluate("presses"), history().cursor - before) == ([name], steps)

    def leaves(self, *taps, under, ways=()):
        """A sheet that these taps open, by its cross, a tap outside, and these other ways."""
        device = self.device
        for way in ("close", "outside", *ways):
            device.tap(*taps)
            sheet = device.page.get_attribute(".sheet", "data-name")
            at = device.aim("close")
            if way == "outside":
                # On a control behind the sheet, if one is clear of it.
                behind, box = device.middle(under), device.box(".sheet")
                inside = (
                    box["left"] < behind[0] < box["right"]
                    and box["top"] < behind[1] < box["bottom"]
                )
                at = (2, 2) if inside else behind
            self.twice(way, at=at if way in ("close", "outside") else None)
            assert not device.has(sheet), (taps, way)
            while device.has("close"):
                device.tap("close")


@pytest.fixture
def phone(party, rig, gap):
    rig.start()
    return Hand(rig, party.phone(0, size=PHONE, delay=0.02, script=PRESSES), gap)


@pytest.fixture
def tablet(party, rig, gap):
    rig.start()
    return Hand(rig, party.tablet(delay=0.02, script=PRESSES), gap)


def test_a_phones_sheets_on_the_board(phone, rig):
    go_on(rig)
    phone.leaves("figure.coins", under="undo", ways=["done"])
    phone.leaves("me", under="undo")
    phone.leaves("me", "identity", under="undo", ways=["done"])
    phone.twice("land.europe")
    phone.twice("announce", steps=1)
    rig.referee.play(Correct(holders={"europe": 1}))
    for answer, steps in (("no", 0), ("yes", 1)):
        phone.device.tap("goOn")
        phone.twice(answer, steps)
    phone.device.tap("me")
    phone.twice("leave")
    assert phone.device.screen() == "lobby"


def test_a_tablets_sheets_on_the_board(tablet, rig):
    go_on(rig)
    tap = tablet.device.tap
    tablet.leaves("menu", under="nextAge")
    tablet.leaves("clock", under="nextAge")
    tablet.leaves("menu", "player.1", under="nextAge")
    tablet.leaves("menu", "player.1", "identity", under="nextAge", ways=["done"])
    tablet.leaves("menu", "player.1", "coins.1", under="nextAge", ways=["done"])
    tablet.leaves("menu", "correct.europe", under="nextAge")
    tap("mat.1")
    tablet.twice("done")
    tablet.twice("land.europe")
    tap("correctHolder")
    tablet.twice("holder.1", steps=1)
    tap("clock")
    tablet.twice("jump.4", steps=1)
    tablet.twice("pawn.0")
    assert tablet.device.find("pawn.0").get_attribute("aria-pressed") == "true"
    tap("land.europe", "menu", "player.0")
    tablet.twice("strike", steps=1)


def test_a_phones_sheets_in_an_auction_and_at_the_conflicts(phone, rig):
    duel(rig)
    tap = phone.device.tap
    phone.leaves("strength", under="undo")
    phone.twice("coin.4")
    tap("strength", "shields.0", "pad.2")
    phone.twice("done", steps=1)
    phone.twice("close")
    assert row(rig, 0).status == "awaited"
    phone.twice("seal")
    seal(rig, 1, 2)
    rig.play_to(Phase.CONFLICTS)
    phone.leaves("correctTokens", under="undo")
    tap("shields.0", "pad.3")
    phone.twice("done", steps=1)
    assert rig.state.phase is Phase.CONFLICTS


def test_a_tablets_sheets_in_an_auction(tablet, rig):
    duel(rig, (0, 1, 2))
    tap = tablet.device.tap
    tap("coin.3")
    tablet.twice("seal")
    tablet.device.aim("coin.3")
    tablet.twice("close")
    tap("real_coins")
    tablet.twice("count_down")
    assert rig.settings.current.real_coins
    tablet.leaves("fist.1.other", under="undo", ways=["choice.4"])
    tap("fist.2.other", "pad.5")
    tablet.twice("done")
    tablet.device.shows("verdict")
    assert bids(rig) == {0: 3, 1: 4, 2: 5}
    tablet.leaves("correct", under="nextAge")


def test_the_score_pad(tablet, party, rig, gap):
    to_scores(rig)
    tap = tablet.device.tap
    tablet.leaves("rows", under="goOn", ways=["done", "paper"])
    tap("box.wonder.0")
    tablet.twice("choice.7", steps=1)
    tablet.twice("next")
    assert [each.get(Entry.WONDER) for each in rig.state.pad] == [7, None, None]
    assert tablet.device.page.inner_text(".sheet h2") == "Inès: Wonder"
    tap("close", "rows")
    tablet.twice("skip")
    tablet.twice("no")

    phone = Hand(rig, party.phone(0, size=PHONE, script=PRESSES), gap)
    phone.device.tap("cell.science", "pad.4")
    phone.twice("done", steps=1)
    assert rig.state.phase is Phase.SCORING and not phone.device.has("yes")


def test_a_digit_tapped_twice_is_seen_by_its_bidder_before_it_can_be_sealed(phone, rig, gap):
    device = phone.device
    duel(rig, coins=99)
    device.tap("digit.3")
    device.says("check your bid")
    once = device.page.inner_html(".screen")
    device.tap("erase")
    device.double_tap("digit.3", gap)
    assert device.page.inner_html(".screen") == once and not device.offers("seal")
    device.touch("Start", 0, device.aim("peek"))
    device.wait(lambda: device.text("peek").split() == ["33", "33"], "amount")
    device.touch("End", 0)
    device.tap("erase", "digit.3", "peek", "seal")
    rig.wait(lambda: row(rig, 0).status == "sealed")
    seal(rig, 1, 2)
    go_on(rig)
    assert bids(rig)[0] == 3
