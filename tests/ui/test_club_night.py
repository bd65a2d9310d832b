"""A newcomer's first evening, by touch."""

from tests.ui.help.pupil import follow_to
from tests.ui.scoring.alone import said

NAMES = ("Hélène", "Jean-Baptiste", "Zoé")


def test_from_the_practice_round_through_set_up_to_podium_rematch_and_records(app):
    app.launch().hand = "touch"
    app.tap("practice")
    follow_to(app, "done")
    app.tap("guide.act")

    assert not app.says("Chloé")
    app.find("setup")
    while not app.has("name.2"):
        app.tap("add")
    while app.has("name.3"):
        app.tap("remove.3")
    for place, name in enumerate(NAMES):
        app.tap(f"name.{place}")
        app.key("Ctrl+A")
        app.type(name)
    app.taps_on("edifice", "start")
    setup, first = app.state.setup, app.games.current.path
    assert tuple(player.name for player in setup.players) == NAMES

    for seat in (0, 1):
        app.drag(f"pawn.{seat}", "land.africa")
    app.taps_on("goOn", "coin.3", "seal", "coin.2", "seal", "goOn")
    for _ in range(6 * 3 + 3):
        app.tap("goOn")
        if app.has("yes"):  # nobody has built a shield
            app.tap("yes")

    assert said(app, "cell.0.tribute") == "Hélène, Tribute, 17"
    coins, wonder, civilian, commerce, guilds = (
        (18, 7, 4),
        (3, 10, 7),
        (9, 20, 12),
        (2, 0, 4),
        (0, 6, 5),
    )
    science, edifices = (1, 1, 1, 0, *[0] * 4, 2, 0, 0, 1), (0, "-2", 4)
    for value in (*coins, *wonder, *civilian, *commerce, *guilds, *science, *edifices):
        app.enter(value)
    app.tap("finish")
    assert app.text("headline") == "Hélène wins"
    assert [app.text(f"score.{seat}") for seat in range(3)] == ["47", "36", "42"]

    app.tap("rematch")
    assert (app.state.setup, app.state.age, app.state.turn) == (setup, 1, 1)
    assert [row.preset for row in app.state.added_rows] == ["edifice"]
    assert app.games.current.path != first

    app.menu("records")
    app.wait_until(lambda: app.has("player.2"))
    assert app.texts("player.0") == ["Hélène", "100%", "1 win in 1 game"]
    assert not app.has("player.3"), "the practice round's players are in no record"
