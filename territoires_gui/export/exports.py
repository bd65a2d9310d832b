"""Every export, as the referee is handed them. Each is imported when it is first asked for."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale

from territoires_gui.model.careers import Summary


class Exports:
    """Each makes a whole file in the current language."""

    def of_game(self, kind: str, game: Summary) -> bytes:
        """`kind` is the file's suffix: "png", "csv" or "bgsplay"."""
        if kind == "png":
            from territoires_gui.export.podium_png import podium_png

            return podium_png(game)
        if kind == "csv":
            from territoires_gui.export.spreadsheet import game_csv

            return game_csv(game, _separator())
        return self.of_all(kind, [game])

    def of_all(self, kind: str, games: Sequence[Summary]) -> bytes:
        if kind == "csv":
            from territoires_gui.export.spreadsheet import all_games_csv

            return all_games_csv(games, _separator())
        from territoires_gui.export.bg_stats import bgsplay

        return bgsplay(games)

    def of_board(self, paper: str) -> bytes:
        """`paper` is "A4" or "A3"."""
        from territoires_gui.export.board_pdf import board_pdf

        return board_pdf(paper)


def _separator() -> str:
    from territoires_gui.export.separator import list_separator

    return list_separator(QLocale.system())
