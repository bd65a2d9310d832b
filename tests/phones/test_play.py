"""A game from phones, through real sockets and the real window."""

import json
from itertools import count

import pytest

from territoires_gui import referee as refereeing
from territoires_gui.model.scores import Entry
from territoires_gui.model.state import Phase
from territoires_gui.phones import hub
from territoires_gui.rules.commands import AddRow, Correct, Fight, Proceed, RemoveRow, StrikeOut
from tests.phones.party import to_scoring, until

TOO_LATE = {"refusal": "Too late: the game has moved on."}
LOCKED = {"refusal": "Your figures are locked. Correct them on the shared screen."}


@pytest.fixture
def set_figure(table):
    def ask(phone, figure, typed):
        return phone.ask(type="figure", turn=table.referee.turn_id, figure=figure, typed=typed)

    return ask


@pytest.fixture
def phones(party):
    party.start(4)
    return [party.seat(seat) for seat in range(3)]


def test_phones_and_the_shared_screen_bid_in_one_auction(party, table, phones):
    table.announce(3, "europe")
    party.duel(*phones[:2])
    offers = [phone.offer() for phone in phones[:2]]
    assert table.says("Théo") and table.offers("uncover")
    assert phones[1].ask(offers[1], coins=3) == {}
    table.bid(2)
    assert phones[0].ask(offers[0], coins=2) == {}
    assert table.state.phase is Phase.AUCTION
    table.tap("reveal")
    verdict = phones[2].on("verdict")
    assert verdict["title"] == "Marc dominates Europe"
    assert [(row["seat"], row["bid"]) for row in verdict["rows"]] == [(1, 3), (0, 2), (3, 2)]
    table.tap("go_on")
    assert phones[1].on("board")["tribute"] == "Your tribute: 1 coin"
    assert "tribute" not in phones[0].sees(lambda view: "Turn 2" in view["clock"])


def test_a_silent_phone_does_not_block_the_auction(party, table, phones):
    party.duel(*phones[:2])
    phones[1].bid(2)
    table.tap("here.0")
    table.bid(3)
    table.tap("reveal")
    assert table.state.holders == {"europe": 0}


def test_a_phone_that_stays_away_gives_its_bid_back_to_the_shared_screen(party, table, monkeypatch):
    monkeypatch.setattr(hub, "GRACE_MS", 10)
    party.start()
    away, other = party.seat(0), party.seat(1)
    party.duel(away, other)
    assert not table.offers("uncover")
    away.socket.close()
    until(lambda: table.offers("uncover"))
    assert table.view.bidding.remote == {1}
    party.guest(away.token)
    assert not table.offers("uncover")


def test_every_device_hears_the_same_whatever_bid_was_sealed(party, table, monkeypatch):
    def record(coins):
        party.start(4)
        ids = count()
        monkeypatch.setattr(refereeing, "_new_id", lambda: str(next(ids)))
        table.referee.play(Correct(figures={0: {"coins": 30}}))
        bidder, rival, bystander = (party.seat(seat) for seat in range(3))
        party.duel(bidder, rival)
        party.seat(3)  # or the display would show the code, which differs from table to table
        devices = [bidder, rival, bystander, party.guest(), party.watcher()]
        for phone in devices[:3]:
            phone.on("auction")
            phone.ask(type="claim", name="")  # once answered, all before it has arrived
        for device in devices:
            device.heard.clear()
        bidder.ask(bidder.offer(), id="bid", coins=coins)
        until(lambda: all(device.listen() and device.heard for device in devices[:3]))
        until(lambda: devices[-1].listen() and devices[-1].heard)
        returning = party.guest(rival.token)
        heard = [device.listen() and device.heard for device in (*devices, returning)]
        assert json.loads(rival.heard[0])["contenders"][0]["sealed"]
        table.window.go_home()
        return heard

    assert record(2) == record(27)


def test_each_phone_has_its_own_language_and_the_table_keeps_its_own(party, table):
    party.start()
    french = party.seat(0, "fr")
    french.announce("africa")
    assert french.on("board")["clock"] == "Âge I · Tour 1"
    assert table.says("Chloé announces Africa")
    assert french.ask(type="bid", auction="x", coins=2)["refusal"].startswith("Trop tard")


def test_a_holder_is_offered_to_defend(party, table, phones):
    table.referee.play(Correct(holders={"africa": 0}))
    phones[1].announce("africa")
    threat = phones[0].sees(lambda view: view.get("threat"))["threat"]
    assert phones[0].ask(threat["send"]) == {}
    assert table.state.announcements == {1: "africa", 0: "africa"}


