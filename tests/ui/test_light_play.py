"""The map stays the stage, and the window asks for nothing that it need not."""

import pytest
from PySide6.QtCore import QRectF

from territoires_gui.rules.commands import Correct, Fight, JumpToConflicts
from tests.ui.auction.contests import box, contest, overview, revealed, sealed
from tests.ui.board.lands import announce, play, seated
from tests.ui.driver import descendants
from tests.ui.repeats import one_by_default


def golds(app):
    app.settle()
    return [each.objectName() for each in app.items() if each.property("gold") is True]


def duel(app, land="europe", **table):
    announce(seated(app, **table), **{land: [0, 1]})
    app.settings.change(real_coins=False)
    return app.taps_on("hand.5")


@pytest.mark.parametrize("flat", one_by_default(False, True))
def test_nothing_is_gold_while_nothing_happens_nor_is_any_hand(app, flat):
    assert golds(seated(app, flat=flat, leaders=True)) == []
    app.drag("pawn.0", "land.europe")
    assert golds(app) == [] and app.says("Count the chosen one too")
    assert [app.texts(f"hand.{cards}") for cards in (7, 2)] == [["7"], ["2"]]
    assert golds(app.taps_on("hand.4")) == []


@pytest.mark.parametrize("flat", one_by_default(False, True))
def test_a_lone_claim_never_leaves_the_map_and_goes_with_the_next_announcement(app, flat):
    announce(seated(app, flat=flat), africa=[0])
    app.motion()
    app.tap("hand.5")
    assert not app.has("auction") and "Chloé seizes Africa" in app.text("verdict")
    app.motion(False)
    app.finish()
    assert [each for each in app.texts("tally") if each.isdigit()] == list("413223")
    app.drag("pawn.1", "land.europe")
    assert not app.has("verdict") and app.texts("hand.2") == ["2", "3"]
    assert app.taps_on("hand.2").text("tribute.0") == "Chloé: 3 coins and 3 points in 3 turns"
    app.taps_on("correct", "jump.5")
    assert app.text("tribute.0") == "Chloé: 2 coins and 2 points in 2 turns"


def test_a_double_tap_on_a_hand_plays_nothing_more(app):
    announce(seated(app), africa=[0])
    spot = app.centre("hand.2")
    app.tap(spot)
    app.pass_time(0.5)
    app.tap(spot, wait=False)
    assert app.state.verdict


def test_enter_guesses_no_turn_but_leads_to_the_hands(app):
    announce(seated(app), africa=[0])
    for key in ("Return", "4"):
        assert not app.state.verdict
        app.key(key)
    assert (app.state.turn, app.state.holders) == (4, {"africa": 0})


@pytest.mark.parametrize("flat", [False, True])
def test_a_cover_names_each_bidder_and_takes_every_press_under_it(app, flat):
    assert "Chloé" in duel(app, flat=flat).text("cover")
    app.taps_on("coin.3", "seal")
    assert "Marc" in app.text("cover")
    app.pass_time(0.6)
    for name in ("coin.9", "seal", "shields.1.4", "back"):
        app.tap(app.centre(name), wait=False)
    app.pass_time(0.3)
    assert not app.has("cover") and app.text("peek") == "No bid chosen yet"
    assert (sealed(app), app.state.cities[1].shields) == ({0}, 0)


def test_bids_go_out_of_order_or_again_and_the_count_can_be_stopped(app):
    duel(app).taps_on("back", "bid.1", "coin.4", "seal")
    assert "Chloé" in app.text("cover")
    app.taps_on("coin.3", "seal")
    assert app.text("countdown") == "3"
    assert not app.taps_on("stop").count_out().state.verdict and not app.has("countdown")
    app.taps_on("seal.0", "coin.8", "seal").count_out()
    assert revealed(app) == {0: 8, 1: 4}


def test_real_coins_are_chosen_from_the_first_pad_and_an_undo_does_not_reveal_them_again(app):
    duel(app).taps_on("realCoins", "fist.0.2", "fist.1.3").count_out().tap("undo")
    assert not app.count_out().state.verdict and app.get("fist.1", "value") == 3
    assert app.taps_on("goOn").state.holders == {"europe": 1}


