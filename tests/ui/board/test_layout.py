"""Nothing on the board is clipped, overlapping or tiny, at the sizes that are promised."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from territoires_gui.rules.commands import Correct, Proceed, StrikeOut
from territoires_gui.rules.decide import opening
from territoires_gui.wording import languages
from tests.ui.auction.contests import overview
from tests.ui.board.lands import announce, play, seated
from tests.ui.repeats import one_by_default

NAMES = ("Jean-Baptiste", "Anne-Marie", "Inès", "Théo", "Zoé", "Maximilien", "Lise", "Yann")
VIEWS = {
    "lowest": ((910, 480), False, True),
    "low": ((910, 569), False, False),
    "smallest": ((1024, 640), False, False),
    "large text": ((1024, 640), False, True),
    "hd": ((1920, 1080), False, False),
    "portrait": ((640, 1024), False, True),
    "flat": ((1024, 640), True, False),
    "flat portrait": ((800, 1280), True, True),
}
SPLITS = [(8, 0, 0), (0, 8, 0), (0, 0, 8), (3, 3, 2), (1, 4, 3), (1, 6, 1), (1, 1, 1)]
PRESSED = {"mat", "pawn", "marker", "land", "defend", "goOn", "far", "clock", "undo", "menu"}
PRESSED |= {"toConflicts", "nextAge", "hand"}
READ = {"title", "tribute", "threat", "instruction", "tag", "tally", "hands"}
RESTS_ON = {("pawn", "mat"), ("marker", "mat"), ("defend", "mat"), ("tribute", "land")}


def crowded(app, view, players, language):
    size, flat, large = VIEWS[view]
    seated(app, NAMES[:players], size, language, flat).settings.change(large_text=large)
    figures = {"shields": 12, "stages": 4, "defeats": 6, "points": 17}
    holders = {land: seat for seat, land in enumerate(app.state.setup.continents)}
    play(app, Correct(figures=dict.fromkeys(range(players), figures), holders=holders), Proceed())
    return app


def faults(app):
    app.settle()
    boxes = [
        (item.objectName(), item.mapRectToScene(QRectF(0, 0, item.width(), item.height())))
        for item in app.items()
        if item.objectName().partition(".")[0] in PRESSED | READ
        and "hand." not in item.parentItem().objectName()
    ]
    window, found = QRectF(-1, -1, app.window.width() + 2, app.window.height() + 2), []
    for name, box in boxes:
        if not window.contains(box):
            found.append(f"{name} is clipped")
        if name.partition(".")[0] in PRESSED and min(box.width(), box.height()) < 47.9:
            found.append(f"{name} is small")
    for (first, one), (second, other) in combinations(boxes, 2):
        kinds = first.partition(".")[0], second.partition(".")[0]
        if one.adjusted(4, 4, -4, -4).intersects(other) and not {kinds, kinds[::-1]} & RESTS_ON:
            found.append(f"{first} overlaps {second}")
    return found + cut(app)


def tag(app, seat):
    return app.has(f"tag.{seat}") and app.find(f"tag.{seat}").opacity() and app.text(f"tag.{seat}")


def cut(app):
    """Undo may cut its step's name."""
    labels = [item for item in app.items() if item.inherits("QQuickText")]
    return [
        label.property("text")
        for label in labels
        if label.property("truncated") and label.property("text") not in app.texts("undo")
    ]


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.exhaustive
def test_a_crowded_board_has_room_for_every_pawn_and_word(app, view):
    found = faults(crowded(app, view, 8, "fr"))
    for split in SPLITS:
        seats = iter([3, 4, 5, 6, 7, 0, 1, 2])
        lands = zip(app.state.setup.continents, split, strict=True)
        announce(app, **{land: [next(seats) for _ in range(count)] for land, count in lands})
        found += [f"{split}: {fault}" for fault in faults(app)]
        found += [f"{split}: no tag {s}" for s in app.state.announcements if not tag(app, s)]
        play(app, *(StrikeOut(seat=seat) for seat in app.state.announcements))
    assert not found, "\n".join(found)


def test_a_tag_is_whole_in_a_duel_and_abbreviated_in_a_crowd(app):
    announce(seated(app, NAMES, (1024, 640)), africa=[0, 1])
    assert [tag(app, 0), tag(app, 1)] == ["Jean-Baptiste", "Anne-Marie"]
    announce(app, africa=range(2, 8))
    assert tag(app, 0) in ("Jean-B.", "Jean") and tag(app, 2) == "Inès"


def test_in_a_crowd_a_numbered_player_keeps_the_number(app):
    announce(seated(app, [f"Joueur {n}" for n in range(1, 9)], (910, 480)), europe=range(8))
    assert [tag(app, seat)[-1] for seat in range(8)] == list("12345678")


@pytest.mark.parametrize("view", one_by_default("lowest", "low", "large text", "portrait"))
def test_the_longest_wonder_shows_its_side_on_eight_mats(app, view):
    setup = crowded(app, view, 8, "en").state.setup
    *others, last = setup.players  # whose short name leaves the mat its margins
    app.play(opening(setup.but(players=(*others, last.but(wonder="halicarnassus", side="b")))))
    for language in languages():
        assert (language, cut(app.speak(language))) == (language, [])
    assert app.speak("en").says("Halicarnassus B")


@pytest.mark.parametrize("view", one_by_default("flat", "flat portrait"))
def test_every_mat_opens_whole_on_a_flat_table(app, view):
    crowded(app, view, 8, "fr")
    for seat in range(8):
        panel = app.taps_on(f"mat.{seat}").find(f"panel.{seat}")
        box = panel.mapRectToScene(QRectF(0, 0, panel.width(), panel.height()))
        assert QRectF(-1, -1, app.window.width() + 2, app.window.height() + 2).contains(box)
        assert cut(app) == []
        app.tap(f"city.{seat}.done")


@pytest.mark.parametrize("land", one_by_default("africa", "europe", "asia"))
def test_the_contested_land_stays_in_sight_in_portrait(app, land):
    announce(crowded(app, "portrait", 5, "en"), **{land: [3, 4]})
    holder = overview(app.taps_on("goOn")).state.holders[land]
    assert 0 < app.centre(f"pawn.{holder}").y() < app.centre("headline").y() - 60


@pytest.mark.parametrize("view", one_by_default(*VIEWS))
def test_two_players_fit_too(app, view):
    announce(crowded(app, view, 2, "en"), europe=[1], africa=[0])
    assert faults(app) == []


@pytest.mark.parametrize("view", one_by_default("large text", "portrait", "flat"))
def test_no_sheet_cuts_a_word(app, view):
    crowded(app, view, 8, "fr")
    for opener in (
        ["clock"],
        ["land.europe", "correctHolder"],
        ["mat.0"],
        ["mat.0", "city.0.player"],
    ):
        app.taps_on(*opener)
        assert (opener, cut(app)) == (opener, [])
        app.key("Escape")
