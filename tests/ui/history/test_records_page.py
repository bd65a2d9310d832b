"""The records, and renames, through the real window."""

from datetime import timedelta

import pytest

from tests.model.evenings import finished, takes
from tests.ui.history.shelf import EACH_HAND, evening, home, listed, past_of, rows, store

OVER = finished({"Ada": 61, "Bo": 40})


def rename(app, typed):
    app.taps_on("rename", "newName")
    app.key("Ctrl+A")
    app.type(typed)
    app.tap("confirm")


def ranked(app):
    return [row.partition(",")[0] for row in rows(app, "player")]


def test_every_figure_comes_with_its_games(app):
    second = finished({"BO": 45, "ada": 50}, *takes(1, "europe"), wonders=["giza", "Catan"])
    home(app, OVER, second)
    app.tap("records")
    assert rows(app, "player") == ["ada, 100%, 2 wins in 2 games", "BO, 0%, 0 wins in 2 games"]
    assert app.texts("figures")[::2] == ["2", "2", "100%", "61", "55.5"]
    assert app.get("chart", "Array.from(scores.totals)") == [61, 50]
    assert "2 games: ahead 2, level 0, behind 0" in app.texts("rivals")
    assert "18 turns held; 1 win in 1 game" in app.texts("held")
    app.tap("player.1")
    assert app.texts("built")[1:] == ["Giza", "0%", "0 wins in 1 game, mean 45.0"]
    app.tap("tab.1")
    assert app.texts("wonders")[1:4] == ["Catan", "100%", "1 win in 1 game, mean 50.0"]
    app.tap("tab.2")
    assert "1 win in 1 game; chance alone would give 50%" in app.text("reign.europe")
    assert "Never held" in app.text("reign.asia")


@pytest.mark.parametrize("hand", EACH_HAND)
def test_a_year_counts_its_own_games(app, hand):
    store(app, finished({"Cy": 70, "Ada": 10}), OVER, apart=timedelta(days=365))
    app.launch().hand = hand
    app.tap("records")
    app.wait_until(lambda: app.text("status") == "2 games")
    app.taps_on("period", "year.2025")
    assert (ranked(app), app.text("status")) == (["Cy", "Ada"], "1 game")
    app.taps_on("period", "year.0")
    assert len(ranked(app)) == 3


def test_a_lookalike_is_merged_only_when_asked_and_can_be_parted_after_a_restart(app):
    paths = home(app, finished({"Hélène": 50, "Bo": 40}), finished({"Helene": 60, "Bo": 40}))
    stored = [path.read_bytes() for path in paths]
    app.tap("records")
    assert ranked(app) == ["Helene", "Hélène", "Bo"]
    app.tap("lookalike")
    assert "count as one player" in app.text("remark") and app.text("confirm") == "Merge"
    app.tap("confirm")
    assert rows(app, "player")[0] == "Hélène, 100%, 2 wins in 2 games"
    assert listed(app.launch().taps_on("past"))[0].startswith("Hélène and Bo")
    assert rows(app.taps_on("game.0"), "standing")[0].startswith("1st, Hélène")
    app.taps_on("back", "back", "records", "rename", "takeBack.0")
    assert ranked(app) == ["Helene", "Hélène", "Bo"]
    assert [path.read_bytes() for path in paths] == stored


def test_a_renamed_player_is_seated_under_the_new_name(app):
    home(app, OVER)
    rename(app.taps_on("records"), "  Adèle ")
    app.taps_on("back", "new", "start")
    assert app.state.setup.players[0].name == "Adèle"


def test_a_wrong_rename_is_refused_with_its_reason(app):
    home(app, OVER)
    app.tap("records")
    for typed, why in (("bo", "so they are two people"), ("x" * 21, "20 characters")):
        rename(app, typed)
        assert why in app.text("remark")
        app.taps_on("close", "discard")
    assert ranked(app) == ["Ada", "Bo"]


def test_no_merge_is_offered_or_promised_with_someone_from_the_same_table(app):
    home(app, finished({"René": 61, "Rene": 40}), finished({"Cy": 9, "Di": 8}))
    app.tap("records")
    app.tap(f"player.{ranked(app).index('René')}")
    assert not app.says("The same person")
    app.taps_on("rename", "newName")
    assert {name for name in app.names() if name.startswith("merge.")} == {"merge.Cy", "merge.Di"}
    app.key("Ctrl+A")
    app.type("rene")
    assert "so they are two people" in app.text("remark")


def test_a_damaged_list_of_renames_is_named_and_not_overwritten(app):
    home(app, OVER)
    (path := app.data_dir / "players.json").write_text('{"renames": [,]}')
    assert app.taps_on("records").says("The renamed players could not be read")
    app.tap("no")
    assert "players.json" in app.text("status") and ranked(app) == ["Ada", "Bo"]
    rename(app, "Adèle")
    assert "damaged" in app.text("remark") and path.read_text() == '{"renames": [,]}'


def test_the_records_count_the_games_while_they_are_read(app, monkeypatch):
    monkeypatch.setattr("territoires_gui.referee.past.listing._SLICE_S", 0)
    store(app, *[OVER] * 120)
    assert app.launch().taps_on("records").says("Reading your games")
    app.wait_until(lambda: past_of(app).complete)
    assert rows(app, "player")[0] == "Ada, 100%, 120 wins in 120 games"
    assert app.get("chart", "count") == 60 and app.says("Each point is the mean of 2 games")


def test_an_open_page_follows_the_language(app):
    home(app, OVER)
    app.tap("records")
    app.speak("fr")
    app.wait_until(lambda: app.says("1 victoire en 1 partie"))


def test_a_career_scrolled_away_leaves_no_stain_on_the_header(app):
    home(app, *(evening(seed, players=7) for seed in range(4)), size=(1024, 640))
    app.tap("records")
    app.wait_for_images()
    header = app.screenshot().copy(0, 0, 1024, 60)
    for offset in (100, 380):
        app.get("rivals", f"page.contentY = {offset}")
        assert app.screenshot().copy(0, 0, 1024, 60) == header


def test_with_no_game_each_tab_says_so(app):
    app.launch().tap("records")
    for tab in range(3):
        assert app.taps_on(f"tab.{tab}").says("once a game is finished")
