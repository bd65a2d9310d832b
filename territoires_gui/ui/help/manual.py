"""All that the rules' pages show, in the current language."""

import json
from typing import Any

from PySide6.QtCore import QObject, Slot

from territoires_gui.model.setup import Player
from territoires_gui.model.state import State
from territoires_gui.paths import resource
from territoires_gui.referee.open_games import OpenGames
from territoires_gui.rules import rulebook
from territoires_gui.rules.example import example
from territoires_gui.wording import help as words
from territoires_gui.wording import rules, terms, verdicts

Json = dict[str, Any]


class Manual(QObject):
    def __init__(self, games: OpenGames) -> None:
        super().__init__()
        self._games = games

    @Slot(result=str)
    def pages(self) -> str:
        game = self._games.current
        return json.dumps(manual(game.history.state if game else None))


def manual(state: State | None) -> Json:
    """With a game, it follows its expansions and house rules, and explains its verdict."""
    book = rules.book(state.setup if state else None)
    entries = [{"key": key, **rule._asdict()} for key, rule in book.items()]
    worked = example()
    return {
        "steps": [step._asdict() for step in words.steps()],
        "world": _world(worked),
        "formula": [term._asdict() for term in words.formula()],
        "example": _example(worked),
        "rules": [each for each in entries if each["key"] not in rules.HOUSE_RULES],
        "house": [
            {**each, "on": state and getattr(state.setup, rules.HOUSE_RULES[each["key"]])}
            for each in entries
            if each["key"] in rules.HOUSE_RULES
        ],
        "verdict": _verdict(state) if state else None,
    }


def _pawn(player: Player) -> Json:
    return {"name": player.name, "colour": player.colour, "emblem": player.emblem}


def _world(state: State) -> Json:
    places = json.loads(resource("map/places.json").read_text(encoding="utf-8"))
    lands = zip(rulebook.TRIBUTE.items(), (1, 0, 2), strict=True)
    return {
        "width": places["width"],
        "height": places["height"],
        "lands": [
            {
                "key": land,
                "title": terms.continent(land),
                "coins": coins,
                "points": points,
                "spoken": terms.labelled(terms.continent(land), terms.gain(coins, points)),
                "holder": _pawn(state.setup.players[seat]),
                "wash": places["washes"][land],
            }
            for (land, (coins, points)), seat in lands
        ],
    }


def _example(state: State) -> Json:
    verdict = state.verdict
    assert verdict
    return {
        "story": words.worked_example(state, verdict),
        "outcome": verdicts.told(state, verdict),
        "rows": [
            {
                **_pawn(state.setup.players[each.seat]),
                "figures": [terms.number(value) for _, value in verdicts.columns(each)],
                "spoken": verdicts.sum_up(state, each),
                "wins": each.seat == verdict.winner,
            }
            for each in verdict.terms
        ],
    }


def _verdict(state: State) -> Json | None:
    if state.verdict is None:
        return None
    keys = rules.deciding(state.verdict)
    if state.setup.bonus_anywhere and "R10" in keys:
        keys.append("H2")
    return {"keys": keys, "text": verdicts.told(state, state.verdict)}
