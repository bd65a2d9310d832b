import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QScrollArea, QScroller

from territoires_gui.model.scores import MAX_ADDED_ROWS, Category, Entry
from territoires_gui.model.state import Figure, Phase
from territoires_gui.rules import sums
from territoires_gui.rules.commands import AddRow, Correct, Score
from territoires_gui.ui import theme
from territoires_gui.ui.evening import score_looks
from tests.ui.scorer import choose, fill, play_out, score

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def pad(table):
    return play_out(table.start(3))


def said(table, key):
    return table.find(key).accessibleName()


def test_from_set_up_to_podium_to_rematch(table):
    table.launch().tap("new", "start")
    setup, first = table.state.setup, table.window.file.path
    table.announce(0, "africa")
    table.tap("gold", "go_on")
    for _ in range(3):
        while not table.page:
            table.tap("gold")
        table.tap("confirm")
    name = setup.players[0].name
    assert said(table, "cell.0.tribute") == f"{name}, Tribute: 17"
    fill(table, 1, "civilian", "3+4+6")
    table.tap("finish")
    assert table.says(f"{name} wins")
    assert said(table, "standing.0") == f"1st, {name}: 23 points, Treasury 6, Tribute 17"
    assert "Civilian 13" in said(table, "standing.1")
    table.tap("rematch")
    assert (table.state.setup, table.state.age, table.state.turn) == (setup, 1, 1)
    assert table.page is None
    assert table.window.file.path != first
    assert table.window.folder.peek(first).history.state.standings[0].total == 23


def test_only_the_rows_of_the_expansions_in_play(table):
    play_out(table.start(2))
    choose(table, 0, "science")
    assert not any(map(table.find, ("cell.0.leaders", "cell.0.black", "part.aristotle")))
    assert not table.find("cell.2.military")
    play_out(table.start(2, leaders=True, cities=True))
    assert all(map(table.find, ("cell.0.leaders", "cell.0.black", "part.debt")))


def test_the_keyboard_alone_fills_the_pad_colour_by_colour(pad):
    for typed in ("14", "3+3", "", "10", "", "5 + 2 -"):
        pad.press(typed, Key.Key_Return)
    assert [city.coins for city in pad.state.cities] == [14, 6, 3]
    assert [column.get(Entry.WONDER) for column in pad.state.pad] == [10, None, 7]
    pad.press(Key.Key_Down, Key.Key_Right, "9", Key.Key_Down, Key.Key_Down, "2", Key.Key_Return)
    assert pad.state.pad[1] == {Entry.COMMERCE: 9, Entry.COMPASS: 2}
    pad.press(*[Key.Key_Return] * 7)
    assert pad.state.phase is Phase.SCORING
    pad.press(Key.Key_Return)
    assert [each.total for each in pad.state.standings] == [15, 14, 8]


def test_a_finger_fills_a_cell(pad):
    for key in ("cell.2.guilds", "key.1", "key.2", "next"):
        pad.finger_tap(key)
    assert pad.state.pad[2] == {Entry.GUILDS: 12}


@pytest.mark.parametrize(
    "key", ["cell.2.wonder", "next", "finish", "skip", "close", "menu", "add_row"]
)
def test_a_typed_number_is_kept_whatever_is_tapped(pad, key):
    fill(pad, 1, "civilian", "3+4+")
    steps = pad.referee.history.cursor
    pad.tap(key)
    assert pad.state.pad[1] == {Entry.CIVILIAN: 7}
    assert pad.referee.history.cursor == steps + 1 + (key in ("finish", "skip"))


@pytest.mark.parametrize("shortcut", [None, Key.Key_Q, Key.Key_N])
def test_a_half_filled_pad_survives_a_restart(pad, shortcut):
    fill(pad, 0, "wonder", 10)
    fill(pad, 1, "wonder", 4)
    if shortcut:
        pad.press(shortcut, modifier=CONTROL)
    pad.launch()
    assert said(pad, "cell.0.wonder") == "Chloé, Wonder: 10"
    assert said(pad, "cell.1.wonder") == "Marc, Wonder: 4"
    assert pad.find("cell.2.wonder").isChecked()


