"""One person under two names. The games keep what was typed: a rename is laid over them."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache

from territoires_gui.model.base import Frozen
from territoires_gui.model.careers import Summary
from territoires_gui.model.names import Name, person


class Rename(Frozen):
    """A merge, if somebody already has the new name."""

    old: Name
    new: Name
    games: frozenset[str]  # by id, so that a newcomer with the old name stays a newcomer


def renamed(game: Summary, renames: Sequence[Rename]) -> Summary:
    for rename in renames:
        if game.game_id not in rename.games:
            continue
        seat = seat_of(game, rename.old)
        # A game corrected since then may seat both names, and they are then two people.
        if seat is not None and seat_of(game, rename.new) in (None, seat):
            players = list(game.setup.players)
            players[seat] = players[seat].but(name=rename.new)
            game = game.but(setup=game.setup.but(players=tuple(players)))
    return game


def seat_of(game: Summary, name: str) -> int | None:
    wanted = person(name)
    return next((s for s, p in enumerate(game.setup.players) if person(p.name) == wanted), None)


def tablemates(name: str, games: Iterable[Summary]) -> dict[str, Summary]:
    """Who played against this player, and so is someone else: by `person`, with one such game."""
    # The same few spellings come back in thousands of games.
    who, wanted = cache(person), person(name)
    found: dict[str, Summary] = {}
    for game in games:
        table = [who(player.name) for player in game.setup.players]
        if wanted in table:
            found |= {other: game for other in table if other != wanted}
    return found


def lookalikes(name: str, known: Iterable[str]) -> list[str]:
    """The known names that differ from this one only by accents or punctuation."""
    plain = bare(name)
    return [
        each for each in known if plain and bare(each) == plain and person(each) != person(name)
    ]


def bare(name: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(char for char in unicodedata.normalize("NFKD", person(name)) if char.isalnum())
