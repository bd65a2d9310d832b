import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication


def name(table, seat, text):
    table.tap(f"name.{seat}")
    table.press(Qt.Key.Key_A, modifier=Qt.KeyboardModifier.ControlModifier)
    table.press(Qt.Key.Key_Backspace)
    typed = QInputMethodEvent()
    typed.setCommitString(text)
    QApplication.sendEvent(QApplication.focusWidget(), typed)
    table.settle()


def names(table):
    return [player.name for player in table.state.setup.players]


@pytest.mark.parametrize(("language", "default"), [("en", "Player"), ("fr", "Joueur")])
def test_nobody_has_to_type(table, language, default):
    table.launch(language=language).tap("new", "start")
    assert names(table) == [f"{default} {number}" for number in (1, 2, 3)]


def test_typing_replaces_a_default_name(table):
    table.launch().tap("new", "name.0")
    table.press("Ana", Qt.Key.Key_Return, "Bo")
    table.tap("up.1", "start")
    assert names(table) == ["Bo", "Ana", "Player 3"]


def test_names_take_any_script_are_trimmed_and_stay_text(table):
    table.launch().tap("new")
    for seat, text in enumerate(("  王小明 ", "<b>{name} %n &x</b>", "محمد")):
        name(table, seat, text)
    table.tap("start")
    assert names(table) == ["王小明", "<b>{name} %n &x</b>", "محمد"]
    table.announce(1, "europe")
    table.tap("gold")
    assert table.says("<b>{name} %n &x</b> pays 2 coins")


@pytest.mark.parametrize(
    ("text", "why"),
    [("  ", "Enter a name"), ("player  1", "already taken"), ("x" * 21, "20 characters")],
)
def test_a_bad_name_gets_its_message_in_place(table, text, why):
    table.launch().tap("new")
    name(table, 1, text)
    assert why in table.find("fault.1").text()
    table.tap("start")
    assert table.window.game is None and table.find("name.1").text() == text


def test_taking_anothers_colour_or_emblem_swaps_it(table):
    table.launch().tap("new", "pawn.0", "blue", "crown", "done", "start")
    pawns = [(player.colour, player.emblem) for player in table.state.setup.players]
    assert pawns == [("blue", "crown"), ("red", "diamond"), ("yellow", "star")]


@pytest.mark.parametrize(
    ("taps", "cities", "turns"),
    [(["cities"], True, 7), (["add"] * 5 + ["cities"], True, 6), (["turns.8"], False, 8)],
)
def test_turns_follow_the_table_unless_chosen(table, taps, cities, turns):
    table.launch().tap("new", *taps, "start")
    assert (table.state.setup.cities, table.state.setup.turns) == (cities, turns)