@pytest.mark.parametrize("typed", ["1000", "-1", "3-4"])
def test_a_number_out_of_range_stays_in_its_cell_with_the_reason(pad, typed):
    fill(pad, 0, "guilds", typed)
    pad.tap("cell.1.guilds", "finish", "close")
    assert pad.says("Choose a number from 0 to 999.")
    assert pad.find("cell.0.guilds").isChecked()
    assert said(pad, "cell.0.guilds") == f"Chloé, Guilds: {typed.replace('-', '−')}"
    assert pad.find("cell.0.guilds").grab().toImage().pixelColor(12, 12) == theme.ALERT
    assert (pad.state.phase, pad.state.pad[0]) == (Phase.SCORING, {})
    pad.press(Key.Key_Escape)
    pad.tap("finish")
    assert pad.state.phase is Phase.FINISHED


def test_a_sum_stops_at_its_limit(pad):
    choose(pad, 0, "guilds")
    pad.press("1+" * (sums.MAX_LENGTH // 2), "9")
    assert pad.says(f"{sums.MAX_LENGTH} characters at most")
    pad.tap("next")
    assert pad.state.pad[0] == {Entry.GUILDS: sums.MAX_LENGTH // 2}


def test_plus_adds_to_a_cell_and_erase_empties_it(pad):
    fill(pad, 0, "guilds", 8)
    pad.tap("next")
    fill(pad, 0, "guilds", "+3")
    pad.tap("next")
    assert pad.state.pad[0] == {Entry.GUILDS: 11}
    pad.tap("cell.0.guilds", "key.erase", "next")
    assert pad.state.pad[0] == {}


def test_military_and_tribute_are_filled_in_and_can_be_corrected(pad):
    pad.referee.play(Correct(figures={0: {Figure.VICTORY: 1, Figure.DEFEATS: 3}}))
    assert said(pad, "cell.0.military") == "Chloé, Military: −2"
    fill(pad, 0, "defeats", 1)
    fill(pad, 0, "points", 6)
    pad.tap("finish")
    assert said(pad, "standing.0") == "1st, Chloé: 7 points, Treasury 1, Tribute 6"


def test_science_shows_the_best_placing_or_takes_a_total(pad):
    fill(pad, 0, "compass", 1)
    fill(pad, 0, "wild", 2)
    assert pad.says("Best use of the wildcards: 1 gear and 1 tablet.")
    assert said(pad, "cell.0.science") == "Chloé, Science: 10"
    fill(pad, 0, "science", 26)
    pad.tap("next", "key.4", "next")
    assert [column.get(Entry.SCIENCE) for column in pad.state.pad] == [26, 4, None]
    fill(pad, 0, "gear", 0)
    assert said(pad, "cell.0.science") == "Chloé, Science: 10"


def test_a_phone_s_entry_shows_without_disturbing_the_sum(pad):
    fill(pad, 0, "civilian", "3+")
    pad.wait()
    key = pad.point("key.4")
    pad.touch(press={1: key})
    pad.referee.play(Score(seat=2, entry=Entry.GUILDS, value=9))
    pad.touch(release={1: key})
    assert said(pad, "cell.2.guilds") == "Inès, Guilds: 9"
    assert said(pad, "sum") == "Civilian: 3+4 = 7"
    pad.window.resize(800, 1280)
    pad.window.change_settings(language="fr")
    pad.press("+1", Key.Key_Return)
    assert pad.state.pad[0] == {Entry.CIVILIAN: 8}


def test_undo_takes_back_the_typing_then_each_cell(pad):
    fill(pad, 0, "wonder", 5)
    fill(pad, 1, "wonder", 6)
    fill(pad, 2, "wonder", 7)
    pad.tap("undo")
    assert said(pad, "cell.2.wonder") == "Inès, Wonder: empty"
    pad.tap("key.9")
    pad.press(Key.Key_Z, modifier=CONTROL)
    assert [len(column) for column in pad.state.pad] == [1, 1, 0]
    pad.tap("undo")
    assert said(pad, "cell.1.wonder") == "Marc, Wonder: empty"
    pad.tap("redo")
    assert said(pad, "cell.1.wonder") == "Marc, Wonder: 6"
    pad.tap("undo", "undo", "undo")
    assert pad.state.phase is Phase.CONFLICTS


def test_rows_are_added_named_and_removed(pad):
    pad.tap("add_row", "usual.0", "key.-", "key.4", "add_row")
    assert not pad.find("usual.0")
    for name, why in (("", "Enter a name."), ("x" * 21, "20 characters at most")):
        pad.press(name, Key.Key_Return)
        assert pad.says(why)
    pad.press(*[Key.Key_Backspace] * 21, "<b>Bet", Key.Key_Return, "2", Key.Key_Return)
    rows = [(row.name, row.points) for row in pad.state.added_rows]
    assert rows == [("Calamités & Fortune", {0: -4}), ("<b>Bet", {0: 2})]
    choose(pad, 0, 0)
    pad.tap("remove_row")
    assert said(pad, "cell.0.0") == "Chloé, <b>Bet: 2"
    fill(pad, 1, 0, 5)
    pad.referee.undo()
    pad.settle()
    pad.tap("next")
    assert [row.points for row in pad.state.added_rows] == [{0: -4}, {0: 2, 1: 5}]


def test_a_name_taken_again_by_an_undo_is_refused_with_the_reason(pad):
    pad.tap("add_row", "usual.2", "remove_row", "add_row")
    pad.referee.undo()
    pad.tap("usual.2")
    assert pad.says("A row needs a name of its own")
    assert len(pad.state.added_rows) == 1


def test_tab_reaches_every_control_but_the_digits(pad):
    choose(pad, 0, "science")
    reached = set()
    for _ in range(20):
        pad.press(Key.Key_Tab)
        reached.add(pad.window.focusWidget().objectName())
    assert reached >= {"add_row", "undo", "menu", "close", "part.wild", "key.-", "skip", "finish"}
    assert [key for key in reached if key.startswith("cell.")] == ["cell.0.science"]


def test_a_finger_scrolls_a_long_pad_and_changes_nothing(table, qtbot):
    play_out(table.start(8, (1024, 640), leaders=True, cities=True))
    table.referee.play(*(AddRow(name=f"Row {n}") for n in range(4)))
    table.settle()
    rows, before = table.page.findChild(QScrollArea), table.state
    table.finger_tap("cell.1.wonder")
    start = table.point("cell.3.leaders")
    table.touch(press={1: start})
    for step in range(1, 11):
        qtbot.wait(10)
        table.touch(move={1: start - QPoint(0, 15 * step)})
    qtbot.waitUntil(lambda: rows.verticalScrollBar().value() > 50)
    table.touch(release={1: start - QPoint(0, 150)})
    QScroller.scroller(rows.viewport()).stop()
    assert table.state == before
    assert table.find("cell.1.wonder").isChecked()


def test_skipping_ends_on_the_tribute_points_and_can_be_thought_better_of(pad):
    fill(pad, 1, "points", 12)
    pad.tap("skip")
    assert (pad.state.phase, pad.state.standings) == (Phase.FINISHED, ())
    assert said(pad, "tally.1") == "Marc: 12 points"
    assert not pad.find("export_csv")
    pad.tap("reopen", "finish")
    assert pad.says("Marc wins")


def test_a_finished_game_is_reopened_and_corrected(pad):
    score(pad, [{Entry.WONDER: 9}, {Entry.WONDER: 3}, {}], [])
    path = pad.window.file.path
    pad.launch().window.open_game(path)
    pad.settle()
    assert pad.says("Chloé wins")
    pad.tap("reopen")
    fill(pad, 1, "wonder", 13)
    pad.tap("finish")
    assert pad.says("Marc wins")


@pytest.mark.parametrize("size", [(1024, 640), (800, 1280), (1920, 1080)])
@pytest.mark.parametrize("large", [False, True])
def test_the_fullest_pad_fits_and_every_row_can_be_reached(table, size, large):
    play_out(table.start(8, size, "fr", leaders=True, cities=True))
    table.window.change_settings(large_text=large)
    table.referee.play(*(AddRow(name=f"Row {n}") for n in range(MAX_ADDED_ROWS)))
    table.settle()
    assert not table.offers("add_row")
    choose(table, 7, "science")
    assert table.page.verticalScrollBar().maximum() == 0
    assert table.page.widget().width() == table.page.viewport().width()
    for button in table.page.findChildren(QAbstractButton):
        assert not button.isVisible() or min(button.width(), button.height()) >= 48
        assert not button.isVisible() or button.accessibleName()
    table.press(*[Key.Key_Down] * 11)
    last = table.find("cell.7.7")
    assert last.isChecked()
    assert last.visibleRegion().boundingRect() == QRect(QPoint(), last.size())


@pytest.mark.parametrize("row", [*Category, *range(MAX_ADDED_ROWS)])
def test_words_can_be_read_on_every_row_s_colour(row):
    def luminance(colour):
        parts = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()
        )
        return sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), parts, strict=False)) + 0.05

    dark, light = sorted(map(luminance, score_looks.colours(row)))
    assert light / dark >= 4.5


