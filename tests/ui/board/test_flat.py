"""A tablet lying flat among the players."""

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint
from PySide6.QtGui import QTouchEvent
from PySide6.QtTest import QTest

from territoires_gui.rules.commands import Correct, Proceed
from tests.ui.board.lands import OCEAN, angle, announce, on_map, play, seated
from tests.ui.repeats import one_by_default


def flat(app, players=4, size=(1280, 800), **options):
    seated(app, players, size, flat=True, **options).hand = "touch"
    app.pass_time()
    return app


def is_button(item):
    return item.property("look") is not None


def fingers(app, still=(), **deeds):
    """One event, such as `press={1: "pawn.1", 2: point}`."""
    sequence = QTest.touchEvent(app.window, app.device, False)
    for finger in still:
        sequence.stationary(finger)
    for deed, points in deeds.items():
        for finger, target in points.items():
            getattr(sequence, deed)(finger, app.centre(target), app.window)
    sequence.commit()
    app.settle()


def test_mats_sit_clockwise_each_facing_its_own_edge(app):
    flat(app)
    assert [angle(app, f"mat.{seat}") for seat in range(4)] == [0, 90, 180, 270]
    near, left, far, right = (app.centre(f"mat.{seat}") for seat in range(4))
    assert near.y() > 750 and left.x() < 50 and far.y() < 50 and right.x() > 1230


@pytest.mark.parametrize(
    ("size", "sides"), one_by_default([(800, 1280), {90, 270}], [(1280, 800), {0, 180}])
)
def test_what_is_for_all_faces_both_long_sides(app, size, sides):
    flat(app, size=size)
    for name in ("clock", "instruction", "undo", "menu"):
        assert {angle(app, item) for item in app.all(name)} == sides
    assert {angle(app, "goOn"), angle(app, "far.goOn")} == sides


@pytest.mark.parametrize("seat", one_by_default(1, 0, 2, 3))
def test_tribute_and_threats_face_their_player_at_their_mat(app, seat):
    def at_mat(name):
        near = (app.centre(name) - app.centre(f"mat.{seat}")).manhattanLength() < 130
        return near and angle(app, name) == 90 * seat

    flat(app, holders={"africa": seat}).tap("goOn")
    assert at_mat(f"tribute.{seat}")
    announce(app, africa=[(seat + 1) % 4])
    assert at_mat(f"threat.{seat}") and at_mat(f"defend.{seat}")
    assert (app.text(f"tribute.{seat}"), angle(app, f"tribute.{seat}")) == ("+1", 90 * seat)
    assert app.taps_on(f"defend.{seat}").state.announcements[seat] == "africa"


def test_the_question_of_two_coins_faces_whoever_announces(app):
    play(flat(app), Correct(figures={2: {"coins": 0}}), Proceed())
    app.drag("pawn.2", "land.europe")
    assert angle(app, "yes") == 180


def test_a_mat_slides_along_its_edge_and_stays_there_without_a_step(app):
    steps = flat(app).history.steps
    app.drag("mat.0", QPoint(800, 770))
    app.launch((1280, 800))
    assert abs(app.centre("mat.0").x() - 800) < 15 and app.history.steps == steps


def test_a_mat_slid_past_a_neighbour_corrects_the_seating_and_says_so(app):
    flat(app).drag("mat.0", QPoint(380, 30))
    assert app.state.order == (0, 2, 3, 1) and angle(app, "mat.0") == 180
    assert len(app.all("notice")) == 2 and "eating" in app.text("notice") and not app.has("toast")
    app.tap("undo")
    turns = [angle(app, f"mat.{seat}") for seat in range(4)]
    assert app.state.order == (0, 1, 2, 3) and sorted(turns) in [
        turns[n:] + turns[:n] for n in range(4)
    ]


def test_stored_places_run_clockwise_from_the_bottom_right_a_quarter_a_side(app):
    app.launch(mat_places={3: (0.1, 0.375, 0.65)})
    flat(app, 3)
    centres = [app.centre(f"mat.{seat}") for seat in range(3)]
    assert centres == [QPoint(768, 761), QPoint(39, 400), QPoint(768, 39)]


def test_a_mat_dropped_on_a_full_side_takes_a_neighbours_place(app):
    flat(app, 8, (1024, 640))
    before = {app.centre(f"mat.{seat}").toTuple() for seat in range(8)}
    app.drag("mat.3", (app.centre("mat.1") + app.centre("mat.2")) / 2)
    assert app.state.order == (0, 1, 3, 2, 4, 5, 6, 7)
    assert {app.centre(f"mat.{seat}").toTuple() for seat in range(8)} == before


