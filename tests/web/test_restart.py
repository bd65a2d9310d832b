"""What a browser holds when the app restarts, or its page reloads: counted once, or given back."""

import pytest

from territoires_gui.model.scores import Entry
from territoires_gui.referee import seats
from tests.web.browser import PHONE
from tests.web.party import bids, duel, go_on, row, seal, to_scores

pytestmark = pytest.mark.system


def restart(rig, *devices):
    """What was on its way is lost with the app."""
    for device in devices:
        device.relay.cut(stay_down=True)
    rig.restart()
    come_back(*devices)


def come_back(*devices):
    for device in devices:
        device.relay.resume()
        device.wait(lambda it=device: not it.has("sending") and not it.has("warning"), "table")


def lose(device, how="cut"):
    """A stalled page goes on sending; one that is cut off knows it."""
    if how == "stalled":
        device.relay.stall()
    else:
        device.relay.cut(stay_down=True)
        device.shows("warning")


def enter(device, cell, typed):
    device.tap(cell)
    device.type(typed)
    device.tap("done")


either_way = pytest.mark.parametrize("how", ["cut", "stalled"])


@either_way
def test_sums_from_two_phones_go_through_after_a_restart(party, rig, how):
    rig.start()
    first, second = party.phone(0), party.phone(1)
    to_scores(rig)
    for phone, typed in ((first, "3+4+6"), (second, "+3")):
        phone.shows("cell.wonder")
        lose(phone, how)
        enter(phone, "cell.wonder", typed)
    restart(rig, first, second)
    assert [rig.state.pad[seat][Entry.WONDER] for seat in (0, 1)] == [13, 3]
    assert not any(each.has("returned") or each.has("typed") for each in (first, second))


@either_way
def test_an_announcement_and_a_seal_go_through_after_a_restart(party, rig, how):
    rig.start()
    phone = party.phone(0)
    lose(phone, how)
    phone.tap("land.europe", "announce")
    restart(rig, phone)
    assert rig.state.announcements == {0: "europe"}
    rig.play(rig.view().seats[1].announce["europe"].intent)
    go_on(rig)
    phone.tap("coin.3")
    lose(phone, how)
    phone.tap("seal")
    restart(rig, phone)
    seal(rig, 1, 2)
    go_on(rig)
    assert bids(rig) == {0: 3, 1: 2}


@either_way
def test_a_tablets_entry_goes_through_after_a_restart(party, rig, how):
    rig.start()
    tablet = party.tablet()
    tablet.tap("mat.1")
    lose(tablet, how)
    enter(tablet, "coins.1", "+3")
    restart(rig, tablet)
    assert rig.state.cities[1].coins == 6


@pytest.mark.parametrize("view_came", [False, True])
def test_an_addition_whose_receipt_is_lost_is_not_sent_again(party, rig, monkeypatch, view_came):
    rig.start()
    phone = party.phone(0)
    link = next(iter(rig.phone_service.hub._devices)).link
    send, lost = link.send, {"reply"} if view_came else {"reply", "state"}
    phone.tap("figure.coins")
    phone.type("+3")
    with monkeypatch.context() as dying:
        dying.setattr(link, "send", lambda kind, content: kind in lost or send(kind, content))
        phone.tap("done")
        rig.wait(lambda: rig.state.cities[0].coins == 6)
        if view_came:
            phone.says("Coins from 3 to 6")
        phone.relay.cut(stay_down=True)
        rig.quit()
    (rig.data_dir / "phones-receipts.json").unlink()
    rig.launch()
    come_back(phone)
    phone.says("This may not have arrived")
    assert "+3" in phone.text("typed") and rig.state.cities[0].coins == 6


