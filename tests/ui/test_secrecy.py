"""Two auctions that differ only in a bid must be the same to an onlooker."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from territoires_gui.ui.dialogs import bid
from tests.ui.accessible import tree

Key = Qt.Key
CTRL = Qt.KeyboardModifier.ControlModifier


def files(folder):
    """Every byte on disk, less the game's random id and its dates."""
    kept = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    stamps = rb"[0-9a-f]{32}|\d{4}-\d\d-\d\dT[\d:.+Z]+"
    return sorted((path.suffix, re.sub(stamps, b"", path.read_bytes())) for path in kept)


def by_tapping(table, coins, look):
    key = f"coin.{coins}"
    QTest.mouseMove(table.window.windowHandle(), table.point(key))
    look()
    table.wait()
    table.mouse(QTest.mousePress, key)
    look()
    table.mouse(QTest.mouseRelease, key)


def by_typing(table, coins, look):
    table.press(str(coins))


def by_digit_keys(table, coins, look):
    table.tap(*(f"digit.{digit}" for digit in str(coins)))


def onlooker(table, folder, choose, coins, purse, settings):
    """All that can be seen, heard or read from the choice until just before the reveal."""
    seen, heard = [], []

    def look():
        seen.append((table.pixels(), tree(table.window), files(folder), tuple(heard)))

    table.data_dir = folder
    table.start(size=(1280, 800)).window.change_settings(reduced_motion=True, **settings)
    table.view.said.connect(heard.append)
    table.contest(0, 1, coins=purse).tap("private", "confirm", "uncover")
    choose(table, coins, look)
    look()
    for _ in range(4):
        table.press(Key.Key_Tab)
        look()
    table.tap("seal")
    look()
    table.tap("uncover")
    QTest.keyPress(table.window.windowHandle(), Key.Key_Space)
    look()
    QTest.keyRelease(table.window.windowHandle(), Key.Key_Space)
    table.press(Key.Key_L, modifier=CTRL)
    look()
    table.bid(2)
    look()
    for keys in ([Key.Key_Escape], [Key.Key_F10], [Key.Key_Escape]):
        table.press(*keys)
        look()
    table.tap("rebid", "confirm", "uncover")
    look()
    table.tap("back", "back", "close", "undo")
    look()
    return seen


@pytest.mark.parametrize(
    ("choose", "purse", "settings"),
    [
        (by_tapping, 20, {}),
        (by_typing, 20, {}),
        (by_digit_keys, 200, {}),
        (by_tapping, 13, {"tabletop": True}),
    ],
)
def test_two_bids_give_the_same_pixels_accessible_text_and_files(
    table, tmp_path, monkeypatch, choose, purse, settings
):
    monkeypatch.setattr(bid, "shuffled", lambda values: values[::-1])
    low, high = (onlooker(table, tmp_path / str(n), choose, n, purse, settings) for n in (3, 13))
    assert [moment for moment, (a, b) in enumerate(zip(low, high, strict=True)) if a != b] == []
    # The comparison sees something: these moments differ from one another in all three ways.
    assert all(low[0][part] != low[-1][part] for part in range(3))
