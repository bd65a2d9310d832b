"""The pad's rows, its totals, finishing, and how it fits."""

import json

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from territoires_gui.model.scores import Entry
from territoires_gui.model.setup import MAX_ADDED_ROWS
from territoires_gui.model.state import Phase
from territoires_gui.paths import resource
from territoires_gui.referee.parties import WATCHER, seated
from tests.referee.presence import attend
from tests.ui.controls import controls
from tests.ui.misfits import misfits
from tests.ui.repeats import one_by_default
from tests.ui.scoring.alone import choose, fill, is_control, said
from tests.ui.screens import reach


def rows(ui):
    ui.settle()
    return [name[len("cell.0.") :] for name in ui.names() if name.startswith("cell.0.")]


def box(item):
    return item.mapRectToScene(QRectF(0, 0, item.width(), item.height()))


def fullest(scoring, **given):
    ui, evening = scoring(8, leaders=True, cities=True, **given)
    for number in range(MAX_ADDED_ROWS):
        evening.do(evening.view().pad.add_row, name=f"Row {number}")
    return ui, evening


@pytest.mark.parametrize("both", one_by_default(True, False))
def test_only_the_rows_of_the_expansions_in_play(scoring, both):
    ui, _ = scoring(2, leaders=both, cities=both)
    assert ["leaders" in rows(ui), "black" in rows(ui), ui.has("part.debt")] == [both] * 3
    choose(ui, 0, "compass")
    assert ui.has("aristotle") == both
    assert not ui.has("cell.2.military")


@pytest.mark.parametrize(
    ("pack", "titles"),
    one_by_default(
        ["armada", ["Naval conflicts", "Fleet", "Islands"]],
        ["edifice", ["Edifices"]],
        ["babel", ["Tower of Babel", "Great Projects"]],
    ),
)
def test_an_expansion_is_one_tick_and_its_rows_survive_a_rematch(scoring, pack, titles):
    ui, evening = scoring()
    for name in ("rows", f"pack.{pack}", "close", "finish", "yes", "rematch"):
        ui.tap(name)
    evening.to_scores()
    assert [said(ui, f"row.{key}") for key in rows(ui) if key.startswith("added")] == titles
    for name in ("rows", f"pack.{pack}"):
        ui.tap(name)
    assert evening.state.added_rows == ()


def test_rows_are_added_named_and_removed(scoring):
    ui, evening = scoring()
    ui.tap("rows")
    ui.tap("usual.0")
    ui.enter("-4")
    ui.tap("rows")
    assert not ui.has("usual.0")
    ui.tap("row.name")
    for name, why in (("", "Enter a name."), ("x" * 21, "20 characters"), (" total", "taken")):
        ui.key("Ctrl+A")
        ui.type(name)
        ui.key("Return")
        assert why in ui.text("rows.hint")
        assert ui.get("row.name", "text") == name
    ui.key("Ctrl+A")
    for typed in ("<b>Bet", "2"):
        ui.type(typed)
        ui.key("Return")
    added = [(row.name, row.points) for row in evening.state.added_rows]
    assert added == [("Calamités & Fortune", {0: -4}), ("<b>Bet", {0: 2})]
    for name in ("rows", "remove.0", "yes", "close"):
        ui.tap(name)
    assert said(ui, "cell.0.added.0") == "Ada, <b>Bet, 2"


def test_a_number_goes_to_the_row_that_it_was_begun_in(scoring):
    ui, evening = scoring()
    for name in ("First", "Second"):
        evening.do(evening.view().pad.add_row, name=name)
    evening.do(evening.view().pad.rows[-3].remove)
    ui.tap("cell.1.added.0")
    ui.type("5")
    evening.undo(seated(2))
    assert ui.get("cellSheet", "title") == "Bruno: Second"
    ui.type("2")
    ui.key("Return")
    assert [row.points for row in evening.state.added_rows] == [{}, {1: 52}]


