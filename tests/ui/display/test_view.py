"""What the display shows."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtTest import QTest

from territoires_gui.rules.commands import Correct, Fight, JumpToConflicts, Proceed, Settle
from tests.ui.board.lands import announce, play, seated
from tests.ui.display.watching import display_window, picture, watch
from tests.ui.repeats import one_by_default


def duel(app):
    announce(seated(app, 3), europe=[0, 1])
    app.tap("goOn")
    return watch(app)


def test_it_is_pixel_identical_for_two_different_sealed_bids(app):
    def film(*bids):
        display, frames = duel(app), []
        for seat, coins in enumerate(bids):
            assert app.get("privatePad", "seat") == seat
            app.tap(f"coin.{coins}")
            frames.append(picture(display))
            if app.has("seal"):
                app.tap("seal")
            frames.append(picture(display))
        app.tap("goOn")
        return frames, picture(display)

    (one, verdict), (other, other_verdict) = film(2, 3), film(3, 2)
    assert one == other and one[1] != one[3] and verdict != other_verdict


def test_it_plays_nothing_and_offers_no_control(app):
    display, before = watch(seated(app, 3)), app.history
    for name in ("pawn.0", "land.europe", "mat.1", "clock"):
        display.tap(display.centre(name))
    for key in ("Tab", "Return", "1", "1"):
        display.key(key)
    assert app.history is before and app.sheets() == []
    assert not {"goOn", "undo", "menu", "speaker"} & {*display.names()}


def test_it_plays_the_same_reveal_and_then_the_tribute(app):
    display = duel(app)
    display.wait_until(lambda: display.has("who.0"))
    app.theme.setProperty("pace", 1000)
    play(app, Settle(bids={0: 3, 1: 2}))
    assert display.get("wash.europe", "colour") == "" and "Chloé" not in display.text("headline")
    app.tap("undo")
    app.motion(False)
    play(app, Settle(bids={0: 3, 1: 2}))
    assert "Chloé" in display.text("headline") and display.get("wash.europe", "colour") == "red"
    play(app, Proceed())
    assert display.text("tribute.0") == "Chloé takes 1 coin"


def test_conflicts_are_live_and_their_tokens_stay_for_one_turn(app):
    display = watch(seated(app, 3))
    play(app, JumpToConflicts(), Correct(figures={0: {"shields": 14}}))
    display.wait_until(lambda: "14" in display.texts())
    play(app, Fight())
    assert display.text("spoils.0") == "+2" and "Age II" in display.texts("clock")
    play(app, Proceed())
    assert not display.has("spoils.0")


def test_it_goes_from_the_title_to_games_of_any_size_and_back(app):
    display = watch(app.launch())
    assert "Territoires" in display.texts()
    for players in (7, 2):
        app.start(players).settle()
        assert sum(name.startswith("mat.") for name in display.names()) == players
    app.menu("home")
    assert "Territoires" in display.texts() and not display.has("mat.0")


def test_it_is_upright_and_larger_beside_a_flat_table(app):
    def height(ui):
        label = ui.find("name.0")
        return label.mapRectToScene(QRectF(0, 0, 1, label.property("size"))).height()

    display = watch(seated(app, 4, flat=True), (1280, 720))
    assert len({display.centre(f"mat.{seat}").y() for seat in range(4)}) == 1
    assert height(display) > 1.1 * height(app)


@pytest.mark.parametrize("size", one_by_default((910, 480), (1920, 1080), (1024, 768)))
def test_the_small_code_covers_nothing(app, size):
    display = watch(seated(app, 8, holders={"europe": 0, "africa": 1, "asia": 5}), size)
    app.phone_service.serve("127.0.0.1", 0)
    play(app, Proceed())

    def box(name):
        item = display.find(name)
        return item.mapRectToScene(QRectF(0, 0, item.width(), item.height()))

    code = box("invitation.corner")
    assert not [n for n in ("clock", "title.asia", "pawn.5") if box(n).intersects(code)]


def test_the_key_that_opens_it_closes_it_though_it_has_taken_the_focus(app):
    display = watch(seated(app))
    display.window.requestActivate()
    app.wait_until(display.window.isActive)
    QTest.keySequence(display.window, "Ctrl+D")
    app.wait_until(lambda: display_window() is None, seconds=2)


def test_with_one_screen_it_is_a_window_that_the_menu_follows(app):
    display = watch(seated(app)).window
    assert display.title() == "Table display – Territoires"
    assert display.width() < display.screen().geometry().width()
    display.close()
    app.wait_until(lambda: not app.interface.display.property("shown"))
    app.menu("display")
    assert display_window()
    app.window.close()
    app.settle()
    assert display_window() is None
