"""Colours, and what moves when."""

import pytest
from PySide6.QtCore import SIGNAL, QObject
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from territoires_gui.model.setup import Colour
from territoires_gui.rules.commands import Correct, Fight, JumpToConflicts, Proceed, Settle
from tests.ui.board.lands import announce, colour_at, play, seated

SAHARA, IRAN = (7, 29.5), (66, 36)


def apart(first, second):
    return sum(abs(a - b) for a, b in zip(first.getRgb(), second.getRgb(), strict=True))


def duel(app):
    """Marc is about to take Africa from Chloé."""
    announce(seated(app, holders={"africa": 0}), africa=[0, 1])
    play(app, Correct(figures={1: {"shields": 9}}), Proceed())
    app.wait_until(lambda: app.has("bid.0"))
    app.wait_for_images()
    app.motion()
    return app


@pytest.mark.exhaustive
def test_a_held_continent_alone_takes_its_holders_colour(app):
    seated(app, 8)
    parchment, asia, seen = colour_at(app, SAHARA), colour_at(app, IRAN), []
    assert apart(parchment, QColor("#f2e3bd")) < 40
    for seat in range(len(Colour)):
        play(app, Correct(holders={"africa": seat}))
        colour = colour_at(app, SAHARA)
        assert all(apart(colour, other) > 30 for other in (parchment, *seen))
        assert colour_at(app, IRAN) == asia
        seen.append(colour)
    play(app, Correct(holders={"africa": None}))
    assert colour_at(app, SAHARA) == parchment


def test_a_continent_out_of_play_goes_dark_alone(app):
    seated(app, 4)
    assert colour_at(app, IRAN).lightness() < 100 < colour_at(app, SAHARA).lightness()


def test_the_board_tells_no_winner_before_the_last_coin_and_then_plays_the_conquest(app):
    throne = duel(app).get("pawn.0", "spot.key")
    app.theme.setProperty("pace", 1000)
    play(app, Settle(bids={0: 2, 1: 3}))
    QTest.qWait(50)
    assert app.state.holders == {"africa": 1} and "Marc" not in app.text("undo")
    assert (app.get("wash.africa", "colour"), app.get("pawn.0", "spot.key")) == ("red", throne)
    app.tap("undo")
    play(app, Settle(bids={0: 2, 1: 3}))
    app.hurry(until=lambda: app.get("wash.africa", "colour") == "blue")
    assert app.get("pawn.1", "[spot.key, travelling]") == [throne, True]
    assert app.get("pawn.0", "[spot.key, travelling]") == ["mat", True]
    app.wait_until(lambda: app.has("colourSpread"))
    app.hurry(until=lambda: not app.animations())
    assert not app.has("colourSpread") and not app.has("pawn.0")


def test_a_tap_ends_the_boards_part_of_the_reveal_too(app):
    duel(app).theme.setProperty("pace", 1000)
    play(app, Settle(bids={0: 2, 1: 3}))
    app.tap("skip")
    app.wait_for_images()
    assert app.get("wash.africa", "colour") == "blue" and not app.has("colourSpread")
    assert not app.get("pawn.1", "travelling")


def test_tribute_flies_to_its_holders_mat(app):
    seated(app, holders={"africa": 3}).theme.setProperty("pace", 1000)
    app.tap("goOn")
    assert app.text("tribute.3") == "Théo takes 1 coin and 1 point"
    for flight in app.each_animation():
        if flight.parent().objectName().startswith("flying"):
            flight.parent().setProperty("flown", 0.9999)
    for token in ("flyingCoin", "flyingPoint"):
        assert (app.centre(token) - app.centre("mat.3")).manhattanLength() < 4
    app.hurry(until=lambda: not app.has("flyingCoin"))


def test_a_new_age_is_announced_once_its_battle_is_over(app):
    play(seated(app), JumpToConflicts())
    app.theme.setProperty("pace", 1000)
    play(app, Fight())
    assert not app.has("ageBanner")
    app.hurry(until=lambda: not app.has("conflicts"))
    assert app.text("ageBanner") == "Age II"


@pytest.mark.parametrize("how", ["undo", "reduced motion"])
def test_undo_and_reduced_motion_show_the_end_at_once(app, how):
    announce(seated(app, holders={"europe": 0}), africa=[1])
    app.taps_on("goOn", "goOn").theme.setProperty("pace", 1000)
    if how == "undo":
        app.taps_on("undo", "undo", "redo", "redo")
    else:
        app.settings.change(reduced_motion=True)
        app.taps_on("goOn", "pawn.2", "land.asia")
    QTest.qWait(50)
    app.wait_for_images()
    moving = [app.get(f"pawn.{seat}", "travelling") for seat in range(3)]
    assert not any(moving) and not app.has("colourSpread") and not app.has("flyingCoin")


def test_motion_turned_off_as_a_colour_begins_to_spread_still_shows_the_colour(app):
    announce(seated(app), africa=[1])
    app.motion()
    parchment = colour_at(app, SAHARA)

    def turn_off():
        app.motion(False)

    QObject.connect(app.find("mapPicture"), SIGNAL("spreadingChanged()"), turn_off)
    play(app, Proceed())
    app.wait_until(lambda: app.theme.property("pace") == 0)
    app.wait_until(lambda: not app.has("colourSpread"))
    assert apart(colour_at(app, SAHARA), parchment) > 30


@pytest.mark.exhaustive
def test_an_idle_board_draws_nothing(app):
    seated(app, holders={"africa": 0}).motion()
    app.taps_on("goOn", "pawn.1", "land.africa", "pawn.2").finish()
    app.wait_for_images()
    app.settle()
    frames = []
    QObject.connect(app.window, SIGNAL("frameSwapped()"), lambda: frames.append(1))
    QTest.qWait(300)
    assert frames == []
    app.key("Escape")
    assert frames
