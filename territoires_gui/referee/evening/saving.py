"""Play that the disk lacks: trying again, saying so, and saving it elsewhere."""

from pathlib import Path

from territoires_gui.referee.intents.evening import SaveElsewhere
from territoires_gui.referee.open_games import OpenGames
from territoires_gui.referee.parties import COMPUTER, Party
from territoires_gui.referee.replies import refuse
from territoires_gui.referee.timer import Timer
from territoires_gui.referee.views.evening import Unsaved
from territoires_gui.storage.errors import StorageError
from territoires_gui.storage.exchange import file_name
from territoires_gui.wording import translate
from territoires_gui.wording.storage import explained, storage_cause

RETRY_MS = 3000


class Saving:
    def __init__(self, games: OpenGames, after: Timer) -> None:
        self._games, self._after = games, after
        self._retry_is_due = False

    def follow(self) -> None:
        if self._games.unsaved and not self._retry_is_due:
            self._retry_is_due = True
            self._after(RETRY_MS, self._retry)

    def save_elsewhere(self, intent: SaveElsewhere) -> None:
        """The game may have reached its own folder meanwhile: the copy is made all the same."""
        games = self._games
        held = filter(None, (*games.unsaved, games.current, games.last))
        if game := next((game for game in held if game.game_id == intent.game), None):
            try:
                games.save_elsewhere(game, Path(intent.path))
            except StorageError as error:
                raise refuse(explained(error)) from None

    def view(self, party: Party) -> Unsaved | None:
        unsaved = self._games.unsaved
        if not unsaved:
            return None
        game = unsaved[0]
        assert game.save_error
        cause = storage_cause(game.save_error)
        return Unsaved(
            warning=_warning(self._games.current in unsaved).format(cause=cause),
            if_you_quit=f"{cause} {_if_you_quit()}",
            file_name=file_name(game.as_save()),
            save_elsewhere=SaveElsewhere(game=game.game_id) if party == COMPUTER else None,
        )

    def _retry(self) -> None:
        self._retry_is_due = False
        if self._games.unsaved:
            self._games.retry()


def _warning(on_the_table: bool) -> str:
    if on_the_table:
        return translate(
            "game",
            "The game is not being saved. {cause} Play on: the app keeps trying, and will ask "
            "before it quits.",
        )
    return translate(
        "game",
        "An earlier game is not saved. {cause} The app keeps trying, and will ask before it quits.",
    )


def _if_you_quit() -> str:
    return translate(
        "game",
        "Quitting now would lose some of its play. You can save it elsewhere, on a USB stick for "
        "instance.",
    )
