"""The chronicle of the game being played, and its replay."""

import pytest

from territoires_gui.referee.parties import COMPUTER
from territoires_gui.rules import commands as do
from tests.ui.history.shelf import evening, rows


def shown_holders(app):
    return app.get("replay", "boardSession.view.lands.map(land => land.holder)")


def test_it_shows_revealed_totals_and_the_board_as_it_was(app):
    history = app.demo().history
    app.menu("chronicle")
    app.get("moments", "positionViewAtBeginning()")
    said = app.get("moment.7", "label")
    assert said.startswith("Chloé dominates Africa. Chloé pays 3 coins")
    assert "Zoé: Bid 2, Shields 0, Wonder 0, Holder 0, Defeats 0, Total 2" in said
    app.tap("moment.7")
    assert shown_holders(app) == [3, 0, None]
    app.tap("earlier")
    assert shown_holders(app) == [3, None, None]
    app.drag(app.all("pawn.1")[-1], app.all("land.europe")[-1])
    for key in ("2", "1", "Escape"):
        app.key(key)
    app.tap("tab.1")
    assert "Théo paid 2 coins and earned 7 coins" in rows(app, "account")
    assert app.get("turn.1.3", "label") == "Age I, turn 3. Europe: Théo"
    app.taps_on("turn.2.1", "back", "back")
    assert app.sheets() == [] and app.history is history


@pytest.mark.exhaustive
def test_every_moment_of_a_game_can_be_replayed(app):
    app.launch().play(evening(3, players=2)).menu("chronicle").tap("moment.0")
    count = app.view.past.chronicle.story.count
    for _ in range(count - 1):
        app.key("Right")
    assert "with" in app.texts("caption")[0] and not app.find("later").isEnabled()


def test_it_is_the_same_whatever_was_sealed(app):
    seen = []
    for coins in (2, 3):
        app.start()
        for seat in (0, 1):
            app.referee.play(do.Announce(seat=seat, continent="europe"))
        app.taps_on("goOn", f"coin.{coins}", "seal", "back")
        assert app.view.auction.rows[0].status == "sealed"
        app.key("F3")
        app.wait_for_images()
        seen.append((rows(app, "moment"), app.screenshot()))
        app.tap("back")
    assert seen[0] == seen[1]


def test_an_open_chronicle_follows_the_game(app):
    app.start().referee.play(do.Announce(seat=0, continent="europe"))
    app.key("F3")
    assert rows(app, "moment")[-1] == "Chloé announces Europe"
    app.referee.submit(COMPUTER, app.view.undo.intent)
    assert rows(app, "moment")[-1] == "Age I, turn 1"
    app.taps_on("back", "goOn")
    assert app.state.turn == 2


def test_a_replay_and_its_chronicle_close_when_another_game_begins(app):
    app.start().menu("chronicle").tap("moment.0")
    app.start()
    assert (app.sheets(), app.view.past) == ([], None)
    assert not app.menu("chronicle").has("replay")
