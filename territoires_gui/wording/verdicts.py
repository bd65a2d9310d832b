"""A verdict in plain words."""

from typing import Literal

from territoires_gui.model.state import Outcome, State, Terms, Verdict
from territoires_gui.wording import terms, translate

_MOST_NAMED = 3

Kind = Literal["conquest", "defence", "move", "tie"]


def kind(before: State, verdict: Verdict) -> Kind:
    if verdict.winner is None:
        return "tie"
    if before.holders.get(verdict.continent) == verdict.winner:
        return "defence"
    return "move" if verdict.vacated else "conquest"


def acclaim(before: State, verdict: Verdict) -> str:
    """The headline as the verdict falls: each kind has its own words."""
    if verdict.winner is None:
        return headline(before, verdict)
    sentence = {
        "conquest": translate("game", "{name} seizes {continent}"),
        "defence": translate("game", "{name} keeps {continent}"),
        "move": translate("game", "{name} leaves {left} for {continent}"),
    }[kind(before, verdict)]
    return sentence.format(
        name=terms.player(before, verdict.winner),
        continent=terms.the(verdict.continent),
        left=terms.the(verdict.vacated or verdict.continent),
    )


def headline(state: State, verdict: Verdict) -> str:
    continent = terms.the(verdict.continent)
    if verdict.winner is None:
        return translate("game", "Tie: nobody dominates {continent}").format(continent=continent)
    return translate("game", "{name} dominates {continent}").format(
        name=terms.player(state, verdict.winner), continent=continent
    )


def payment(state: State, verdict: Verdict) -> str:
    if verdict.winner is None:
        return translate("game", "Nobody pays: everyone keeps their coins.")
    name = terms.player(state, verdict.winner)
    if not verdict.paid:
        return translate("game", "{name} defended with no bid, and pays nothing.").format(name=name)
    return translate("game", "{name} pays {coins} to the bank.").format(
        name=name, coins=terms.coins(verdict.paid)
    )


def consequences(state: State, verdict: Verdict) -> str:
    said = []
    if verdict.outcome is Outcome.ALONE:
        said.append(translate("game", "Nobody else contends, so there is no secret bid."))
    if verdict.winner is None:
        said.append(_why_nobody(state, verdict))
    for seat, left in ((verdict.evicted, verdict.continent), (verdict.winner, verdict.vacated)):
        if seat is not None and left is not None:
            said.append(
                translate("game", "{name} leaves {continent}.").format(
                    name=terms.player(state, seat), continent=terms.the(left)
                )
            )
    keepers = [each.seat for each in verdict.terms if each.seat != verdict.winner and each.bid]
    # The line on raised purses needs the room.
    if verdict.winner is not None and len(keepers) > (1 if raised(state) else _MOST_NAMED):
        said.append(translate("game", "The others keep their coins."))
    elif verdict.winner is not None and keepers:
        sentence = translate("game", "{names} keep(s) their coins.", "", len(keepers))
        said.append(sentence.format(names=terms.players(state, keepers)))
    return " ".join(said)


def raised(before: State) -> str:
    """Each purse that a bid has raised (R13)."""
    purses = [
        (seat, old, coins)
        for seat, old in sorted(before.raised.items())
        if (coins := before.cities[seat].coins) > old
    ]
    if len(purses) >= _MOST_NAMED:
        return translate("game", "%n purse(s) raised to match the bids.", "", len(purses))
    sentence = translate("game", "{name}: purse raised from {old} to {coins}.")
    return " ".join(
        sentence.format(name=terms.player(before, seat), old=old, coins=coins)
        for seat, old, coins in purses
    )


def told(state: State, verdict: Verdict) -> str:
    return f"{headline(state, verdict)}. {payment(state, verdict)} {consequences(state, verdict)}"


def columns(each: Terms) -> list[tuple[str, int]]:
    """Every term of a total, named and signed, then the total."""
    return [
        (translate("game", "Bid"), each.bid),
        (translate("game", "Shields"), each.shields),
        (translate("game", "Wonder"), each.wonder),
        (translate("game", "Holder"), each.bonus),
        (translate("game", "Defeats"), -each.defeats),
        (translate("game", "Total"), each.total),
    ]


def sum_up(state: State, each: Terms) -> str:
    parts = ", ".join(f"{name} {terms.number(value)}" for name, value in columns(each))
    return terms.labelled(terms.player(state, each.seat), parts)


def _why_nobody(state: State, verdict: Verdict) -> str:
    best = max(each.total for each in verdict.terms)
    tied = [each.seat for each in verdict.terms if each.total == best]
    who = (
        terms.players(state, tied)
        if len(tied) <= _MOST_NAMED
        else translate("game", "%n player(s)", "", len(tied))
    )
    return translate(
        "game", "{names} share the highest total, {total}; only a single highest wins."
    ).format(names=who, total=terms.number(best))
