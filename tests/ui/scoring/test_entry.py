"""Getting numbers into the score pad."""

import pytest
from PySide6.QtCore import QPoint

from territoires_gui.model.events import FigureConfirmed
from territoires_gui.model.history import History
from territoires_gui.model.scores import Entry
from territoires_gui.referee.parties import seated
from territoires_gui.rules import sums
from tests.ui.driver import HANDS
from tests.ui.repeats import one_by_default
from tests.ui.scoring.alone import SHEET, choose, fill, said, show


def opened(ui):
    return ui.text("entry.title")


def press(ui, *typed):
    for each in typed:
        ui.type(each)
        ui.key("Return")


@pytest.mark.exhaustive
@pytest.mark.parametrize(("blue", "inputs"), [(13, 52), ("3+4+6", 58)])
def test_five_players_with_leaders_take_at_most_60_inputs(scoring, blue, inputs):
    """With Aristotle and a wildcard, even if one player adds up their blue cards."""
    ui, evening = scoring(5, leaders=True)
    ui.hand = "touch"
    science = ("compass", "gear", "tablet", "wild")
    rows = [("coins",), ("wonder",), ("civilian",), ("commerce",), ("guilds",), science]
    for parts in (*rows, ("leaders",)):
        for seat in range(5):
            if (seat, parts) == (1, science):
                ui.tap("aristotle")
            for part in parts:
                ui.enter(blue if (seat, part) == (2, "civilian") else SHEET[part][seat])
    ui.tap("finish")
    totals = {each.seat: each.total for each in evening.state.standings}
    assert totals == {0: 58, 1: 78, 2: 47, 3: 49, 4: 65}
    assert ui.taps == inputs <= 60


def test_the_keyboard_alone_fills_the_pad_colour_by_colour(scoring):
    ui, evening = scoring()
    press(ui, "14", "3+3", "3", "10", "", "5 + 2")
    assert [city.coins for city in evening.state.cities] == [14, 6, 3]
    assert [column.get(Entry.WONDER) for column in evening.state.pad] == [10, None, 7]
    for key in ("Down", "Right", "9", "Down", "Down", "2", "Return"):
        ui.key(key)
    assert evening.state.pad[1] == {Entry.COMMERCE: 9, Entry.COMPASS: 2}
    press(ui, *[""] * 7)
    ui.key("Return", wait=False)
    assert not ui.has("yes")
    press(ui, "", "")
    assert [each.total for each in evening.state.standings] == [15, 14, 8]


@pytest.mark.parametrize("hand", one_by_default(*HANDS))
def test_each_tap_on_a_usual_value_fills_one_cell_without_waiting(scoring, hand):
    ui, evening = scoring()
    ui.hand = hand
    ui.tap("cell.0.guilds")
    for value in (12, 12):
        ui.tap(f"pad.choice.{value}", wait=False)
    assert [column.get(Entry.GUILDS) for column in evening.state.pad] == [12, 12, None]


def test_stale_coins_are_asked_for_even_when_the_guess_was_right(scoring):
    ui, _ = scoring()
    assert (opened(ui), ui.texts("cell.1.treasury")) == ("Ada: Coins", ["?", "3 coins?"])
    ui.enter(3)
    assert said(ui, "cell.0.treasury") == "Ada, Treasury, 1, 3 coins"
    assert ui.texts("cell.1.treasury") == ["?", "3 coins?"]


@pytest.mark.parametrize(
    "name", ["cell.2.wonder", *one_by_default("finish", "rows", "paper", "scores.aside")]
)
def test_a_typed_number_is_kept_whatever_is_tapped(scoring, name):
    ui, evening = scoring()
    choose(ui, 1, "civilian")
    ui.type("3+4")
    ui.tap(name)
    assert evening.state.pad[1] == {Entry.CIVILIAN: 7}


@pytest.mark.parametrize(
    ("typed", "why"),
    one_by_default(
        ["1000", "0 to 999"],
        ["-1", "negative"],
        ["3+", "not finished"],
        ["3,5", ","],
        ["3a5", "a"],
        ["3.5", "such as 3+4"],
        ["3;5", "such as 3+4"],
        ["3'5", "such as 3+4"],
        ["3/5", "such as 3+4"],
        ["3€5", "such as 3+4"],
        ["1 000", "such as 3+4"],
    ),
)
def test_a_refused_number_stays_in_its_cell_with_the_reason(scoring, typed, why):
    ui, evening = scoring()
    choose(ui, 0, "guilds")
    ui.type(typed)
    for name in ("cell.1.guilds", "finish", "scores.aside", "column.2"):
        ui.tap(name)
    assert why in ui.get("pad.hint", "text")
    assert (opened(ui), ui.texts("cell.0.guilds")) == ("Ada: Guilds", [typed.replace("-", "−")])
    assert ui.get("cell.0.guilds", "wrong")
    assert evening.state.pad[0] == {}
    ui.key("Escape")
    assert ui.texts("cell.0.guilds") == []


