"""Where the main window opens: where it was left, if that screen is still there."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from territoires_gui.ui.window import MainWindow

_State = Qt.WindowState


def show_in_place(window: MainWindow, full_screen: bool) -> None:
    saved = window.settings.current.window
    # Qt itself brings a window back from a screen that is gone.
    restored = bool(saved and window.restoreGeometry(bytes.fromhex(saved)))
    # Cut short, a saved place restores to the least size there is.
    restored = restored and window.size() != window.minimumSize()
    state = window.windowState() if restored else _State.WindowMaximized
    if full_screen:
        state |= _State.WindowFullScreen
    if state != _State.WindowNoState:
        # Its final size already: one layout, and a full screen even with no window manager.
        found = QGuiApplication.screenAt(window.geometry().center()) if restored else None
        screen = found or window.screen()
        whole = state & _State.WindowFullScreen
        window.setGeometry(screen.geometry() if whole else screen.availableGeometry())
        window.setWindowState(state)
    window.setVisible(True)
    window.closing.connect(partial(_remember, window))


def _remember(window: MainWindow) -> None:
    place = bytes(window.saveGeometry().data()).hex()
    if place != window.settings.current.window:
        window.settings.change(window=place)
