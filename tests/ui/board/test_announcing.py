import pytest
from PySide6.QtCore import QPoint

from territoires_gui.rules.commands import Correct, Proceed
from tests.ui.board.lands import INLAND, OCEAN, announce, on_map, play, seated
from tests.ui.driver import HANDS
from tests.ui.repeats import one_by_default


@pytest.mark.parametrize("hand", one_by_default(*HANDS))
def test_a_pawn_is_dragged_or_tapped_anywhere_onto_the_land(app, hand):
    seated(app).hand = hand
    for seat, continent in enumerate(INLAND):
        app.drag(f"pawn.{seat}", on_map(app, continent))
    app.taps_on("pawn.3", on_map(app, "asia"), "pawn.4", "land.europe")
    assert app.state.announcements == {0: "europe", 1: "africa", 2: "asia", 3: "asia", 4: "europe"}
    assert app.sheets() == []


def test_a_pawn_in_hand_lights_the_continents_in_play_until_it_is_put_down(app):
    seated(app, 4)

    def titles():
        app.wait_for_images()
        picture, items = app.screenshot(), {land: app.find(f"title.{land}") for land in INLAND}
        boxes = {land: item.mapRectToScene(item.boundingRect()) for land, item in items.items()}
        return {land: picture.copy(box.toRect()) for land, box in boxes.items()}

    before = titles()

    def lit():
        found = {land for land, title in titles().items() if title != before[land]}
        assert found == {land for land in INLAND if app.has(f"lit.{land}")}
        return found

    app.tap("pawn.1")
    assert lit() == {"europe", "africa"}
    app.key("Escape")
    assert lit() == set()
    app.press("pawn.1")
    assert lit() == {"europe", "africa"}
    app.move(on_map(app, "africa"))
    app.release(on_map(app, "africa"))
    assert (app.state.announcements, lit()) == ({1: "africa"}, set())


@pytest.mark.parametrize(
    ("place", "why"), [(OCEAN, "Drop the pawn on a continent"), ("asia", "from 5 players")]
)
def test_a_refused_drop_goes_home_and_says_why(app, place, why):
    home = seated(app, 4).centre("pawn.0")
    app.drag("pawn.0", on_map(app, place))
    assert app.state.announcements == {} and why in app.text("toast")
    assert app.centre("pawn.0") == home


def test_a_pawn_put_back_among_the_mats_names_nothing_though_land_lies_under_them(app):
    seated(app).drag("pawn.0", "mat.1")
    assert app.state.announcements == {} and not app.has("toast")


def test_a_holders_pawn_stays_while_a_marker_tries_elsewhere(app):
    home = seated(app, holders={"africa": 0}).centre("pawn.0")
    app.drag("pawn.0", "land.europe")
    assert app.centre("pawn.0") == home
    assert app.get("marker.0", "label") == "Chloé, announced: Europe"


@pytest.mark.parametrize("piece", one_by_default("marker.0", "pawn.0"))
def test_a_holder_can_name_their_own_continent(app, piece):
    seated(app, holders={"africa": 0}).drag(piece, on_map(app, "africa"))
    assert app.state.announcements == {0: "africa"}


def test_a_tap_on_the_holder_challenges_them(app):
    seated(app, holders={"africa": 0}).taps_on("pawn.1", "pawn.0")
    assert app.state.announcements == {1: "africa"}


def test_a_shaky_tap_on_a_holders_pawn_only_picks_it_up(app):
    seated(app, holders={"africa": 0}).drag("pawn.0", app.centre("pawn.0") + QPoint(16, 0))
    assert app.state.announcements == {} and app.get("pawn.0", "picked")


@pytest.mark.parametrize("taps", [("pawn.1", "yes"), ("land.europe", "correctHolder", "strike.1")])
def test_one_announcement_is_struck_out_alone(app, taps):
    announce(seated(app), europe=[0, 1, 2])
    app.taps_on(*taps)
    assert app.state.announcements == {0: "europe", 2: "europe"}


