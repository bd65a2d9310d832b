"""The score pad, the podium and the rematch."""

import pytest

from territoires_gui.model.scores import Entry
from territoires_gui.referee.parties import COMPUTER, TABLET, WATCHER, seated

ADA, BRUNO, CHLOE = map(seated, range(3))


@pytest.fixture
def table(evening):
    table = evening(leaders=True)
    table.give("africa", 0)
    table.to_scores()
    return table


def aristotle(table, seat, by=COMPUTER):
    return table.view(by).pad.aristotle[seat]


def test_there_is_one_aristotle_and_whoever_loses_him_is_told(table):
    table.do(aristotle(table, 0, ADA), ADA)
    assert "Ada already has Aristotle" in table.confirm(aristotle(table, 1, BRUNO), BRUNO)
    assert table.notices(ADA) == table.notices() == ["Aristotle goes from Ada to Bruno."]
    table.do(aristotle(table, 2))
    assert [tick.on for tick in table.view().pad.aristotle] == [False, False, True]


def test_saying_no_aristotle_never_erases_a_science_total(table):
    table.do(aristotle(table, 0))
    table.score(0, "science", 31)
    table.do(aristotle(table, 0))
    table.score(0, "wild", 0)
    assert table.state.pad[0][Entry.SCIENCE] == 31


def test_stale_coins_are_asked_for(table):
    def treasury():
        box = next(row for row in table.view().pad.rows if row.key == "treasury").boxes[1]
        return box.text, box.asked

    assert treasury() == ("2?", True)
    table.score(1, "coins", 6)
    assert treasury() == ("2", False)


def test_totals_are_hidden_until_asked_for_but_for_ones_own(table):
    assert table.view(WATCHER).pad.totals == table.view().pad.totals == ("",) * 3
    assert table.view(BRUNO).pad.totals == ("", "2?", "")
    table.do(table.view().pad.show_totals)
    table.score(1, "coins", 6)
    assert table.view(WATCHER).pad.totals == ("26?", "2", "2?")


def test_a_table_that_counted_on_paper_gives_just_its_totals(table):
    for seat, total in enumerate((50, 61, 40)):
        table.do(table.view().pad.paper.boxes[seat].cells[0], typed=str(total))
    table.go_on()
    podium = table.view().podium
    assert [count.key for count in podium.counts] == ["paper", "tribute"]
    assert (podium.counts[-1].totals, podium.headline) == ((50, 61, 40), "Bruno wins")


def test_a_score_for_a_row_follows_it_when_another_row_is_removed(table):
    for name in ("Fortune", "Spices"):
        table.do(table.view().pad.add_row, name=name)
    spices = table.score_cell(0, "added.1", ADA)
    table.do(table.view().pad.rows[-3].remove)
    table.do(spices, ADA, typed="4")
    assert [(row.name, row.points) for row in table.state.added_rows] == [("Spices", {0: 4})]
    assert table.send(table.view().pad.add_row, name="guilds").refusal


def test_an_expansion_is_one_tick_and_asks_before_its_points_go(table):
    table.do(table.view().pad.packs[0])
    table.score(0, "added.1", 5)
    assert "Fleet" in table.confirm(table.view().pad.packs[0])
    assert table.state.added_rows == ()


def test_the_podium_counts_up_to_the_totals_with_tribute_last(table):
    table.do(table.view().pad.add_row, name="Fortune")
    table.score(1, "added.0", "-4")
    table.confirm(table.view().go_on)
    podium = table.view(WATCHER).podium
    assert [count.key for count in podium.counts[-2:]] == ["added.0", "tribute"]
    assert podium.counts[-1].totals == (26, -2, 2)
    assert [(rank.seat, rank.total) for rank in podium.ranks] == [(0, 26), (2, 2), (1, -2)]


def test_a_rematch_keeps_the_rows_and_can_be_undone_by_anyone(table):
    table.do(table.view().pad.packs[2])
    table.confirm(table.view().pad.skip)
    ended, second_tap = table.games.current.path, table.view(TABLET).go_on
    table.go_on(ADA)
    assert table.send(second_tap, TABLET).refusal
    assert (table.state.age, len(table.state.added_rows)) == (1, 2)
    assert table.view().cause.text == "Rematch (Ada)"
    table.undo(BRUNO)
    assert (table.view().screen, table.games.current.path) == ("podium", ended)
