"""The clock, corrections, undo, and coming back to a game."""

import json

import pytest
from PySide6.QtCore import Qt

from territoires_gui.model.state import Phase
from territoires_gui.rules.commands import Correct
from territoires_gui.rules.demo import demo


@pytest.mark.parametrize(("cities", "cards"), [(False, 7), (True, 8)])
def test_the_board_says_how_many_cards_a_hand_holds(table, cities, cards):
    assert table.start(cities=cities).says(f"Turn 1, {cards} cards in hand")
    table.tap("clock", f"turn.{cards - 1}")
    assert table.says("2 cards in hand") and table.find("gold").name == "End the Age"


def test_a_jump_tells_the_tribute_owed_in_all(table):
    table.start().referee.play(Correct(holders={"europe": 0, "africa": 2}))
    table.tap("clock", "turn.4")
    assert table.says("Chloé takes 3 coins in all")
    assert table.says("Inès takes 3 coins and 3 points in all")


def test_a_jump_waits_for_open_announcements(table):
    table.start().announce(0, "europe")
    table.tap("clock")
    assert table.page is None and table.says("Settle or strike out")


def test_coins_are_not_on_the_board(table):
    table.start().correct(0, coins=77)
    table.tap("gold")
    assert not table.says("77")


def test_holders_are_corrected_and_one_passed_on_the_way_keeps_theirs(table):
    table.start().referee.play(Correct(holders={"europe": 0}))
    table.tap("mat.1", "holds.1")
    assert table.says("Chloé, Holds: Nothing")
    table.tap("holds.1", "confirm")
    assert table.state.holders == {"europe": 0, "africa": 1}


def test_a_number_past_the_limit_is_refused_at_once(table):
    table.start().tap("mat.0", "cell.0.stages")
    assert not table.offers("pad.5")
    table.press("7")
    assert table.says("Choose a number from 0 to 4") and table.says("Chloé, Stages: 0")


def test_shields_entered_survive_a_look_at_the_board(table):
    table.start().tap(*["gold"] * 6, "pad.4", "close", "gold")
    assert table.says("Chloé, Shields: 4")


def test_undo_and_redo_are_named_and_survive_a_restart(table):
    table.start().announce(1, "africa")
    table.tap("gold", "undo")
    table.launch()
    assert table.find("undo").name == "Undo: Marc announces Africa"
    assert table.find("redo").name == "Redo: Marc dominates Africa"
    table.tap("redo")
    assert table.state.holders == {"africa": 1}
    table.tap("undo", "undo")
    assert not table.offers("undo")


def test_the_language_changes_in_mid_game_and_is_remembered(table):
    table.start().announce(1, "africa")
    table.tap("gold", "menu", "language")
    assert table.says("Marc domine l’Afrique") and table.says("Marc paie 2 pièces à la banque.")
    assert table.launch(language=None).says("Tour suivant")


def test_a_new_game_leaves_the_old_one_whole(table):
    old = table.start().window.file.path
    table.tap("gold")
    kept = old.read_bytes()
    table.tap("menu", "new", "back")
    assert table.state.turn == 2
    table.tap("menu", "new", "start", "gold", "gold")
    assert old.read_bytes() == kept and table.launch().state.turn == 3


def test_the_game_ends_on_tribute_points_and_the_next_launch_is_at_home(table):
    table.start().announce(2, "africa")
    table.tap("gold", "go_on")
    for _ in range(3):
        table.tap("clock", "turn.6", "gold", "confirm")
    assert table.state.phase is Phase.SCORING and table.state.cities[2].points == 17
    table.tap("skip")
    assert table.says("Inès: 17 points")
    assert table.launch().window.game is None and table.offers("new")


def test_the_demo_is_never_saved(table):
    table.launch().window.play_unsaved(demo())
    table.tap("gold")
    assert (table.state.age, len(table.state.setup.players)) == (2, 5)
    assert table.window.folder.paths() == []


def newer(data):
    return json.dumps({**json.loads(data), "version": 99}).encode()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:90], "damaged"),
        (lambda _: b'{"a": 1}', "not a Territoires"),
        (newer, "newer"),
    ],
)
def test_a_bad_save_gets_its_cause_and_is_left_untouched(table, spoil, cause):
    good = table.start().window.file.path
    table.close()
    bad = good.with_stem("other")
    bad.write_bytes(spoiled := spoil(good.read_bytes()))
    good.unlink()
    assert table.launch().says(cause)
    table.press(Qt.Key.Key_Return)
    table.tap("new", "start", "gold")
    assert bad.read_bytes() == spoiled


def test_a_damaged_save_goes_on_from_its_good_copy_and_says_so(table):
    path = table.start().window.file.path
    table.tap("gold")
    table.close()
    path.write_bytes(b"\0" * 50)
    assert table.launch().says("last good copy") and table.state.turn == 2


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080), (800, 1280)])
def test_undo_stays_under_the_finger(table, size):
    table.start(size=size).tap("gold", "gold", "gold")
    table.tap(*[table.point("undo")] * 3)
    assert table.state.turn == 1


def test_undoing_the_conflicts_gives_the_sheet_back_as_it_was_filled(table):
    table.start(cities=True).tap(
        "clock", "turn.7", "gold", "pad.4", "diplomacy.1", "confirm", "undo"
    )
    assert table.says("Chloé, Shields: 4") and table.find("diplomacy.1").isChecked()
    table.tap("undo")
    assert (table.page, table.state.phase) == (None, Phase.TURN)


def test_an_announcement_that_a_correction_strikes_out_is_told(table):
    table.start().contest(1).tap("correct")
    table.enter(1, "coins", 1)
    table.tap("confirm")
    assert table.state.holders == {} and table.says("With under 2 coins, Marc drops out.")


def test_a_figure_given_elsewhere_replaces_an_earlier_one_on_the_open_sheet(table):
    previews = []
    table.start().tap(*["gold"] * 6, "pad.7", "pad.5")
    table.window.broadcast.changed.connect(
        lambda: previews.append(table.window.broadcast.conflicts)
    )
    table.referee.play(Correct(figures={0: {"shields": 4}}))
    assert table.says("Chloé, Shields: 4") and len(previews[-1].clashes) == 3
    table.tap("confirm")
    assert [city.shields for city in table.state.cities] == [4, 5, 0]
