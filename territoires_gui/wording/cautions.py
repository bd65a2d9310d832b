"""What is asked before a step."""

from collections.abc import Iterable, Mapping

from territoires_gui.model.state import Figure, State
from territoires_gui.wording import notices, terms, translate


def guesses(state: State, figures: Mapping[tuple[int, Figure], int]) -> list[str]:
    """A line a figure, since a line a player would not fit a phone."""
    lines = [translate("game", "Check what the app only guesses:")]
    for figure in Figure:
        seats = (seat for seat in state.city_order if (seat, figure) in figures)
        shown = [f"{terms.player(state, s)}\u00a0({figures[s, figure]}?)" for s in seats]
        if shown:
            lines.append(terms.labelled(terms.figure(figure), ", ".join(shown)))
    return lines


def typing(state: State, entries: Iterable[tuple[int, notices.Sender]]) -> str:
    """Each is a seat, and the device on which something is entered for it."""
    names = [
        terms.player(state, seat) + ("" if where[1] == seat else f" ({notices.who(state, where)})")
        for seat, where in sorted(entries, key=lambda entry: entry[0])
    ]
    return translate("game", "Still typing: {names}.").format(names=terms.listed(names))


def correcting(state: State, screens: Iterable[notices.Sender]) -> str:
    sentence = translate("game", "A correction is open ({who}).")
    return sentence.format(who=terms.listed([notices.who(state, each) for each in screens]))


def choosing(state: State, seats: Iterable[int]) -> str:
    sentence = translate("game", "Still choosing a bid: {names}.")
    return sentence.format(names=terms.players(state, seats))


def offline(state: State, seats: Iterable[int]) -> str:
    sentence = translate("game", "Offline, perhaps with entries not yet sent: {names}.")
    return sentence.format(names=terms.players(state, seats))


def bids_would_go(state: State, seats: Iterable[int]) -> str:
    sentence = translate("game", "This cancels the bids already made: {names}.")
    return sentence.format(names=terms.players(state, seats))
