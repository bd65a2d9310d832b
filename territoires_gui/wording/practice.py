"""What the guide of the practice round says."""

from territoires_gui.model.setup import Continent
from territoires_gui.model.state import State
from territoires_gui.rules import rulebook
from territoires_gui.rules.lessons import RIVAL, THIRD, YOU, Lesson, other_land
from territoires_gui.wording import terms, translate


def chapter(number: int) -> str:
    return (
        translate("game", "Claim"),
        translate("game", "Collect"),
        translate("game", "Defend"),
        translate("game", "A tie"),
        translate("game", "Ready to play"),
    )[number]


def action(lesson: Lesson) -> str:
    if lesson in (Lesson.ASTRAY, Lesson.UNDEFENDED):
        return translate("game", "Try again")
    if lesson is Lesson.DONE:
        return translate("game", "New game")
    if lesson in (Lesson.TRIBUTE, Lesson.RIVALS):
        return translate("game", "Continue")
    return translate("game", "Show me")


def advice(lesson: Lesson, state: State) -> str:
    land = state.held_by(YOU) or state.announcements.get(YOU) or Continent.AFRICA
    return _sentence(lesson).format(
        you=terms.player(state, YOU),
        rival=terms.player(state, RIVAL),
        third=terms.player(state, THIRD),
        land=terms.the(land),
        other=terms.the(other_land(state)),
        tribute=terms.gain(*rulebook.TRIBUTE[land]),
    )


def _sentence(lesson: Lesson) -> str:
    return {
        Lesson.CLAIM: translate(
            "game",
            "You are {you}. Instead of playing your card, you discard it to claim a continent: "
            "drag your pawn to {land}.",
        ),
        Lesson.CLOSE: translate(
            "game", "Nobody else wants {land}. To close announcements, tap how many cards you hold."
        ),
        Lesson.WON: translate(
            "game",
            "With no rival, {land} is yours for 2 coins. Quiet turns need no tap, but tap Next "
            "turn this once.",
        ),
        Lesson.TRIBUTE: translate(
            "game",
            "As each turn opens, {land} pays you {tribute}. The others have noticed…",
        ),
        Lesson.DEFEND: translate(
            "game",
            "{rival} challenges you! To defend {land} you must discard your card too, or lose it "
            "without a fight.",
        ),
        Lesson.UNDEFENDED: translate(
            "game",
            "You kept your card, so {rival} walks in for 2 coins. A holder has to discard to "
            "defend.",
        ),
        Lesson.TO_THE_BIDS: translate(
            "game", "Two of you want {land}: it goes to auction. Tap how many cards you hold."
        ),
        Lesson.BID: translate(
            "game",
            "{rival} has sealed a bid. Choose yours in secret: it adds to your strength, where "
            "holding {land} is worth 2.",
        ),
        Lesson.REVEAL: translate("game", "Both bids are sealed. The best total wins."),
        Lesson.HELD: translate(
            "game", "You keep {land}! Only the winner pays their bid. Go on to the next turn."
        ),
        Lesson.RIVALS: translate(
            "game",
            "This turn you play your card as usual. But {rival} and {third} both have an eye on "
            "{other}…",
        ),
        Lesson.WATCH: translate(
            "game", "{rival} and {third} each discard a card. Tap how many you hold, and watch."
        ),
        Lesson.THEIR_BIDS: translate(
            "game", "{third} is the stronger, but how much has {rival} bid?"
        ),
        Lesson.TIE: translate(
            "game",
            "A tie! Nobody wins, nobody pays, and the continent is left empty: even a holder "
            "would leave. Go on.",
        ),
        Lesson.DONE: translate(
            "game",
            "That is the whole expansion. After Age III, your tribute points add to your usual "
            "score.",
        ),
        Lesson.ASTRAY: translate(
            "game", "No harm done: nothing here is saved. Let us go back to the lesson."
        ),
    }[lesson]
