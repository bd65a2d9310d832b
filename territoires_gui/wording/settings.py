"""The settings that are on or off."""

from typing import Literal

from territoires_gui.wording import translate

Setting = Literal[
    "large_text", "reduced_motion", "sound", "keep_awake", "tabletop", "real_coins", "phones_go_on"
]


def settings() -> dict[Setting, tuple[str, str]]:
    """Each one's name, and what it changes."""
    return {
        "large_text": (
            translate("game", "Larger text"),
            translate("game", "For reading from across the table."),
        ),
        "reduced_motion": (
            translate("game", "Reduced motion"),
            translate("game", "Results are shown at once, with no animation."),
        ),
        "sound": (
            translate("game", "Sound"),
            translate("game", "Short and soft. A secret choice makes none."),
        ),
        "keep_awake": (
            translate("game", "Keep the screen awake"),
            translate("game", "Only while a game is under way."),
        ),
        "tabletop": (
            translate("game", "Flat on the table"),
            translate("game", "What is meant for a player faces their seat."),
        ),
        "real_coins": (
            translate("game", "Bid with real coins"),
            translate("game", "Open your fists together, then enter the amounts."),
        ),
        "phones_go_on": (
            translate("game", "Phones can move the game on"),
            translate("game", "Otherwise, only the shared screen can."),
        ),
    }
