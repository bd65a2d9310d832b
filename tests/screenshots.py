"""Retakes the guide's pictures from the real window: python -m tests.screenshots"""

import os
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from territoires_gui.rules import new_game
from territoires_gui.rules.commands import Announce, Correct, Proceed
from territoires_gui.rules.decide import opening
from territoires_gui.rules.demo import demo
from territoires_gui.ui import guard, theme
from tests.ui.table import NAMES, Clock, Table

IMAGES = Path(__file__).parent.parent / "docs" / "images"


def take(table, language):
    def shoot(name):
        table.pixels().save(str(IMAGES / f"{name}{suffix}.jpg"), quality=90)

    suffix = "" if language == "en" else f".{language}"
    window = table.launch((1600, 900), language).window
    window.change_settings(reduced_motion=True, tabletop=False)
    window.play_unsaved(demo())
    shoot("board")
    table.tap("defend.africa", "gold", "confirm")
    table.bid(4)
    table.tap("uncover", "coin.6")
    shoot("bid")
    table.tap("seal")
    table.bid(5)
    table.tap("reveal")
    shoot("verdict")

    window.resize(1280, 800)
    window.change_settings(tabletop=True)
    window.play_unsaved(opening(new_game(NAMES, cities=True).setup))
    figures = {seat: {"shields": seat * 3 % 5, "stages": seat % 3} for seat in range(8)}
    table.referee.play(
        Correct(figures=figures, holders={"europe": 5, "asia": 2}), Proceed(), Proceed()
    )
    table.referee.play(Announce(seat=0, continent="africa"), Announce(seat=4, continent="africa"))
    shoot("tabletop")


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication([])
    theme.install()
    guard.now = clock = Clock()
    with tempfile.TemporaryDirectory() as folder:
        players = Table(Path(folder), clock)
        for spoken in ("en", "fr"):
            take(players, spoken)
        players.close()