def test_both_sides_read_that_africa_is_unclaimed_on_its_parchment(app):
    flat(app).wait_for_images()
    picture, foot = app.screenshot(), app.centre("land.africa")
    words = [item for item in app.items() if item.property("text") == "Unclaimed"]
    near = [word for word in words if abs(app.centre(word).y() - foot.y()) < 120]
    assert sorted(angle(app, word) for word in near) == [0, 180]
    for word in near:
        box = word.mapRectToScene(word.boundingRect()).toRect()
        corners = box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()
        assert all(picture.pixelColor(corner).lightness() > 130 for corner in corners)


def test_a_dragged_pawn_does_not_take_its_mat_along(app):
    before = flat(app).centre("mat.1")
    app.drag("pawn.1", "land.europe")
    assert (app.centre("mat.1"), app.state.announcements) == (before, {1: "europe"})


def test_two_players_edit_their_own_figures_at_once(app):
    flat(app).taps_on("mat.1", "mat.3")
    app.pass_time()
    both = {1: app.centre("city.1.coins.more"), 2: app.centre("city.3.shields.more")}
    fingers(app, press=both)
    fingers(app, release=both)
    assert (app.state.cities[1].coins, app.state.cities[3].shields) == (4, 1)
    assert (angle(app, "panel.1"), angle(app, "panel.3")) == (90, 270)
    assert angle(app.taps_on("city.3.player"), "name") == 270


def test_a_pawn_a_seat_and_a_name_are_each_two_taps_from_the_mat(app):
    flat(app).taps_on("mat.1", "black", "crown", "seating.later", "city.1.player").type("Léo")
    app.key("Return")
    player = app.state.setup.players[1]
    assert (player.colour, player.emblem, player.name) == ("black", "crown", "Léo")
    assert app.state.order == (0, 2, 1, 3)


def test_each_swap_button_is_on_the_side_of_its_neighbour(app):
    flat(app).tap("mat.0")
    assert app.centre("mat.1").x() < app.centre("mat.3").x()
    assert app.centre("seating.later").x() < app.centre("seating.earlier").x()


@pytest.mark.parametrize("land", one_by_default("asia", "europe"))
def test_a_notice_leaves_the_buttons_of_an_auction_free(app, land):
    announce(flat(app, 8, (1024, 640)), **{land: range(7)})
    app.taps_on("goOn").menu("correct").taps_on("seating.later", "done")
    notices, buttons = (
        [item.mapRectToScene(item.boundingRect()) for item in items]
        for items in (app.all("notice"), [each for each in app.items() if is_button(each)])
    )
    assert len(notices) == 2
    # Each holds its own cross, and nothing else.
    assert [sum(notice.intersects(button) for button in buttons) for notice in notices] == [1, 1]


def test_typing_twelve_coins_on_a_mat_does_not_pass_through_one(app):
    announce(flat(app), europe=[0])
    app.taps_on("mat.0", "city.0.coins.value").type("12")
    app.key("Return")
    assert (app.state.cities[0].coins, app.state.announcements) == (12, {0: "europe"})


def test_both_gold_buttons_together_play_one_turn(app):
    both = {1: flat(app).centre("goOn"), 2: app.centre("far.goOn")}
    fingers(app, press=both)
    fingers(app, release=both)
    assert app.state.turn == 2


def test_two_drags_at_once_outlast_a_palm_and_a_cancelled_touch_names_nothing(app):
    palm, africa = on_map(flat(app, 8), OCEAN), on_map(app, "africa")
    europe = on_map(app, "europe")
    fingers(app, press={0: palm})
    fingers(app, press={1: "pawn.1", 2: "pawn.5"}, still=[0])
    for by in (QPoint(30, 0), QPoint()):
        fingers(app, move={1: africa + by, 2: europe + by}, still=[0])
    assert app.get("pawn.1", "dragged") and app.get("pawn.5", "dragged")
    fingers(app, release={1: africa}, still=[0, 2])
    fingers(app, release={2: europe}, still=[0])
    fingers(app, press={3: "pawn.7"}, still=[0])
    for by in (QPoint(30, 0), QPoint()):
        fingers(app, move={3: africa + by}, still=[0])
    QCoreApplication.sendEvent(app.window, QTouchEvent(QEvent.Type.TouchCancel, app.device))
    fingers(app, release={0: palm, 3: africa})
    assert app.state.announcements == {1: "africa", 5: "europe"}
    assert not app.get("pawn.7", "held")


def test_a_hand_resting_on_the_land_takes_no_pawn_there_as_it_lifts(app):
    flat(app).rest_palm(on_map(app, "europe"))
    app.tap("pawn.0")
    app.lift_palm()
    app.tap(on_map(app, "africa"))
    app.tap(on_map(app, "africa"))
    assert app.state.announcements == {0: "africa"} and app.sheets() == []
