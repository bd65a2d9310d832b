"""Writing one game, or all the finished ones, as a file."""

from base64 import b64encode
from collections.abc import Sequence
from typing import Protocol

from territoires_gui.model.careers import Summary, disputed_games, finished_games
from territoires_gui.referee.alerts import Alerts
from territoires_gui.referee.intents import past as to
from territoires_gui.referee.open_games import OpenGames
from territoires_gui.referee.parties import Party
from territoires_gui.referee.past.faults import or_tell, page_is_closed
from territoires_gui.referee.past.game_files import computer_path
from territoires_gui.referee.past.record_book import left_out
from territoires_gui.referee.past.records import Records
from territoires_gui.referee.replies import refuse
from territoires_gui.referee.views.past_pages import Download, ExportKind, ExportPage
from territoires_gui.storage import disk, exchange
from territoires_gui.storage.format import Codec, Save
from territoires_gui.wording import translate


class Exports(Protocol):
    """What the host can make besides a game's own file, in the current language."""

    def of_game(self, kind: str, game: Summary) -> bytes: ...
    def of_all(self, kind: str, games: Sequence[Summary]) -> bytes: ...


class Export:
    """Of this save or, with none, of all the finished games."""

    def __init__(self, records: Records, exports: Exports | None, save: Save | None) -> None:
        self._records, self._exports, self._save = records, exports, save
        self._game = save.summary() if save else None
        self._name = exchange.file_name(save) if save else "Territoires"
        self._download: Download | None = None

    def view(self) -> ExportPage:
        one = translate("game", "Export this game")
        return ExportPage(
            close=to.ClosePage(page="export"),
            title=one if self._save else translate("game", "Export all games"),
            name=self._name,
            kinds=tuple(map(_offered, self._kinds())),
            download=self._download,
        )

    def write(self, party: Party, intent: to.Export, games: OpenGames, alerts: Alerts) -> None:
        if intent.kind not in self._kinds():
            raise refuse(page_is_closed())
        target = None if intent.path is None else computer_path(party, intent.path)
        with or_tell(alerts, party, self._failed):
            data, count, disputed = self._made(intent.kind)
            if target is None:
                name = f"{self._name}.{intent.kind}"
                self._download = Download(name=name, base64=b64encode(data).decode())
                return
            history = self._save and intent.kind == "territoires" and self._save.history
            if unsaved := [game for game in games.unsaved if game.history is history]:
                games.save_elsewhere(unsaved[0], target)
            else:
                disk.replace(target, data)

            def text() -> str:
                return "\n\n".join((str(target), *[left_out(disputed)] * bool(disputed)))

            alerts.post(("exported", party), lambda: self._done(count), text, only=party)

    def _kinds(self) -> tuple[to.FileKind, ...]:
        if self._game is None:
            return ("csv", "bgsplay") if self._exports else ()
        scored = self._exports and self._game.standings
        return ("territoires", "png", "csv", "bgsplay") if scored else ("territoires",)

    def _made(self, kind: to.FileKind) -> tuple[bytes, int, int]:
        """With how many games it holds, and how many it leaves out."""
        if self._save and kind == "territoires":
            return Codec().encode(self._save), 1, 0
        assert self._exports
        self._records.read_renames()
        if self._game:
            return self._exports.of_game(kind, self._records.named(self._game)), 1, 0
        self._records.past.refresh()
        self._records.past.read_all()
        summaries = self._records.summaries()
        games = finished_games(summaries)
        return self._exports.of_all(kind, games), len(games), len(disputed_games(summaries))

    def _done(self, count: int) -> str:
        if self._save:
            return translate("game", "The game was exported")
        return translate("game", "%n game(s) exported", "", count)

    def _failed(self) -> str:
        if self._save:
            return translate("game", "The game was not exported")
        return translate("game", "The games were not exported")


def _offered(kind: to.FileKind) -> ExportKind:
    label, hint = {
        "territoires": (
            translate("game", "Game file"),
            translate("game", "The whole game, to open in Territoires elsewhere."),
        ),
        "png": (
            translate("game", "Picture"),
            translate("game", "The podium, to send to the table."),
        ),
        "csv": (
            translate("game", "Spreadsheet"),
            translate("game", "A CSV file, with a line for each player."),
        ),
        "bgsplay": (
            "BG Stats",
            translate("game", "A .bgsplay file. It has not been tried in BG Stats itself."),
        ),
    }[kind]
    return ExportKind(suffix=kind, label=label, hint=hint, write=to.Export(kind=kind))
