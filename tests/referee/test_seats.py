"""Who sits where and who is present, by intents alone."""

import pytest

from territoires_gui.referee.claims import Claims
from territoires_gui.referee.intents.seats import AskForSeat, ClaimSeat, FreeSeat, LeaveSeat
from territoires_gui.referee.open_games import OpenGames
from territoires_gui.referee.parties import COMPUTER, TABLET, WATCHER, seated
from territoires_gui.referee.referee import Referee
from territoires_gui.rules import new_game
from territoires_gui.rules.decide import opening
from territoires_gui.storage.folder import GameFolder
from territoires_gui.storage.settings import SettingsFile
from tests.referee.agreeing import agreed


class Room:
    def __init__(self, folder):
        self.timers, self.games = [], OpenGames(GameFolder(folder))
        self.referee = Referee(self.games, SettingsFile(folder), self._after)
        self.seats = self.referee.seats
        self.seats.open(Claims())
        self.start("Ada", "Bo", "Cy")

    def _after(self, _, then):
        self.timers.append(then)

    def start(self, *names):
        self.games.start(opening(new_game(names).setup))

    def view(self, phone):
        return self.referee.view(self.seats.party(phone))

    def send(self, phone, intent):
        return agreed(self.referee, self.seats.party(phone), intent).refusal

    def sit(self, phone, seat):
        self.seats.connect(phone)
        assert self.send(phone, self.view(phone).seating.phones[seat].claim) is None

    def wait(self):
        due, self.timers = self.timers, []
        for then in due:
            then()


@pytest.fixture
def room(tmp_path):
    made = Room(tmp_path)
    yield made
    made.games.close()


def test_each_party_is_offered_only_what_it_may_do(room):
    room.sit("a", 0)

    def offers(party):
        seating = room.referee.view(party).seating
        return [each.claim or each.free for each in seating.phones], seating.leave

    free = [FreeSeat(name="Ada"), None, None], None
    assert offers(COMPUTER) == offers(TABLET) == free
    assert offers(WATCHER) == ([None] * 3, None)
    assert offers(seated(0)) == ([None] * 3, LeaveSeat())
    assert offers(room.seats.party("b"))[0] == [
        AskForSeat(name="Ada"),
        ClaimSeat(name="Bo"),
        ClaimSeat(name="Cy"),
    ]


def test_nobody_else_can_take_leave_or_free_a_seat(room):
    room.sit("a", 0)
    room.sit("b", 1)
    claims = room.seats.claims
    for party in (COMPUTER, TABLET, WATCHER):
        assert room.referee.submit(party, ClaimSeat(name="Cy")).refusal
        assert room.referee.submit(party, LeaveSeat()).refusal
    for party in (WATCHER, seated(1), room.seats.party("c")):
        assert room.referee.submit(party, FreeSeat(name="Ada")).refusal
    assert room.send("c", ClaimSeat(name="Ada")) == "This seat is not free."
    assert room.send("a", ClaimSeat(name="Ada")) is None  # sent again
    assert room.seats.claims == claims


def test_an_entry_from_a_phone_with_no_seat_is_refused_for_the_true_reason(room):
    room.sit("a", 0)
    room.sit("b", 1)
    entry = room.view("a").seats[0].announce["europe"].intent
    assert room.send("c", entry) == "Tap your name first."
    room.referee.submit(TABLET, FreeSeat(name="Ada"))
    assert room.send("a", entry) == "The table freed the seat of Ada."
    room.start("Ada", "Cy", "Di")
    assert room.send("b", entry) == "Bo is not in this game. The seat is kept for the next."
    room.games.leave()
    assert room.send("b", entry) == "No game is open at the table."


def test_a_phone_stays_present_through_a_renaming_and_follows_its_name(room):
    room.sit("b", 1)
    heard = set()
    room.referee.game.subscribe(lambda: heard.add(room.seats.present))
    assert room.send("b", room.view("b").seats[1].correct.but(name="Bob")) is None
    assert heard == {frozenset({1})}
    room.start("Cy", "Ada", "BOB")
    assert (room.view("b").me, room.seats.present) == (2, {2})


def test_a_dropped_phone_is_present_for_its_latest_grace_and_then_away(room):
    room.sit("a", 0)
    room.seats.drop("a")
    room.seats.connect("a")
    room.seats.drop("a")
    room.timers.pop(0)()
    assert (room.seats.present, room.seats.away) == ({0}, set())
    room.wait()
    assert (room.seats.present, room.seats.away) == (set(), {0})
    assert not room.referee.view(COMPUTER).seats[0].present
    room.referee.submit(COMPUTER, FreeSeat(name="Ada"))
    assert room.seats.away == set()


def test_what_a_device_was_entering_is_forgotten_as_it_connects_and_a_tablets_as_it_goes(room):
    room.sit("a", 0)
    room.seats.connect("t", tablet=True)
    gone = []
    room.seats.when_gone(gone.append)
    for device in "at":
        room.seats.drop(device)
        room.seats.connect(device, tablet=device == "t")
    room.wait()
    assert gone == [seated(0), TABLET]
    called = room.referee.view(TABLET).seating.roll_call
    for device in "at":
        room.seats.drop(device)
    room.wait()
    assert gone[2:] == [TABLET]
    assert room.referee.view(TABLET).seating.roll_call != called


@pytest.fixture
def asked(room):
    """The phone "new" asks for Ada's seat, which "a" has."""
    room.sit("a", 0)
    room.sit("b", 1)
    room.sit("new", 0)
    assert (room.view("new").me, room.view("new").seating.asking) == (None, "Ada")
    return room


@pytest.mark.parametrize("by", [COMPUTER, TABLET, seated(0), seated(1)], ids=str)
def test_anyone_at_the_table_lets_a_phone_in_and_the_others_are_told(asked, by):
    (notice,) = asked.referee.view(by).notices
    assert asked.referee.submit(by, notice.offer.intent).refusal is None
    assert (asked.view("new").me, asked.view("a").me) == (0, None)
    assert asked.view("a").seating.unseated == "The seat of Ada went to another phone."
    for other in {COMPUTER, TABLET, seated(1)} - {by}:
        (told,) = asked.referee.view(other).notices
        assert told.text.endswith(" let a new phone take the seat of Ada.") and not told.offer


def test_no_phone_without_a_seat_and_no_television_can_agree(asked):
    yes = asked.view("b").notices[0].offer.intent
    for party in (asked.seats.party("new"), asked.seats.party("other"), WATCHER):
        assert asked.referee.view(party).notices == ()
        assert asked.referee.submit(party, yes).refusal
    assert asked.view("a").me == 0


def test_a_yes_goes_only_to_the_phone_that_it_was_meant_for(asked):
    yes = asked.view("b").notices[0].offer.intent
    asked.seats.connect("other")
    assert "already asking" in asked.send("other", AskForSeat(name="Ada"))
    asked.seats.hang_up("new")
    asked.sit("other", 0)
    assert "any more" in asked.send("b", yes) and asked.view("a").me == 0


def test_a_bystander_only_puts_a_request_away_and_the_seats_own_phone_refuses_it(asked):
    asked.send("b", asked.view("b").notices[0].dismiss)
    assert asked.view("b").notices == () and asked.view("new").seating.asking == "Ada"
    asked.send("a", asked.view("a").notices[0].dismiss)
    seating = asked.view("new").seating
    assert (seating.asking, seating.unseated) == ("", "The seat of Ada stays with its phone.")