@pytest.mark.parametrize(
    ("typed", "value"),
    one_by_default(["2 x 3", 6], ["2*3", 6], ["2x3+1", 7], ["3 4", 7], [" 9 - 2", 7]),
)
def test_products_and_spaces_count_as_people_mean_them(scoring, typed, value):
    ui, evening = scoring()
    choose(ui, 0, "guilds")
    press(ui, typed)
    assert evening.state.pad[0] == {Entry.GUILDS: value}


def test_a_sum_past_its_limit_is_refused_at_once(scoring):
    ui, evening = scoring()
    choose(ui, 0, "guilds")
    ui.type("10" + "+1" * (sums.MAX_LENGTH // 2 - 1) + "9")
    assert f"{sums.MAX_LENGTH} characters at most" in ui.text("pad.hint")
    ui.key("Backspace")
    ui.key("Return")
    assert evening.state.pad[0] == {Entry.GUILDS: 9 + sums.MAX_LENGTH // 2}


def test_plus_adds_to_a_cell_and_a_cell_can_be_emptied(scoring):
    ui, evening = scoring()
    fill(ui, 0, "guilds", 8)
    ui.enter(5)
    fill(ui, 0, "guilds", "+3")
    assert evening.state.pad[0] == {Entry.GUILDS: 11}
    choose(ui, 0, "guilds")
    ui.tap("entry.empty")
    ui.key("Right")
    ui.key("Backspace")
    assert not any(evening.state.pad)


def test_military_and_tribute_are_filled_in_and_can_be_corrected(scoring):
    ui, evening = scoring()
    evening.write(0, "defeats", 3)
    assert said(ui, "cell.0.military") == "Ada, Military, −3"
    fill(ui, 0, "victory", 4)
    fill(ui, 0, "points", 6)
    assert (ui.texts("cell.0.military"), ui.texts("cell.0.tribute")) == (["1"], ["6"])


def test_science_shows_the_best_placing_or_takes_a_total(scoring):
    ui, evening = scoring()
    fill(ui, 0, "compass", 1)
    fill(ui, 0, "wild", 2)
    choose(ui, 0, "wild")
    assert "A mask is not a wildcard" in ui.text("pad.hint")
    assert ui.text("entry.note") == "Best use of the wildcards: 1 gear and 1 tablet."
    assert ui.texts("cell.0.science") == ["10", "1·0·0 +2"]
    fill(ui, 0, "science", 26)
    ui.enter(4)
    assert [column.get(Entry.SCIENCE) for column in evening.state.pad] == [26, 4, None]
    fill(ui, 0, "gear", 1)
    ui.tap("yes")
    assert ui.texts("cell.0.science")[0] == "13"


@pytest.mark.parametrize("part", one_by_default("wild", "compass"))
@pytest.mark.parametrize("then", one_by_default("finish", "pad.enter"))
def test_one_symbol_asks_before_it_replaces_a_science_total(scoring, part, then):
    ui, evening = scoring()
    fill(ui, 0, "science", 26)
    choose(ui, 0, part)
    ui.type("1")
    ui.tap(then)
    assert ui.text("message") == (
        "Ada has a science total of 26. Count the symbols instead? So far they make 1."
    )
    ui.tap("no")
    assert (evening.state.pad[0], ui.texts("cell.0.science")) == ({Entry.SCIENCE: 26}, ["26"])


def test_next_on_guessed_coins_stores_nothing(scoring):
    ui, evening = scoring()
    before = evening.state
    ui.key("Return")
    assert (opened(ui), evening.state) == ("Bruno: Coins", before)


def test_tokens_dealt_on_guessed_shields_are_asked_for(scoring):
    ui, evening = scoring()
    history = evening.games.current.history
    # As a release that fought without asking has saved it.
    unasked = (tuple(e for e in step if type(e) is not FigureConfirmed) for step in history.steps)
    evening.games.start(History.replay(list(unasked)))
    assert (opened(ui), ui.texts("cell.1.military")) == ("Ada: Victory points", ["?", "0?"])
    ui.enter(9)
    ui.enter(1)
    assert (opened(ui), ui.texts("cell.0.military")) == ("Bruno: Victory points", ["8"])


def test_debt_and_the_one_aristotle_show_in_the_grid(scoring):
    ui, _ = scoring(leaders=True, cities=True)
    ui.enter(9)
    ui.enter(8)
    assert ui.texts("cell.0.treasury") == ["−5", "9 coins −8"]
    for seat in (0, 2):
        choose(ui, seat, "compass")
        ui.tap("aristotle")
    has_him = ["Aristotle" in said(ui, f"cell.{seat}.science") for seat in range(3)]
    assert has_him == [False, False, True]


def test_a_phone_s_entry_shows_without_disturbing_a_sum_or_a_press(scoring):
    ui, evening = scoring()
    ui.hand = "touch"
    choose(ui, 0, "civilian")
    ui.pass_time()
    ui.press("pad.choice.5")
    evening.score(2, "wonder", 1, seated(2))
    ui.release("pad.choice.5")
    ui.type("3+")
    ui.pass_time()
    ui.press("pad.4")
    evening.score(2, "guilds", 9, seated(2))
    ui.release("pad.4")
    assert ui.texts("cell.2.guilds") == ["9"]
    ui.resize(800, 1280)
    press(ui, "+1")
    assert [column.get(Entry.CIVILIAN) for column in evening.state.pad] == [5, 8, None]


def test_writing_over_what_a_phone_entered_meanwhile_tells_both(scoring):
    ui, evening = scoring()
    choose(ui, 1, "guilds")
    ui.type("1")
    evening.score(1, "guilds", 9, seated(1))
    press(ui, "2")
    assert evening.notices() == evening.notices(seated(1)) != []


def test_a_sum_cut_short_by_a_phone_s_finish_is_not_dropped_without_a_word(scoring):
    ui, evening = scoring()
    choose(ui, 0, "guilds")
    ui.type("3+4")
    evening.confirm(evening.view(seated(1)).go_on, seated(1))
    ui.find("podium")
    assert (ui.get("cellSheet", "title"), ui.text("pad.typed")) == ("Ada: Guilds", "3+4")


def test_undo_takes_back_the_typing_then_opens_each_cell_that_it_changes(scoring):
    ui, evening = scoring()
    choose(ui, 0, "wonder")
    press(ui, "12", "51")
    ui.type("5100")
    ui.key("Ctrl+Z")
    assert (opened(ui), ui.texts("cell.2.wonder")) == ("Chloé: Wonder", [])
    ui.key("Ctrl+Z")
    press(ui, "15")
    assert [column.get(Entry.WONDER) for column in evening.state.pad] == [12, 15, None]
    fill(ui, 2, "defeats", 2)
    for key in ("Ctrl+Z", "Ctrl+Y"):
        ui.tap("cell.0.guilds")
        ui.key(key)
        assert opened(ui) == "Chloé: Defeats"


def test_a_half_filled_pad_opens_on_its_first_empty_cell(scoring, bench):
    ui, evening = scoring()
    for value in (3, 3, 3, 10, 4):
        ui.enter(value)
    evening.restart()
    ui = show(bench, evening)
    assert (ui.texts("cell.1.wonder"), opened(ui)) == (["4"], "Chloé: Wonder")


def test_the_walk_passes_over_what_phones_have_filled_in(scoring):
    ui, evening = scoring()
    evening.score(1, "coins", 8, seated(1))
    ui.enter(5)
    assert opened(ui) == "Chloé: Coins"


def test_a_tap_on_a_name_walks_down_that_column_and_one_on_a_row_along_it(scoring):
    ui, evening = scoring()
    ui.tap("column.1")
    for value in (9, 10, 11):
        ui.enter(value)
    assert evening.state.pad[1] == {Entry.WONDER: 10, Entry.CIVILIAN: 11}
    ui.tap("row.guilds")
    ui.enter(2)
    assert opened(ui) == "Bruno: Guilds"


def test_the_cursor_waits_while_the_table_looks_at_the_board(scoring):
    ui, _ = scoring()
    fill(ui, 2, "gear", 3)
    ui.key("Escape")
    assert not ui.has("cell.0.wonder")
    ui.key("Return")
    assert opened(ui) == "Chloé: Tablets"
    ui.type("2")
    assert ui.text("pad.typed") == "2"


def test_tab_reaches_the_buttons_and_digits_still_go_to_the_cell(scoring):
    ui, _ = scoring()
    choose(ui, 0, "compass")
    reached = set()
    for _ in range(14):
        ui.key("Tab")
        reached.add(ui.window.activeFocusItem().objectName())
    assert reached >= {"rows", "part.wild", "paper", "totals", "finish", "scores.aside"}
    ui.type("4")
    assert ui.text("pad.typed") == "4"


def test_a_finger_scrolls_a_long_pad_and_changes_nothing(scoring):
    ui, evening = scoring(8, leaders=True, cities=True)
    evening.do(evening.view().pad.packs[0])
    ui.resize(1024, 640)
    ui.hand, before = "touch", evening.state
    ui.drag("cell.3.science", ui.centre("cell.3.science") - QPoint(0, 150))
    assert ui.get("score.rows", "contentY") > 50
    assert (evening.state, opened(ui)) == (before, "Ada: Coins")
