"""The rules help and the first game's hints."""

import re
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt

from territoires_gui.rules.demo import demo
from territoires_gui.wording import rules
from tests.storage.samples import ROOT
from tests.ui.evening.shelf import finished, rows, store, tap_row
from tests.ui.table import NAMES


def hint(table):
    found = table.find("hint")
    return found.name if found else ""


def test_the_help_has_every_ruling_of_the_documented_rules():
    documented = {}
    for section in (ROOT / "docs/rules.md").read_text("utf-8").split("\n### ")[1:]:
        table = re.search(r"\| Ruling \| Reason \|\n.*\n((?:\|.*\n)+)", section)
        documented[section.split()[0]] = (
            table[1].count("\n") if table else section.count("**Ruling")
        )
    told = {key: len(rule.rulings) for key, rule in rules.book().items()}
    assert told == {key: n for key, n in documented.items() if key not in ("R16", "R17")}


def test_the_rules_open_without_a_game_and_work_an_example(table):
    table.launch().tap("menu", "rules")
    assert table.says("Africa: 1 coin and 1 point")
    table.tap("tab.total")
    assert table.says("Chloé: Bid 4, Shields 3, Wonder 2, Holder 2, Defeats −1, Total 10")
    table.tap("tab.rulings")
    tap_row(table, "rules", rows(table, "rules").index("Contenders"))
    assert table.says("nobody acts for free")
    table.tap("tab.house")
    assert not table.says("in this game")


def test_the_help_says_which_house_rules_are_on(table):
    table.start(bonus_anywhere=True, language="fr").press(Qt.Key.Key_F2)
    table.tap("tab.house")
    assert table.says("Le bonus voyage\u00a0: Active")
    assert table.says("se défend toujours\u00a0: Inactive")


@pytest.mark.parametrize(("bids", "rule"), [((), "R8"), ((3, 2), "R11"), ((2, 2), "R12")])
def test_a_verdict_links_to_the_rule_that_decided_it(table, bids, rule):
    table.start()
    for seat in range(len(bids) or 1):
        table.announce(seat, "europe")
    table.tap("gold")
    if bids:
        table.tap("confirm")
        for coins in bids:
            table.bid(coins)
        table.tap("reveal")
    table.tap("why")
    assert table.says(rules.book()[rule].text)
    assert table.says("dominates Europe")
    table.tap("close")
    assert table.offers("go_on")


def test_a_holder_driven_out_unheard_is_shown_why(table):
    table.start().announce(0, "europe")
    table.tap("gold", "go_on")
    table.announce(1, "europe")
    table.tap("gold", "why", "see.R7")
    assert table.says("its holder must announce it too")


def test_each_hint_shows_once_at_its_moment_and_costs_no_tap(table):
    table.start().tap("gold")
    assert "drag your pawn" in hint(table)
    table.announce(0, "europe")
    assert "by mistake" in hint(table)
    table.tap("gold")
    assert table.view.layers[-1].controls == {}
    table.tap("go_on")
    for words in ("your mat", "catch up", "in the menu"):
        assert words in hint(table)
        table.tap("gold")
    assert not hint(table)
    assert not hint(table.start())


def test_hints_are_dismissed_for_good_and_the_help_brings_them_back(table):
    table.start().finger_tap("hint.close")
    assert not hint(table)
    assert not hint(table.start())
    table.tap("menu", "rules", "hints")
    assert "drag your pawn" in hint(table)


def test_a_hint_lets_a_drop_and_a_tap_reach_the_land_beneath(table):
    table.start(size=(1920, 1080)).tap("pawn.0")
    assert not hint(table)
    table.press(Qt.Key.Key_Escape)
    under = table.point("hint.close")
    scene = table.view.mapToScene(table.view.viewport().mapFrom(table.window, under))
    land = table.view.backdrop.atlas.continent_at(table.view.plan.to_scene.inverted()[0].map(scene))
    table.drag("pawn.0", under)
    table.press(Qt.Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)
    table.tap("pawn.1", under)
    assert table.state.announcements == {1: land}


def test_the_demo_has_no_hint_and_an_old_game_uses_none_up(table):
    [path] = store(table, finished({"Ada": 9, "Bo": 5}))
    table.launch().window.open_game(path)
    table.window.play_unsaved(demo())
    assert not hint(table)
    assert table.window.settings.current.hints_dismissed == frozenset()


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("size", [(1024, 640), (800, 1280)])
@pytest.mark.parametrize("players", [2, 8])
def test_a_hint_covers_nothing(table, players, size, flat):
    table.start(NAMES[:players], size, "fr", cities=True).window.change_settings(tabletop=flat)
    view, shown = table.view, set()

    def check():
        if found := table.find("hint"):
            shown.add(found.name)
            others = [each for each in view.controls() if not each.key.startswith("hint")]
            inner = view.rect_of(table.find("hint.bubble")).adjusted(2, 2, -2, -2)
            assert [each.key for each in others if view.rect_of(each).intersects(inner)] == []

    check()
    table.announce(0, "europe")
    check()
    table.announce(1, "africa")
    check()
    table.tap("gold", "go_on", "go_on")
    for _ in range(3):
        check()
        table.tap("gold")
    assert len(shown) == 5


@pytest.mark.parametrize("cities", [False, True])
@pytest.mark.parametrize("leaders", [False, True])
def test_the_help_on_conflicts_follows_the_expansions(table, cities, leaders):
    table.start(cities=cities, leaders=leaders).tap("menu", "rules", "tab.rulings")
    tap_row(table, "rules", rows(table, "rules").index("Conflicts"))
    assert bool(table.says("Diplomacy (Cities)")) == cities
    assert bool(table.says("Tomyris (Leaders)")) == leaders


@pytest.mark.parametrize("catalogue", ["library", "display"])
def test_what_the_whole_table_reads_says_vous(catalogue):
    tu = re.compile(r"\b(tu|te|toi|ton|ta|tes|touche|glisse|ouvre|prends|choisis)\b|\bt’", re.I)
    tree = ElementTree.parse(ROOT / f"resources/i18n/{catalogue}_fr.ts")
    texts = ["".join(each.itertext()) for each in tree.iter("translation")]
    assert texts
    assert list(filter(tu.search, texts)) == []
