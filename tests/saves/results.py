"""What a table saw after each step of a game, in terms that every release has."""

FIGURES = ("coins", "shields", "stages", "defeats", "victory", "points")


def results(history):
    return "".join(f"{_after_a_step(state)}\n" for state in history.states)


def _after_a_step(state):
    said = [f"{state.age}.{state.turn}", state.phase]
    said += [",".join(str(getattr(city, figure)) for figure in FIGURES) for city in state.cities]
    said += [f"{land}={seat}" for land, seat in sorted(state.holders.items())]
    if verdict := state.verdict:
        said.append(f"{verdict.outcome}:{verdict.winner}:{verdict.paid}")
        said += [f"{terms.seat}>{terms.total}" for terms in verdict.terms]
    for each in state.standings:
        points = "+".join(f"{name}:{value}" for name, value in sorted(each.points.items()))
        said.append(f"#{each.place}:{state.setup.players[each.seat].name}={each.total}({points})")
    return " ".join(said)
