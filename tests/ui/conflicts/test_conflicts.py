from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from territoires_gui.model.state import Phase
from territoires_gui.referee.parties import seated
from tests.referee.presence import attend
from tests.ui.auction.contests import Backstage, angle, box, sounds
from tests.ui.driver import HANDS
from tests.ui.repeats import one_by_default

STILL = 1000


def at_war(app, players=3, **options):
    table = Backstage(app.start(players, **options))
    table.to_conflicts()
    app.find("conflicts")
    return table


def shields(app, *values):
    return app.taps_on(*(f"amount.{value}" for value in values))


def figures(app, name):
    return [getattr(app.state.cities[seat], name) for seat in app.state.setup.seats]


def borders(app):
    app.settle()
    marks = [item for item in app.items() if item.objectName().startswith("border.")]
    return [app.get(mark, "result.text") for mark in marks]


@pytest.mark.parametrize("hand", one_by_default(*HANDS))
def test_each_tap_is_the_next_citys_shields_and_shows_who_beats_whom(app, hand):
    at_war(app)
    app.hand = hand
    shields(app, 3, 0)
    assert [app.has(f"entered.{seat}") for seat in range(3)] == [True, True, False]
    assert app.text("asked") == "Inès: Shields"
    shields(app, 3)
    assert borders(app) == ["Chloé beats Marc.", "Inès beats Marc.", "Inès and Chloé are level."]
    assert "2 Defeats" in app.text("tokens.1")
    app.tap("goOn")
    assert (app.state.age, figures(app, "victory"), figures(app, "defeats")) == (
        2,
        [1, 0, 1],
        [0, 2, 0],
    )


@pytest.mark.parametrize("flat", one_by_default(False, True))
def test_an_arrow_points_from_the_winner_to_the_loser(app, flat):
    table = at_war(app.launch(tabletop=flat), 4)
    for seat, value in enumerate((5, 1, 4, 6)):
        table.write(seat, "shields", value)
    for border in app.view.conflicts.borders:
        name = f"border.{border.first}.{border.second}"
        way = app.centre(f"city.{border.defeated}") - app.centre(f"city.{border.winner}")
        along = {0: way.x(), 90: way.y(), 180: -way.x(), 270: -way.y()}
        assert along[angle(app, name)] > 0, name


def test_a_city_is_tapped_to_change_it_and_any_number_can_be_typed(app):
    at_war(app)
    shields(app, 1, 2).tap("shields.0")
    app.tap("amount.other")
    app.enter("20+14")
    shields(app, 4)
    assert figures(app, "shields") == [34, 2, 4]


def test_the_conflicts_are_fought_by_keyboard_and_too_many_shields_are_refused(app):
    at_war(app)
    app.type("61")
    app.key("Return")
    assert app.says("60") and app.text("asked") == "Chloé: Shields"
    for typed in ("12", "0", "7"):
        app.type(typed)
        app.key("Return")
    assert app.state.phase is Phase.CONFLICTS
    app.key("Return")
    assert (app.state.age, figures(app, "shields")) == (2, [12, 0, 7])


def test_a_player_with_a_phone_is_passed_over_and_ticked_when_their_shields_come(app):
    table = at_war(app)
    attend(app.referee, frozenset({1}))
    shields(app, 1, 2)
    assert figures(app, "shields") == [1, 0, 2] and app.says("Waiting for Marc")
    table.write(1, "shields", 0, seated(1))
    assert app.has("entered.1")


def test_diplomacy_sits_out_and_tomyris_is_remembered(app):
    table = at_war(app, 4, cities=True, leaders=True)
    app.taps_on("diplomacy.1", "tomyris.3", "tomyris.0")
    shields(app, 1, 5, 3)
    assert borders(app)[0] == "Inès beats Chloé, but Tomyris sends the Defeat back."
    app.tap("goOn")
    assert figures(app, "defeats") == [0, 0, 1, 2]
    table.to_conflicts()
    assert app.get("tomyris.0", "on") and not app.get("diplomacy.1", "on")


