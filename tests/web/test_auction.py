"""Nothing entered in an auction or the conflicts is dropped, and no guess passes for a fact."""

import time

import pytest

from territoires_gui.model.state import Phase
from territoires_gui.referee.parties import COMPUTER
from territoires_gui.rules.commands import Announce, Correct, Proceed
from tests.web.browser import PHONE
from tests.web.party import bids, duel, go_on, row, seal

pytestmark = pytest.mark.system

PALM = 9


def later(rig, seats=(0, 1), coins=9, **corrected):
    """A duel, a turn after the figures were entered: they are guesses."""
    figures = {0: {"coins": coins, "shields": 3, "stages": 1}, 1: {"coins": coins}}
    rig.referee.play(Correct(figures=figures, **corrected), Proceed())
    rig.referee.play(*(Announce(seat=seat, continent="europe") for seat in seats), Proceed())


def hold(device, name, seconds):
    at, now = device.aim(name), time.time()
    device.touch("Start", 0, at, now)
    device.touch("End", 0, at, now + seconds)


def settled(rig):
    """The bids, once the first seat has sealed and the second bids 2."""
    rig.wait(lambda: row(rig, 0).status in ("sealed", "fist"))
    seal(rig, 1, 2)
    go_on(rig)
    return bids(rig)


def asked_on_the_computer(rig):
    return rig.referee.submit(COMPUTER, rig.view().go_on.intent).question.text


def words(device, name):
    return " ".join(device.text(name).split())


@pytest.fixture
def phone(party, rig):
    rig.start()
    return party.phone(0, size=PHONE)


@pytest.fixture
def tablet(party, rig):
    rig.start()
    return party.tablet()


def test_a_coin_held_slowly_is_the_one_sealed(phone, rig):
    duel(rig)
    phone.tap("coin.3")
    hold(phone, "coin.7", 2.6)
    phone.tap("seal")
    assert settled(rig)[0] == 7


@pytest.mark.parametrize(("coins", "kind"), [(9, "coin"), (99, "digit")])
def test_a_press_that_came_to_nothing_leaves_no_earlier_choice(phone, rig, coins, kind):
    duel(rig, coins=coins)
    phone.tap(f"{kind}.3", "peek")
    phone.aim("seal")
    phone.touch("Start", 0, phone.aim(f"{kind}.7"))
    phone.wait(lambda: not phone.offers("seal"), "wait for the press")
    phone.touch("End", 0, when=time.time() + 5)
    phone.settle()
    assert not phone.offers("seal") and "Bid chosen" not in phone.text("peek")


def test_the_hand_that_shields_the_pad_chooses_nothing_as_it_lifts(phone, rig):
    duel(rig)
    phone.touch("Start", PALM, phone.aim("coin.7"))
    phone.tap("coin.3")
    phone.touch("End", PALM)
    phone.tap("seal")
    assert settled(rig)[0] == 3


def test_a_button_looks_pressed_for_as_long_as_it_listens(tablet, rig):
    duel(rig)
    down = tablet.page.locator("[data-name='shields.0.1'][data-down]")
    tablet.touch("Start", 0, tablet.aim("shields.0.1"))
    tablet.wait(down.count, "pressed look")
    tablet.wait(lambda: not down.count(), "end to the pressed look")
    tablet.touch("End", 0, when=time.time() + 0.1)
    hold(tablet, "stages.0.1", 2.6)
    rig.wait(lambda: rig.state.cities[0].stages == 1)
    assert rig.state.cities[0].shields == 0


def test_a_pause_or_a_comma_between_two_digits_makes_no_other_bid(phone, rig):
    duel(rig, coins=15)
    phone.shows("coin.2")
    for second in (",2", "7", "2"):
        phone.page.keyboard.type("1")
        phone.page.wait_for_timeout(1100)
        phone.page.keyboard.type(second)
        phone.tap("seal")
        phone.says("Bid sealed" if second == "2" else "Bid from 2 to 15.")
    assert settled(rig)[0] == 12


def test_a_tablet_offers_the_views_coins_and_looks_the_same_after_a_higher_one(tablet, rig):
    def coins():
        return [int(each) for each in tablet.page.locator(".coin.secret").all_inner_texts()]

    later(rig, coins=20)
    tablet.tap("coin.3")
    tablet.aim("seal")
    usual, page = coins(), tablet.page.inner_html(".bid-pad")
    assert sorted(usual) == list(range(2, 26)) != usual
    tablet.tap("coin.24")
    tablet.aim("seal")
    assert tablet.page.inner_html(".bid-pad") == page
    tablet.tap("seal")
    assert settled(rig)[0] == 24
    tablet.says("Chloé: purse raised from 20 to 24.")


