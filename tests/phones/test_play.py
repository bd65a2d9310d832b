"""Intents in and views out, through real sockets. What they mean is tested with the referee."""

import json
import time
from threading import current_thread, main_thread
from types import SimpleNamespace

import pytest

from territoires_gui.model.state import Figure, Phase
from territoires_gui.phones import limits
from territoires_gui.phones.link import Farewell
from territoires_gui.phones.pairing import digest
from territoires_gui.phones.receipts import Receipts
from territoires_gui.referee import seats
from territoires_gui.referee.intents.evening import ShowHints
from territoires_gui.referee.parties import TABLET, WATCHER, seated
from tests.phones.relay import Relay
from tests.phones.rig import until


@pytest.fixture(autouse=True)
def started(rig):
    rig.start(4)


def announcing(browser, seat, continent="europe"):
    return browser.view["seats"][seat]["announce"][continent]["intent"]


def coins(browser, seat):
    return browser.view["seats"][seat]["figures"]["coins"]["intent"]


def seal(browser, seat):
    rows = browser.view["auction"]["rows"]
    return next(row for row in rows if row["seat"] == seat)["pad"]["seal"]


def duel(rig, guessed=False):
    """Seats 0 and 1, with 30 coins each, up to their bids for Europe."""
    for seat in (0, 1):
        rig.play(rig.view().seats[seat].figures[Figure.COINS].intent, typed="30")
    if guessed:
        rig.play(rig.view().go_on.intent)
    for seat in (0, 1):
        rig.play(rig.view().seats[seat].announce["europe"].intent)
    rig.play(rig.view().go_on.intent)


def seal_on_the_computer(rig, seat, amount):
    rig.play(rig.view().auction.rows[seat].pad.seal, coins=amount)


def revealed(rig):
    rig.play(rig.view().go_on.intent)
    return [each.bid for each in rig.state.verdict.terms]


def present(rig):
    return [seat.seat for seat in rig.view().seats if seat.present]


def test_each_browser_is_sent_the_view_of_its_own_party(rig, guests):
    browsers = [guests.seat(2), guests.join("table"), guests.join("watcher"), guests.join()]
    duel(rig)
    parties = seated(2), TABLET, WATCHER, rig.referee.seats.party(digest(browsers[3].token))
    for browser, party in zip(browsers, parties, strict=True):
        view = json.loads(rig.view(party).model_dump_json())
        assert browser.sees(lambda state, view=view: state["view"] == view)
        assert all(isinstance(message, str) for message in browser.heard)


def test_a_phone_the_tablet_and_the_computer_bid_in_one_auction(rig, guests):
    phone, tablet, screen = guests.seat(0), guests.join("table"), guests.join("watcher")
    assert phone.play(announcing(phone, 0)) is None
    for seat in (1, 2):
        assert tablet.play(announcing(tablet, seat)) is None
    assert phone.play(phone.view["go_on"]["intent"]) is None
    assert phone.play(seal(phone, 0), coins=2) is tablet.play(seal(tablet, 1), coins=3) is None
    seal_on_the_computer(rig, 2, 2)
    assert tablet.play(tablet.view["go_on"]["intent"]) is None
    auction = screen.sees(lambda state: (state["view"]["auction"] or {}).get("verdict"))["view"][
        "auction"
    ]
    assert ([row["bid"] for row in auction["rows"]], auction["verdict"]["winner"]) == ([2, 3, 2], 1)


def test_a_phone_acts_for_its_own_seat_only_and_not_once_it_is_freed(rig, guests):
    phone, tablet = guests.seat(0), guests.join("table")
    own = announcing(phone, 0)
    assert phone.play(announcing(tablet, 1))
    rig.play(rig.view().seating.phones[0].free)
    assert phone.play(own) == "The table freed the seat of Chloé."
    assert not rig.state.announcements


def test_an_intent_that_cannot_be_read_is_declined_and_never_quoted(guests, caplog, capfd):
    phone = guests.seat(0)
    answer = phone.ask(type="intent", intent={"type": "seal", "seat": 0, "coins": "secret"})
    assert answer == {"reply": None, "declined": "unreadable"}
    assert "secret" not in "".join([caplog.text, *capfd.readouterr(), *phone.heard])


