"""The referee's alerts and questions, as the window shows them."""

from unittest.mock import patch

import pytest

from territoires_gui.referee.parties import COMPUTER, TABLET
from territoires_gui.referee.replies import Offer, Question, Reply
from tests.ui.repeats import one_by_default


def post(app, title, *offers, **more):
    worded = [(lambda label=label: label, intent) for label, intent in offers]
    app.referee.alerts.post(title, lambda: title, lambda: "<b>%1</b>", worded, **more)
    app.settle()


def answer(app, how):
    app.key(how) if how == "Escape" else app.tap(how)
    app.settle()


def test_alerts_wait_their_turn_and_outlast_a_change_of_game(app):
    post(app.start(), "One")
    post(app, "Two")
    app.start(2)
    assert app.sheets() == ["One"] and "<b>%1</b>" in app.texts() and not app.has("no")
    app.tap("yes")
    assert app.sheets() == ["Two"]
    app.key("Escape")
    assert (app.sheets(), app.view.alerts) == ([], ())


@pytest.mark.parametrize(("how", "turn"), [("yes", 3), ("no", 1), ("close", 2), ("Escape", 2)])
def test_an_alert_sends_the_offer_that_was_pressed(app, how, turn):
    view = app.start().taps_on("goOn").view
    post(app, "Which?", ("On", view.go_on.intent), ("Back", view.undo.intent))
    assert (app.text("yes"), app.text("no")) == ("On", "Back")
    answer(app, how)
    assert (app.state.turn, app.sheets()) == (turn, [])


def test_a_single_offer_can_be_turned_down(app):
    post(app.start(), "On?", ("On", app.view.go_on.intent))
    answer(app, "no")
    assert (app.state.turn, app.sheets()) == (1, [])


def test_the_windows_own_words_are_in_its_language(app):
    app.launch(language="fr").interface.failed.emit("…")
    assert app.sheets() == ["Une erreur s’est produite"]
    post(app, "On?", ("On", app.view.evening.demo))
    assert app.text("no") == "Pas maintenant"


def test_an_alert_goes_once_a_tablet_has_closed_it_unless_it_was_not_for_the_tablet(app):
    post(app.start(), "Both")
    post(app, "Mine", only=COMPUTER)
    assert [alert.title for alert in app.referee.view(TABLET).alerts] == ["Both"]
    for alert in app.view.alerts:
        app.referee.submit(TABLET, alert.close)
    assert app.sheets() == ["Mine"]


def ask(app, text, yes, otherwise=None):
    offer = Offer(label="Terminer quand même", intent=yes)
    question = Question(text=text, yes=offer, no="Corriger les chiffres", otherwise=otherwise)
    with patch.object(app.referee, "submit", return_value=Reply(question=question)):
        app.tap("goOn")


@pytest.mark.parametrize(("how", "turn"), [("yes", 3), ("no", 1), ("close", 2), ("Escape", 2)])
def test_only_the_no_button_sends_a_questions_other_answer(app, how, turn):
    view = app.start().taps_on("goOn").view
    ask(app, "Sure?", view.go_on.intent, view.undo.intent)
    answer(app, how)
    assert (app.state.turn, app.sheets()) == (turn, [])


@pytest.mark.parametrize("large", one_by_default(False, True))
def test_a_question_of_ten_lines_is_read_whole_in_the_smallest_window(app, large):
    app.launch((1024, 640), "fr", large_text=large).start(8)
    line = "Jean-Baptiste : 12 pièces ?, 3 boucliers ?, 2 étapes ?, 4 défaites ?, science, guildes"
    ask(app, "\n".join([line] * 10), app.view.go_on.intent)
    words, button = (app.find(name) for name in ("message", "yes"))
    box = words.mapRectToScene(words.boundingRect())
    assert 0 < box.top() < box.bottom() <= button.mapRectToScene(button.boundingRect()).top()
    assert not app.get("message", "truncated")