def test_undo_and_redo_open_the_cell_that_they_change(pad):
    choose(pad, 0, "wonder")
    pad.press("12", Key.Key_Return, "51", Key.Key_Return)
    assert said(pad, "undo") == "Undo: Marc, Wonder"
    pad.press(Key.Key_Z, modifier=CONTROL)
    pad.press("15", Key.Key_Return)
    assert [column.get(Entry.WONDER) for column in pad.state.pad] == [12, 15, None]
    fill(pad, 2, "defeats", 2)
    pad.tap("cell.0.guilds", "undo")
    assert said(pad, "sum").startswith("Defeat")
    pad.tap("cell.0.guilds", "redo")
    assert pad.find("cell.2.military").isChecked()


def test_undo_drops_a_refused_number_and_nothing_else(pad):
    choose(pad, 0, "wonder")
    pad.press("12", Key.Key_Return, "5100")
    pad.press(Key.Key_Z, modifier=CONTROL)
    pad.press("15", Key.Key_Return)
    assert [column.get(Entry.WONDER) for column in pad.state.pad] == [12, 15, None]


def test_the_cursor_waits_while_the_table_looks_at_the_board(pad):
    fill(pad, 1, "wonder", 4)
    fill(pad, 2, "gear", 3)
    pad.press(Key.Key_Return, Key.Key_Escape)
    pad.tap("gold")
    assert pad.find("cell.2.science").isChecked()
    assert pad.find("part.tablet").isChecked()
    pad.press(Key.Key_Escape)
    pad.press(Key.Key_Z, Key.Key_Z, modifier=CONTROL)
    pad.tap("gold")
    assert pad.find("cell.1.wonder").isChecked()