def test_totals_stay_hidden_unless_asked_for(scoring):
    ui, _ = scoring()
    fill(ui, 1, "wonder", 40)
    fill(ui, 1, "coins", 3)
    assert "41" not in ui.texts()
    ui.tap("totals")
    assert (ui.texts("total.1"), ui.texts("total.0")) == (["41"], ["1?"])
    ui.tap("totals")
    assert "41" not in ui.texts()


def test_finish_warns_of_empty_rows_and_columns_and_of_a_phone_still_typing(scoring):
    ui, evening = scoring()
    attend(evening.referee, {1})
    evening.do(evening.view(seated(1)).typing, seated(1), seat=1, key="guilds")
    fill(ui, 0, "wonder", 9)
    assert (ui.has("typing.1"), ui.has("typing.0")) == (True, False)
    ui.tap("finish")
    for words in ("entered for Bruno and Chloé", "Ada: Civilian", "typing"):
        assert words in ui.text("message")
    ui.tap("no")
    ui.type("4")
    assert (evening.state.phase, ui.text("pad.typed")) == (Phase.SCORING, "4")


def test_a_table_that_counted_on_paper_gives_just_its_totals(scoring):
    ui, evening = scoring()
    evening.write(1, "points", 12)
    ui.tap("paper")
    assert rows(ui) == ["paper", "tribute", "treasury"]
    for total in (48, 61, 55):
        ui.enter(total)
    ui.tap("finish")
    assert [(each.seat, each.total) for each in evening.state.standings] == [
        (1, 61),
        (2, 55),
        (0, 48),
    ]
    ui.tap("reopen")
    assert ui.texts("cell.1.paper") == ["61"]


def test_a_paper_total_is_never_hidden_behind_the_column_that_it_replaces(scoring):
    ui, evening = scoring()
    ui.tap("paper")
    ui.enter(48)
    ui.tap("paper")
    assert (ui.texts("cell.0.paper"), ui.get("cell.0.wonder", "box.replaced")) == (["48"], True)
    ui.tap("cell.0.paper")
    ui.tap("entry.empty")
    assert (evening.state.pad[0], "paper" in rows(ui)) == ({}, False)


def test_skipping_ends_on_the_tribute_points_and_can_be_thought_better_of(scoring):
    ui, evening = scoring()
    evening.write(1, "points", 12)
    ui.tap("paper")
    ui.tap("skip")
    assert evening.state.phase is Phase.SCORING
    ui.tap("yes")
    assert (evening.state.phase, evening.state.standings) == (Phase.FINISHED, ())
    assert said(ui, "standing.1") == "Bruno, 12"
    assert not ui.has("podium.keep")
    for name in ("reopen", "finish", "yes"):
        ui.tap(name)
    assert ui.text("headline") == "Bruno wins"


@pytest.mark.parametrize(
    ("width", "height"), one_by_default([1024, 640], [640, 1024], [1920, 1080])
)
@pytest.mark.parametrize("large", one_by_default(True, False))
def test_the_fullest_pad_fits_and_every_row_can_be_reached(scoring, width, height, large):
    size = width, height
    ui, _ = fullest(scoring)
    ui.theme.setProperty("largeText", large)
    ui.resize(*size)
    window = QRectF(0, 0, *size)
    for part in ("wild", "science", "coins"):
        choose(ui, 7, part)
        controls = [item for item in ui.items() if is_control(item)]
        assert [c.objectName() for c in controls if min(c.width(), c.height()) < 48] == []
        assert all(control.property("label") for control in controls)
        fixed = [c for c in controls if not c.objectName().startswith(("cell.", "row."))]
        assert [c.objectName() for c in fixed if not window.contains(box(c))] == []
    for _ in range(16):
        ui.key("Down")
    assert ui.text("entry.title") == "Hugo: Tribute points"
    assert box(ui.find("score.rows")).contains(box(ui.find("cell.7.tribute")).center())


