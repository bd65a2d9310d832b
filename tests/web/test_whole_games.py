"""Whole games through Wi-Fi that delays, stalls and cuts, with nobody at the computer."""

import pytest

from territoires_gui.model.scores import Entry
from territoires_gui.model.state import Phase
from territoires_gui.referee.parties import COMPUTER
from tests.web.browser import PHONE, SIDEWAYS, UPRIGHT
from tests.web.party import bids

pytestmark = pytest.mark.system


@pytest.fixture
def untouched(rig, monkeypatch):
    """What the computer submits."""
    submit, own = rig.referee.submit, []

    def watched(party, intent, *language):
        if party == COMPUTER:
            own.append((intent.type, rig.state.phase))
        return submit(party, intent, *language)

    monkeypatch.setattr(rig.referee, "submit", watched)
    return own


def place(rig):
    return rig.state.age, rig.state.turn, rig.state.phase


def go_on(rig, device):
    before, moment = place(rig), rig.view().go_on.intent.moment
    device.wait(lambda: device.go_on_moment() == moment, "news of the table")
    # Nobody enters all their shields here, so Fight asks about them.
    device.tap("goOn", *["yes"] * (rig.state.phase is Phase.CONFLICTS))
    rig.wait(lambda: place(rig) != before)


def test_five_phones_and_a_television_play_a_whole_game(party, rig, untouched):
    rig.start(5)
    television = party.television((960, 540), delay=0.05, motion=True)
    chloe = party.phone(0, size=PHONE, delay=0.05)
    marc = party.phone(1, size=(390, 844), locale="fr-FR", delay=0.15)
    ines, theo = party.phone(2, size=SIDEWAYS), party.phone(3, delay=0.02)
    zoe = party.phone(4, delay=0.05)
    phones = chloe, marc, ines, theo, zoe
    television.wait(lambda: not television.has("invitation"), "end to the code")

    chloe.tap("figure.coins")
    chloe.type("+4")
    chloe.tap("done")
    for phone in phones[:3]:
        phone.tap("land.africa", "announce")
    zoe.tap("land.asia", "announce")
    rig.wait(lambda: len(rig.state.announcements) == 4)
    theo.says("Cards in hand?")
    theo.wait(lambda: theo.page.locator(".camping").count() == 4, "four pawns")
    go_on(rig, theo)

    # An undo in mid-auction: one bid was sealed, another only chosen, and both are asked again.
    chloe.tap("coin.7", "seal")
    marc.tap("coin.3")
    chloe.says("Bid sealed")
    theo.tap("undo", "yes")
    marc.on("board")
    assert "Théo" in marc.text("last")
    go_on(rig, zoe)
    marc.says("Touche ta mise")
    assert not marc.offers("seal")

    # One bid is cut off, one stalls, and one comes from a page that was reloaded.
    chloe.aim("coin.5")
    chloe.relay.cut(stay_down=True)
    chloe.tap("coin.5", "seal")
    chloe.says("Looking for the table")
    marc.page.reload()
    marc.tap("coin.3", "seal")
    ines.aim("coin.2")
    ines.relay.stall()
    ines.tap("coin.2", "seal")
    ines.says("Your bid is on its way")
    ines.relay.resume()
    chloe.relay.resume()
    for device in (television, theo):
        device.shows("countdown")
    television.says("Chloé pays 5 coins")
    marc.says("Chloé s’empare de l’Afrique")
    assert bids(rig) == {0: 5, 1: 3, 2: 2}
    chloe.tap("goOn")
    ines.says("Zoé pays 2 coins")
    go_on(rig, ines)
    chloe.shows("tribute")

    # A duel: after announcing, each contender seals a bid, and one of them has closed.
    marc.tap("land.africa", "announce")
    chloe.tap("defend.0")
    marc.says("défend")
    chloe.taps = marc.taps = 0
    go_on(rig, marc)
    chloe.tap("coin.3", "seal")
    marc.tap("coin.2", "seal")
    chloe.shows("verdict")
    assert (rig.state.holders, chloe.taps, marc.taps) == ({"africa": 0, "asia": 4}, 2, 3)

    turn = 0
    while rig.state.phase is not Phase.SCORING:
        if place(rig) == (1, 6, Phase.CONFLICTS):
            marc.tap("shields.1.plus")
            rig.wait(lambda: rig.state.cities[1].shields == 1)
        phones[(turn + 2) % 5].relay.cut()
        go_on(rig, phones[turn % 5])
        turn += 1

    chloe.on("scores")
    chloe.tap("cell.wonder")
    chloe.type("7")
    chloe.tap("next")
    chloe.type("3+4")
    chloe.tap("done")
    marc.tap("cell.gear", "choice.3", "done")
    rig.wait(lambda: rig.state.pad[:2] == ({Entry.WONDER: 7, Entry.CIVILIAN: 7}, {Entry.GEAR: 3}))
    zoe.tap("goOn", "yes")
    # 14 on the pad, 17 from Africa's tribute, 16 coins, and 3 Defeats from Marc.
    for device in (television, chloe, zoe):
        device.says("Chloé wins")
        assert device.text("rank.0").endswith("33")
    marc.says("Chloé")
    ended = rig.games.current
    theo.tap("goOn")
    rig.wait(lambda: rig.games.current is not ended)
    for device in (television, *phones):
        device.on("board")
    assert untouched == []