def test_a_move_is_played_on_the_qt_thread(rig, guests):
    phone, threads = guests.seat(0), set()
    rig.referee.subscribe(lambda: threads.add(current_thread()))
    phone.play(announcing(phone, 0))
    assert threads == {main_thread()}


def test_each_browser_has_its_own_language_and_the_table_keeps_its_own(rig, guests):
    french, other = guests.seat(0, language="fr"), guests.seat(1, language="tlh")
    titles = [french.view["clock"]["title"], other.view["clock"]["title"], rig.view().clock.title]
    assert titles == ["Tour 1", "Turn 1", "Turn 1"]
    assert french.play(coins(french, 0), typed="9999") == "Il faut un nombre de 0 à 999."


def test_a_phone_stays_with_a_player_who_is_renamed_or_moved(rig, guests):
    phone = guests.seat(1)
    rig.play(rig.view().seats[1].correct, name="Marco")
    assert phone.view["me"] == 1
    rig.play(rig.view().undo.intent)
    assert phone.view["me"] == 1
    rig.play(rig.view().redo.intent)
    rig.start(["Marco", "Ada", "Bo"])
    assert phone.view["me"] == 0


def test_every_other_device_hears_the_same_whatever_bid_was_sealed(rig, guests, monkeypatch):
    monkeypatch.setattr(limits.Quota, "used_up", lambda *_: False)
    # Each auction counts its seals from a random number, drawn before any bid.
    monkeypatch.setattr("territoires_gui.referee.sealed_bids.os", SimpleNamespace(urandom=bytes))
    bidder, rival, bystander = (guests.seat(seat) for seat in range(3))
    screen = guests.join("watcher")
    talking = [rival, bystander, guests.join(), guests.join("table")]

    def record(**choice):
        rig.start(4)
        duel(rig, guessed=True)
        intent = seal(bidder, 0)
        game = bidder.view["game"]
        screen.sees(lambda state: state["view"]["game"] == game and state["view"]["auction"])
        for device in (*talking, screen):
            assert device is screen or device.view
            device.heard.clear()
        bidder.heard.clear()
        assert bidder.play(intent, **choice) is None
        screen.sees(lambda state: state["view"]["auction"]["rows"][0]["status"] == "sealed")
        assert all(device.view for device in talking)
        latecomer = guests.join("watcher")
        latecomer.socket.close()
        heard = [device.heard for device in (bidder, *talking, screen, latecomer)]
        states = [[it for it in each if it.startswith('{"type": "state"')] for each in heard]
        assert all(states) and "sealed" in states[1][0]
        # The others are a welcome, and the replies to this test's own requests.
        assert [len(each) - len(kept) for each, kept in zip(heard, states, strict=True)] == [
            1
        ] * 5 + [0, 1]
        return json.dumps(states).replace(game, "this game")

    rig.play(ShowHints(on=False))  # or each game would put another away
    assert record(coins=2) == record(coins=27) == record(coins=44)


def test_a_repeated_message_counts_once_even_on_a_new_connection(rig, guests):
    phone = guests.seat(0)
    assert phone.play(coins(phone, 0), typed="+3") is None
    again = guests.join(token=phone.token)
    assert again.last["welcome"]["serial"] == phone.sent["serial"]
    assert again.ask(**phone.sent)["reply"]["refusal"] is None
    assert rig.state.cities[0].coins == 6


@pytest.mark.parametrize("role", ["seat", "table"])
@pytest.mark.parametrize("when", ["before its save", "after its save", "after its receipt"])
def test_a_request_counts_once_wherever_the_app_is_killed(rig, guests, monkeypatch, role, when):
    browser = guests.seat(0) if role == "seat" else guests.join(role)
    intent, left = coins(browser, 0) | {"typed": "+3"}, []
    method = "play" if when == "before its save" else "follow"
    real = getattr(Receipts, method)

    def dying(receipts, *arguments):
        left.append(rig.files())
        real(receipts, *arguments)
        left.append(rig.files())

    with monkeypatch.context() as patched:
        patched.setattr(Receipts, method, dying)
        assert browser.play(intent) is None
    rig.kill(left[when != "after its save"])
    assert rig.state.cities[0].coins == (3 if when == "before its save" else 6)
    again = guests.join(role, browser.token)
    assert (again.token, again.last["welcome"]["run"]) == (
        browser.token,
        browser.last["welcome"]["run"],
    )
    assert again.ask(**browser.sent)["declined"] is None and rig.state.cities[0].coins == 6