def test_a_display_shows_every_row_and_offers_nothing(scoring):
    ui, evening = fullest(scoring, party=WATCHER)
    evening.score(1, "guilds", 8)
    assert said(ui, "cell.1.guilds") == "Bruno, Guilds, 8"
    assert not ui.get("score.rows", "interactive")
    assert not any(i.isEnabled() for i in ui.items() if is_control(i))
    evening.confirm(evening.view().go_on)
    assert ui.text("headline") == "Bruno wins"
    assert not any(i.isEnabled() for i in ui.items() if is_control(i))


def test_flat_on_the_table_the_pad_turns_to_whoever_taps_their_name(scoring):
    ui, evening = scoring()
    ui.get("scoring", "session.places = [{y: 0.9}, {y: 0.1}, {y: 0.9}], session.flat = true")

    def upside_down():
        ui.settle()
        return ui.centre("cell.0.military").y() > ui.centre("cell.0.tribute").y()

    ui.tap("column.1")
    assert upside_down()
    ui.enter(9)
    ui.enter(7)
    assert evening.state.pad[1] == {Entry.WONDER: 7}
    corners = QRectF(0, 720 - 60, 160, 60), QRectF(1280 - 160, 0, 160, 60)
    for _ in range(2):
        controls = [item for item in ui.items() if is_control(item)]
        assert not any(box(each).intersects(corner) for each in controls for corner in corners)
        ui.tap("scores.turn")
    ui.tap("column.2")
    assert not upside_down()


def test_words_can_be_read_on_every_row_s_colour():
    palette = json.loads(resource("art/palette.json").read_text("utf-8"))

    def luminance(colour):
        parts = QColor(colour).getRgbF()
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
        return sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear, strict=False)) + 0.05

    assert len(palette["addedRows"]) == MAX_ADDED_ROWS
    for look in (*palette["rows"].values(), *palette["addedRows"]):
        dark, light = sorted(map(luminance, (look["fill"], palette["colours"][look["ink"]])))
        assert light / dark >= 4.5, look


def test_a_narrow_column_shows_coins_and_debt_whole_and_clear_of_the_scroll_bar(scoring):
    ui, _ = fullest(scoring)
    ui.resize(1024, 640)
    fill(ui, 7, "coins", 21)
    fill(ui, 7, "debt", 13)
    ui.tap("cell.7.treasury")
    assert "21 −13" in ui.texts("cell.7.treasury")
    assert not [fault for fault in misfits(ui) if "13" in fault]
    [bar] = [
        each for each in ui.find("score.rows").childItems() if each.inherits("QQuickScrollBar")
    ]
    assert box(bar).left() + bar.property("padding") >= box(ui.find("cell.7.treasury")).right()


@pytest.mark.parametrize(("width", "height"), one_by_default([910, 480], [910, 569]))
def test_a_low_window_has_every_key_in_sight_and_at_full_size(app, width, height):
    reach(app, "score pad", size=(width, height), large_text=True)
    for part, taps in (("guilds", ()), ("coins", ()), ("wild", ()), ("wild", ("pad.digits",))):
        choose(app, 3, part)
        app.taps_on(*taps).settle()
        keys = [c for c in controls(app) if c.name.startswith(("pad.", "part.", "aristotle"))]
        assert len(keys) > 10
        assert [c.name for c in keys if min(c.width, c.height) < 47.5] == []
        assert all(c.y + c.height / 2 <= height for c in keys)


def test_an_entry_leaves_the_other_boxes_alone(scoring):
    ui, evening = scoring()
    names = [name for name in ui.names() if name.startswith("cell.")]
    before = [ui.get(name, "String(box)") for name in names]
    evening.write(1, "points", 12)
    changed = [n for n, was in zip(names, before, strict=True) if ui.get(n, "String(box)") != was]
    assert changed == ["cell.1.tribute"]
