"""The help beside the rules themselves: the expansion at a glance, the total, and the hints."""

from typing import NamedTuple

from territoires_gui.model.state import State, Verdict
from territoires_gui.rules import rulebook
from territoires_gui.wording import terms, translate


class Step(NamedTuple):
    name: str
    title: str
    text: str


class Term(NamedTuple):
    name: str
    worth: str
    text: str


def steps() -> list[Step]:
    """The whole expansion."""
    return [
        Step(
            "announce",
            translate("game", "Announce"),
            translate(
                "game",
                "Instead of playing your card, discard it and name a continent. You need 2 coins.",
            ),
        ),
        Step(
            "bid",
            translate("game", "Bid", "a step of the rules"),
            translate(
                "game",
                "Alone, you pay 2 coins and it is yours. With rivals, each secretly bids 2 or "
                "more.",
            ),
        ),
        Step(
            "compare",
            translate("game", "Compare"),
            translate(
                "game",
                "Your city’s strength adds to your bid. The best total wins, and only the winner "
                "pays. A tie empties the continent.",
            ),
        ),
        Step(
            "collect",
            translate("game", "Collect"),
            translate(
                "game",
                "As each turn opens, your continent pays tribute, until someone drives you out.",
            ),
        ),
        Step(
            "defend",
            translate("game", "Defend"),
            translate(
                "game",
                "A challenged holder has to discard a card too, or loses the continent without "
                "a fight.",
            ),
        ),
    ]


def formula() -> list[Term]:
    return [
        Term("coins", "+1", translate("game", "for each coin bid")),
        Term("shields", "+1", translate("game", "for each shield")),
        Term("stages", f"+{rulebook.PER_STAGE}", translate("game", "for each wonder stage")),
        Term("holder", f"+{rulebook.HOLDER_BONUS}", translate("game", "for the holder")),
        Term("defeats", "−1", translate("game", "for each Defeat")),
    ]


def worked_example(state: State, verdict: Verdict) -> str:
    holder, rival = verdict.terms
    return translate(
        "game",
        "For example, {holder} holds {land} and {rival} challenges. {rival} bids {high} and "
        "{holder} only {low}, but her city is the stronger.",
    ).format(
        holder=terms.player(state, holder.seat),
        rival=terms.player(state, rival.seat),
        land=terms.the(verdict.continent),
        high=rival.bid,
        low=holder.bid,
    )


def hint(name: str) -> str:
    return {
        "announce": translate(
            "game", "To announce, drag your pawn to a continent, or tap one then the other."
        ),
        "strike": translate("game", "Announced by mistake? Tap the pawn to strike it out."),
        "figures": translate(
            "game", "No need to keep your mat up to date: the board asks with each bid."
        ),
        "jump": translate(
            "game", "Quiet turns need no tap: the board catches up at the next announcement."
        ),
        "menu": translate("game", "The rules and the story of this game are in the menu."),
    }[name]
