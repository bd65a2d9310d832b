import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QMetaObject, QObject, QPointF

from territoires_gui.model.setup import Continent
from territoires_gui.model.state import Outcome
from tests.ui.help.pupil import follow, follow_to, lesson, ringed
from tests.ui.misfits import misfits

SCRIPT = "claim close won tribute defend to_the_bids bid reveal held rivals watch their_bids tie"


@pytest.fixture
def pupil(app):
    return app.launch().taps_on("practice")


def saves(app):
    return list(app.data_dir.rglob("*.territoires*"))


@pytest.mark.parametrize(
    ("flat", "size"),
    [
        (False, (910, 480)),
        pytest.param(False, (1024, 640), marks=pytest.mark.exhaustive),
        pytest.param(True, (800, 1280), marks=pytest.mark.exhaustive),
    ],
)
def test_a_newcomer_claims_collects_defends_and_sees_a_tie_and_nothing_is_saved(app, flat, size):
    app.launch(size, tabletop=flat).hand = "touch"
    app.tap("practice")
    met = follow_to(app, "tie", bid=5)
    assert [*met, "tie"] == SCRIPT.split()
    assert (app.state.verdict.outcome, app.state.holders) == (Outcome.TIE, {Continent.AFRICA: 0})
    follow(app)
    assert lesson(app) == "done"
    assert saves(app) == []
    assert app.settings.current.hints_dismissed == frozenset()


@pytest.mark.parametrize(("before", "after"), [("close", "won"), ("reveal", "held")])
def test_the_ring_waits_until_a_verdict_is_built_and_laid_out(app, before, after):
    follow_to(app.launch((800, 1280), tabletop=True).taps_on("practice"), before)
    positions = app.find("piecePositions")
    timer = positions.findChild(QObject, "rest")
    app.interface.link.send(app.view.go_on.intent.model_dump_json())
    # As on a busy machine, the wait ends before the next frame.
    for _ in range(3):
        QCoreApplication.sendPostedEvents()
    timer.setProperty("running", False)
    QMetaObject.invokeMethod(timer, "triggered")
    QCoreApplication.sendEvent(app.window, QEvent(QEvent.Type.UpdateRequest))
    assert lesson(app) == after
    assert ringed(app, "goOn")


@pytest.mark.parametrize("height", [497, pytest.param(512, marks=pytest.mark.exhaustive)])
def test_on_a_small_laptop_the_guide_leaves_the_first_tribute_in_sight(app, height):
    follow_to(app.launch((911, height), "fr").taps_on("practice"), "tribute")
    app.finish()
    pill = app.find("tribute.0")
    assert pill.mapToScene(QPointF(0, pill.height())).y() < app.centre("instruction").y() - 20
    assert misfits(app) == []


@pytest.mark.exhaustive
def test_show_me_alone_plays_the_whole_round(pupil):
    for expected in (*SCRIPT.split(), "done"):
        assert lesson(pupil) == expected
        if expected == "bid":
            pupil.tap("back")
        pupil.tap("guide.act")
    assert pupil.has("setup")


@pytest.mark.exhaustive
def test_the_guide_follows_a_newcomer_who_prefers_europe_and_the_gold_button(pupil):
    pupil.drag("pawn.0", "land.europe")
    pupil.taps_on("goOn", "goOn", "goOn")
    assert "To defend Europe" in pupil.text("guide.text")
    follow_to(pupil, "rivals")
    pupil.tap("goOn")
    assert pupil.state.announcements == {1: Continent.AFRICA, 2: Continent.AFRICA}
    follow_to(pupil, "done")


def test_a_holder_who_keeps_their_card_loses_and_may_try_again(pupil):
    follow_to(pupil, "defend")
    pupil.tap("goOn")
    assert "A holder has to discard to defend" in pupil.text("guide.text")
    assert pupil.state.holders == {Continent.AFRICA: 1}
    pupil.tap("guide.act")
    assert (lesson(pupil), pupil.state.holders) == ("defend", {Continent.AFRICA: 0})


def test_straying_and_undoing_lead_back_to_the_lesson(pupil):
    pupil.drag("pawn.2", "land.africa")
    pupil.tap("goOn")
    assert lesson(pupil) == "astray"
    pupil.tap("guide.act")
    assert lesson(pupil) == "claim"
    follow_to(pupil, "held")
    pupil.tap("undo")
    assert follow_to(pupil, "held")[-1] == "reveal"


def test_the_guide_does_not_tell_a_verdict_before_the_last_coin(pupil):
    follow_to(pupil, "reveal")
    pupil.theme.setProperty("pace", 1000)
    pupil.tap("goOn")
    assert (pupil.state.verdict.winner, lesson(pupil)) == (0, "reveal")
    pupil.tap("skip")
    assert lesson(pupil) == "held"


def test_leaving_returns_to_the_game_that_it_interrupted(app):
    app.start().tap("goOn")
    before = app.state
    app.menu("rules").taps_on("practice", "guide.act", "guide.leave")
    assert (app.state, app.has("guide")) == (before, False)


def test_after_practice_home_still_offers_the_real_game(app):
    app.start().tap("goOn")
    before = app.state
    app.menu("home").taps_on("practice", "guide.leave", "resume")
    assert app.state == before
