import pytest
from PySide6.QtCore import QMetaObject

from territoires_gui.model.state import Phase
from territoires_gui.referee.parties import seated
from tests.referee.presence import attend
from tests.ui.auction.contests import bid, box, contest, revealed, sounds, totals
from tests.ui.display.watching import watch
from tests.ui.driver import HANDS
from tests.ui.repeats import one_by_default

STILL = 1000  # a pace at which nothing ends by itself during a test


def ready(app, *bids, pace=0, **scene):
    """Every bid is sealed."""
    table = contest(app, range(len(bids)), **{"coins": max(9, *bids), **scene})
    for seat, coins in enumerate(bids):
        table.seal(seat, coins)
    app.settle()
    app.theme.setProperty("pace", pace)
    return table


def suspense(app):
    app.settle()
    return app.has("auction") and app.get("auction", "suspense")


def moving(app):
    app.settle()
    return app.has("auction") and app.get("auction", "shown.reveal.running")


def leaders(app):
    """As the verdict on the map shows them."""
    app.find("verdict")
    return {seat for seat in totals(app) if app.get(f"total.{seat}", "row.top")}


def test_coins_drop_together_one_at_a_time_and_only_the_last_names_the_winner(app):
    ready(app, 3, 5, holder=0, pace=STILL)
    app.tap("goOn")
    app.get("auction", "shown.reveal.drop.pause()")
    counted = []
    for step in range(50):
        app.get("auction", f"shown.reveal.dropping = {step / 50}")
        if (now := totals(app)) not in counted:
            counted.append(now)
        assert suspense(app) and not app.has("top.1") and not app.has("goOn")
        assert not any(words in app.text() for words in ("seizes", "pays", "leaves", "+ 5 coins"))
    assert [(now[0], now[1]) for now in counted] == [(2, 0), (3, 1), (4, 2), (5, 3), (5, 4)]


@pytest.mark.exhaustive
def test_a_reveal_plays_to_its_end_by_itself_with_its_sounds(app):
    ready(app, 3, 2, pace=1)
    heard, told = sounds(app), []
    app.get("auction", "shown").told.connect(told.append)
    app.tap("goOn")
    app.finish()
    assert totals(app) == {0: 3, 1: 2} and not suspense(app)
    assert leaders(app) == {0} and app.has("mat.0") and not app.has("skip")
    # A frame that comes late may land two coins with one clink.
    assert heard[-1] == "conquest" and set(heard[:-1]) <= {"coin"} and len(heard) <= 4
    assert told == [app.view.auction.verdict.told]


@pytest.mark.parametrize(
    "bids", one_by_default((999, 998, 2, 3, 4, 5, 6, 7), (2, 2), (5, 4), (31, 2))
)
def test_the_reveal_lasts_under_three_seconds_for_any_bids(app, bids):
    ready(app, *bids, figures=[(1, "defeats", 20)], pace=STILL)
    app.tap("goOn")
    parts = "shown.reveal.drop.animations, shown.reveal.ending"
    lasts = app.get("auction", f"[...{parts}].reduce((sum, part) => sum + part.duration, 0)")
    assert 1000 < lasts / STILL < 2900
    app.taps_on("skip", "bids")
    assert totals(app) == {seat: coins - 20 * (seat == 1) for seat, coins in enumerate(bids)}
    row = box(app.find("row.0"))
    assert all(row.left() < box(coin).center().x() < row.right() for coin in app.all("falling"))


@pytest.mark.parametrize("hand", one_by_default(*HANDS, "key"))
def test_a_tap_skips_to_the_end_where_all_is_on_show_and_plays_no_turn(app, hand):
    figures = [(0, "shields", 3), (0, "stages", 1), (0, "defeats", 1), (1, "shields", 5)]
    ready(app, 3, 6, 2, holder=0, figures=figures, pace=STILL)
    app.tap("goOn")
    if hand == "key":
        app.key("Return")
        app.key("Return", wait=False)
    else:
        app.hand = hand
        app.tap(app.centre("row.1"))
    assert not moving(app) and app.state.phase is Phase.VERDICT and app.sheets() == []
    assert totals(app) == {0: 9, 1: 11, 2: 2} and app.has("mat.0")
    assert app.text("payment") == "Marc pays 6 coins to the bank."
    assert app.text("consequences") == "Chloé leaves Europe. Chloé and Inès keep their coins."
    terms = " ".join(app.taps_on("bids").text("terms.0").split())
    assert terms == "3 shields + 2 wonder + 2 as holder − 1 Defeat + 3 coins"
    assert app.taps_on("done").has("verdict")


def test_a_second_tap_on_reveal_does_not_skip_it(app):
    ready(app, 3, 5, pace=STILL)
    gold = app.centre("goOn")
    app.tap(gold)
    app.tap(gold, wait=False)
    assert suspense(app)


def test_each_kind_of_verdict_has_its_own_words_and_sound(app):
    headlines, kinds = set(), []
    for bids, held in (((2, 5), None), ((2, 3), "europe"), ((5, 2), "africa"), ((3, 3), None)):
        table = contest(app)
        if held:
            table.give(held, 0)
        heard = sounds(app)
        for seat, coins in enumerate(bids):
            table.seal(seat, coins)
        app.taps_on("goOn", "bids")
        headlines.add(app.text("headline").replace("Marc", "Chloé"))
        kinds.append((app.get("row.0", "kind") or app.get("row.1", "kind"), heard[-1]))
    assert len(headlines) == 4
    assert kinds == [(kind, "conquest") for kind in ("conquest", "defence", "move")] + [
        ("tie",) * 2
    ]
    assert app.has("top.0") and app.has("top.1")


