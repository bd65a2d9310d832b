from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from tests.ui.driver import descendants
from tests.ui.repeats import one_by_default
from tests.ui.scoring.alone import fill, is_control, said, show


def write(evening, **rows):
    for key, values in rows.items():
        for seat, value in enumerate(values):
            evening.score(seat, key, value)


def finish(ui):
    ui.tap("finish")
    ui.tap("yes")


def lanes(ui, players=3):
    ui.settle()
    return sorted(range(players), key=lambda seat: ui.centre(f"standing.{seat}").y())


@pytest.fixture
def close_game(scoring):
    """Ada leads until the tribute, with which Bruno passes her."""
    ui, evening = scoring()
    write(evening, coins=(0, 0, 0), wonder=(10, 3, 12), civilian=(15, 9, 0), points=(0, 17, 0))
    return ui, evening


@pytest.mark.parametrize(
    ("coins", "civilian", "title", "why"),
    one_by_default(
        [
            (4, 5, 3),
            (9, 9, 5),
            "Bruno wins",
            "Tied on 10 points; coins decide: Bruno (5), Ada (4).",
        ],
        [
            (3, 3, 3),
            (9, 9, 5),
            "Ada and Bruno share the victory",
            "Ada and Bruno are tied on 10 points and 3 coins: they share the place.",
        ],
        [(3, 3, 3), (1, 9, 5), "Bruno wins", None],
    ),
)
def test_a_tie_break_is_explained_only_when_one_applied(scoring, coins, civilian, title, why):
    ui, evening = scoring()
    write(evening, coins=coins, civilian=civilian)
    finish(ui)
    assert ui.text("headline") == title
    assert (ui.text("tie_break") if ui.has("tie_break") else None) == why


def test_the_count_goes_a_category_at_a_time_and_tells_nothing_before_the_tribute(close_game):
    ui, _ = close_game
    ui.motion()
    ui.theme.setProperty("pace", 1000)
    finish(ui)
    assert ui.get("podium", "counts.map(count => count.key)") == ["wonder", "civilian", "tribute"]
    ui.theme.setProperty("pace", 0)
    ui.animations()[0].setProperty("paused", True)
    for counted, totals, order in ((1, (10, 3, 12), [2, 0, 1]), (2, (25, 12, 12), [0, 1, 2])):
        ui.find("podium").setProperty("progress", counted)
        assert [ui.text(f"score.{seat}") for seat in range(3)] == list(map(str, totals))
        assert lanes(ui) == order
        spoken = [said(ui, f"standing.{seat}") for seat in range(3)]
        assert not any(word in ui.text() + "".join(spoken) for word in ("wins", "1st", "29"))
        assert ui.get("scoring", "suspense")
        assert not ui.has("rematch")


def test_the_count_ends_by_itself_and_leaves_nothing_running(close_game):
    ui, _ = close_game
    ui.theme.setProperty("pace", 0.05)
    finish(ui)
    ui.finish()
    assert (ui.text("headline"), lanes(ui)) == ("Bruno wins", [1, 0, 2])
    assert said(ui, "standing.1") == "1st, Bruno: 29 points, Wonder 3, Civilian 9, Tribute 17"


@pytest.mark.parametrize("by", ["palm", *one_by_default("Return", "tap", "Space")])
def test_a_tap_skips_the_count_and_its_twin_starts_no_rematch(close_game, by):
    ui, evening = close_game
    ui.theme.setProperty("pace", 1000)
    finish(ui)
    if by == "palm":
        ui.hand = "touch"
        ui.rest_palm(ui.centre("standing.0"))
    ui.tap("podium.skip") if by.islower() else ui.key(by)
    assert (ui.text("headline"), ui.text("score.1")) == ("Bruno wins", "29")
    ui.tap("rematch", wait=False)
    assert evening.state.standings


def test_undo_loading_and_reduced_motion_show_the_end_at_once(close_game, bench):
    ui, evening = close_game
    ui.motion()
    ui.theme.setProperty("reducedMotion", True)
    finish(ui)
    assert ui.text("headline") == "Bruno wins"
    ui.theme.setProperty("reducedMotion", False)
    for onward in ("reopen", "rematch"):
        ui.tap(onward)
        evening.undo()
        assert ui.text("headline") == "Bruno wins"
    evening.restart()
    assert show(bench, evening).text("headline") == "Bruno wins"


def test_bars_are_as_long_as_their_points_and_losses_go_left(scoring):
    ui, evening = scoring(2)
    write(evening, coins=(0, 0), civilian=(40, 10), defeats=(0, 5))
    finish(ui)
    long, short, lost = map(ui.find, ("bar.0.civilian", "bar.1.civilian", "bar.1.military"))
    assert long.width() / short.width() == pytest.approx(4, rel=0.05)
    assert lost.width() / short.width() == pytest.approx(0.5, rel=0.05)
    assert lost.x() + lost.width() <= short.x() == long.x()


def test_enter_starts_a_rematch_only_once_the_focus_was_moved_there(close_game):
    ui, evening = close_game
    setup, first = evening.state.setup, evening.games.current.path
    finish(ui)
    for _ in range(5):
        ui.key("Return")
    assert evening.state.standings
    for _ in range(7):
        ui.key("Tab")
    assert ui.find("rematch").hasActiveFocus()
    ui.key("Return")
    assert (evening.state.setup, evening.state.age, evening.state.turn) == (setup, 1, 1)
    assert evening.games.folder.peek(first).history.state.standings[0].total == 29


def test_a_finished_game_is_reopened_and_corrected(close_game):
    ui, _ = close_game
    finish(ui)
    ui.tap("reopen")
    fill(ui, 2, "civilian", 25)
    finish(ui)
    assert ui.text("headline") == "Chloé wins"


@pytest.mark.parametrize("size", one_by_default((1024, 640), (640, 1024)))
@pytest.mark.parametrize(
    "coins", one_by_default((3, 4, 6, 7, 9, 10, 12, 13), (0, 0), (0, 0, 0, 0, 0, 0, 0, 0))
)
def test_no_piece_of_the_result_leaves_the_window_or_covers_another(scoring, size, coins):
    ui, evening = scoring(len(coins), cities=True)
    write(evening, coins=coins)
    ui.resize(*size)
    finish(ui)
    pieces = [
        item
        for item in descendants(ui.find("podium"))
        if item.objectName().startswith(("standing.", "step.", "headline", "tie_break"))
        or is_control(item)
    ]
    boxes = [
        item.mapRectToScene(QRectF(1, 1, item.width() - 2, item.height() - 2)) for item in pieces
    ]
    assert len(boxes) > len(coins)
    assert all(map(QRectF(0, 0, *size).contains, boxes))
    assert not any(a.intersects(b) for a, b in combinations(boxes, 2))


@pytest.mark.parametrize("name", one_by_default("Bartholomewsebastian", "Marie-Charlotte Wwww"))
def test_a_long_name_is_whole_on_its_step_and_in_its_lane(close_game, name):
    ui, evening = close_game
    evening.do(evening.view().seats[1].correct, name=name)
    ui.resize(1024, 640)
    finish(ui)
    for place in ("step.1", "standing.1"):
        [label] = [item for item in descendants(ui.find(place)) if item.property("text") == name]
        assert not label.property("truncated")
        assert label.property("contentWidth") <= label.width()
