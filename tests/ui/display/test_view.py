import os
from hashlib import sha256
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor

from territoires_gui.rules import new_game
from territoires_gui.rules.commands import Announce, Fight, JumpTo, Proceed
from territoires_gui.ui.display.broadcast import Invitation
from territoires_gui.ui.display.view import Display
from territoires_gui.ui.looks import Look, draw_fill
from tests.ui.display import scenarios
from tests.ui.display.scenarios import alike
from tests.ui.table import NAMES

MAGENTA = QColor("magenta")
INVITATION = Invitation(Look(draw_fill, MAGENTA), "192.0.2.7:8765", prominent=False)
SIZES = [(1920, 1080), (1024, 768), (1024, 640), (2560, 1080), (800, 1280)]


@pytest.fixture
def watch(table, qtbot):
    """A display that is never shown, as the phones' server keeps one."""

    def make(size=(1280, 720)):
        display = Display(table.window.broadcast)
        qtbot.addWidget(display)
        display.resize(*size)
        return display

    return make


def names(display):
    display.grab()
    return [control.name for control in display.view.controls()]


def boxes(display, *prefixes):
    display.grab()
    return {
        key: layer.outline(control).boundingRect()
        for layer in display.view.layers
        for key, control in layer.controls.items()
        if key.startswith(prefixes)
    }


def duel(table):
    table.announce(0, "europe")
    table.announce(1, "europe")
    table.tap("gold", "confirm")


def end_the_age(table):
    table.referee.play(JumpTo(turn=table.state.setup.turns))
    table.tap("gold")


def test_it_is_pixel_identical_for_two_different_sealed_bids(tmp_path):
    def film(*bids):
        folder = tmp_path / "".join(bids)
        scenarios.run(scenarios.filming, folder, os.environ, *bids)
        return {path.stem: sha256(path.read_bytes()).digest() for path in folder.glob("*.bmp")}

    one, other = film("2", "3"), film("3", "2")
    assert one.pop("verdict") != other.pop("verdict")
    assert one == other
    assert len({one["peeked0"], one["sealed0"], one["sealed1"]}) == 3


def test_it_follows_an_auction_and_offers_no_control(table, watch):
    table.start(3)
    display = watch()
    table.announce(2, "africa")
    assert "Inès announces Africa" in names(display)
    duel(table)
    assert "Waiting for Chloé and Marc" in names(display)
    table.bid(3)
    sealed = [name for name in names(display) if name.endswith("Bid sealed")]
    assert [name.split(",")[0] for name in sealed] == ["Chloé"]
    table.bid(2)
    assert "All bids are sealed." in names(display)
    table.tap("reveal")
    assert "Chloé dominates Europe" in names(display)
    assert not any(each.is_button for each in display.view.controls())
    table.tap("go_on", "go_on")
    assert {"Europe: Chloé", "Chloé takes 1 coin", "Turn 2, 6 cards in hand"} <= {*names(display)}


def test_conflicts_are_live_and_their_tokens_stay_for_one_turn(table, watch):
    table.start(3)
    display = watch()
    end_the_age(table)
    table.tap("pad.2")
    assert "Chloé: Shields 2, 2 Victory points" in names(display)
    table.tap("confirm")
    shown = names(display)
    assert {"Chloé: 2 Victory points", "Marc: 1 Defeat", "Age II"} <= {*shown}
    assert "Conflicts of Age I: take the tokens shown below" in shown
    assert not display.view.panel.controls
    table.tap("gold")
    assert "Marc: 1 Defeat" not in names(display)


def test_shields_corrected_behind_a_closed_conflicts_sheet_are_shown(table, watch):
    table.start(3)
    display = watch()
    end_the_age(table)
    table.correct(1, shields=4)
    assert any(name.startswith("Marc: Shields 4") for name in names(display))


def test_it_goes_from_the_title_to_games_of_any_size_and_back(table, watch):
    table.launch()
    display = watch()
    assert names(display) == ["Territoires"]
    title = display.grab().toImage()
    for players in (7, 2):
        table.window.start(new_game(NAMES[:players]).setup)
        assert len(boxes(display, "mat.")) == players
    table.window.go_home()
    assert alike(display.grab().toImage(), title)


@pytest.mark.parametrize("playing", [False, True])
def test_never_shown_it_draws_at_each_size_what_a_shown_one_does(table, watch, playing):
    table.start(5) if playing else table.launch()
    unseen = watch()
    for size in ((1280, 720), (800, 1280), (960, 540)):
        unseen.resize(*size)
        seen = watch(size)
        seen.show()
        table.settle()
        assert unseen.grab().size() == QSize(*size)
        assert alike(unseen.grab().toImage(), seen.grab().toImage())


@pytest.mark.parametrize("size", SIZES)
def test_a_crowded_board_and_the_small_code_overlap_nowhere(table, watch, size):
    table.start([f"Marie-Antoinette XV{seat}" for seat in range(8)], cities=True)
    table.window.broadcast.invite(INVITATION)
    display, play = watch(size), table.referee.play

    def check(*prefixes):
        found = boxes(display, "code", "address", "clock", *prefixes)
        whole = QRectF(display.view.sceneRect())
        assert len(found) > 3
        assert all(whole.contains(box) for box in found.values())
        assert [(a, b) for a, b in combinations(found, 2) if found[a].intersects(found[b])] == []

    play(Announce(seat=1, continent="asia"), Proceed())
    check("paper", "plaque.")
    play(Proceed())
    play(*(Announce(seat=seat, continent="asia") for seat in range(8)))
    check("plaque.", "tribute.", "threat.", "tag.", "mat.", "prompt")
    play(Proceed())
    check("card")
    table.referee.open_bidding()
    for seat in range(8):
        table.referee.seal(seat, 2, table.referee.auction_id)
    table.referee.reveal()
    check("paper")
    play(Proceed())
    end_the_age(table)
    check("paper")
    play(Fight())
    check("plaque.", "tribute.")


@pytest.mark.parametrize("playing", [False, True])
def test_the_code_is_large_while_people_join_then_small_then_gone(table, watch, playing):
    table.start(3) if playing else table.launch()
    display = watch()
    plain = display.grab().toImage()
    sides = []
    for prominent in (True, False):
        table.window.broadcast.invite(INVITATION._replace(prominent=prominent))
        code = display.view.mapFromScene(boxes(display, "code")["code"]).boundingRect()
        assert display.grab().toImage().pixelColor(code.center()) == MAGENTA
        assert INVITATION.address in names(display)
        sides.append(code.width())
    assert sides[0] > 400 > 150 > sides[1] > 110
    table.window.broadcast.invite(None)
    assert alike(display.grab().toImage(), plain)


def test_no_advice_line_is_left_for_a_panel_to_cut_through(table, watch):
    table.start(3)
    display = watch()
    assert boxes(display, "prompt")
    duel(table)
    assert not boxes(display, "prompt")
    assert any("Waiting for" in name for name in names(display))
