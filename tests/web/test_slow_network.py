"""Wi-Fi that stalls: what is on its way shows, and a late message never beats a later choice."""

import pytest

from territoires_gui.model.scores import Entry
from territoires_gui.model.state import Phase
from territoires_gui.rules.commands import Announce, Correct, Proceed
from tests.web.browser import PHONE
from tests.web.party import bids, duel, go_on, row, seal, to_scores

pytestmark = pytest.mark.system


@pytest.fixture
def stalled(party, rig):
    """A phone whose bid of 5 is held up."""
    rig.start()
    phone = party.phone(0)
    duel(rig)
    phone.tap("coin.5")
    phone.relay.stall()
    phone.tap("seal")
    phone.says("Your bid is on its way")
    return phone


def test_a_stalled_bid_shows_and_a_later_choice_on_the_phone_wins(stalled, rig):
    assert stalled.text("sending") == "Sending: your bid" and not stalled.has("coin.5")
    stalled.tap("rebid", "coin.2", "seal")
    stalled.relay.resume()
    # Its own line: the row's summary is the table's, and already holds for the first bid.
    stalled.wait(lambda: stalled.text("seal") == "Bid sealed", "answer to the second bid")
    seal(rig, 1, 3)
    go_on(rig)
    assert bids(rig) == {0: 2, 1: 3}


def test_a_stalled_bid_loses_to_a_later_one_on_the_computer_and_says_so(stalled, rig):
    seal(rig, 0, 2)
    stalled.relay.resume()
    stalled.says("Another bid for Chloé was sealed meanwhile")
    seal(rig, 1, 3)
    go_on(rig)
    assert bids(rig) == {0: 2, 1: 3}


def test_a_late_bid_leaves_the_tablets_open_pad_as_it_is(stalled, party, rig):
    tablet = party.tablet()
    tablet.tap("close", "bid.0", "coin.2")
    before = tablet.page.inner_html(".bid-pad")
    stalled.relay.resume()
    rig.wait(lambda: row(rig, 0).status == "sealed")
    tablet.shows("sealed.0")
    assert tablet.page.inner_html(".bid-pad") == before
    tablet.tap("seal")
    stalled.shows("notice")
    seal(rig, 1, 3)
    go_on(rig)
    assert bids(rig) == {0: 2, 1: 3}


def test_a_bid_lost_in_silence_is_sent_again_by_itself(party, rig):
    rig.start()
    phone = party.phone(0)
    duel(rig)
    phone.tap("coin.4")
    phone.relay.go_silent()
    phone.tap("seal")
    phone.says("Bid sealed")
    assert row(rig, 0).status == "sealed"


def test_typing_never_waits_for_the_network(party, rig):
    rig.start()
    phone = party.phone(0, delay=0.15)
    to_scores(rig)
    phone.tap("cell.wonder")
    phone.type("15")
    phone.relay.stall()
    phone.tap("next", "pad.2", "pad.6", "done", patient=False)
    assert [phone.text(f"cell.{key}").split()[-1] for key in ("wonder", "civilian")] == ["15", "26"]
    phone.relay.resume()
    rig.wait(lambda: rig.state.pad[0] == {Entry.WONDER: 15, Entry.CIVILIAN: 26})


def test_no_key_is_blank_for_being_first_seen_while_the_network_is_away(party, rig):
    rig.start()
    phone = party.phone(0)
    came = "() => performance.getEntriesByType('resource').map((it) => it.name)"

    def signs(urls):
        return {url for url in urls if "/art/" in url}

    phone.wait(lambda: signs(phone.page.evaluate(came)) >= signs(phone.requests), "signs")
    phone.relay.cut(stay_down=True)
    drawn = "(all) => all.map((it) => it.naturalWidth > 0)"
    for taps in (["me"], ["close", "figure.coins"]):
        phone.tap(*taps)
        phone.aim("close")
        phone.settle()
        assert set(phone.page.eval_on_selector_all(".sheet img", drawn)) == {True}


def test_steppers_count_every_tap_while_the_network_stalls(party, rig):
    rig.start()
    phone = party.phone(0)
    phone.tap("me")
    phone.aim("shields.0.plus")
    phone.relay.stall()
    phone.tap(*["shields.0.plus"] * 4, "shields.0.minus", patient=False)
    assert phone.text("shields.0") == "3"
    phone.relay.cut()
    phone.relay.resume()
    phone.wait(lambda: not phone.has("sending"), "answer")
    assert rig.state.cities[0].shields == 3


def test_a_late_question_waits_under_the_pad_in_use(party, rig):
    rig.start()
    phone = party.phone(0)
    rig.referee.play(Correct(figures={0: {"coins": 0}}), Proceed())
    phone.tap("land.europe")
    phone.relay.stall()
    phone.tap("announce", "figure.shields", "pad.2")
    phone.relay.resume()
    phone.wait(lambda: not phone.has("sending"), "answer")
    assert phone.text("typed") == "2" and not phone.has("yes")
    phone.tap("done")
    phone.says("do you have 2 coins?")
    phone.tap("yes")
    rig.wait(lambda: rig.state.announcements == {0: "europe"})
    assert (rig.state.cities[0].coins, rig.state.cities[0].shields) == (2, 2)


def test_two_people_going_on_together_move_the_game_once_and_either_can_undo(party, rig):
    rig.start()
    first, second = party.phone(0), party.phone(1)
    second.aim("goOn")
    second.relay.stall()
    second.tap("goOn")
    first.tap("goOn")
    rig.wait(lambda: rig.state.turn == 2)
    second.relay.resume()
    second.wait(lambda: not second.has("sending"), "answer")
    assert rig.state.turn == 2 and "Chloé" in second.text("last")
    second.tap("undo")
    first.shows("notice")
    assert rig.state.turn == 1 and "Marc" in first.text("notice")


def test_shields_that_come_after_the_fight_are_counted_in_it(party, rig):
    rig.start()
    phone = party.phone(0, size=PHONE, locale="de")
    rig.play_to(Phase.CONFLICTS)
    phone.aim("shields.0.plus")
    phone.relay.stall()
    phone.tap("shields.0.plus")
    go_on(rig)
    phone.relay.resume()
    phone.aim("notice.dismiss")
    assert rig.state.cities[0].victory == 2 and phone.faults() == []


def test_a_question_about_closing_goes_once_someone_else_has_closed(party, rig):
    rig.start()
    phone = party.phone(1)
    rig.referee.play(Correct(holders={"europe": 0}), Announce(seat=1, continent="europe"))
    phone.says("Cards in hand?")
    phone.tap("goOn")
    phone.says("Chloé may still defend")
    assert rig.state.phase is Phase.TURN
    go_on(rig)
    phone.shows("verdict")
    assert not phone.has("yes")
