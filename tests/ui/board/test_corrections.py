"""Each correction of R13 is reached from the mat, the continent or the clock."""

import pytest

from territoires_gui.model.state import Figure, Phase
from territoires_gui.rules.commands import Correct, Proceed
from tests.ui.board.lands import announce, on_map, play, seated
from tests.ui.repeats import one_by_default


def sheet(app, seat=0):
    return app.taps_on(f"mat.{seat}", f"city.{seat}.player")


def retype(app, text):
    app.tap("name")
    app.key("Ctrl+A")
    app.type(text)


def test_every_figure_rises_by_one_in_two_taps(app):
    before = seated(app).state.cities[1]
    app.tap("mat.1")
    for figure in Figure:
        app.tap(f"city.1.{figure}.more")
        assert app.state.cities[1][figure] == before[figure] + 1


def test_a_number_past_the_limit_is_refused_with_the_limit(app):
    seated(app).taps_on("mat.0", "city.0.stages.value").enter("7")
    assert app.says("from 0 to 4") and app.state.cities[0].stages == 0


def test_guessed_coins_never_look_like_a_fact(app):
    seated(app).taps_on("goOn", "mat.0")
    assert app.text("city.0.coins") == "3?" and app.says("Coins, a guess")
    app.tap("city.0.coins.value")
    app.enter("3")
    assert app.text("city.0.coins") == "3" and not app.says("Coins, a guess")


def test_shields_and_stages_of_turn_1_are_guesses_on_the_mat_in_turn_5(app):
    seated(app).taps_on("mat.0", "city.0.shields.more", "city.0.stages.more", "done")
    assert app.texts("mat.0")[1:4] == ["1", "1", "0"]
    app.taps_on("clock", "jump.5")
    assert app.texts("mat.0")[1:4] == ["1?", "1?", "0"]
    assert app.get("mat.0", "label").endswith("Not confirmed: Shields, Stages")


def test_the_free_city_has_its_shields_on_either_mat(app):
    sheet(seated(app, 2), 1).tap("city.2.shields.more")
    assert app.state.cities[2].shields == 1


def test_a_name_is_text_whatever_it_holds(app):
    sheet(seated(app, holders={"europe": 0}))
    retype(app, "<b>$& %1 {name}")
    app.key("Return")
    assert app.text("name.0") == "<b>$& %1 {name}" and app.sheets() == []
    assert app.get("pawn.0", "label") == "<b>$& %1 {name}, holds: Europe"


@pytest.mark.parametrize("leaving", one_by_default("done", "seat.2", "holds.europe"))
def test_a_refused_name_stays_in_its_field_with_the_reason(app, leaving):
    sheet(seated(app))
    retype(app, "Marc")
    app.tap(leaving)
    assert app.get("name", "text") == "Marc" and "taken" in app.text("name.refusal")


@pytest.mark.parametrize(("answer", "name"), one_by_default(["keep", "Cléo"], ["discard", "Chloé"]))
def test_leaving_with_a_name_half_corrected_asks(app, answer, name):
    sheet(seated(app))
    retype(app, "Cléo")
    app.tap("city.0.shields.more")
    app.taps_on("close", answer)
    assert app.state.setup.players[0].name == name and app.sheets() == []


def test_pawn_wonder_tomyris_and_seating_are_corrected_from_the_mat(app):
    sheet(seated(app, leaders=True)).taps_on("blue", "moon", "tomyris", "seating.later")
    app.taps_on("look.1", "wonder.giza", "side.b", "done")
    chloe, marc = app.state.setup.players[:2]
    assert (chloe.colour, chloe.emblem, chloe.wonder, chloe.side) == ("blue", "moon", "giza", "b")
    assert (marc.colour, app.state.tomyris, app.state.order) == ("red", 0, (1, 0, 2, 3, 4))
    assert "Giza" in app.text("mat.0") and app.centre("mat.1").x() < app.centre("mat.0").x()


def test_a_holder_is_corrected_on_purpose_and_nobody_else_is_disturbed(app):
    seated(app, holders={"europe": 0}).taps_on(on_map(app, "africa"), "correctHolder", "holder.1")
    assert app.state.holders == {"europe": 0, "africa": 1}
    app.taps_on("land.europe", "correctHolder", "holder.nobody")
    assert app.state.holders == {"africa": 1}