def test_a_tablet_hands_its_pads_round_and_a_double_tap_on_seal_chooses_nothing(tablet, rig):
    tablet.tap("land.africa", "mat.1", "land.africa", "pawn.2")
    rig.wait(lambda: rig.state.announcements == {1: "africa", 2: "africa"})
    tablet.wait(lambda: tablet.go_on_moment() == rig.view().go_on.intent.moment, "news")
    tablet.taps = 0
    tablet.tap("hand.4")
    tablet.wait(lambda: tablet.has("cover") and "Marc" in tablet.text("cover"), "cover")
    tablet.tap("coin.9")
    at = tablet.aim("seal")
    tablet.tap_at(at)
    tablet.wait(lambda: tablet.has("cover") and "Inès" in tablet.text("cover"), "next cover")
    tablet.tap_at(at)
    tablet.aim("coin.2")
    assert not tablet.offers("seal") and not row(rig, 2).choosing
    tablet.tap("coin.2", "seal")
    tablet.shows("verdict")
    assert (bids(rig), rig.state.turn, tablet.taps) == ({1: 9, 2: 2}, 4, 5 + 1)
    tablet.tap("correct", "jump.5")
    rig.wait(lambda: rig.state.turn == 5)
    assert bids(rig) == {1: 9, 2: 2}


def test_a_bidder_stops_the_count_from_their_phone(phone, rig):
    duel(rig)
    seal(rig, 1, 4)
    phone.tap("coin.3", "seal", "stop")
    rig.wait(lambda: not rig.view().auction.countdown)
    assert not rig.state.verdict
    phone.tap("rebid", "coin.6", "seal")
    phone.says("Chloé pays 6 coins")


def test_a_phone_corrects_its_own_tokens_or_says_that_the_table_dealt_them(phone, rig):
    phone.tap("toConflicts", "correctTokens", "defeats.0.plus")
    assert not phone.has("defeats.1.plus")
    phone.tap("close", "goOn", "yes", "continue", "toConflicts", "dealt")
    rig.wait(lambda: rig.state.age == 3)
    phone.wait(lambda: phone.text("figure.defeats") == "1?", "guess")


def test_gold_marks_the_views_next_bidder(phone, party, rig):
    tablet = party.tablet()
    duel(rig, range(3))
    rig.play(row(rig, 1).pad.open)
    tablet.wait(
        lambda: tablet.has("sheet.bid") and tablet.text("sheet.bid").startswith("Inès"), "pad"
    )
    tablet.tap("close")
    tablet.wait(tablet.page.locator(".gold[data-name='bid.2']").count, "next bidder")
    assert tablet.page.locator(".end .gold").count() == 1


@pytest.mark.parametrize("shared", [False, True], ids=["phone", "tablet"])
def test_the_strength_is_beside_seal_as_a_guess_and_is_corrected_from_there(party, rig, shared):
    rig.start()
    device, television = party.tablet() if shared else party.phone(0), party.television()
    later(rig)
    television.says("3? shields")
    assert "Not confirmed: Shields, Stages" in television.find("row.0").text_content()
    device.tap("coin.4")
    assert words(device, "strength") == "strength 5? 3?1?0"
    device.tap("shields.0.4")
    device.wait(lambda: words(device, "strength") == "strength 6? 41?0", "new strength")
    device.tap("seal")
    assert settled(rig)[0] == 4 and rig.state.verdict.terms[0].total == 10


def test_a_known_purse_is_a_limit_that_can_be_corrected_from_the_pad(phone, rig):
    duel(rig, coins=4)
    phone.shows("purse")
    assert not phone.has("more") and not phone.has("coin.5")
    phone.tap("purse", "pad.9", "done", "coin.9", "seal")
    assert settled(rig)[0] == 9


def test_real_coins_stop_at_a_known_purse_and_take_no_comma(tablet, rig):
    duel(rig, coins=4)
    tablet.tap("real_coins", "fist.0.other")
    assert tablet.has("fist.0.4") and not tablet.has("fist.0.5")
    tablet.tap("purse", "pad.4", "pad.0", "done")
    tablet.says("Bid from 2 to 40.")
    tablet.page.keyboard.type("3,5")
    tablet.wait(lambda: tablet.text("typed") == "3,5", "typing")
    assert not tablet.offers("done")
    tablet.type("<<9")
    tablet.tap("done")
    assert settled(rig)[0] == 39


