"""Nothing is clipped, overlapping or tiny, at the sizes and tables that are promised."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton

from territoires_gui.rules.commands import Announce, Correct
from territoires_gui.ui import text

NAMES = ("Chloé", "Marie-Antoinette XVI", "Inès", "Théo", "Zoé", "Omar", "Lise", "Yann")
VIEWS = {
    "smallest": ((1024, 640), {}),
    "large text": ((1024, 640), {"large_text": True}),
    "hd": ((1920, 1080), {}),
    "hd large text": ((1920, 1080), {"large_text": True}),
    "portrait": ((800, 1280), {}),
    "small portrait": ((640, 1024), {}),
    "flat": ((1280, 800), {"tabletop": True, "real_coins": False}),
    "flat portrait": ((800, 1280), {"tabletop": True, "real_coins": False}),
}
# These lie on another control by design.
RESTS_ON = {
    "pawn": ("mat", "plaque", "tag"),
    "marker": ("mat", "tag"),
    "defend": ("threat",),
    "warning": ("prompt",),
}


@pytest.fixture
def cut(monkeypatch):
    """The texts that had to be cut short, but for a long name."""
    found, fit = set(), text.fit

    def watched(words, *rest):
        fitted = fit(words, *rest)
        if fitted.text != words and NAMES[1] not in words:
            found.add(words)
        return fitted

    monkeypatch.setattr(text, "fit", watched)
    return found


def check(table):
    table.pixels()
    if table.page:
        buttons = [each for each in table.page.findChildren(QAbstractButton) if each.isVisible()]
        boxes = {b.objectName(): QRect(b.mapTo(table.window, QPoint()), b.size()) for b in buttons}
        targets = list(boxes)
        assert table.page.verticalScrollBar().maximum() == 0
    else:
        controls = table.view.controls()
        boxes = {control.key: table.view.rect_of(control) for control in controls}
        targets = [control.key for control in controls if control.is_button]
    window = table.window.rect().adjusted(-1, -1, 1, 1)
    assert [key for key, box in boxes.items() if not window.contains(box)] == []
    assert [key for key in targets if min(boxes[key].size().toTuple()) < 48] == []
    kind = {key: key.partition(".")[0] for key in boxes}
    assert [
        (a, b)
        for a, b in combinations(boxes, 2)
        if boxes[a].adjusted(2, 2, -2, -2).intersects(boxes[b].adjusted(2, 2, -2, -2))
        and kind[a] not in RESTS_ON.get(kind[b], ())
    ] == []


def seated(table, view, players, language="fr"):
    size, settings = VIEWS[view]
    many = players == 8
    table.start(NAMES[:players], size, language, cities=many, leaders=many)
    table.window.change_settings(reduced_motion=True, **settings)
    if many:
        table.tap("gold")
    figures = {"coins": 60, "shields": 12, "stages": 4, "defeats": 6, "points": 17}
    holders = {land: seat for seat, land in enumerate(table.state.setup.continents)}
    table.referee.play(Correct(figures=dict.fromkeys(range(players), figures), holders=holders))
    table.tap("gold")
    return table


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize(("players", "language"), [(2, "en"), (8, "fr")])
def test_every_screen_of_a_turn_fits(table, cut, view, players, language):
    seated(table, view, players, language)
    for opener in ("menu", "clock"):
        table.tap(opener)
        check(table)
        table.tap("close")
    for action in ("correct", "shortcuts"):
        table.window.run(action)
        check(table)
        table.tap("close")
    table.referee.play(*(Announce(seat=seat, continent="europe") for seat in range(players)))
    check(table)
    for key in ("gold", "fists", "private", "confirm", "uncover"):
        table.tap(key)
        check(table)
    for _ in range(players):
        table.bid(7)
    check(table)
    table.tap("reveal")
    check(table)
    table.tap("go_on", "undo", "redo", "clock", "turn.6", "undo")
    check(table)
    table.tap("redo", "gold")
    check(table)
    assert cut == set()


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize(
    "split", [(8, 0, 0), (0, 8, 0), (0, 0, 8), (3, 3, 2), (1, 4, 3), (1, 6, 1), (6, 1, 1)]
)
def test_a_crowded_board_has_room_for_every_marker_and_note(table, view, split):
    seated(table, view, 8)
    named = [
        land
        for land, count in zip(("europe", "africa", "asia"), split, strict=True)
        for _ in range(count)
    ]
    table.referee.play(*(Announce(seat=7 - i, continent=land) for i, land in enumerate(named)))
    check(table)


@pytest.mark.parametrize(
    "size", [(1024, 640), (1920, 1080), (3840, 2160), (2560, 1080), (800, 1280)]
)
@pytest.mark.parametrize("players", [2, 8])
def test_each_plaque_lies_on_its_own_continent(table, size, players):
    view = table.start(players, size, cities=True).view
    to_map = view.plan.to_scene.inverted()[0]
    for continent, plaque in view.plan.plaques.items():
        assert view.backdrop.atlas.continent_at(to_map.map(plaque.center())) == continent
