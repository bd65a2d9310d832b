"""Who may move the game, and who hears of it."""

import pytest

from territoires_gui.referee.parties import COMPUTER, TABLET, WATCHER, seated
from territoires_gui.storage import disk
from territoires_gui.storage.errors import Fault, StorageError
from tests.referee.evening import offered
from tests.referee.presence import attend

ADA, BRUNO, CHLOE = map(seated, range(3))
LATE = "Too late: the game has moved on."


def test_two_people_tapping_together_move_the_game_once(evening):
    table = evening()
    first, second = table.view(ADA).go_on, table.view(BRUNO).go_on
    table.do(first, ADA)
    assert (table.send(second, BRUNO).refusal, table.state.turn) == (LATE, 2)
    assert table.view(WATCHER).cause.text == "On to turn 2 (Ada)"
    first, second = table.view(ADA).undo, table.view(CHLOE).undo
    table.do(second, CHLOE)
    assert table.send(first, ADA).refusal == LATE


def test_an_announcement_names_its_sender_only_if_that_is_someone_else(evening):
    table = evening()
    table.announce(0, "africa", ADA)
    assert table.view(WATCHER).cause.text == "Ada announces Africa"
    table.announce(1, "africa", TABLET)
    assert table.view(WATCHER).cause.text == "Bruno announces Africa (the tablet)"


def test_next_turn_does_not_close_an_announcement_that_its_sender_never_saw(evening):
    table = evening()
    next_turn = table.view(ADA).go_on
    table.announce(1, "africa", BRUNO)
    assert table.send(next_turn, ADA).refusal == LATE


def test_an_announcement_for_a_turn_that_was_left_never_lands_even_if_the_turn_returns(evening):
    table = evening()
    offer = table.view(ADA).seats[0].announce["europe"]
    table.announce(1, "europe")
    table.go_on()
    assert table.send(offer, ADA).refusal == LATE
    table.undo()
    assert "An undo came in between" in table.send(offer, ADA).refusal


def test_a_poor_purse_is_only_asked_whether_it_has_two_coins(evening):
    table = evening()
    table.write(0, "coins", 1)
    table.go_on()
    assert table.confirm(table.view().seats[0].announce["europe"]) == "Ada, do you have 2 coins?"
    assert (table.state.cities[0].coins, table.view().undo.label) == (2, "Ada announces Europe")


@pytest.mark.parametrize(
    ("closer", "present", "asks"),
    [(BRUNO, (), True), (COMPUTER, {0}, True), (COMPUTER, (), False), (ADA, {0}, False)],
)
def test_closing_over_a_threat_asks_first_unless_the_holder_can_see_it_done(
    evening, closer, present, asks
):
    table = evening()
    attend(table.referee, present)
    table.give("europe", 0)
    table.announce(1, "europe")
    assert bool(table.send(table.view(closer).go_on, closer).question) is asks
    assert (table.state.phase == "turn") is asks


def test_a_threat_stays_until_it_is_answered(evening):
    table = evening()
    table.give("africa", 0)
    table.announce(1, "africa")
    table.do(table.view(ADA).seats[0].threat.defend, ADA)
    assert table.view(ADA).seats[0].threat is None
    table.go_on(BRUNO)


@pytest.mark.parametrize("ending", ["acts", "turn ends"])
def test_whoever_is_undone_is_told_until_they_act_or_the_turn_ends(evening, ending):
    table = evening()
    table.announce(0, "europe", ADA)
    table.undo()
    table.write(1, "shields", 2, BRUNO)
    table.undo(BRUNO)
    told = ["Your step was undone (the computer): Ada announces Europe."]
    assert (table.notices(ADA), table.notices(BRUNO)) == (told, [])
    if ending == "acts":
        table.announce(0, "africa", ADA)
    else:
        table.go_on()
    assert table.notices(ADA) == []


