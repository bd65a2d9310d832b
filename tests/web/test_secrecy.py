"""Nothing on a screen, in a page or on the wire tells one bid from another before the reveal."""

import json
import re

import pytest

from territoires_gui.rules.commands import Announce, Proceed
from tests.phones.rig import Rig
from tests.web.party import Party, bids, duel, go_on, row, seal

pytestmark = pytest.mark.system

STORED = "JSON.stringify([localStorage, sessionStorage, location, history.state])"


def looks(device):
    device.aim("peek")
    device.settle()
    return device.page.screenshot(), device.page.content(), device.page.evaluate(STORED)


@pytest.mark.parametrize("shared", [False, True], ids=["phone", "tablet"])
@pytest.mark.parametrize(
    ("coins", "first", "second"),
    [(9, ["coin.2"], ["coin.9"]), (99, ["digit.2"], ["digit.4", "digit.7"])],
)
def test_a_chosen_bid_shows_only_while_it_is_held(party, rig, shared, coins, first, second):
    rig.start()
    device = party.tablet() if shared else party.phone(0)
    duel(rig, coins=coins)
    if shared:
        device.tap("coin.2" if coins == 9 else "digit.2")
        device.wait(lambda: 'waiting\\":[]' in device.page.evaluate(STORED), "answer")
    seen = []
    # The browser smooths a few edges differently the first time that it draws them.
    for keys in (second, first, second):
        device.page.keyboard.press("Backspace")
        device.tap(*keys)
        seen.append(looks(device))
    assert seen[1] == seen[2]
    amount = "".join(key[-1] for key in second)
    device.touch("Start", 0, device.aim("peek"))
    device.wait(lambda: device.text("peek").split() == [amount, amount], "amount")
    device.touch("End", 0)
    device.wait(lambda: amount not in device.text("peek"), "end to the peek")
    device.tap("seal")
    rig.wait(lambda: row(rig, 0).status == "sealed")


def test_a_shared_screen_deals_its_coins_anew_for_each_pad(party, rig):
    rig.start()
    tablet = party.tablet()
    duel(rig, coins=19)
    orders = []
    for again in range(2):
        tablet.tap(*["bid.0"] * again)
        tablet.shows("coin.2")
        orders.append([int(each) for each in tablet.page.locator(".coin.secret").all_inner_texts()])
        tablet.tap("close")
    assert sorted(orders[0]) == list(range(2, 20)) and orders[0] != orders[1]
    rig.wait(lambda: not row(rig, 0).choosing)


def test_a_bid_on_its_way_is_not_stored_and_a_reload_says_that_it_is_lost(party, rig):
    rig.start()
    phone = party.phone(0)
    duel(rig, coins=999)
    phone.aim("digit.9")
    phone.page.evaluate("() => { WebSocket.prototype.send = () => {}; }")
    phone.tap("digit.9", "digit.8", "digit.7", "peek", "seal")
    phone.says("Your bid is on its way")
    assert "coins" not in phone.page.evaluate(STORED) and "987" not in phone.page.content()
    phone.page.reload()
    phone.says("it never stores a bid")
    assert phone.has("digit.9")


def heard_by_the_others(browser, folder, keys):
    with Rig(folder) as rig, Party(browser, rig) as party:
        rig.start()
        bidder = party.phone(0)
        others = [party.phone(1), party.phone(2), party.tablet(), party.television((640, 360))]
        go_on(rig)
        rig.referee.play(*(Announce(seat=seat, continent="europe") for seat in (0, 1)), Proceed())
        others[0].on("bid")
        for device in others[1:]:
            device.on("auction")
        bidder.aim("coin.2")
        for device in (bidder, *others):
            device.received.clear()
        bidder.tap(*keys, "seal")
        for device in (bidder, *others):
            device.shows("sealed.0")
        frames = [[json.loads(each) for each in device.received] for device in others]
        pages = [device.page.inner_html(".screen") for device in others]
        own = json.loads(next(each for each in bidder.received if '"state"' in each))
        seal(rig, 1, 2)
        go_on(rig)
        kept = [[each for each in heard if each["type"] != "beat"] for heard in frames]
        assert all(kept)
        # A game's id, the first count of its seals and the ports are drawn at random.
        heard = json.dumps([kept, pages, own]).replace(rig.games.current.game_id, "")
        return re.sub(r'("seen": |127.0.0.1:)\d{3,}', r"\1", heard), bids(rig)[0]


def test_what_any_device_receives_is_the_same_for_two_sealed_bids(browser, qapp, tmp_path):
    low, two = heard_by_the_others(browser, tmp_path / "low", ["coin.2"])
    high, more = heard_by_the_others(
        browser, tmp_path / "high", ["more", "digit.4", "digit.7", "peek"]
    )
    assert (two, more) == (2, 47)
    assert low == high
