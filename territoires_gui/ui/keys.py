"""The keyboard: its digits on any layout, and whether it is what people are using."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from territoires_gui.ui.guard import Guard

Key = Qt.Key
ENTER = (Key.Key_Return, Key.Key_Enter)
ERASE = (Key.Key_Backspace, Key.Key_Delete)
_IN_USE = "keyboardInUse"
_MODIFIER = Qt.KeyboardModifier
_DIGITS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)
# AZERTY's top row without Shift. Its ' and - exist on QWERTY too, so only their place tells.
_AZERTY = {"&": 1, "é": 2, '"': 3, "(": 5, "§": 6, "è": 7, "_": 8, "ç": 9, "à": 0}
_TOP_ROW_CODES = {"darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25, 29), "win32": range(2, 12)}
_TOP_ROW = dict(zip(_TOP_ROW_CODES.get(sys.platform, range(10, 20)), _DIGITS, strict=True))
# The number pad with Num Lock off, from 0 to 9.
_UNLOCKED = (
    *(Key.Key_Insert, Key.Key_End, Key.Key_Down, Key.Key_PageDown, Key.Key_Left),
    *(Key.Key_Clear, Key.Key_Right, Key.Key_Home, Key.Key_Up, Key.Key_PageUp),
)


def digit(event: QKeyEvent) -> int | None:
    modifiers, text = event.modifiers(), event.text()
    if modifiers & (_MODIFIER.ControlModifier | _MODIFIER.AltModifier | _MODIFIER.MetaModifier):
        return None
    if len(text) == 1 and text.isdecimal():
        return int(text)
    if modifiers & _MODIFIER.KeypadModifier:
        # macOS has no Num Lock, and counts the arrows as part of the pad.
        unlocked = sys.platform != "darwin" and event.key() in _UNLOCKED
        return _UNLOCKED.index(Key(event.key())) if unlocked else None
    if modifiers & (_MODIFIER.ShiftModifier | _MODIFIER.GroupSwitchModifier):
        return None
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    return _AZERTY.get(text.lower(), _TOP_ROW.get(code))


def held(event: QKeyEvent, guard: Guard) -> bool:
    """A busy X server lets some repeats pass for presses, so a held key keeps the guard closed."""
    if event.isAutoRepeat():
        guard.close()
    return event.isAutoRepeat()


def in_use(widget: QWidget) -> bool:
    """Focus is shown only then."""
    return bool(widget.window().property(_IN_USE))


def set_in_use(widget: QWidget, used: bool) -> None:
    widget.window().setProperty(_IN_USE, used)


def is_tabbing(widget: QWidget) -> bool:
    """Qt also asks for the next widget when the focused one is hidden or disabled."""
    focused = widget.window().focusWidget()
    return bool(focused and focused.isVisible() and focused.isEnabled())