@pytest.mark.parametrize(
    ("defends", "elsewhere", "told", "can_answer"),
    one_by_default(
        [False, None, "or you lose Africa", True],
        [False, "asia", "you cannot defend", False],
        [True, None, "you defend with a bid of 0", True],
        [True, "asia", "still defend here", False],
        [True, "europe", "unless you win Europe first", False],
    ),
)
def test_a_threatened_holder_is_told_what_the_rules_will_do(
    app, defends, elsewhere, told, can_answer
):
    announce(seated(app, holders={"africa": 0}, holder_defends=defends), africa=[1])
    if elsewhere:
        app.drag("pawn.0", f"land.{elsewhere}")
    assert told in app.text("threat.0")
    assert app.has("defend.0") == can_answer
    if can_answer:
        app.tap("defend.0")
        assert app.state.announcements[0] == "africa" and not app.has("threat.0")


def test_a_purse_counted_short_this_turn_is_refused_with_the_reason(app):
    play(seated(app), Correct(figures={0: {"coins": 1}}))
    app.drag("pawn.0", "land.europe")
    assert app.says("Chloé needs 2 coins to announce.") and not app.state.announcements


def test_a_purse_believed_short_asks_one_question_whose_yes_is_one_step(app):
    play(seated(app), Correct(figures={0: {"coins": 1}}), Proceed())
    before = app.state
    app.drag("pawn.0", "land.europe")
    assert "2 coins?" in app.text("questionSheet")
    app.tap("no")
    assert app.state == before
    app.drag("pawn.0", "land.europe")
    app.tap("yes")
    assert (app.state.announcements, app.state.cities[0].coins) == ({0: "europe"}, 2)
    app.tap("undo")
    assert app.state == before


def test_an_announcement_ends_the_leaders_phase_in_the_same_step(app):
    before = seated(app, leaders=True).state
    app.drag("pawn.0", "land.europe")
    assert (app.state.phase, app.state.turn, app.state.announcements) == ("turn", 1, {0: "europe"})
    assert app.taps_on("undo").state == before


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("who", ["pawn.1", "name.1"])
def test_a_continent_and_then_a_player_announces_and_gives_nothing(app, who, flat):
    seated(app, flat=flat).tap("title.europe")
    assert app.has("lit.europe") and app.says("Who announces Europe?") and app.sheets() == []
    app.tap(who)
    assert (app.state.announcements, app.state.holders) == ({1: "europe"}, {})
    app.taps_on("title.africa", "cancel", "pawn.2")
    assert app.state.announcements == {1: "europe"}


def test_several_threats_are_all_told_and_each_is_answered_at_its_mat(app):
    announce(seated(app, holders={"europe": 0, "africa": 1}), europe=[2], africa=[3])
    assert all(f"you lose {land}" in app.text("instruction") for land in ("Europe", "Africa"))
    app.taps_on("defend.1", "defend.0")
    assert (app.state.announcements[0], app.state.announcements[1]) == ("europe", "africa")


def test_a_pawn_carried_while_announcements_close_does_not_open_the_next_turn(app):
    announce(seated(app), europe=[0])
    app.pass_time()
    app.press("pawn.1")
    app.move("mat.3")
    app.move("land.africa")
    play(app, Proceed())
    app.release("land.africa")
    assert (app.state.turn, app.state.announcements) == (1, {}) and app.says("moved on")


@pytest.mark.parametrize("size", one_by_default((910, 480), (1024, 640), (1920, 1080), (640, 1024)))
@pytest.mark.parametrize("flat", one_by_default(False, True))
def test_africas_challengers_stand_on_africa(app, size, flat):
    seated(app, 8, size, flat=flat)
    for seat in range(4):
        announce(app, africa=[seat])
        for other in range(seat + 1):
            where = "map.continentAt(Qt.point(x + width / 2, y + height * 0.9))"
            assert app.get(f"pawn.{other}", where.replace("map.", "parent.map.")) != "asia"


def test_a_pawn_on_its_way_does_not_hold_up_the_next_tap(app):
    seated(app).theme.setProperty("pace", 1000)
    app.taps_on("pawn.0", "land.europe")
    assert app.get("pawn.0", "travelling")
    app.tap("pawn.0")
    assert app.says("can be struck out")


def test_digits_pick_a_pawn_by_its_place_in_the_seating_and_then_a_continent(app):
    seated(app).taps_on("mat.0", "city.0.player", "seating.later", "done")
    for key in "1352":
        app.key(key)
    assert app.state.announcements == {1: "asia", 4: "africa"}
    app.key("1")
    app.key("Return")
    assert app.state.announcements == {4: "africa"}
