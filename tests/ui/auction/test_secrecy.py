"""Two auctions that differ only in a bid must be the same to an onlooker."""

import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests.ui.accessible import tree
from tests.ui.auction.contests import contest, sounds
from tests.ui.repeats import one_by_default


def files(folder):
    """Every byte on disk, less the game's random id and its dates."""
    kept = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    stamps = rb"[0-9a-f]{12,}|\d{4}-\d\d-\d\dT[\d:.+Z]+"
    return sorted((path.suffix, re.sub(stamps, b"", path.read_bytes())) for path in kept)


def by_tapping(app, coins, look):
    key = f"coin.{coins}"
    app.move(key)
    look()
    app.pass_time()
    app.press(key)
    look()
    app.release(key)


def by_typing(app, coins, look):
    app.type(str(coins))


def by_digit_keys(app, coins, look):
    for digit in f"{coins:02}":
        app.press(f"digit.{digit}")
        look()
        app.release(f"digit.{digit}")
    look()
    app.tap("peek")
    repaint(app)


def by_screen_reader(app, coins, look):
    app.pass_time()
    app.find(f"coin.{coins}").forceActiveFocus()
    app.key("Return")


def by_having_more(app, coins, look):
    """One of the two bids is within the guessed purse, and the other is not."""
    app.tap(f"coin.{coins}")


def repaint(app):
    """Repainting only what has changed would leave traces of what came before."""
    for opacity in (0.5, 1):
        app.window.contentItem().setOpacity(opacity)
        app.settle()


def shuffle(app, lots):
    """The same in both auctions."""
    app.get("privatePad", f"lots = {lots}")
    repaint(app)


def onlooker(app, folder, choose, coins, purse, settings):
    """All that can be seen, heard or read from the choice until just before the reveal."""
    seen = []

    def look():
        app.wait_for_images()
        seen.append((app.screenshot(), tree(app.window), files(folder), tuple(heard)))

    app.close()
    app.data_dir = folder
    contest(app.launch(real_coins=False, **settings), coins=purse, later=True)
    heard = sounds(app)
    app.tap("bid.0")
    shuffle(app, "[...lots.keys()].reverse()")
    choose(app, coins, look)
    look()
    assert heard == []
    for _ in range(4):
        app.key("Tab")
        look()
    app.tap("seal")
    # Qt finds what has come under a still pointer only now and then.
    app.move(QPoint(1, 1))
    look()
    app.pass_time()
    shuffle(app, "[...lots.keys()]")
    QTest.keyPress(app.window, Qt.Key.Key_Space)
    look()
    QTest.keyRelease(app.window, Qt.Key.Key_Space)
    app.key("Ctrl+L")
    look()
    app.type("2")
    app.key("Return")
    app.tap("stop")
    app.move(QPoint(1, 1))
    look()
    for key in ("Escape", "F10", "Escape"):
        app.key(key)
        look()
    app.tap("seal.0")
    shuffle(app, "[...lots.keys()]")
    look()
    app.taps_on("back", "undo", "yes").wait_for_images()
    repaint(app)
    look()
    return seen


@pytest.mark.parametrize(
    ("choose", "purse", "settings"),
    one_by_default(
        [by_tapping, 20, {}],
        [by_typing, 20, {}],
        [by_digit_keys, 200, {}],
        [by_screen_reader, 20, {}],
        [by_having_more, 5, {}],
        [by_tapping, 13, {"tabletop": True}],
    ),
)
def test_two_bids_give_the_same_pixels_accessible_text_files_and_sounds(
    app, tmp_path, choose, purse, settings
):
    low, high = (onlooker(app, tmp_path / str(n), choose, n, purse, settings) for n in (3, 13))
    moments = enumerate(zip(low, high, strict=True))
    assert [(at, part) for at, (a, b) in moments for part in range(4) if a[part] != b[part]] == []
    # The comparison sees something: these moments differ from one another in all four ways.
    assert all(low[0][part] != low[-1][part] for part in range(4))


def test_a_screen_reader_is_not_given_the_bid_while_it_is_held_in_sight(app):
    contest(app)
    app.taps_on("bid.0", "coin.7")
    hidden = tree(app.window)
    app.press("peek")
    assert "7" in app.texts("peek") and tree(app.window) == hidden
    app.release("peek")


def test_the_bars_scale_tells_no_bid_as_the_reveal_opens(app):
    def first_frame(coins):
        table = contest(app, coins=99)
        table.seal(1, 2)
        table.seal(0, coins)
        app.theme.setProperty("pace", 1000)
        app.tap("goOn")
        assert app.get("auction", "suspense")
        return app.get("auction", "shown.highest"), app.text("auction")

    assert first_frame(3) == first_frame(90)
