"""The browser page's own words, by the key that it asks for. It fills in each `{name}` itself."""

from territoires_gui.model.state import Figure
from territoires_gui.wording import terms, translate, web_pages


def fixed_words() -> dict[str, str]:
    figures = {figure.value: terms.figure(figure) for figure in Figure}
    in_a_game = _link() | _seats() | _controls() | _bids() | _corrections() | _tallies()
    return figures | in_a_game | web_pages.words()


def old_browser() -> str:
    """The page's first script tests for what these versions brought."""
    return translate(
        "game",
        "This browser is too old for Territoires, or runs no scripts. It takes Safari 13, "
        "Chrome 71 or Firefox 69 at least. You can still play on the shared screen.",
    )


def _link() -> dict[str, str]:
    return {
        "connecting": translate("game", "Looking for the table…"),
        "lost": translate("game", "Looking for the table… You can play on the shared screen."),
        "blocked": translate("game", "This browser reaches the table, but cannot stay in touch."),
        "unblock": translate(
            "game",
            "Turn off any VPN or proxy. On an iPhone or iPad, turn off iCloud Private Relay, or "
            "“Limit IP Address Tracking” for this Wi-Fi. Or try another browser.",
        ),
        "wrong": translate("game", "This address is not, or no longer, the table’s."),
        "rescan": translate("game", "For a new code, open the menu on the computer."),
        "stopped": translate("game", "The table has stopped using phones."),
        "withdrawn": translate("game", "The computer has withdrawn this code."),
        "locked": translate("game", "Too many wrong addresses. Wait a minute."),
        "full": translate("game", "Too many screens are watching already."),
        "elsewhere": translate("game", "This page is open in another tab."),
        "here": translate("game", "Play here"),
        "sending": translate("game", "Sending: {what}"),
        "doubtful": translate("game", "This may not have arrived: {what}"),
        "unsent": translate("game", "This was not sent: {what}"),
        "outdated": translate("game", "The app was updated. Loading the new page…"),
        "late": translate("game", "This arrived too late: {what}"),
        "unreadable": translate("game", "The table could not read this: {what}"),
    }


def _seats() -> dict[str, str]:
    return {
        "waiting": translate("game", "Waiting for a game to start"),
        "who": translate("game", "Who are you?"),
        "hasPhone": translate("game", "has a phone"),
        "reclaim": translate("game", "Is your name taken? Tap it to ask for it."),
        "asking": translate("game", "Asking for the seat of {name}…"),
        "agree": translate("game", "Somebody can let you in, on their phone or the shared screen."),
        "changeSeat": translate("game", "Change seat"),
        "leave": translate("game", "Leave this seat"),
        "freeSeat": translate("game", "Free the seat"),
        "scan": translate("game", "Scan to join"),
    }


def _controls() -> dict[str, str]:
    return {
        "cancel": translate("game", "Cancel"),
        "close": translate("game", "Close"),
        "continue": translate("game", "Continue"),
        "done": translate("game", "Done"),
        "next": translate("game", "Next"),
        "erase": translate("game", "Erase"),
        "undo": translate("game", "Undo"),
        "redo": translate("game", "Redo"),
        "menu": translate("game", "Menu"),
        "fullscreen": translate("game", "Full screen"),
        "plus": translate("game", "{what}: one more"),
        "minus": translate("game", "{what}: one less"),
        "pawn": translate("game", "Pawn of {name}"),
        "free": translate("game", "unclaimed"),
        "unfinished": translate("game", "Done saves this number. The cross drops it."),
        "unfinishedName": translate("game", "Done saves this name. The cross drops it."),
        "filled": translate("game", "{number} has just been entered here, on another device."),
        "moved": translate("game", "The table has moved on."),
        "over": translate("game", "The game is over."),
        "tooLate": translate("game", "The table moved on before you announced."),
        "lockedFigures": translate(
            "game", "Your figures are locked. Correct them on the shared screen."
        ),
    }


def _bids() -> dict[str, str]:
    return {
        "bid": translate("game", "Bid", "verb"),
        "theBid": translate("game", "Bid"),
        "bidHere": translate("game", "Bid here"),
        "changeBid": translate("game", "Change my bid"),
        "myBid": translate("game", "your bid"),
        "bidOf": translate("game", "Bid of {name}"),
        "strengths": translate("game", "Strength before the bid"),
        "lookAway": translate("game", "Everyone else, look away."),
        "peek": translate("game", "Bid chosen. Hold here to see it."),
        "check": translate("game", "Hold here to check your bid, then seal it."),
        "range": translate("game", "Bid from {least} to {most}."),
        "yourBid": translate("game", "Your bid"),
        "seeBids": translate("game", "See the bids again"),
        "toTheMap": translate("game", "Back to the map"),
        "another": translate("game", "Another number"),
        "seal": translate("game", "Seal my bid"),
        "sealing": translate("game", "Your bid is on its way…"),
        "sealed": translate("game", "Bid sealed"),
        "unsealed": translate(
            "game", "An undo, a correction or a restart cancelled your sealed bid."
        ),
        "choiceLost": translate("game", "The table moved on before this bid was sealed."),
        "notKept": translate(
            "game", "This page was reloaded or left, and it never stores a bid. Choose again."
        ),
        "bidElsewhere": translate("game", "This bid is being made on another device."),
        "realCoins": translate("game", "The table now bids with real coins."),
        "open": translate("game", "Open!"),
    }


def _corrections() -> dict[str, str]:
    return {
        "correct": translate("game", "Correct"),
        "identity": translate("game", "Name, pawn and place"),
        "rename": translate("game", "Change my name"),
        "name": translate("game", "Name"),
        "side": translate("game", "Side {side}"),
        "swap": translate("game", "Swap with {name}"),
        "whoHolds": translate("game", "Who really holds it?"),
        "correctHolder": translate("game", "Correct its holder"),
        "correctTokens": translate("game", "Correct the tokens"),
        "nobody": translate("game", "Nobody"),
        "datedBack": translate("game", "Turns of tribute to put right"),
        "clock": translate("game", "Turn and options"),
        "lastConflicts": translate("game", "Last conflicts"),
    }


def _tallies() -> dict[str, str]:
    return {
        "entered": translate("game", "counted"),
        "notEntered": translate("game", "to count"),
        "sitsOut": translate("game", "sits out"),
        "confirmShields": translate("game", "Still {count}"),
        "dealt": translate("game", "Take {tokens}. The app has counted them."),
        "column": translate("game", "Count your points"),
        "total": translate("game", "Total"),
        "typing": translate("game", "Still typing: {names}"),
        "onPaper": translate("game", "Total on paper"),
        "moreRows": translate("game", "More rows"),
        "newRow": translate("game", "Name of a new row"),
    }