@pytest.mark.parametrize("flat", one_by_default(True, False))
def test_two_players_meet_the_free_city(app, flat):
    at_war(app.launch(tabletop=flat), 2)
    assert "Free City" in app.text("city.2")
    shields(app, *(f"{seat}.{n}" if flat else n for seat, n in enumerate((1, 3, 2)))).tap("goOn")
    assert (figures(app, "victory"), figures(app, "defeats")) == ([0, 2], [2, 0])


def test_the_tokens_fly_to_those_who_take_them_and_a_tap_skips(app):
    at_war(app)
    shields(app, 3, 0, 3).theme.setProperty("pace", STILL)
    app.tap("goOn")
    app.get("conflicts", "this.conflicts.fight.pause(), this.conflicts.flight = 0.999")
    app.settle()

    def takers(token):
        cities = [box(app.find(f"city.{seat}")) for seat in range(3)]
        spots = [box(item).center() for item in app.all(token)]
        return sorted(seat for spot in spots for seat in range(3) if cities[seat].contains(spot))

    assert (takers("flyingVictory"), takers("flyingDefeat")) == ([0, 2], [1, 1])
    app.tap("skip")
    assert not app.has("conflicts") and (app.state.age, app.state.turn) == (2, 1)


def test_the_fight_ends_by_itself_and_undo_and_redo_do_not_replay_it(app):
    at_war(app)
    heard = sounds(app, "conflicts")
    shields(app, 3, 0, 3).theme.setProperty("pace", 0.1)
    app.tap("goOn")
    app.wait_until(lambda: not app.has("conflicts"))
    assert heard[:2] == ["seal", "coin"]
    app.theme.setProperty("pace", STILL)
    app.key("Ctrl+Z")
    assert app.has("conflicts") and not app.has("skip")
    app.key("Ctrl+Y")
    assert not app.has("conflicts")


def test_a_fight_that_was_not_played_does_not_start_when_motion_comes_back(app):
    at_war(app)
    shields(app, 3, 0, 1).tap("goOn")
    app.motion()
    assert app.state.age == 2 and not app.has("conflicts")


def test_another_game_may_come_while_their_screen_is_being_built(app, qtlog):
    at_war(app)
    app.settings.change(tabletop=True)
    assert app.engine.incubationController().incubatingObjectCount()
    assert app.start(2).has("mat.1") and not app.has("conflicts")
    assert not [each.message for each in qtlog.records if "incubation" in each.message]


def test_wrong_shields_are_fought_again_from_the_next_age(app):
    at_war(app)
    shields(app, 3, 0, 3).taps_on("goOn", "battle", "shields.1").enter("4")
    assert borders(app)[:2] == ["Marc beats Chloé.", "Marc beats Inès."]
    app.tap("goOn")
    assert (app.state.age, app.state.turn, figures(app, "defeats")) == (2, 1, [1, 0, 1])


def test_flat_on_the_table_each_enters_their_own_shields_at_their_mat(app):
    at_war(app.launch(tabletop=True), 4)
    app.hand = "palm"
    assert [angle(app, f"city.{seat}") for seat in range(4)] == [0, 90, 180, 270]
    app.taps_on("amount.2.5", "amount.0.1", "shields.3")
    assert angle(app, "pad.typed") == 270
    app.enter("25")
    assert figures(app, "shields") == [1, 0, 5, 25]
    assert sorted(angle(app, gold) for gold in app.all("goOn")) == [0, 180]


@pytest.mark.parametrize("players", one_by_default(8, 2, 5))
@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("size", one_by_default((910, 480), (910, 569), (1024, 640), (640, 1024)))
def test_cities_and_arrows_fit_the_window_without_overlap(app, size, flat, players):
    at_war(app.launch(size, tabletop=flat), players, cities=True, leaders=True)
    app.settle()
    wanted = ("city.", "border.", "goOn", "headline", "menu", "undo")
    items = [i for i in app.items() if i.objectName().startswith(wanted)] + app.all("amount")
    assert all(QRectF(0, 0, *size).contains(box(item)) for item in items)
    pairs = combinations(items, 2)
    assert [(a.objectName(), b.objectName()) for a, b in pairs if box(a).intersects(box(b))] == []
