import re
from pathlib import Path

import pytest
from PySide6.QtCore import QRectF

from territoires_gui.wording import rules
from tests.ui.auction.contests import bid
from tests.ui.driver import descendants
from tests.ui.key_maps import as_shown
from tests.ui.scoring.alone import said

DOCS = Path(__file__).parents[3] / "docs"


def test_the_help_has_every_ruling_of_the_documented_rules():
    documented = {}
    for section in (DOCS / "rules.md").read_text("utf-8").split("\n### ")[1:]:
        table = re.search(r"\| Ruling \| Reason \|\n.*\n((?:\|.*\n)+)", section)
        rulings = table[1].count("\n") if table else section.count("**Ruling")
        documented[section.split()[0]] = rulings
    del documented["R17"]  # told with the score
    assert {key: len(rule.rulings) for key, rule in rules.book().items()} == documented


def test_the_rules_open_without_a_game_and_work_an_example(app):
    app.launch().tap("rules")
    assert "has to discard a card" in app.text("step.defend")
    assert app.says("Either edition")
    assert said(app, "tribute.africa") == "Africa: 1 coin and 1 point"
    app.tap("rules.tab.1")
    sum_up = "Chloé: Bid 4, Shields 3, Wonder 2, Holder 2, Defeats −1, Total 10"
    assert said(app, "example.0") == sum_up
    assert app.texts("example.0")[1:] == ["4", "3", "2", "2", "−1", "10"]
    app.tap("rules.tab.2")
    for rule, words in (("R5", "Halicarnassus"), ("R14", "naval"), ("R16", "no wildcard")):
        app.tap(f"rule.{rule}")
        assert words in app.text("rule")
    app.tap("rules.tab.3")
    assert not app.says("in this game")
    app.key("Escape")
    assert not app.has("rulesSheet")


def test_the_help_says_which_house_rules_are_on_and_follows_the_language(app):
    app.start(bonus_anywhere=True).key("F2")
    app.tap("rules.tab.3")
    assert "On in this game" in app.text("house.H2")
    assert "Off in this game" in app.text("house.H1")
    app.speak("fr")
    assert "Le bonus voyage" in app.text("house.H2")


@pytest.mark.parametrize(
    ("bids", "rule"),
    [
        ((), "R8"),
        pytest.param((3, 2), "R11", marks=pytest.mark.exhaustive),
        pytest.param((2, 2), "R12", marks=pytest.mark.exhaustive),
    ],
)
def test_a_verdict_links_to_the_rule_that_decided_it(app, bids, rule):
    app.start()
    for seat in range(len(bids) or 1):
        app.drag(f"pawn.{seat}", "land.europe")
    app.tap("goOn")
    if bids:
        for seat, coins in enumerate(bids):
            bid(app, seat, coins)
        app.taps_on("goOn", "bids")
    app.tap("why")
    assert rules.book()[rule].text in app.text("rule")
    assert "dominates Europe" in app.text("rule")
    app.taps_on("close", *["done"] * bool(bids), "goOn")
    assert app.state.turn == 2


def test_a_holder_driven_out_unheard_is_shown_why(app):
    app.start().drag("pawn.0", "land.europe")
    app.taps_on("goOn", "goOn").drag("pawn.1", "land.europe")
    app.taps_on("goOn", "why", "see.R7")
    assert app.says("its holder must announce it too")


@pytest.mark.parametrize(
    ("cities", "leaders"), [(False, True), pytest.param(True, False, marks=pytest.mark.exhaustive)]
)
def test_the_help_on_conflicts_follows_the_expansions(app, cities, leaders):
    app.start(cities=cities, leaders=leaders).menu("rules").taps_on("rules.tab.2", "rule.R14")
    assert (app.says("Diplomacy (Cities)"), app.says("Tomyris (Leaders)")) == (cities, leaders)


@pytest.mark.parametrize(
    "size",
    [
        (910, 480),
        *(pytest.param(size, marks=pytest.mark.exhaustive) for size in ((1024, 640), (640, 1024))),
    ],
)
def test_at_a_glance_is_whole_with_no_scrolling(app, size):
    app.launch(size, "fr", large_text=True).tap("rules")
    texts = [item for item in descendants(app.find("rulesSheet")) if item.property("text")]
    assert len(texts) > 20
    for item in texts:
        assert not item.property("truncated"), item.property("text")
        assert QRectF(0, 0, *size).contains(item.mapRectToScene(item.boundingRect()))


def test_f1_lists_the_board_s_keys_and_the_window_s(app):
    app.start().key("F1")
    texts = app.texts("shortcuts")
    assert texts[texts.index(as_shown("Ctrl+Z")) + 1] == "Undo"
    assert "Pick up a player’s pawn" in texts
