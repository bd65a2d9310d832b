import pytest
from PySide6.QtCore import QRectF, Qt

from territoires_gui.model.scores import Category, Entry
from territoires_gui.model.state import Figure
from territoires_gui.rules.commands import Correct, Finish, Score
from territoires_gui.ui import text
from territoires_gui.ui.dialogs.tally import tally
from territoires_gui.ui.display.view import Display
from territoires_gui.ui.evening import podium, score_looks
from tests.ui.scorer import fill, play_out


def end(table, coins, civilian, **options):
    play_out(table.start(len(coins), **options))
    for seat, (purse, points) in enumerate(zip(coins, civilian, strict=True)):
        table.referee.play(
            Correct(figures={seat: {Figure.COINS: purse}}),
            Score(seat=seat, entry=Entry.CIVILIAN, value=points),
        )
    table.tap("finish")
    return table


@pytest.mark.parametrize(
    ("coins", "civilian", "title", "why"),
    [
        ((3, 3, 3), (1, 9, 5), "Marc wins", None),
        (
            (4, 5, 3),
            (9, 9, 5),
            "Marc wins",
            "Tied on 10 points; coins decide: Marc (5), Chloé (4).",
        ),
        (
            (3, 3, 3),
            (9, 9, 5),
            "Chloé and Marc share the victory",
            "Chloé and Marc are tied on 10 points and 3 coins: they share the place.",
        ),
        (
            (4, 5, 4),
            (9, 9, 9),
            "Marc wins",
            "Tied on 10 points; coins decide: Marc (5), Chloé (4), Inès (4). "
            "Equal coins share the place.",
        ),
    ],
)
def test_a_tie_break_is_explained_only_when_one_applied(table, coins, civilian, title, why):
    end(table, coins, civilian)
    assert table.find("title").accessibleName() == title
    note = table.find("tie_break")
    assert (note and note.accessibleName()) == why


def test_bars_are_as_long_as_their_points(table):
    end(table, (0, 0), (40, 10))
    blue = score_looks.colours(Category.CIVILIAN)[0]

    def length(seat):
        image = table.find(f"standing.{seat}").grab().toImage()
        y = image.height() // 2 - 15
        return sum(image.pixelColor(x, y) == blue for x in range(image.width()))

    assert length(0) / length(1) == pytest.approx(4, rel=0.05)


@pytest.mark.parametrize("size", [(1000, 550), (616, 880)])
@pytest.mark.parametrize("coins", [(0, 0), (0,) * 8, (3, 4, 6, 7, 9, 10, 12, 13)])
def test_no_piece_of_the_result_leaves_its_area_or_covers_another(table, size, coins):
    end(table, coins, [0] * len(coins), cities=True, language="fr")
    area = QRectF(0, 0, *size)
    boxes = [
        box.adjusted(0.1, 0.1, -0.1, -0.1) for _, box, _, _ in podium.outcome(area, table.state)
    ]
    assert all(map(area.contains, boxes))
    assert not any(a.intersects(b) for index, a in enumerate(boxes) for b in boxes[:index])


def test_the_display_follows_from_tribute_to_pad_to_podium(table, qtbot):
    play_out(table.start(3))
    display = Display(table.window.broadcast)
    qtbot.addWidget(display)
    display.resize(1280, 720)

    def names():
        assert not display.grab().isNull()
        return [control.name for control in display.view.controls()]

    assert "Marc: 0 points" in names()
    fill(table, 1, "guilds", 8)
    table.tap("next")
    assert "Marc, Guilds: 8" in names()
    table.referee.play(Finish())
    assert "Marc wins" in names()


@pytest.mark.parametrize("by_keyboard", [False, True])
def test_enter_starts_a_rematch_only_once_the_focus_was_moved_there(table, by_keyboard):
    play_out(table.start(2))
    if not by_keyboard:
        table.tap("finish")
    table.press(*[Qt.Key.Key_Return] * 30)
    assert table.offers("rematch")
    for _ in range(8):
        table.press(Qt.Key.Key_Tab)
    assert table.find("rematch").hasFocus()
    table.press(Qt.Key.Key_Return)
    assert (table.state.age, table.page) == (1, None)


@pytest.mark.parametrize("players", [2, 5, 8])
def test_the_tribute_list_fills_a_display(table, players):
    area = QRectF(0, 0, 1240, 480)
    state = table.start(players, cities=True).state
    lines = [box for key, box, _, _ in tally(area, state) if key.startswith("tally.")]
    assert all(area.contains(box) and box.height() >= 70 for box in lines)
    assert max(box.right() for box in lines) - lines[0].x() > area.width() * 0.7


@pytest.mark.parametrize("name", ["Marie-Charlotte Wwww", "Bartholomewsebastian"])
def test_a_long_name_stays_readable_on_its_step(table, monkeypatch, name):
    play_out(table.start((name, "Marc", "Inès"))).tap("finish")
    fit, sizes = text.fit, []

    def measured(words, *room):
        fitted = fit(words, *room)
        if words.replace("\u200b", "") == name:
            sizes.append(fitted.font.pixelSize())
        return fitted

    monkeypatch.setattr(text, "fit", measured)
    table.find("step.0").grab()
    assert min(sizes) >= 18
