import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from territoires_gui.rules.commands import Correct

PLACES = {"europe": (-4, 40), "africa": (28, 26), "asia": (33, 39)}


def holding(table, **options):
    """Chloé holds Africa."""
    table.start(5, **options).referee.play(Correct(holders={"africa": 0}))
    return table


@pytest.mark.parametrize("continent", PLACES)
def test_a_pawn_is_dropped_anywhere_on_the_land(table, continent):
    table.start(5).drag("pawn.2", table.on_map(*PLACES[continent]))
    assert table.state.announcements == {2: continent}


def test_tapping_a_pawn_lights_the_legal_continents_and_tapping_one_announces(table):
    table.start(4)
    spots = {continent: table.on_map(*place) for continent, place in PLACES.items()}
    before = table.pixels()
    table.tap("pawn.1")
    after = table.pixels()
    changed = {land for land, spot in spots.items() if before.pixel(spot) != after.pixel(spot)}
    assert changed == {"europe", "africa"}
    table.tap(spots["africa"])
    assert (table.state.announcements, table.view.lit) == ({1: "africa"}, set())


@pytest.mark.parametrize(
    ("place", "why"), [((-15, 45), "Drop the pawn on a continent"), ((33, 39), "from 5 players")]
)
def test_a_refused_drop_slides_back_and_says_why(table, qtbot, place, why):
    pawn = table.start(4).find("pawn.0")
    home = pawn.pos()
    table.drag("pawn.0", table.on_map(*place))
    assert table.state.announcements == {} and why in table.find("warning").name
    qtbot.waitUntil(lambda: pawn.pos() == home)


def test_a_holders_pawn_stays_while_a_marker_tries_elsewhere(table):
    home = holding(table).point("pawn.0")
    table.announce(0, "europe")
    assert table.point("pawn.0") == home
    assert table.find("marker.0").name == "Chloé announces Europe"


def test_a_holder_can_name_their_own_continent_by_dragging_their_pawn(table):
    holding(table).announce(0, "africa")
    assert table.state.announcements == {0: "africa"}


def test_a_shaky_tap_on_a_holders_pawn_announces_nothing(table):
    holding(table).drag("pawn.0", table.point("pawn.0") + QPoint(14, 0))
    assert table.state.announcements == {}


def test_one_announcement_is_struck_out_alone(table):
    table.start()
    for seat in range(3):
        table.announce(seat, "europe")
    table.tap("pawn.1", "choice.0")
    assert table.state.announcements == {0: "europe", 2: "europe"}


@pytest.mark.parametrize(
    ("defends", "elsewhere", "told", "can_answer"),
    [
        (False, None, "or you lose Africa", True),
        (False, "asia", "you cannot defend", False),
        (True, None, "you defend with a bid of 0", True),
        (True, "asia", "still defend here", False),
        (True, "europe", "unless you win Europe first", False),
    ],
)
def test_a_threatened_holder_is_told_what_the_rules_will_do(
    table, defends, elsewhere, told, can_answer
):
    holding(table, holder_defends=defends).announce(1, "africa")
    if elsewhere:
        table.announce(0, elsewhere)
    assert told in table.find("threat.africa").name
    assert table.offers("defend.africa") == can_answer
    if can_answer:
        table.tap("defend.africa")
        assert table.state.announcements[0] == "africa"


def test_a_stale_purse_is_asked_for_and_the_answer_is_one_step(table):
    table.start().correct(0, coins=1)
    before = table.state
    table.announce(0, "europe")
    assert table.says("Chloé, how many coins")
    table.tap("pad.5", "confirm")
    assert (table.state.announcements, table.state.cities[0].coins) == ({0: "europe"}, 5)
    table.tap("undo")
    assert table.state == before


def test_a_purse_that_really_is_short_is_refused_in_words(table):
    table.start().correct(0, coins=0)
    table.announce(0, "europe")
    table.tap("pad.1", "confirm")
    assert (table.state.announcements, table.state.cities[0].coins) == ({}, 1)
    assert table.says("Chloé needs 2 coins")


def test_nobody_announces_in_the_leaders_phase(table):
    table.start(leaders=True).announce(0, "europe")
    assert table.state.announcements == {} and table.says("during the Leaders phase")


def test_a_gliding_pawn_does_not_hold_up_the_next_tap(table):
    table.start().tap("pawn.0", "plaque.europe")
    pawn = table.find("pawn.0")
    table.wait()
    QTest.mouseClick(table.window.windowHandle(), table.LEFT, pos=table.point("pawn.0"))
    assert pawn.box.center() != table.view.plan.mats[0].box.center()
    assert table.says("can be struck out")


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_puts_a_pawn_in_place_at_once(table, reduced):
    table.start().window.change_settings(reduced_motion=reduced)
    table.view.announcing.select(0)
    table.view.announcing.aim("europe")
    pawn = table.find("pawn.0")
    assert (pawn.pos() == pawn.box.center()) == reduced
