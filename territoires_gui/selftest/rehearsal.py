"""The self-test's game, from Home to the podium and its files, by mouse events alone."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Protocol

from territoires_gui import wording
from territoires_gui.export.exports import Exports
from territoires_gui.model.setup import Continent
from territoires_gui.model.state import Phase, State
from territoires_gui.referee.open_games import OpenGame, OpenGames
from territoires_gui.selftest.hand import Hand
from territoires_gui.selftest.inventory import Failed, expect
from territoires_gui.ui.interface import Interface
from territoires_gui.ui.window import MainWindow


class Parts(Protocol):
    @property
    def games(self) -> OpenGames: ...
    @property
    def interface(self) -> Interface: ...


Assembler = Callable[[MainWindow, Path, str], AbstractContextManager[Parts]]


def short_game(folder: Path, assembled: Assembler) -> None:
    window = MainWindow(folder / "data")
    window.root.resize(1024, 640)
    window.root.setVisible(True)
    window.wait_for_frame()
    with assembled(window, folder / "data", "en") as parts:
        parts.interface.launch()
        hand = Hand(window)
        _start_in_french(hand)
        game = parts.games.current
        if game is None:
            raise Failed("no game is open")
        _contest_africa(hand, lambda: game.history.state)
        _play_to_the_end(hand, lambda: game.history.state)
        saved = game.path and parts.games.folder.peek(game.path)
        expect(saved and saved.history.state == game.history.state, "it was not saved")
        _look_around(hand)
        _export(game)


def _start_in_french(hand: Hand) -> None:
    expect(hand.read("new", "it.text") == "New game", "the home screen is not in English")
    hand.tap("settings", f"setting.language.{wording.languages().index('fr')}", "close")
    expect(hand.read("new", "it.text") == "Nouvelle partie", "the home screen is not in French")
    hand.tap("new", "start")


def _contest_africa(hand: Hand, state: Callable[[], State]) -> None:
    for seat in (0, 1):
        hand.drag(f"pawn.{seat}", f"land.{Continent.AFRICA}")
    expect(len(state().announcements) == 2, "a dragged pawn announced nothing")
    hand.tap("goOn")
    for coins in (2, 3):
        hand.tap(f"coin.{coins}", "seal")
    hand.tap("goOn")
    expect(state().holders[Continent.AFRICA] == 1, "the higher bid did not take Africa")


def _play_to_the_end(hand: Hand, state: Callable[[], State]) -> None:
    for _ in range(3):
        hand.tap("toConflicts", "goOn", "yes")
    hand.tap("finish", "yes")
    expect(state().phase is Phase.FINISHED, "the game did not end")
    expect(state().cities[1].points > 0, "Africa paid no tribute")


def _look_around(hand: Hand) -> None:
    for action in ("rules", "open", "about"):
        hand.tap("menu", f"menu.{action}", "close")
    for action in ("chronicle", "records"):
        hand.tap("menu", f"menu.{action}", "back")


def _export(game: OpenGame) -> None:
    expect(Exports().of_game("png", game.summary()).startswith(b"\x89PNG"), "no picture was made")
    expect(b"/Font" in Exports().of_all("A4", ()), "a PDF cannot be made")