def test_a_holder_dated_back_is_one_step_that_says_who_hands_what(app):
    before = seated(app, holders={"africa": 0}).taps_on("goOn", "goOn", "goOn").state
    app.taps_on("land.africa", "correctHolder", "since.more", "since.more", "holder.1")
    assert [city.points for city in app.state.cities[:2]] == [1, 2]
    assert all(word in app.text("notice") for word in ("Chloé", "Marc", "2 coins"))
    assert app.taps_on("undo").state == before


def test_leaving_with_a_date_chosen_asks(app):
    seated(app).taps_on(
        "goOn",
        "land.africa",
        "correctHolder",
        "holder.1",
        "land.africa",
        "correctHolder",
        "since.more",
    )
    app.taps_on("close", "keep")
    assert app.state.cities[1].points == 1


def test_a_continent_out_of_play_says_so(app):
    seated(app, 4).tap(on_map(app, "asia"))
    assert "From 5 players" in app.text("toast") and app.sheets() == []


def test_a_jump_tells_the_tribute_owed_in_all(app):
    seated(app, holders={"europe": 0, "africa": 2}).taps_on("clock", "jump.4")
    assert app.text("tribute.0") == "Chloé: 3 coins in 3 turns"
    assert app.text("tribute.2") == "Inès: 3 coins and 3 points in 3 turns"


@pytest.mark.parametrize("flat", one_by_default(False, True))
def test_a_jump_to_the_conflicts_tells_the_tribute_owed_too(app, flat):
    seated(app, 8, (1024, 640), flat=flat, holders={"europe": 0, "africa": 2})
    app.tap("toConflicts")
    told = "Tribute · Chloé: 5 coins in 5 turns. Inès: 5 coins and 5 points in 5 turns."
    assert app.text("notice") == told
    assert app.taps_on("goOn", "yes").state.age == 2 and not app.has("notice")


def test_a_jump_is_chosen_by_the_cards_in_hand(app):
    assert seated(app).taps_on("clock").text("jump.4") == "Turn 4 · 4 cards in hand"


def test_a_jump_keeps_announcements_which_bar_the_conflicts(app):
    announce(seated(app), europe=[0])
    assert not app.has("toConflicts")
    app.taps_on("clock", "jump.3")
    assert (app.state.turn, app.state.announcements) == (3, {0: "europe"})
    app.taps_on("pawn.0", "yes", "toConflicts")
    assert app.state.phase is Phase.CONFLICTS


def test_options_are_corrected_from_the_clock_while_they_stay_possible(app):
    seated(app, 8).taps_on("clock", "option.holder_defends", "turns.1")
    assert (app.state.setup.holder_defends, app.state.setup.turns) == (True, 7)
    assert not app.find("option.cities").isEnabled()


def test_the_menu_reaches_figures_and_holders_while_an_auction_hides_the_mats(app):
    announce(seated(app), europe=[0, 1])
    app.taps_on("goOn", "back").menu("correct").taps_on(
        "seat.3", "city.3.defeats.more", "holds.asia"
    )
    app.tap("holder.3")
    assert (app.state.cities[3].defeats, app.state.holders) == (1, {"asia": 3})


def test_an_untitled_question_starts_level_with_its_cross(app):
    play(seated(app), Correct(figures={1: {"coins": 0}}), Proceed())
    app.drag("pawn.1", "land.europe")
    assert abs(app.centre("message").y() - app.centre("close").y()) < 12
    assert app.taps_on("close").sheets() == []


def test_an_announcement_that_a_correction_would_strike_out_is_asked_about(app):
    announce(seated(app), europe=[1])
    play(app, Correct(figures={1: {"coins": 2}}))
    app.taps_on("mat.1", "city.1.coins.less")
    assert app.state.announcements == {1: "europe"} and "Marc" in app.text("questionSheet")
    assert app.taps_on("yes").state.announcements == {}


def test_a_sheet_lasts_only_while_it_is_open(app):
    sheet(seated(app))
    gone = []
    app.find("seatSheet").destroyed.connect(lambda: gone.append(True))
    app.taps_on("done").wait_until(lambda: gone)