def test_what_is_refused_after_a_cut_stays_with_its_reason_until_it_is_put_away(party, rig):
    rig.start()
    phone = party.phone(0, size=PHONE)
    lose(phone)
    phone.tap("land.europe", "announce")
    phone.tap("me", "shields.0.plus", "close")
    rig.play(rig.view().seating.phones[0].free)
    restart(rig, phone)
    phone.page.reload()
    phone.on("lobby")
    announcement, shields = phone.find("returned").all_inner_texts()
    assert "Europe" in announcement and "+1" in shields
    assert all("The table freed the seat of Chloé." in each for each in (announcement, shields))
    assert phone.faults() == []
    phone.tap("returned.dismiss")
    phone.wait(lambda: phone.find("returned").all_inner_texts() == [announcement], "one left")


def test_a_sum_that_is_refused_after_a_restart_comes_back_as_it_was_typed(party, rig):
    rig.start()
    phone = party.phone(0)
    lose(phone)
    enter(phone, "figure.shields", "3+4")
    rig.play(rig.view().seating.phones[0].free)
    restart(rig, phone)
    phone.shows("typed")
    assert (phone.text("typed"), phone.text("hint")) == (
        "3+4",
        "The table freed the seat of Chloé.",
    )


def test_what_waits_when_the_table_stops_is_given_back(party, rig):
    rig.start()
    phone = party.phone(0)
    port = rig.port
    lose(phone)
    enter(phone, "figure.shields", "3+4")
    rig.phone_service.stop()
    rig.phone_service.serve("127.0.0.1", port)
    phone.relay.resume()
    phone.shows("returned")
    assert phone.text("returned").startswith("This was not sent") and "3+4" in phone.text()


def test_a_new_tab_does_not_answer_for_what_an_old_one_still_holds(party, rig):
    rig.start()
    phone = party.phone(0)
    phone.page.evaluate("() => { WebSocket.prototype.send = () => {}; }")
    phone.tap("land.europe", "announce")
    phone.context.new_page().goto(phone.page.url)
    phone.says("open in another tab")
    assert "Europe" in phone.text("returned") and not rig.state.announcements


def typists(rig):
    return set(rig.view().pad.typists)


def test_the_table_knows_again_who_is_typing_after_a_restart_and_a_reload(party, rig):
    rig.start()
    phone = party.phone(0)
    to_scores(rig)
    phone.tap("cell.wonder")
    phone.type("12")
    rig.wait(lambda: typists(rig) == {0})
    restart(rig, phone)
    rig.wait(lambda: typists(rig) == {0})
    phone.page.reload()
    phone.shows("typed")
    phone.wait(lambda: typists(rig) == {0}, "typist")
    phone.page.evaluate("sessionStorage.clear()")
    phone.page.reload()
    phone.shows("cell.wonder")
    assert typists(rig) == set()


def test_a_tablet_that_goes_takes_only_its_own_typing_with_it(party, rig, monkeypatch):
    monkeypatch.setattr(seats, "GRACE_MS", 10)
    rig.start()
    staying, going = party.tablet(), party.tablet()
    for seat, tablet in enumerate((staying, going)):
        tablet.tap(f"mat.{seat}", f"coins.{seat}")
        tablet.type("7")
    to_scores(rig)
    rig.wait(lambda: typists(rig) == {0, 1})
    going.relay.cut(stay_down=True)
    rig.wait(lambda: typists(rig) == {0})


def test_a_changed_bid_is_waited_for_after_a_long_cut_and_not_after_a_reload(
    party, rig, monkeypatch
):
    monkeypatch.setattr(seats, "GRACE_MS", 10)
    rig.start()
    phone = party.phone(0)
    duel(rig)
    phone.tap("coin.5", "seal", "rebid")
    rig.wait(lambda: row(rig, 0).choosing)
    lose(phone)
    rig.wait(lambda: not row(rig, 0).on_phone)
    assert row(rig, 0).choosing
    come_back(phone)
    rig.wait(lambda: row(rig, 0).on_phone and row(rig, 0).choosing)
    monkeypatch.setattr(seats, "GRACE_MS", 600_000)
    phone.page.reload()
    phone.shows("rebid")
    assert not row(rig, 0).choosing
