import pytest

from territoires_gui.referee.evening.hints import NAMES
from tests.ui.driver import descendants
from tests.ui.scoring.alone import to_the_pad


def hint(app):
    """Once the board has come to rest."""
    app.wait_until(lambda: not app.get("piecePositions", "wanted && !ready"))
    return app.text("hint") if app.has("hint") else ""


def box(item):
    return item.mapRectToScene(item.boundingRect())


def test_each_hint_shows_once_at_its_moment_and_costs_no_tap(app):
    app.start().tap("goOn")
    assert "drag your pawn" in hint(app)
    app.drag("pawn.0", "land.europe")
    assert "by mistake" in hint(app)
    app.tap("goOn")
    assert not hint(app)
    app.tap("goOn")
    for words in ("catches up", "your mat", "in the menu"):
        assert words in hint(app)
        app.tap("goOn")
    assert not hint(app)
    assert not hint(app.start())


def test_hints_are_dismissed_for_good_and_the_help_brings_them_back(app):
    app.start().tap("hint.close")
    assert not hint(app)
    assert not hint(app.launch())
    app.menu("rules").tap("hints")
    assert "drag your pawn" in hint(app)


def test_a_hint_far_from_the_mats_points_at_nothing_else(app):
    assert "drag your pawn" in hint(app.launch((1920, 1080)).start(5))
    assert box(app.find("pawn.0")).top() - box(app.find("hint.bubble")).bottom() > 200
    assert not app.has("hint.tip")


def test_a_hint_makes_way_for_a_mat_opened_on_a_flat_table(app):
    assert hint(app.launch(tabletop=True).start())
    assert not hint(app.taps_on("mat.0"))


def test_a_hint_makes_way_for_a_pawn_in_hand(app):
    app.start()
    assert hint(app)
    app.tap("pawn.0")
    assert not hint(app)
    app.key("Escape")
    assert hint(app)


@pytest.mark.exhaustive
def test_the_demo_has_no_hint_and_an_old_game_uses_none_up(app):
    to_the_pad(app.start())
    app.taps_on("finish", "yes")
    assert app.settings.current.hints_dismissed == NAMES
    path = app.games.current.path
    app.launch(hints_dismissed=frozenset()).games.open(path)
    assert not hint(app.demo())
    assert app.settings.current.hints_dismissed == frozenset()


@pytest.mark.parametrize("flat", [False, pytest.param(True, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize(
    ("players", "size"),
    [
        (8, (910, 480)),
        *(
            pytest.param(*case, marks=pytest.mark.exhaustive)
            for case in ((2, (1024, 640)), (8, (1024, 640)), (8, (800, 1280)))
        ),
    ],
)
def test_a_hint_covers_no_control_and_is_never_cut(app, players, size, flat):
    app.launch(size, "fr", tabletop=flat).start(players)
    shown = set()

    def check():
        shown.add(hint(app))
        bubble = app.find("hint.bubble")
        others = set(app.items()) - set(descendants(bubble))
        controls = [item for item in others if item.property("guard") is not None]
        assert [c.objectName() for c in controls if box(c).intersects(box(bubble))] == []
        assert not app.get("hint", "truncated")

    check()
    app.drag("pawn.0", "land.europe")
    check()
    app.taps_on("goOn", "goOn")
    for _ in range(3):
        check()
        app.tap("goOn")
    assert len(shown) == 5
