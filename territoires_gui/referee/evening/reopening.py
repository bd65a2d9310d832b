"""Reopening the last game, and all that the table is told when that is not plain sailing."""

from territoires_gui.referee.alerts import Alerts
from territoires_gui.referee.intents.evening import GoTo
from territoires_gui.referee.open_games import OpenGame, OpenGames
from territoires_gui.referee.parties import COMPUTER, Party
from territoires_gui.storage.errors import StorageError
from territoires_gui.wording import translate
from territoires_gui.wording.storage import storage_cause

PRECAUTION = "precaution"  # its alert's topic


def reopen(games: OpenGames, alerts: Alerts, party: Party) -> None:
    """A tablet is only given the cause, by `StorageError`: the path is the computer's."""
    try:
        games.resume()
    except StorageError as error:
        if party != COMPUTER:
            raise
        failure = error
        alerts.post(
            "reopening",
            lambda: translate("game", "This game cannot be opened"),
            lambda: translate("game", "{cause} It was left untouched.\n{path}").format(
                cause=storage_cause(failure), path=failure.path or ""
            ),
            only=COMPUTER,
        )


def hold_back(alerts: Alerts, reopen: GoTo, stay: GoTo) -> None:
    """A game that kills the app as it opens must not be opened again and again."""
    alerts.post(
        PRECAUTION,
        lambda: translate("game", "The last start did not finish"),
        lambda: translate("game", "Your last game is kept, but was not reopened, as a precaution."),
        [
            (lambda: translate("game", "Reopen the game"), reopen),
            (lambda: translate("game", "Stay here"), stay),
        ],
    )


def tell_if_recovered(game: OpenGame, alerts: Alerts) -> None:
    damage, game.recovered_from = game.recovered_from, None
    if damage:
        alerts.post(
            ("recovered", damage.path),
            lambda: translate("game", "The game was recovered"),
            lambda: translate(
                "game",
                "{cause} The game goes on from its last good copy. The faulty file was left "
                "untouched:\n{path}",
            ).format(cause=storage_cause(damage), path=damage.path),
            only=COMPUTER,
        )