def test_a_phone_is_told_that_its_announcement_was_struck_out(evening):
    table = evening()
    table.announce(0, "europe", ADA)
    table.do(table.view().seats[0].strike_out)
    assert table.notices(ADA) == ["Ada no longer announces Europe: it was struck out."]


def test_a_setting_reserves_going_on_for_the_shared_screens(evening):
    table = evening()
    offer = table.view(ADA).go_on
    table.settings.change(phones_go_on=False)
    assert table.send(offer, ADA).refusal == "This is done on the shared screen."
    table.go_on(TABLET)
    assert table.view(ADA).undo is None
    table.write(0, "shields", 1, ADA)
    table.undo(ADA)


@pytest.mark.parametrize("moment", ["duel", "to_conflicts", "to_scores"])
def test_a_watcher_can_do_nothing_and_a_phone_nothing_for_another_seat(evening, moment):
    table = evening(cities=True)
    getattr(table, moment)()
    before, powers = table.view(), offered(table.view())
    assert offered(table.view(WATCHER)) == []
    assert all(table.send(each, WATCHER).refusal for each in powers)
    others = [each for each in powers if getattr(each, "seat", None) == 1]
    assert others
    assert all(table.send(each, ADA).refusal for each in others)
    assert table.view() == before


def test_a_holder_dated_back_tells_everyone_who_hands_what_to_whom(evening):
    table = evening()
    table.give("africa", 0)
    table.do(table.view().clock.jumps[2].offer)
    table.give("africa", 1, turns=2)
    assert table.notices() == table.notices(WATCHER) == table.notices(CHLOE)
    assert table.notices() == [
        "Ada hands 2 coins to Bruno. Ada loses 2 tribute points. Bruno gains 2 tribute points."
    ]
    table.undo()
    assert table.notices() == []


@pytest.mark.parametrize(
    ("name", "refusal"),
    [(" ", "Enter a name."), ("bruno", "This name is already taken."), ("x" * 21, "20 characters")],
)
def test_a_name_is_corrected_with_the_reasons_of_set_up(evening, name, refusal):
    table = evening()
    assert refusal in table.send(table.view().seats[0].correct, name=name).refusal
    table.do(table.view().seats[0].correct, name=" {name} %1 ", wonder="giza", side="b")
    table.do(table.view().seats[0].correct, side="")
    assert (table.view().seats[0].name, table.view().seats[0].wonder) == ("{name} %1", "Giza")
    assert table.view().undo.label == "{name} %1: name, pawn or wonder"


def test_an_option_that_cannot_change_now_says_why(evening):
    table = evening(8, cities=True)
    leaders, cities, *_ = table.view().corrections.options
    assert (cities.intent, cities.hint) == (None, "Eight players need Cities.")
    table.do(leaders)
    assert table.state.setup.leaders


def test_the_cause_tells_play_from_undo_and_loading(evening):
    table = evening()
    table.go_on()
    causes = [table.view().cause]
    attend(table.referee, {1})
    assert table.view().cause == causes[0]
    table.undo()
    causes.append(table.view().cause)
    table.restart()
    causes.append(table.view().cause)
    assert [cause.how for cause in causes] == ["played", "undone", "loaded"]
    assert causes[0].serial not in (causes[1].serial, causes[2].serial)


def test_each_move_is_saved_before_it_is_shown(evening):
    table, shown = evening(), []
    game = table.games.current
    table.referee.subscribe(lambda: shown.append(table.games.folder.peek(game.path).history.cursor))
    table.go_on()
    table.undo()
    assert shown == [2, 1]


def test_play_goes_on_under_a_failed_save_until_saving_catches_up(evening, monkeypatch):
    def full(*_, **__):
        raise StorageError(Fault.DISK_FULL)

    table = evening()
    with monkeypatch.context() as patch:
        patch.setattr(disk, "replace", full)
        table.duel()
        table.seal(0, 3)
        assert table.games.unsaved == [table.games.current]
    table.games.retry()
    assert (table.games.unsaved, table.view().auction.awaited) == ([], (1,))
