"""A correction, and what the table has to do about it."""

from territoires_gui.model.state import State, Transfer
from territoires_gui.wording import terms, translate


def handovers(before: State, transfers: tuple[Transfer, ...]) -> list[str]:
    """Who hands what to whom: coins go between players where they can, else by the bank."""
    owing = {each.seat: -each.coins for each in transfers if each.coins < 0}
    owed = {each.seat: each.coins for each in transfers if each.coins > 0}
    said = []

    def say(sentence: str, coins: int, giver: int, taker: int) -> None:
        if coins:
            names = {"giver": terms.player(before, giver), "taker": terms.player(before, taker)}
            said.append(sentence.format(coins=terms.coins(coins), **names))

    for giver in owing:
        for taker in owed:
            coins = min(owing[giver], owed[taker])
            owing[giver] -= coins
            owed[taker] -= coins
            say(translate("game", "{giver} hands {coins} to {taker}."), coins, giver, taker)
        say(translate("game", "{giver} returns {coins} to the bank."), owing[giver], giver, giver)
    for taker, coins in owed.items():
        say(translate("game", "{taker} takes {coins} from the bank."), coins, taker, taker)
    said += (_points(before, each) for each in transfers if each.points)
    return said or [translate("game", "No tribute changes hands.")]


def _points(state: State, transfer: Transfer) -> str:
    count = abs(transfer.points)
    sentence = (
        translate("game", "{name} gains %n tribute point(s).", "", count)
        if transfer.points > 0
        else translate("game", "{name} loses %n tribute point(s).", "", count)
    )
    return sentence.format(name=terms.player(state, transfer.seat))


def reseated(state: State) -> str:
    return translate("game", "The seating order is now {names}.").format(
        names=terms.players(state, state.order)
    )