@pytest.mark.parametrize("real_coins", one_by_default(False, True))
@pytest.mark.parametrize("flat", one_by_default(False, True))
@pytest.mark.parametrize("land", one_by_default("asia", "europe", "africa"))
def test_a_duel_leaves_its_land_and_every_pawn_on_it_in_sight(app, land, flat, real_coins):
    overview(duel(app, land, size=(1024, 640), flat=flat, holders={land: 2}))
    app.settings.change(real_coins=real_coins)
    app.finish()
    over = [each for name in ("row.0", "row.1", "headline", "menu") for each in app.all(name)]
    for seat in range(3):
        pawn = box(app.find(f"pawn.{seat}")).adjusted(8, 8, -8, -8)
        assert QRectF(0, 0, 1024, 640).contains(pawn)
        assert [each.objectName() for each in over if box(each).intersects(pawn)] == []


def test_a_mats_figures_leave_the_map_in_sight_and_a_run_of_taps_is_one_undo(app):
    before = seated(app, holders={"africa": 0}).state
    app.taps_on("mat.1", *["city.1.shields.more"] * 3)
    assert (
        app.sheets() == [] and box(app.find("panel.1")).top() > box(app.find("land.africa")).top()
    )
    assert app.state.cities[1].shields == 3 and app.taps_on("undo").state == before


@pytest.mark.parametrize("flat", [False, True])
def test_flat_on_the_table_a_6_and_a_9_are_underlined(app, flat):
    def underlined(name):
        item = app.find(name)
        labels = (each for each in (item, *descendants(item)) if each.inherits("QQuickText"))
        return any(each.property("font").underline() for each in labels if each.property("text"))

    duel(app, flat=flat)
    assert [underlined(f"coin.{n}") for n in (6, 7, 9)] == [flat, False, flat]
    app.taps_on("coin.6", "seal", "coin.5", "seal").count_out()
    assert [underlined(f"total.{seat}") for seat in (0, 1)] == [flat, False]
    assert app.taps_on("bids").has("row.0") and underlined("total.0") == flat


def test_eight_players_round_a_flat_table_have_keys_for_the_shields_of_age_three(app):
    seated(app, 8, (1024, 640), flat=True, leaders=True)
    figures = Correct(figures={0: {"shields": 5}})
    play(app, JumpToConflicts(), Fight(), figures, JumpToConflicts(), Fight(), JumpToConflicts())
    app.taps_on("amount.0.13", "amount.1.8")
    assert [city.shields for city in app.state.cities[:2]] == [13, 8]


@pytest.mark.parametrize("flat", one_by_default(False, True))
def test_the_proposed_tokens_are_corrected_before_they_are_dealt(app, flat):
    seated(app, 3, flat=flat).taps_on("toConflicts", "amount.0.2" if flat else "amount.2")
    app.taps_on("correctTokens", "spoils.victory.0.more", "spoils.defeats.1.less", "done")
    assert "3 Victory points" in app.get("shields.0", "label")
    app.taps_on("goOn", "yes")
    assert [(city.victory, city.defeats) for city in app.state.cities] == [(3, 0), (0, 0), (0, 1)]


def test_a_verdict_makes_way_for_a_pawn_in_hand(app):
    app.launch((1024, 640), tabletop=True).start(3)
    app.drag("pawn.0", "land.africa")
    app.taps_on("goOn", "pawn.1")
    assert not app.has("verdict")
    app.tap("title.europe")
    assert app.state.announcements == {1: "europe"}


def test_a_second_tap_on_wait_changes_nothing(app):
    contest(app.launch(real_coins=False))
    app.taps_on("bid.0", "coin.2", "seal", "coin.3", "seal")
    wait = app.centre("stop")
    app.tap(wait)
    app.pass_time(0.5)
    app.tap(wait, wait=False)
    assert not app.view.auction.real_coins.on and app.state.verdict is None
