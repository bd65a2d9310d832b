"""The display as a window of its own."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QScreen

from territoires_gui.ui.display.broadcast import Broadcast
from territoires_gui.ui.display.view import Display
from territoires_gui.ui.keys import Key


class DisplayWindow(Display):
    dismissed = Signal()

    def __init__(self, broadcast: Broadcast) -> None:
        super().__init__(broadcast)
        self.setMinimumSize(320, 180)
        # The keyboard stays with the game.
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)

    def fill(self, screen: QScreen) -> None:
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        # Not showFullScreen, which would activate it.
        self.setWindowState(Qt.WindowState.WindowFullScreen)
        self.setVisible(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Key.Key_F11 or (event.key() == Key.Key_Escape and self.isFullScreen()):
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.dismissed.emit()
