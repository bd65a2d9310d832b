"""The menu, and the sheet of keyboard shortcuts: two views of one table of actions."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from territoires_gui.ui import theme
from territoires_gui.ui.looks import Look, Tone, draw_button
from territoires_gui.ui.text import LEFT, draw_text
from territoires_gui.ui.widgets.sheet import Sheet
from territoires_gui.wording import translate


class Action(NamedTuple):
    key: str
    text: str
    run: Callable[[], None] | None  # None while it does not apply
    shortcut: str = ""
    on: bool | None = None  # for a setting
    in_menu: bool = True


Actions = Callable[[], list[Action]]


class MenuSheet(Sheet):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._actions = actions

    def build(self) -> QWidget:
        deeds, settings = [], []
        for action in self._actions():
            if not action.run or not action.in_menu:
                continue
            if action.on is None:
                deeds.append(self.button(action.key, action.text, self.closing(action.run)))
            else:
                settings.append(self.switch(action.key, action.text, "", action.on, action.run))
        # Two columns of deeds where there is room; the settings have their own.
        half = len(deeds) if self.portrait or len(deeds) < 8 else (len(deeds) + 1) // 2
        columns = [part for part in (deeds[:half], deeds[half:], settings) if part]
        body = self.row(*(self.column(*part, 1, gap=6) for part in columns), gap=12)
        for index in range(len(columns)):
            body.setStretch(index, 1)
        return self.card(translate("game", "Menu"), body, width=330 * len(columns))


class ShortcutsSheet(Sheet):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._actions = actions

    def build(self) -> QWidget:
        at_the_board = [
            (translate("game", "Tab, arrows"), translate("game", "Move the focus")),
            (translate("game", "Enter"), translate("game", "Press the gold or focused button")),
            (translate("game", "Esc"), translate("game", "Close, or put the pawn down")),
            ("1 – 8", translate("game", "Pick up a player’s pawn")),
            ("1, 2, 3", translate("game", "Then: Europe, Africa, Asia")),
            ("0 – 9", translate("game", "Type a figure or a secret bid")),
            (translate("game", "Backspace"), translate("game", "Start the number again")),
            (translate("game", "Space"), translate("game", "Hold to see your bid")),
        ]
        native = QKeySequence.SequenceFormat.NativeText
        anywhere = [
            (QKeySequence(action.shortcut).toString(native), action.text)
            for action in self._actions()
            if action.shortcut
        ]
        lines = at_the_board + anywhere
        halves = lines[: len(lines) // 2], lines[len(lines) // 2 :]
        columns = [self.column(*map(self._line, part), 1, gap=4) for part in halves]
        body = self.column(*columns, gap=4) if self.portrait else self.row(*columns, gap=20)
        return self.card(translate("game", "Keyboard shortcuts"), body, width=960)

    def _line(self, line: tuple[str, str]) -> QWidget:
        keys, meaning = line
        cap = self.picture(Look(draw_button, keys, Tone.KEY, size=16), keys, 140, 32)
        words = self.picture(Look(draw_text, meaning, 18, theme.PAPER, LEFT), meaning, 0, 32)
        return self.boxed(self.row(cap, words))
