"""What is kept in mind of each past game, and what those games say of each player."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from territoires_gui.model import chronicle
from territoires_gui.model.history import History
from territoires_gui.model.names import person
from territoires_gui.model.setup import Continent, Player
from territoires_gui.model.state import Phase, State


class Summary(NamedTuple):
    game_id: str
    created: datetime
    saved: datetime
    state: State
    held: Counter[tuple[int, Continent]]  # turns, by seat and continent; of a finished game only


@dataclass
class Career:
    """Over finished games."""

    player: Player  # as they last played
    games: int = 0
    wins: int = 0
    scores: list[int] = field(default_factory=list)
    held: Counter[Continent] = field(default_factory=Counter)

    @property
    def best(self) -> int | None:
        return max(self.scores, default=None)

    @property
    def mean(self) -> float | None:
        return sum(self.scores) / len(self.scores) if self.scores else None


def summarise(game_id: str, created: datetime, saved: datetime, history: History) -> Summary:
    history = chronicle.at_rest(history)
    over = history.state.phase is Phase.FINISHED
    turns = chronicle.turns(chronicle.moments(history)) if over else []
    held = Counter((seat, land) for turn in turns for land, seat in turn.holders.items())
    return Summary(game_id, created, saved, history.state, held)


def known_players(newest_first: Iterable[Summary]) -> list[Player]:
    """Each person once, as they last played."""
    # By spelling first: the same few names come back in hundreds of games.
    spelled: dict[str, Player] = {}
    for summary in newest_first:
        for player in summary.state.setup.players:
            spelled.setdefault(player.name, player)
    known: dict[str, Player] = {}
    for name, player in spelled.items():
        known.setdefault(person(name), player)
    return list(known.values())


def careers(newest_first: Iterable[Summary]) -> list[Career]:
    """Most wins first. Of two finished versions of one game, the newer counts."""
    found: dict[str, Career] = {}
    counted = set()
    for game_id, _, _, state, held in newest_first:
        if state.phase is not Phase.FINISHED or game_id in counted:
            continue
        counted.add(game_id)
        table = [found.setdefault(person(p.name), Career(p)) for p in state.setup.players]
        for career in table:
            career.games += 1
        for standing in state.standings:
            table[standing.seat].wins += standing.place == 1
            table[standing.seat].scores.append(standing.total)
        for (seat, continent), turns in held.items():
            table[seat].held[continent] += turns
    return sorted(found.values(), key=lambda each: (-each.wins, -each.games))
