"""One way to type a number, and to settle a race, in every cell."""

import pytest

from territoires_gui.referee.parties import COMPUTER, TABLET, WATCHER, seated

ADA, BRUNO, CHLOE = map(seated, range(3))


@pytest.mark.parametrize(
    ("typed", "value"),
    [("7", 7), ("3+4", 7), ("+3", 11), (" + 3", 11), ("＋3", 11), ("+-1", 7), ("10−4", 6)],
)
def test_a_number_replaces_and_a_leading_plus_adds(evening, typed, value):
    table = evening()
    table.write(0, "coins", 8)
    table.write(0, "coins", typed)
    assert table.state.cities[0].coins == value


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("−2", "Coins cannot be negative"),
        ("-2", "Coins cannot be negative"),
        ("+-4", "from 0 to 999"),
        ("1000", "from 0 to 999"),
        ("3+", "not finished"),
        ("", "Enter a number"),
        ("three", "Enter a number"),
        ("1" * 61, "60 characters"),
    ],
)
def test_what_cannot_be_is_refused_with_its_reason(evening, typed, reason):
    table = evening()
    assert reason in table.send(table.cell(0, "coins"), typed=typed).refusal
    assert table.view().undo is None


def test_a_negative_number_replaces_another_where_a_row_can_be_negative(evening):
    table = evening()
    table.to_scores()
    table.do(table.view().pad.add_row, name="Fortune")
    for typed, value in (("−3", -3), ("−5", -5), ("+1", -4), ("", None)):
        table.score(0, "added.0", typed)
        assert table.score_cell(0, "added.0").value == value


def test_two_additions_both_count_and_need_no_notice(evening):
    table = evening()
    table.write(0, "coins", 8)
    on_phone, on_table = table.cell(0, "coins", ADA), table.cell(0, "coins")
    table.do(on_phone, ADA, typed="+3")
    table.do(on_table, typed="+5")
    assert (table.state.cities[0].coins, table.notices(), table.notices(ADA)) == (16, [], [])


def test_a_write_over_a_value_that_changed_meanwhile_tells_both(evening):
    table = evening()
    table.to_scores()
    on_phone = table.score_cell(0, "guilds", ADA)
    table.score(0, "guilds", 9, TABLET)
    table.do(on_phone, ADA, typed="6")
    told = ["Ada, Guilds: 9 had just been entered, and is now 6 (Ada)."]
    assert [table.notices(who) for who in (ADA, TABLET, BRUNO, WATCHER)] == [told, told, [], []]
    table.do(table.view(ADA).notices[0].dismiss, ADA)
    assert (table.notices(ADA), table.notices(TABLET)) == ([], told)


def test_nobody_is_told_of_overtaking_themselves(evening):
    table = evening()
    cell = table.cell(0, "shields", ADA)
    table.do(cell, ADA, typed="4")
    table.do(cell, ADA, typed="5")
    assert (table.state.cities[0].shields, table.notices(ADA)) == (5, [])


def test_a_holder_overwritten_meanwhile_tells_both(evening):
    table = evening()
    stale = table.view(TABLET).lands[0].correct
    table.give("europe", 0)
    table.do(stale, TABLET, seat=1)
    told = ["Europe: Ada had just been entered, and is now Bruno (the tablet)."]
    assert table.notices(COMPUTER) == table.notices(TABLET) == told


def test_guessed_coins_say_so_until_they_are_typed_even_unchanged(evening):
    table = evening()
    table.go_on()
    assert (table.cell(0, "coins").text, table.cell(0, "coins").guess) == ("3?", True)
    table.write(0, "coins", 3)
    assert (table.cell(0, "coins").text, table.cell(0, "coins").guess) == ("3", False)


@pytest.fixture
def at_war(evening):
    table = evening()
    table.to_conflicts()
    table.write(0, "shields", 2)
    table.write(2, "shields", 1)
    return table


def tokens(table):
    return [(city.victory, city.defeats) for city in table.state.cities]


def test_the_table_sees_who_has_entered_their_shields(at_war):
    assert [army.entered for army in at_war.view().conflicts.armies] == [True, False, True]
    at_war.write(1, "shields", 0, BRUNO)
    assert all(army.entered for army in at_war.view(WATCHER).conflicts.armies)


def test_shields_given_as_the_next_age_opens_do_not_count_until_one_tap_fights_again(at_war):
    at_war.fight()
    at_war.write(1, "shields", 5, BRUNO)
    assert tokens(at_war) == [(2, 0), (0, 2), (1, 1)]
    assert "fought before Bruno entered 5" in at_war.notices()[0]
    assert (at_war.notices(BRUNO), at_war.notices(ADA)) == (at_war.notices(), [])
    at_war.do(at_war.view(BRUNO).notices[0].offer, BRUNO)
    assert (tokens(at_war), at_war.notices()) == ([(1, 1), (2, 0), (0, 2)], [])
    assert at_war.view().undo.label == "Conflicts fought again"


def test_shields_built_in_the_new_age_are_not_taken_for_late(at_war):
    at_war.fight()
    at_war.go_on()
    at_war.write(1, "shields", 5, BRUNO)
    assert at_war.notices() == []


@pytest.mark.parametrize("typed", ["+2", "+1", "4"])
def test_tokens_that_the_app_has_counted_are_not_added_again_unasked(at_war, typed):
    at_war.fight()
    reply = at_war.send(at_war.cell(1, "defeats", BRUNO), BRUNO, typed=typed)
    assert "already added" in reply.question.text
    assert tokens(at_war)[1] == (0, 2)


def test_tomyris_is_remembered_from_age_to_age_and_diplomacy_is_spent(evening):
    table = evening(4, leaders=True, cities=True)
    table.write(0, "shields", 3)
    table.do(table.view(BRUNO).seats[1].tomyris, BRUNO)
    table.to_conflicts()
    table.do(table.view().conflicts.armies[3].diplomacy)
    table.fight()
    table.restart()
    table.to_conflicts()
    table.fight()
    assert tokens(table) == [(8, 2), (0, 0), (0, 1), (0, 1)]
