"""Everything that the menu and the shortcuts offer, as one table."""

from functools import partial
from typing import TYPE_CHECKING

from territoires_gui.rules import clock
from territoires_gui.ui.dialogs.menu import Action
from territoires_gui.wording import language, translate

if TYPE_CHECKING:
    from territoires_gui.ui.window import MainWindow


def actions(window: "MainWindow") -> list[Action]:
    game, settings = window.game, window.settings.current

    def setting(key: str, text: str, shortcut: str = "") -> Action:
        on: bool = getattr(settings, key)
        return Action(key, text, partial(window.change_settings, **{key: not on}), shortcut, on)

    other = "en" if language() == "fr" else "fr"
    can_jump = game is not None and bool(clock.later_turns(game.state))
    return [
        Action(
            "undo",
            translate("game", "Undo"),
            game.referee.undo if game else None,
            "Ctrl+Z",
            in_menu=False,
        ),
        Action(
            "redo",
            translate("game", "Redo"),
            game.referee.redo if game else None,
            "Ctrl+Y",
            in_menu=False,
        ),
        Action("menu", translate("game", "Menu"), window.open_menu, "F10", in_menu=False),
        Action(
            "correct",
            translate("game", "Correct the figures"),
            game.correct if game else None,
            "Ctrl+E",
        ),
        Action(
            "jump",
            translate("game", "Jump to a later turn"),
            game.jump if game and can_jump else None,
            "Ctrl+J",
        ),
        *(action for extra in window.extras for action in extra.actions()),
        Action("new", translate("game", "New game"), window.set_up, "Ctrl+N"),
        Action("home", translate("game", "Home"), window.go_home if game else None),
        Action("shortcuts", translate("game", "Keyboard shortcuts"), window.open_shortcuts, "F1"),
        Action("quit", translate("game", "Quit"), window.quit, "Ctrl+Q"),
        # Each language is offered in its own words.
        Action(
            "language",
            {"fr": "Français", "en": "English"}[other],
            partial(window.change_settings, language=other),
            "Ctrl+L",
        ),
        Action(
            "fullscreen",
            translate("game", "Full screen"),
            window.toggle_full_screen,
            "F11",
            window.isFullScreen(),
        ),
        setting("tabletop", translate("game", "Flat on the table"), "Ctrl+T"),
        setting("large_text", translate("game", "Larger text")),
        setting("reduced_motion", translate("game", "Reduced motion")),
    ]
