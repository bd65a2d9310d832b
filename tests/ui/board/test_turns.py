"""The clock, undo, and what the board says of each step."""

import pytest

from territoires_gui.model.state import Phase
from territoires_gui.referee import parties
from territoires_gui.rules.commands import Correct, Fight, JumpToConflicts, Proceed
from tests.ui.board.lands import announce, play, seated
from tests.ui.repeats import one_by_default


@pytest.mark.parametrize(("cities", "cards"), one_by_default([True, 8], [False, 7]))
def test_the_board_says_how_many_cards_a_hand_holds(app, cities, cards):
    assert f"{cards} cards in hand" in seated(app, cities=cities).texts("clock")
    app.taps_on("clock", f"jump.{cards - 1}")
    assert "2 cards in hand" in app.texts("clock") and app.text("goOn") == "Conflicts"


def test_a_second_tap_on_the_gold_button_plays_no_second_turn(app):
    seated(app).tap("goOn")
    app.pass_time(0.7)
    app.tap("goOn", wait=False)
    assert app.state.turn == 2
    app.pass_time(0.2)
    app.tap("goOn", wait=False)
    assert app.state.turn == 3


def test_coins_are_not_on_the_board(app):
    play(seated(app), Correct(figures={0: {"coins": 77}}), Proceed())
    assert not app.says("77") and "77" not in app.get("mat.0", "label")


def test_undo_and_redo_are_named_and_survive_a_restart(app):
    announce(seated(app), africa=[1])
    app.taps_on("goOn", "undo").launch()
    assert app.texts("undo") == ["Undo", "Marc announces Africa"]
    assert "Africa" in app.text("redo")
    app.tap("redo")
    assert app.state.holders == {"africa": 1}
    app.taps_on("undo", "undo")
    assert not app.find("undo").isEnabled()


@pytest.mark.parametrize("size", one_by_default((1024, 640), (1920, 1080), (640, 1024)))
def test_undo_stays_under_the_finger(app, size):
    seated(app, size=size).taps_on("goOn", "goOn", "goOn")
    app.taps_on(*[app.centre("undo")] * 3)
    assert app.state.turn == 1


def test_the_speaker_turns_sound_on_and_off(app):
    assert not seated(app).settings.current.sound
    assert app.taps_on("speaker").settings.current.sound
    assert not app.taps_on("speaker").settings.current.sound


def test_a_step_taken_on_a_phone_is_told_and_its_undoing_is_a_notice_that_stays(app):
    phone = parties.seated(1)
    seated(app).referee.submit(phone, app.referee.view(phone).go_on.intent)
    assert "Marc" in app.text("toast")
    app.drag("pawn.0", "land.europe")
    app.referee.submit(phone, app.referee.view(phone).undo.intent)
    assert "Marc" in app.text("notice") and "Chloé announces Europe" in app.text("notice")
    app.tap("notice.dismiss")
    assert not app.has("notice")


def test_tokens_stay_at_the_mats_for_one_turn_and_the_battle_can_be_seen_again(app):
    play(seated(app), Correct(figures={0: {"shields": 4}}), JumpToConflicts(), Fight())
    app.wait_until(lambda: app.has("spoils.0"))
    assert app.text("spoils.0") == "+2" and app.has("spoils.1") and not app.has("spoils.2")
    app.tap("battle")
    assert app.has("shields.0") and not app.has("mat.0")
    app.key("Escape")
    app.tap("goOn")
    assert not app.has("spoils.0") and not app.has("battle")


def test_the_last_age_leads_to_the_score_pad_and_undo_comes_back(app):
    seated(app, 3)
    for _ in range(3):
        app.tap("toConflicts")
        play(app, Fight())
    assert app.state.phase is Phase.SCORING and app.find("finish") and not app.has("mat.0")
    app.taps_on("undo", "undo")
    assert app.has("mat.0") and not app.has("finish")


def test_a_table_of_another_size_takes_over_the_board(app):
    announce(seated(app, 8, holders={"asia": 7}), asia=[6])
    app.taps_on("pawn.5", "mat.7").start(2)
    assert app.has("mat.1") and not app.has("mat.2") and app.sheets() == []
    assert app.start(6).has("pawn.5")
