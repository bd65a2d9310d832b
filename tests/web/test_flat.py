"""A tablet that lies flat among the players."""

import pytest

from territoires_gui.rules.commands import Announce, Correct, Proceed
from tests.web.browser import TABLET
from tests.web.party import bids

pytestmark = pytest.mark.system

# Which way the foot of an element points on the screen, in quarter turns from the bottom.
_FACING = """(element) => {
    let turned = new DOMMatrix();
    for (let each = element; each; each = each.parentElement)
        turned = new DOMMatrix(getComputedStyle(each).transform).multiply(turned);
    return (Math.round(Math.atan2(turned.b, turned.a) / (Math.PI / 2)) + 4) % 4;
}"""


def facing(tablet, name):
    tablet.shows(name)
    return [each.evaluate(_FACING) for each in tablet.find(name).all()]


@pytest.fixture
def tablet(party, rig):
    rig.start(4)
    made = party.tablet()
    made.tap("menu", "tabletop", "close")
    return made


def test_what_is_meant_for_a_player_faces_them_and_the_computer_stays_upright(tablet, rig):
    assert [facing(tablet, f"mat.{seat}") for seat in range(4)] == [[0], [1], [2], [3]]
    assert sorted(facing(tablet, "goOn")) == sorted(facing(tablet, "undo")) == [0, 2]
    rig.referee.play(Correct(holders={"africa": 1}, figures={1: {"coins": 9}}), Proceed())
    assert facing(tablet, "due.1") == [1]
    tablet.drag("pawn.3", "land.africa")
    assert facing(tablet, "defend.1") == [1]
    tablet.tap("defend.1", "mat.2", "shields.2")
    assert facing(tablet, "sheet.pad") == [2]
    underlined = "(it) => getComputedStyle(it).textDecorationLine === 'underline'"
    assert [key for key in "5689" if tablet.find(f"pad.{key}").evaluate(underlined)] == ["6", "9"]
    tablet.tap("close", "close", "goOn")
    for seat, coins in ((1, 6), (3, 2)):
        tablet.wait(lambda seat=seat: tablet.has(f"shields.{seat}.0"), "pad")
        assert facing(tablet, "seal") == [seat]
        tablet.tap(f"coin.{coins}", "seal")
    assert sorted(facing(tablet, "verdict")) == [0, 2]
    assert bids(rig) == {1: 6, 3: 2} and not rig.settings.current.tabletop


def test_real_coins_and_shields_are_entered_at_each_players_edge(tablet, rig):
    rig.settings.change(real_coins=True)
    rig.referee.play(*(Announce(seat=seat, continent="europe") for seat in (2, 3)), Proceed())
    assert (facing(tablet, "fist.2.3"), facing(tablet, "fist.3.2")) == ([2], [3])
    tablet.tap("fist.2.3", "fist.3.2")
    tablet.shows("verdict")
    assert bids(rig) == {2: 3, 3: 2}
    tablet.tap("toConflicts", "shields.1.plus")
    assert facing(tablet, "shields.1.plus") == [1]
    rig.wait(lambda: rig.state.cities[1].shields == 1)


def test_a_mat_slides_round_the_edge_and_passing_a_neighbour_corrects_the_seating(tablet, rig):
    def slide(seat, to):
        tablet.touch("Start", 0, tablet.aim(f"mat.{seat}"))
        tablet.touch("Move", 0, to)
        tablet.touch("End", 0)
        tablet.answered()

    width, height = TABLET
    slide(1, (width / 2, height / 2))
    assert rig.settings.current.mat_places == {}
    slide(1, (60, 10))
    assert (facing(tablet, "mat.1"), rig.state.order) == ([2], (0, 1, 2, 3))
    slide(1, (width - 60, 10))
    assert rig.state.order == (0, 2, 1, 3)
    tablet.page.reload()
    assert facing(tablet, "mat.1") == [2] and tablet.middle("mat.1")[0] > tablet.middle("mat.2")[0]
