"""A correction on the computer, while a phone moves the game on."""

import pytest

from territoires_gui.referee.parties import seated as phone
from territoires_gui.rules.commands import Correct, Fight, Finish, JumpTo, JumpToConflicts, Proceed
from tests.referee.agreeing import agreed
from tests.ui.board.lands import announce, play, seated


def phone_goes_on(app):
    reply = app.referee.submit(phone(1), app.referee.view(phone(1)).go_on.intent)
    app.settle()
    return reply


def test_a_date_back_pays_the_turns_that_it_was_counted_on(app):
    play(seated(app), JumpTo(turn=4))
    app.taps_on("title.africa", "correctHolder", "since.more", "since.more")
    phone_goes_on(app)
    assert "over 3 turns" in app.text("since")
    app.tap("holder.2")
    assert (app.state.turn, app.state.cities[2].points) == (5, 3)


@pytest.mark.parametrize(("answer", "holder"), [("yes", 0), ("no", None)])
def test_a_date_back_asks_before_a_guessed_purse_loses_its_claim(app, answer, holder):
    seated(app, holders={"africa": 0})
    play(app, Correct(figures={0: {"coins": 0}}), JumpTo(turn=3))
    announce(app, europe=[0])
    app.taps_on("title.africa", "correctHolder", "since.more", "since.more", "holder.2")
    assert app.says("had you 2 coins for Europe?")
    app.tap(answer)
    play(app, Proceed())
    assert (app.state.holders.get("europe"), app.state.holders["africa"]) == (holder, 2)


def test_a_question_about_going_on_closes_once_a_phone_has_gone_on(app):
    play(seated(app), JumpToConflicts())
    app.tap("goOn")
    assert app.has("questionSheet")
    agreed(app.referee, phone(1), app.view.go_on.intent)
    assert not app.has("questionSheet")


def test_a_number_that_waits_for_its_answer_is_still_being_entered(app):
    announce(seated(app), europe=[0])
    app.taps_on("mat.0", "city.0.coins.value").enter("1")
    assert app.says("Strike it out?")
    assert phone_goes_on(app).question.text == "Still typing: Chloé (the computer)."
    app.taps_on("no")
    assert phone_goes_on(app).question is None


def test_a_phones_rematch_asks_while_a_correction_is_open(app):
    play(seated(app), *[JumpToConflicts(), Fight()] * 3, Finish())
    app.menu("correct")
    assert phone_goes_on(app).question.text == "A correction is open (the computer)."
    app.tap("done")
    assert (phone_goes_on(app).question, app.state.age) == (None, 1)