def test_a_stale_coin_count_asks_for_the_real_one(table, phones, set_figure):
    set_figure(phones[0], "coins", "1")
    ask = phones[0].announce("europe")["ask"]
    assert phones[0].ask(ask["send"], typed="0") == {"refusal": "Chloé needs 2 coins to announce."}
    assert (table.state.cities[0].coins, table.state.announcements) == (0, {})
    steps = table.referee.history.cursor
    assert phones[0].ask(ask["send"], typed="5") == {}
    assert (table.state.cities[0].coins, table.state.announcements) == (5, {0: "europe"})
    assert table.referee.history.cursor == steps + 1


@pytest.mark.parametrize(
    ("typed", "answer", "shields"),
    [
        ("3+4−1", {}, 6),
        ("", {}, 0),
        ("61", {"refusal": "Choose a number from 0 to 60."}, 0),
        ("+", {"refusal": "Enter a number, or a sum such as 3+4."}, 0),
    ],
)
def test_a_phone_edits_its_own_figures(table, phones, set_figure, typed, answer, shields):
    assert set_figure(phones[1], "shields", typed) == answer
    assert [city.shields for city in table.state.cities] == [0, shields, 0, 0]


def test_a_contender_is_locked_from_the_bids_to_the_verdict_and_others_are_not(
    table, phones, set_figure
):
    for phone in phones[:2]:
        phone.announce("europe")
    table.tap("gold")
    assert set_figure(phones[0], "shields", "1") == {}
    table.tap("confirm")
    phones[0].bid(2)
    assert set_figure(phones[1], "shields", "9") == LOCKED
    assert set_figure(phones[2], "shields", "9") == {}
    assert table.referee.sealed == {0}
    phones[1].bid(2)
    table.tap("reveal")
    assert set_figure(phones[1], "shields", "9") == LOCKED
    assert table.state.verdict.winner == 0


def test_an_illegal_bid_is_refused_and_a_bystander_has_none(party, table, phones):
    party.duel(*phones[:2])
    assert phones[0].bid(4) == {"refusal": "Choose a number from 2 to 3."}
    assert phones[2].ask(phones[0].offer(), coins=2) == {
        "refusal": "This player has no bid to make."
    }
    assert not table.referee.sealed


def test_a_bid_for_an_undone_or_finished_auction_is_refused(party, table, phones):
    party.duel(*phones[:2])
    old = phones[0].offer()
    table.tap("undo", "gold", "confirm")
    assert phones[0].ask(old, coins=2) == TOO_LATE
    new = phones[0].offer()
    assert phones[0].bid(2) == phones[1].ask(new, coins=3) == {}
    table.tap("reveal")
    assert phones[0].ask(new, coins=3) == TOO_LATE


def test_an_announcement_for_a_past_or_undone_turn_is_refused(table, phones):
    for key in ("gold", "undo"):
        old = {"type": "announce", "turn": table.referee.turn_id, "continent": "europe"}
        table.tap(key)
        assert phones[0].ask(old) == TOO_LATE
    assert not table.state.announcements


def test_a_repeated_message_does_nothing_even_on_a_new_connection(party, table, phones):
    phones[0].announce("europe")
    table.referee.play(StrikeOut(seat=0))
    again = party.guest(phones[0].token)
    assert again.ask(phones[0].sent) == {}
    assert not table.state.announcements
    party.duel(again, phones[1])
    again.bid(2)
    assert again.ask(again.sent) == {}
    assert "already sealed" in again.ask(again.sent, id="other", coins=3)["refusal"]
    phones[1].bid(3)
    table.tap("reveal")
    assert [each.bid for each in table.state.verdict.terms] == [2, 3]


def test_everyone_fills_their_own_column_at_once(table, phones):
    def cell(phone, key):
        def find(view):
            cells = (each for line in view.get("lines", ()) for each in line["cells"])
            return next((each["send"] for each in cells if each["key"] == key), None)

        return find(phone.sees(find))

    to_scoring(table.referee)
    table.referee.play(AddRow(name="Gone"), AddRow(name="Fortune"))
    gone, fortune = cell(phones[0], "row.Gone"), cell(phones[0], "row.Fortune")
    table.referee.play(RemoveRow(row=0))
    assert phones[0].ask(gone, typed="9") == {"refusal": "This row is no longer on the pad."}
    assert phones[0].ask(fortune, typed="−4") == {}
    assert phones[0].ask(cell(phones[0], "civilian"), typed="3+4+6") == {}
    assert phones[1].ask(cell(phones[1], "gear"), typed="3") == {}
    assert table.state.pad[:2] == ({Entry.CIVILIAN: 13}, {Entry.GEAR: 3})
    assert phones[0].on("score")["total"] == "10"
    assert phones[1].ask(cell(phones[1], "gear"), typed="") == {}
    assert table.state.pad[1] == {}


