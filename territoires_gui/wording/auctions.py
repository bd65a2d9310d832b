"""An auction in words, before its verdict."""

from collections.abc import Collection, Sequence
from typing import Literal

from territoires_gui.model.setup import Continent
from territoires_gui.model.state import Figure, State, Terms
from territoires_gui.wording import terms, translate

TermKey = Literal["shields", "wonder", "bonus", "defeats", "bid"]
_FIGURES = {"shields": Figure.SHIELDS, "wonder": Figure.STAGES, "defeats": Figure.DEFEATS}


def title(continent: Continent, contenders: int) -> str:
    sentence = (
        translate("game", "The contest for {continent}")
        if contenders > 1
        else translate("game", "A claim to {continent}")
    )
    return sentence.format(continent=terms.the(continent))


def instruction(state: State, awaited: Sequence[int], real_coins: bool, reader: int | None) -> str:
    if not awaited:
        return translate("game", "All the bids are in.")
    if reader is not None and reader not in awaited:
        return waiting(state, awaited)
    if real_coins:
        return translate("game", "Hide 2 coins or more in your fist. Everyone opens together.")
    return translate("game", "Check your strength, then bid in secret.")


def unconfirmed(state: State, holder: int) -> str:
    sentence = translate("game", "{name} defends with no bid. Is that strength right?")
    return sentence.format(name=terms.player(state, holder))


def waiting(state: State, seats: Sequence[int]) -> str:
    return translate("game", "Waiting for {names}").format(names=terms.players(state, seats))


def still_typing(state: State, seats: Sequence[int]) -> str:
    sentence = translate("game", "Still typing: {names}")
    return sentence.format(names=terms.players(state, seats)) if seats else ""


def advice(keys: Literal["coins", "guess", "digits"]) -> str:
    return {
        "coins": translate("game", "Tap your bid, out of sight."),
        "guess": translate("game", "Tap your bid, no more than you really have."),
        "digits": translate("game", "Type your bid. A 0 in front hides a short one."),
    }[keys]


def status(which: str, choosing: bool, typing: bool, on_phone: bool) -> str:
    if choosing:
        return translate("game", "choosing a bid")
    if typing:
        return translate("game", "typing…")
    if which == "awaited" and on_phone:
        return translate("game", "bids by phone")
    return {
        "awaited": translate("game", "has yet to bid"),
        "sealed": translate("game", "Bid sealed"),
        "fist": translate("game", "Bid entered"),
        "revealed": translate("game", "Bid revealed"),
        "standing": translate("game", "defends with no bid"),
    }[which]


def figure(value: int, guess: bool) -> str:
    return terms.number(value) + "?" * guess


def strength(value: int, guess: bool) -> str:
    return translate("game", "strength {number}").format(number=figure(value, guess))


def doubted(spoken: str, guessed: Collection[Figure]) -> str:
    """A screen reader passes over a question mark."""
    if not guessed:
        return spoken
    sentence = translate("game", "{text}. Not confirmed: {figures}")
    return sentence.format(text=spoken, figures=", ".join(map(terms.figure, guessed)))


def bonus(value: int) -> str:
    return translate("game", "+{number} as holder").format(number=value) if value else ""


def sum_of(each: Terms, guessed: Collection[Figure]) -> list[tuple[TermKey, int, str]]:
    """Each term that counts, with its sign: read in a row, they make the total."""
    named: list[tuple[TermKey, int, str]] = [
        ("shields", each.shields, terms.shields(each.shields)),
        ("wonder", each.wonder, translate("game", "{number} wonder").format(number=each.wonder)),
        ("bonus", each.bonus, translate("game", "{number} as holder").format(number=each.bonus)),
        ("defeats", -each.defeats, translate("game", "%n Defeat(s)", "", each.defeats)),
        ("bid", each.bid, terms.coins(each.bid)),
    ]
    named = [
        (key, n, text.replace(str(abs(n)), figure(abs(n), _FIGURES.get(key) in guessed), 1))
        for key, n, text in named
    ]
    signed = [(key, n, f"{'−' if n < 0 else '+'} {text}") for key, n, text in named[1:] if n]
    return [named[0], *signed]