def test_phones_play_an_evening_with_no_quiet_turn_tapped(party, rig, untouched):
    def close(phone, hand):
        moment = rig.view().go_on.intent.moment
        phone.wait(lambda: phone.go_on_moment() == moment, "news of the table")
        phone.tap(hand)

    def announce(phone, seat):
        phone.tap("land.africa", "announce")
        rig.wait(lambda: seat in rig.state.announcements)

    rig.start(leaders=True)
    chloe, marc = party.phone(0, size=PHONE), party.phone(1)
    announce(chloe, 0)
    close(chloe, "hand.5")
    chloe.says("Chloé seizes Africa")
    assert chloe.text("tally").split()[-6:] == ["4", "1", "3", "2", "2", "3"]
    marc.tap("nextAge")
    chloe.says("Chloé: 3 coins and 3 points in 3 turns")
    announce(marc, 1)
    announce(chloe, 0)
    close(marc, "hand.4")
    chloe.says("Chloé: 4 coins and 4 points in 4 turns")
    chloe.tap("defeats.0.2", "coin.2", "seal")
    marc.tap("shields.1.3", "coin.9", "seal")
    chloe.says("Marc pays 9 coins")
    chloe.tap("nextAge")
    marc.says("Age III")
    marc.tap("nextAge")
    chloe.on("scores")
    # Chloé: turns 4 to 6, then 1 to 4. Marc: turns 5 and 6, then all of Age III.
    assert [city.points for city in rig.state.cities] == [7, 8, 0] and untouched == []


def test_a_tablet_alone_plays_a_whole_game_by_touch(party, rig, untouched):
    rig.start(3)
    tablet = party.tablet(delay=0.05)

    # A duel on private pads, with a figure that rose by one.
    tablet.drag("pawn.0", "land.africa")
    tablet.tap("pawn.1", "land.africa")
    rig.wait(lambda: rig.state.announcements == {0: "africa", 1: "africa"})
    tablet.wait(lambda: tablet.page.locator(".camping").count() == 2, "two pawns")
    go_on(rig, tablet)
    tablet.tap("coin.2", "seal", "shields.1.1", "coin.2")
    tablet.relay.cut()
    tablet.tap("seal")
    tablet.says("Marc pays 2 coins")
    # The bid was mistyped.
    tablet.tap("correct", "bid.1", "choice.3", "close")
    tablet.says("Marc pays 3 coins")
    go_on(rig, tablet)

    # Upright, with real coins, and a holder who is asked for the 2 that the app cannot see.
    tablet.resize(UPRIGHT)
    tablet.drag("pawn.2", "land.africa")
    tablet.tap("defend.1", "yes")
    tablet.says("Marc defends Africa")
    go_on(rig, tablet)
    tablet.tap("real_coins", "count_down")
    tablet.shows("countdown")
    tablet.relay.stall()
    tablet.tap("fist.1.2", "fist.2.other")
    tablet.type("11")
    tablet.tap("done")
    tablet.relay.resume()
    tablet.shows("verdict")
    assert bids(rig) == {1: 2, 2: 11}
    go_on(rig, tablet)
    tablet.says("Turn 3")
    tablet.tap("undo")
    tablet.shows("verdict")
    tablet.tap("redo")

    # Corrections: a holder, a name and the clock.
    tablet.tap("land.europe", "correctHolder", "holder.0", "mat.0", "player", "identity")
    tablet.find("name").fill("Cléo")
    tablet.tap("done", "close")
    rig.wait(lambda: rig.state.setup.players[0].name == "Cléo")
    assert rig.state.holders == {"europe": 0, "africa": 2}
    tablet.tap("clock", "jump.6")
    rig.wait(lambda: rig.state.turn == 6)
    while rig.state.phase is not Phase.SCORING:
        go_on(rig, tablet)

    tablet.on("scores")
    tablet.tap("box.wonder.0", "choice.10", "choice.3")
    tablet.type("4+5")
    tablet.tap("done")
    rig.wait(lambda: [each.get(Entry.WONDER) for each in rig.state.pad] == [10, 3, 9])
    tablet.tap("goOn", "yes")
    tablet.says("Inès wins")
    ended = rig.games.current
    tablet.tap("goOn")
    tablet.on("board")
    assert rig.games.current is not ended and untouched == []