def test_with_real_coins_a_contender_is_locked_for_the_whole_auction(table, phones, set_figure):
    for phone in phones[:2]:
        phone.announce("europe")
    table.tap("gold", "fists", "pad.2", "pad.3")
    assert set_figure(phones[0], "shields", "9") == LOCKED
    view = phones[0].on("auction")
    assert view["lock"] and "in your fist" in view["advice"] and not view["check"]
    assert set_figure(phones[2], "shields", "9") == {}
    assert "fist" not in phones[2].on("auction")["advice"]
    table.tap("confirm")
    assert table.state.verdict.winner == 1


def test_a_relative_change_adds_once_to_the_figure_as_it_is_on_arrival(party, table, phones):
    table.referee.play(Correct(holders={"europe": 0}))
    late = {"type": "figure", "turn": table.referee.turn_id, "figure": "coins", "typed": "+3"}
    table.tap("gold")
    assert phones[0].ask(late) == TOO_LATE
    assert phones[0].ask(late, relative=True) == {}
    assert party.guest(phones[0].token).ask(phones[0].sent) == {}
    assert table.state.cities[0].coins == 3 + 1 + 3
    table.launch()
    until(lambda: party.session)
    assert party.guest(phones[0].token).ask(phones[0].sent) == TOO_LATE
    assert table.state.cities[0].coins == 7


def test_a_relative_change_adds_to_a_cell_of_the_score_pad(table, phones):
    to_scoring(table.referee)
    table.referee.play(AddRow(name="Fortune"))
    for cell in ({"type": "entry", "entry": "wonder"}, {"type": "row", "name": "Fortune"}):
        for typed in ("+7", "−2"):
            assert phones[0].ask(cell, turn=table.referee.turn_id, typed=typed, relative=True) == {}
    assert (table.state.pad[0], table.state.added_rows[0].points) == ({Entry.WONDER: 5}, {0: 5})


def test_only_one_phone_can_have_aristotle(party, table):
    party.start(3, leaders=True)
    first, second = party.seat(0), party.seat(1)
    to_scoring(table.referee)
    card = {"type": "entry", "entry": "aristotle", "turn": table.referee.turn_id}
    assert second.ask(card, typed="1") == second.ask(card, typed="1") == {}
    taken = {"refusal": "Marc already has Aristotle. Correct it on the shared screen."}
    assert first.ask(card, typed="1") == taken
    assert [column.get(Entry.ARISTOTLE) for column in table.state.pad] == [None, 1, None]
    assert first.ask(card, typed="0") == second.ask(card, typed="0") == {}
    assert first.ask(card, typed="1") == {}
    assert [column.get(Entry.ARISTOTLE) for column in table.state.pad] == [1, 0, None]


def test_a_phone_says_why_its_announcement_is_gone(table, phones, set_figure):
    phone = phones[0]
    for remove, said in (
        (table.referee.undo, "The table undid your announcement."),
        (lambda: table.referee.play(StrikeOut(seat=0)), "The table struck out your announcement."),
        (
            lambda: set_figure(phone, "coins", "1"),
            "With under 2 coins, your announcement is withdrawn.",
        ),
    ):
        phone.announce("europe")
        assert phone.on("board")["news"] == ""
        remove()
        assert phone.sees(lambda view: view["news"])["news"] == said
    assert phones[1].on("board")["news"] == ""
    table.tap("gold")
    assert phone.sees(lambda view: "Turn 2" in view["clock"])["news"] == ""


def test_a_phone_shows_the_tokens_of_each_age(table, phones):
    table.referee.play(Correct(figures={0: {"shields": 2}}))
    while table.state.phase is not Phase.CONFLICTS:
        table.referee.play(Proceed())
    table.referee.play(Fight())
    assert [phone.sees(lambda view: view["tokens"])["tokens"] for phone in phones] == [
        "Last conflicts: 2 Victory points",
        "Last conflicts: 1 Defeat",
        "Last conflicts: No token",
    ]
    table.referee.play(Proceed())
    assert phones[0].sees(lambda view: "II · Turn 2" in view["clock"])["tokens"] == ""
    to_scoring(table.referee)
    assert phones[0].on("score")["tokens"] == "Last conflicts: 10 Victory points"