@pytest.mark.parametrize(
    ("typed", "value"),
    [("2*3", 6), ("2x3+1", 7), ("2 x 3", 6), ("3 4", 7), (" 9 - 2 ", 7), ("9+2x-3", 3), ("2x", 2)],
)
def test_products_and_spaces_count_as_people_mean_them(pad, typed, value):
    choose(pad, 0, "guilds")
    pad.press(typed, Key.Key_Return)
    assert pad.state.pad[0] == {Entry.GUILDS: value}


@pytest.mark.parametrize("stray", ",./a{")
def test_no_other_character_joins_two_digits(pad, stray):
    choose(pad, 0, "guilds")
    pad.press(f"3{stray}5", Key.Key_Return)
    assert pad.says(f"Erase “{stray}”")
    assert pad.state.pad[0] == {}
    pad.press(Key.Key_Backspace, Key.Key_Backspace, Key.Key_Return)
    assert pad.state.pad[0] == {Entry.GUILDS: 3}


def test_debt_and_the_one_aristotle_show_in_the_grid(table):
    play_out(table.start(3, leaders=True, cities=True))
    fill(table, 0, "debt", 8)
    assert said(table, "cell.0.treasury").endswith(", debt 8")
    for seat in (0, 2):
        fill(table, seat, "aristotle", 1)
    assert [column.get(Entry.ARISTOTLE) for column in table.state.pad] == [None, None, 1]
    assert said(table, "cell.2.science") == "Inès, Science: 0, Aristotle"
    table.tap("undo", "key.2", "next")
    assert [column.get(Entry.ARISTOTLE) for column in table.state.pad] == [1, None, None]
    assert table.state.pad[2] == {Entry.COMPASS: 2}


@pytest.mark.parametrize("name", ["Total", " militaire", "JOUEUR"])
def test_a_row_cannot_take_a_built_in_name(table, name):
    play_out(table.start(2, language="fr")).tap("add_row")
    table.press(name, Key.Key_Return)
    assert table.find("row_name").text() == name
    assert table.says("déjà pris")
    assert not table.state.added_rows
