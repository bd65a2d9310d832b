"""The military conflicts that end an Age (R14)."""

from territoires_gui.model.state import Clash, Phase, State
from territoires_gui.rules.commands import Fight
from territoires_gui.rules.refusals import Reason, require, require_phase, require_player
from territoires_gui.rules.rulebook import VICTORY_BY_AGE


def clashes(state: State, fight: Fight) -> tuple[Clash, ...]:
    setup = state.setup
    require_phase(state, Phase.CONFLICTS)
    require(setup.cities or not fight.diplomacy, Reason.EXPANSION_OFF)
    require(fight.diplomacy <= set(setup.city_seats), Reason.NO_SUCH_PLAYER)
    if fight.tomyris is not None:
        require(setup.leaders, Reason.EXPANSION_OFF)
        require_player(state, fight.tomyris)

    ring = [seat for seat in setup.city_seats if seat not in fight.diplomacy]
    # As a set of pairs, two cities left meet once.
    borders = {(min(pair), max(pair)) for pair in zip(ring, ring[1:] + ring[:1], strict=True)}
    found = []
    for border in sorted(borders):
        loser, winner = sorted(border, key=lambda seat: state.cities[seat].shields)
        if state.cities[winner].shields > state.cities[loser].shields:
            defeated = winner if loser == fight.tomyris else loser
            points = VICTORY_BY_AGE[state.age]
            found.append(Clash(winner=winner, loser=loser, points=points, defeated=defeated))
    return tuple(found)


def tokens(fought: tuple[Clash, ...], seat: int) -> tuple[int, int]:
    """The Victory points and the Defeat tokens that one city takes."""
    return (
        sum(clash.points for clash in fought if clash.winner == seat),
        sum(clash.defeated == seat for clash in fought),
    )
