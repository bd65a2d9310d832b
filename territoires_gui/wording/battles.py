"""The conflicts in words."""

from collections.abc import Sequence

from territoires_gui.model.state import Clash, State
from territoires_gui.wording import terms, translate


def instruction(state: State, fought: bool, awaited: Sequence[int]) -> str:
    if fought:
        return translate("game", "Take your tokens. The app has already counted them.")
    if awaited:
        return translate("game", "Waiting for {names}").format(names=terms.players(state, awaited))
    return translate("game", "Discard the last cards and count each city’s shields.")


def hedged(text: str, guess: bool) -> str:
    return translate("game", "{text}?").format(text=text) if guess else text


def border(state: State, first: int, second: int, clash: Clash | None, guess: bool) -> str:
    if clash is None:
        sentence = translate("game", "{winner} and {loser} are level.")
    else:
        first, second = clash.winner, clash.loser
        sentence = (
            translate("game", "{winner} beats {loser}.")
            if clash.defeated == clash.loser
            else translate("game", "{winner} beats {loser}, but Tomyris sends the Defeat back.")
        )
    told = sentence.format(winner=terms.player(state, first), loser=terms.player(state, second))
    return (
        translate("game", "Not counted yet. For now: {text}").format(text=told) if guess else told
    )