def test_a_game_that_went_on_while_no_phone_could_join_vouches_for_no_request(rig, guests):
    phone = guests.seat(0)
    rig.phone_service.close()
    rig.play(rig.view().go_on.intent)
    rig.restart()
    assert guests.join(token=phone.token).last["welcome"]["run"] != phone.last["welcome"]["run"]


def test_a_message_that_a_later_one_has_overtaken_is_not_played(rig, guests):
    phone = guests.seat(0)
    duel(rig)
    intent = seal(phone, 0)
    assert phone.ask(type="intent", serial=91, intent=intent | {"coins": 2})["declined"] is None
    assert phone.ask(type="intent", serial=90, intent=intent | {"coins": 5})["declined"] == "late"
    seal_on_the_computer(rig, 1, 3)
    assert revealed(rig) == [2, 3]


@pytest.mark.parametrize("where", ["same link", "new link", "computer"])
def test_a_stalled_bid_never_beats_a_later_choice(rig, guests, where):
    with Relay(rig.port) as wifi:
        phone = guests.seat(0, relay=wifi)
        duel(rig)
        intent = seal(phone, 0)
        wifi.stall()
        phone.post(type="intent", intent=intent | {"coins": 5})
        if where == "same link":
            phone.post(type="intent", intent=intent | {"coins": 2})
            wifi.resume()
            assert phone.answer()["reply"]["refusal"] is None
        elif where == "new link":
            again = guests.join(token=phone.token)
            again.serial = phone.serial
            assert again.play(intent, coins=2) is None
            wifi.resume()
            assert phone.closed() == Farewell.ELSEWHERE
        else:
            seal_on_the_computer(rig, 0, 2)
            wifi.resume()
            assert phone.answer()["reply"]["refusal"]
    seal_on_the_computer(rig, 1, 3)
    assert revealed(rig) == [2, 3]


def test_a_burst_typed_through_a_slow_link_is_played_in_order(rig, guests):
    with Relay(rig.port, delay=0.15) as wifi:
        phone = guests.seat(0, relay=wifi)
        intent = coins(phone, 0)
        for typed in ("15", "26", "+4"):
            phone.post(type="intent", intent=intent | {"typed": typed})
        phone.answer()
    assert rig.state.cities[0].coins == 30


def test_a_reload_does_not_make_a_player_absent(rig, guests, monkeypatch):
    monkeypatch.setattr(seats, "GRACE_MS", 600_000)
    phone = guests.seat(0)
    phone.socket.close()
    until(lambda: not rig.phone_service.overview()["doors"]["seat"]["connected"])
    assert present(rig) == [0]
    rig.phone_service.stop()
    assert present(rig) == []


def test_a_phone_that_keeps_reconnecting_does_not_keep_another_present(rig, guests, monkeypatch):
    monkeypatch.setattr(seats, "GRACE_MS", 600)
    gone, restless = guests.seat(0), guests.seat(1)
    gone.socket.close()
    for _ in range(20):
        restless.socket.close()
        pause = time.monotonic() + 0.15
        until(lambda pause=pause: time.monotonic() > pause)
        restless = guests.join(token=restless.token)
        if 0 not in present(rig):
            break
    assert present(rig) == [1]
    guests.join(token=gone.token)
    assert present(rig) == [0, 1]


def test_a_phone_that_goes_silent_is_soon_absent(rig, guests, monkeypatch):
    monkeypatch.setattr(seats, "GRACE_MS", 10)
    with Relay(rig.port) as wifi:
        phone = guests.seat(0, relay=wifi)
        assert present(rig) == [0]
        monkeypatch.setattr(limits, "SILENCE_SECONDS", 0.2)
        phone.say(type="alive")
        until(lambda: not present(rig))
    assert rig.state.phase is Phase.TURN and rig.view().seating.phones[0].taken
