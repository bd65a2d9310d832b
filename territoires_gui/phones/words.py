"""The page's own labels, and what it says while it has no table to ask."""

from territoires_gui.wording import translate


def fixed_words() -> dict[str, str]:
    return {
        "connecting": translate("phones", "Looking for the table…"),
        "lost": translate("phones", "Looking for the table… You can play on the shared screen."),
        "wrong": translate("phones", "This address is not, or no longer, the table’s."),
        "rescan": translate("phones", "For a new code, open the shared screen’s menu."),
        "stopped": translate("phones", "The table has stopped using phones."),
        "locked": translate("phones", "Too many wrong addresses. Wait a minute."),
        # A television speaks to the whole table.
        "rescanAll": translate("phones", "For a new code, open the shared screen’s menu.", "table"),
        "lockedAll": translate("phones", "Too many wrong addresses. Wait a minute.", "table"),
        "full": translate("phones", "Too many screens are watching already."),
        "elsewhere": translate("phones", "Your seat is open in another tab."),
        "here": translate("phones", "Play here"),
        "waiting": translate("phones", "Waiting for a game to start"),
        "who": translate("phones", "Who are you?"),
        "taken": translate("phones", "has a phone"),
        "reclaim": translate("phones", "Is your name taken? Free it on the shared screen."),
        "leave": translate("phones", "Leave this seat"),
        "stay": translate("phones", "Keep my seat"),
        "defend": translate("phones", "Defend"),
        "cancel": translate("phones", "Cancel"),
        "close": translate("phones", "Close"),
        "done": translate("phones", "Done"),
        "next": translate("phones", "Next"),
        "erase": translate("phones", "Erase"),
        "unsaved": translate("phones", "What you typed was not saved."),
        "moved": translate("phones", "The table has moved on."),
        "late": translate("phones", "The table moved on before you announced."),
        "strength": translate("phones", "Strength before the bid"),
        "choose": translate("phones", "Tap your bid, out of sight."),
        "peek": translate("phones", "Bid chosen. Hold here to see it."),
        "seal": translate("phones", "Seal my bid"),
        "sealed": translate("phones", "Bid sealed"),
        "column": translate("phones", "Count your points"),
        "total": translate("phones", "Total"),
        "board": translate("phones", "The board"),
        "fullscreen": translate("phones", "Full screen"),
    }
