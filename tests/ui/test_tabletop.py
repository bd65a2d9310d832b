"""A tablet lying flat among the players."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QTouchEvent
from PySide6.QtWidgets import QApplication

from territoires_gui.model.state import Phase


def flat(table, players=4, **options):
    table.start(players, (1280, 800), **options)
    for key in ("menu", "tabletop", "close"):
        table.finger_tap(key)
    return table


def touch(table, *keys, still=()):
    for key in keys:
        table.finger_tap(key, still)


def test_mats_sit_clockwise_each_facing_its_own_edge(table):
    flat(table)
    mats = [table.find(f"mat.{seat}") for seat in range(4)]
    assert [mat.rotation() for mat in mats] == [0, 90, 180, 270]
    assert [mat.box.center().toTuple() for mat in mats] == [
        (640, 762),
        (38, 400),
        (640, 38),
        (1242, 400),
    ]
    assert all(table.find(f"pawn.{seat}").rotation() == 90 * seat for seat in range(4))


def test_a_mat_slides_to_another_edge_clear_of_the_others_and_stays_there(table):
    flat(table).drag("mat.0", QPoint(660, 30))
    table.launch((1280, 800))
    moved, there = (table.view.rect_of(table.find(f"mat.{seat}")) for seat in (0, 2))
    assert table.find("mat.0").rotation() == 180 and not moved.intersects(there)


def test_two_players_edit_their_own_figures_at_once(table):
    touch(
        flat(table), "mat.1", "mat.3", "city.1.12", "city.3.shields", "city.3.more", "city.1.less"
    )
    assert table.find("city.3.done").rotation() == 270
    assert (table.state.cities[1].coins, table.state.cities[3].shields) == (11, 1)


def test_real_coins_are_offered_first(table):
    flat(table).contest(0, 1)
    assert table.find("fists").isChecked() and table.point("fists").x() < table.point("private").x()


@pytest.mark.parametrize("purse", [9, 60])
def test_the_pad_is_small_near_its_player_and_shuffled_each_time(table, purse):
    flat(table).contest(1, 2, coins=purse).tap("private", "confirm")
    orders = set()
    for _ in range(5):
        table.tap("uncover")
        keys = [each for each in table.view.controls() if each.secret]
        places = [table.view.rect_of(key) for key in keys]
        assert all(place.right() < 380 and place.width() >= 48 for place in places)
        orders.add(tuple(place.topLeft().toTuple() for place in places))
        table.tap("back")
    assert len(orders) > 1


def test_the_verdict_reads_from_both_sides_and_both_buttons_together_go_on_once(table):
    flat(table).announce(0, "europe")
    table.announce(1, "africa")
    table.tap("gold")
    near, far = table.find("headline"), table.find("far.headline")
    assert (near.look, far.rotation()) == (far.look, 180)
    table.wait()
    spots = {1: table.point("go_on"), 2: table.point("far.go_on")}
    table.touch(press=spots)
    table.touch(release=spots)
    assert table.says("Marc dominates Africa")


def test_a_whole_game_by_touch_with_two_drags_at_once_a_palm_and_a_cancelled_touch(table):
    flat(table, 8, cities=True)
    palm, africa = table.on_map(-15, 45), table.on_map(28, 26)
    table.touch(press={0: palm})
    table.touch(press={1: "pawn.1", 2: "pawn.5"}, still=[0])
    table.touch(move={1: africa, 2: africa + QPoint(-20, 10)}, still=[0])
    table.touch(release={1: africa}, still=[0, 2])
    table.touch(release={2: africa + QPoint(-20, 10)}, still=[0])
    table.touch(press={3: "pawn.7"}, still=[0])
    table.touch(move={3: africa}, still=[0])
    QApplication.sendEvent(
        table.view.viewport(), QTouchEvent(QEvent.Type.TouchCancel, table.screen)
    )
    table.touch(release={0: palm, 3: africa})
    assert table.state.announcements == {1: "africa", 5: "africa"}

    touch(table, "gold", "private", "confirm")
    touch(table, "uncover", "coin.2", "seal", "uncover", "coin.3", "seal", "reveal", "far.go_on")
    while table.state.phase is not Phase.SCORING:
        touch(table, *(["pad.2", "confirm"] if table.page else ["gold"]))
    touch(table, "skip")
    assert table.state.phase is Phase.FINISHED
    assert (table.state.cities[5].points, table.state.cities[0].victory, table.taps) == (17, 18, 0)


def test_typing_twelve_coins_on_a_mat_does_not_pass_through_one(table):
    flat(table).announce(0, "europe")
    table.tap("mat.0")
    table.press("12", Qt.Key.Key_Escape)
    assert (table.state.cities[0].coins, table.state.announcements) == (12, {0: "europe"})