def test_reduced_motion_shows_the_end_at_once(app):
    ready(app.launch(reduced_motion=True), 3, 5, pace=STILL)
    app.tap("goOn")
    assert totals(app) == {0: 3, 1: 5} and leaders(app) == {1} and not moving(app)


def test_undo_redo_loading_and_corrections_replay_no_drama(app):
    table = ready(app, 3, 5)
    heard = sounds(app)
    app.taps_on("goOn", "goOn").theme.setProperty("pace", STILL)
    heard.clear()
    app.key("Ctrl+Z")
    for act in (
        lambda: None,
        lambda: (app.key("Ctrl+Z"), app.key("Ctrl+Y")),
        lambda: table.write(0, "shields", 1),
    ):
        act()
        assert totals(app)[1] == 5 and leaders(app) == {1} and not moving(app)
    assert heard == []
    app.launch().theme.setProperty("pace", STILL)
    assert leaders(app) == {1} and not moving(app)


def test_an_undo_during_the_reveal_stops_it(app):
    ready(app, 3, 5, pace=STILL)
    heard = sounds(app)
    app.tap("goOn")
    app.key("Ctrl+Z")
    assert app.has("bid.0") and not moving(app) and "conquest" not in heard


@pytest.mark.parametrize("skipped", one_by_default(True, False))
def test_an_undo_just_as_the_reveal_ends_leaves_the_next_one_whole(app, skipped):
    table = ready(app, 3, 5, pace=STILL)
    reveal = app.get("auction", "shown.reveal")
    app.taps_on("goOn", *["skip"] * skipped)
    table.undo()
    QMetaObject.invokeMethod(reveal, "conclude")
    assert app.has("bid.0") and not moving(app)
    table.seal(0, 2)
    table.seal(1, 4)
    app.tap("goOn")
    assert suspense(app)


def test_the_next_continent_has_a_reveal_of_its_own(app):
    table = contest(app, players=4)
    table.undo()
    table.announce(2, "africa")
    table.announce(3, "africa")
    table.go_on()
    bid(app, 0, 2)
    bid(app, 1, 3)
    app.taps_on("goOn", "goOn")
    bid(app, 2, 3)
    bid(app, 3, 2)
    app.theme.setProperty("pace", STILL)
    app.tap("goOn")
    assert suspense(app) and totals(app) == {2: 0, 3: 0}


@pytest.mark.exhaustive
def test_when_all_bids_came_from_phones_the_screen_counts_down_and_reveals(app):
    table = contest(app)
    attend(app.referee, frozenset({0, 1}))
    for seat in (0, 1):
        table.seal(seat, 3 + seat, seated(seat))
    assert app.text("countdown") == "3"
    taps = app.taps
    assert leaders(app.count_out()) == {1} and app.taps == taps


@pytest.mark.parametrize(
    ("opener", "figure"), [(["correct"], "stages"), (["bids", "who.1"], "bid")]
)
def test_a_figure_or_a_bid_is_corrected_from_the_verdict(app, opener, figure):
    ready(app, 5, 5 - (2 if figure == "stages" else 1))
    app.taps_on("goOn", *opener)
    assert app.text("correct.coins.1") == "9"
    app.tap(f"correct.{figure}.1.more")
    assert app.text("outcome") == "Tie: nobody dominates Europe"
    app.tap("done")
    assert app.says("Chloé and Marc share the highest total, 5")
    app.tap("undo")
    assert app.state.holders == {"europe": 0}
    if "bids" in opener:
        app.tap("done")
    assert leaders(app) == {0}


def test_only_a_bid_that_is_no_longer_legal_is_asked_again(app):
    ready(app, 3, 5)
    app.taps_on("goOn", "correct", "correct.coins.1.value").enter("2")
    assert not app.has("figuresSheet") and not app.has("bid.0")
    bid(app, 1, 2)
    app.tap("goOn")
    assert revealed(app) == {0: 3, 1: 2}


def test_a_phone_that_reopens_its_pad_stops_the_count(app):
    table = contest(app)
    attend(app.referee, frozenset({0, 1}))
    for seat in (0, 1):
        table.seal(seat, 3, seated(seat))
    table.do(table.row(1, seated(1)).pad.open, seated(1))
    assert not app.has("countdown")


def test_leaving_the_game_in_the_middle_of_a_reveal_is_clean(app):
    table = ready(app, 3, 5, pace=STILL)
    table.go_on()
    app.games.leave()
    app.tap("resume")
    assert leaders(app) == {1} and not moving(app)


def test_the_display_shows_the_same_reveal_larger_and_with_no_control(app):
    table = contest(app)
    display = watch(app, (1280, 720))
    table.seal(0, 3)
    assert display.has("seal.0") and "has yet to bid" in display.text("row.1")
    assert not any(map(display.has, ("bid.1", "shields.0", "realCoins", "goOn")))
    assert display.find("row.0").height() > app.find("row.0").height()
    table.seal(1, 5)
    display.theme.setProperty("pace", STILL)
    table.go_on()
    assert display.get("auction", "suspense")
    display.hurry(until=lambda: not display.get("auction", "shown.reveal.running"))
    assert totals(display) == {0: 3, 1: 5} and display.has("top.1")


def test_the_land_keeps_its_holder_until_the_last_coin(app):
    ready(app, 2, 9, holder=0, pace=STILL)
    app.tap("goOn")
    before = app.get("land.europe", "Accessible.name")
    app.tap("skip")
    after = app.get("land.europe", "Accessible.name")
    assert before.startswith("Europe: held by Chloé") and after.startswith("Europe: held by Marc")


def test_nothing_runs_once_the_verdict_stands(app):
    ready(app, 2, 3, pace=0.1)
    app.tap("goOn")
    app.find("verdict")
    app.finish()
    assert not app.animations() and not app.has("skip") and app.has("goOn")