@pytest.mark.parametrize("shared", [False, True], ids=["phone", "tablet"])
def test_a_reveal_from_phones_waits_for_a_standing_holders_word(party, rig, shared):
    rig.start(holder_defends=True)
    holder, rival = party.tablet() if shared else party.phone(0), party.phone(1)
    later(rig, (1,), holders={"europe": 0})
    rival.tap("coin.3", "seal")
    rival.says("Chloé defends with no bid. Is that strength right?")
    holder.says("Is that strength right?")
    assert "strength 7?" in holder.text("row.0") and not rig.view().auction.countdown
    assert not rival.has("confirm.0")
    holder.tap("confirm.0")
    rival.says("Chloé keeps Europe")


def test_the_reveal_waits_for_shields_being_typed_by_one_who_has_sealed(phone, party, rig):
    rival = party.phone(1)
    duel(rig)
    rival.tap("coin.3", "seal", "figure.shields", "pad.3")
    phone.tap("coin.4", "seal")
    phone.says("Still typing: Marc")
    assert not rig.view().auction.countdown
    rival.tap("done")
    phone.says("Marc seizes Europe")


def test_reveal_asks_while_a_bid_is_being_changed_even_after_a_cut(phone, party, rig):
    tablet = party.tablet()
    duel(rig)
    seal(rig, 1, 4)
    phone.tap("coin.3", "seal")
    phone.tap("stop", "rebid", "coin.6")
    rig.wait(lambda: row(rig, 0).choosing)
    phone.received.clear()
    phone.relay.cut()
    phone.wait(lambda: phone.screen() and any("welcome" in each for each in phone.received), "link")
    rig.wait(lambda: row(rig, 0).choosing)
    tablet.tap("goOn")
    tablet.says("Still choosing a bid: Chloé.")
    tablet.tap("no")
    phone.tap("seal")
    tablet.says("Chloé pays 6 coins")


@pytest.mark.parametrize("waits", [True, False])
def test_reveal_asks_while_real_coins_are_being_retyped(tablet, rig, waits):
    duel(rig, coins=20)
    tablet.tap("real_coins", "fist.0.2", "fist.0.other", "pad.1")
    rig.wait(lambda: rig.view().auction.typing)
    rig.play(row(rig, 1).pad.fist, coins=5)
    assert "Still typing: Chloé" in asked_on_the_computer(rig)
    if not waits:
        go_on(rig)
        tablet.shows("verdict")
    tablet.tap("pad.2", "done")
    tablet.says("Chloé pays 12 coins")


def test_typed_shields_hold_up_the_fight_and_stay_with_their_city(tablet, rig):
    rig.play_to(Phase.CONFLICTS)
    tablet.tap("shields.0", "pad.4")
    rig.wait(lambda: rig.view().conflicts.armies[0].typing)
    assert "Still typing: Chloé" in asked_on_the_computer(rig)
    tablet.tap_at((10, 400))
    tablet.says("Done saves this number")
    tablet.tap("done", "shields.1", "pad.2", "done", "shields.2.plus", "goOn")
    rig.wait(lambda: rig.state.battle)
    assert rig.state.battle.shields == (4, 2, 1)


def test_fight_asks_about_the_shields_that_it_is_waiting_for(party, rig):
    rig.start()
    phones = [party.phone(seat) for seat in range(3)]
    rig.play_to(Phase.CONFLICTS)
    phones[0].tap("shields.0.plus")
    phones[0].says("Waiting for Marc and Inès")
    assert "?" in phones[0].page.locator("[data-name='army.1'] .front").first.inner_text()
    phones[0].tap("goOn")
    phones[0].says("Marc\u00a0(0?), Inès\u00a0(0?)")
    assert rig.state.phase is Phase.CONFLICTS
    phones[0].tap("yes")
    rig.wait(lambda: rig.state.battle)


def test_a_diplomacy_tick_that_crosses_fight_counts(party, rig):
    rig.start(cities=True)
    phone = party.phone(0)
    rig.play_to(Phase.CONFLICTS)
    rig.referee.play(Correct(figures={1: {"shields": 2}, 2: {"shields": 1}}))
    phone.aim("diplomacy.0")
    phone.relay.stall()
    phone.tap("diplomacy.0")
    go_on(rig)
    assert rig.state.cities[0].defeats == 2
    phone.relay.resume()
    phone.says("the tokens have changed")
    assert [city.defeats for city in rig.state.cities] == [0, 0, 1]
