"""Asking the table which version of a game to play."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from territoires_gui.referee.alerts import Alerts
from territoires_gui.referee.intents.past import OpenPastGame
from territoires_gui.referee.parties import Party
from territoires_gui.referee.past.game_list import version_name
from territoires_gui.storage.versions import Version, latest
from territoires_gui.wording import chronicle, steps, terms, translate

TOPIC = "versions"


def ask(alerts: Alerts, found: Sequence[Version], wanted: Path, only: Party | None) -> bool:
    """False, and nothing is asked, if the wanted one holds all that the others do."""
    this = [each for each in found if each.path == wanted]
    current = latest([*this, *(each for each in found if each.path != wanted)])
    if not this or current == this:
        return False
    # Any third is offered when it is chosen from the list.
    offered = current[:2] if current[:1] == this else [current[0], *this]
    names = sorted(each.path.name for each in found)
    numbered = {names.index(each.path.name) + 1: each for each in offered}

    def text() -> str:
        lines = (_described(number, each, offered) for number, each in numbered.items())
        return "\n\n".join((*lines, translate("game", "Each one stays in Past games.")))

    offers = [
        (partial(_label, number), OpenPastGame(game=each.path.name, this_version=True))
        for number, each in numbered.items()
    ]
    alerts.post(TOPIC, lambda: translate("game", "Which version of this game?"), text, offers, only)
    return True


def _label(number: int) -> str:
    return translate("game", "Open version {number}").format(number=number)


def _described(number: int, version: Version, among: Sequence[Version]) -> str:
    save = version.save
    game, history = save.summary(), save.history
    said = terms.labelled(version_name(number, game), chronicle.outcome(game.outline))
    others = [each.save.history for each in among if each is not version]
    # Two versions may stand at the same turn, and have been saved in the same minute.
    for index, step in enumerate(history.steps[: history.cursor]):
        others = [o for o in others if index < o.cursor and o.steps[index] == step]
        if not others:
            count = history.cursor - index
            own = translate("game", "%n step(s) of its own, from “{step}”", "", count)
            return f"{said}\n{own.format(step=steps.label(history, index))}"
    return "\n".join((said, translate("game", "No step of its own")))
