"""Our own pad: one tap for a small number, digits for a large one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from territoires_gui.ui.looks import Icon, Look, Tone, draw_button
from territoires_gui.ui.widgets.controls import Button
from territoires_gui.ui.widgets.page import Page
from territoires_gui.wording import translate

_DIRECT = 24  # numbers below this have a key of their own
_ACROSS, _KEY, _GAP = 5, 50, 4


class NumberPad(QWidget):
    def __init__(
        self,
        page: Page,
        *,
        pick: Callable[[int], None],
        type_digit: Callable[[int], None],
        erase: Callable[[], None],
        restart: Callable[[], None],
    ) -> None:
        super().__init__()
        self._page, self._restart, self._type, self._erase = page, restart, type_digit, erase
        self._direct: list[Button] = []
        more = translate("game", "Larger number")
        self._more = self._key("pad.more", Look(draw_button, f"{_DIRECT}+"), more, self._to_digits)
        for value in range(_DIRECT):
            look = Look(draw_button, str(value), Tone.KEY, size=22)
            self._direct.append(self._key(f"pad.{value}", look, str(value), partial(pick, value)))
        self._quick = self._face([*self._direct, self._more], _ACROSS)

        self._digits: QWidget | None = None  # seldom needed, and so made when it is
        self._faces = page.column(self._quick, gap=0)
        self._faces.setContentsMargins(0, 0, 0, 0)
        self.setLayout(self._faces)
        self.setFixedSize(*(page.px(_KEY) * _ACROSS + page.px(_GAP) * (_ACROSS - 1),) * 2)

    def offer(self, allowed: range, afresh: bool) -> None:
        for value, key in enumerate(self._direct):
            tone = Tone.KEY if value in allowed else Tone.OFF
            key.dress(Look(draw_button, str(value), tone, size=22), str(value))
            key.setEnabled(value in allowed)
        larger = allowed.stop > _DIRECT
        look = Look(draw_button, f"{_DIRECT}+", Tone.PLAIN if larger else Tone.OFF)
        self._more.dress(look, self._more.accessibleName())
        self._more.setEnabled(larger)
        if afresh and self._quick.isHidden():
            self._show_digits(False)

    def _to_digits(self) -> None:
        self._restart()
        self._show_digits(True)

    def _show_digits(self, digits: bool) -> None:
        if self._digits is None:
            self._digits = self._digit_face()
            self._faces.addWidget(self._digits)
        self._quick.setVisible(not digits)
        self._digits.setVisible(digits)
        self._page.guard.close()

    def _digit_face(self) -> QWidget:
        def digit(value: int) -> Button:
            look = Look(draw_button, str(value), Tone.KEY, size=26)
            return self._key(f"pad.digit.{value}", look, str(value), partial(self._type, value), 3)

        look, name = Look(draw_button, icon=Icon.ERASE), translate("game", "Erase")
        rub = self._key("pad.erase", look, name, self._erase, 3)
        look, name = Look(draw_button, f"0–{_DIRECT - 1}"), translate("game", "Smaller number")
        less = self._key("pad.less", look, name, partial(self._show_digits, False), 3)
        return self._face([*map(digit, range(1, 10)), less, digit(0), rub], 3)

    def _key(
        self, key: str, look: Look, name: str, action: Callable[[], None], across: int = _ACROSS
    ) -> Button:
        side = _ACROSS * (_KEY + _GAP)
        height = _KEY if across == _ACROSS else side / 4 - _GAP - 0.5
        button = self._page.control(key, look, name, action, side / across - _GAP, height)
        # A keyboard has digits of its own, and the focus stays on the figure being changed.
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return button

    def _face(self, keys: list[Button], across: int) -> QWidget:
        grid = QGridLayout()
        grid.setSpacing(self._page.px(_GAP))
        for index, key in enumerate(keys):
            grid.addWidget(key, index // across, index % across)
        return self._page.boxed(grid)
