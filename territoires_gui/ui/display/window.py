"""The display as a window of its own."""

from PySide6.QtCore import QEvent, QRect, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QScreen

from territoires_gui.ui.display.broadcast import Broadcast
from territoires_gui.ui.display.view import Display
from territoires_gui.ui.keys import Key


class DisplayWindow(Display):
    dismissed = Signal()

    def __init__(self, broadcast: Broadcast) -> None:
        super().__init__(broadcast)
        self._never_windowed = False
        self.setMinimumSize(320, 180)
        # The keyboard stays with the game.
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)

    def float_on(self, screen: QScreen) -> None:
        self._shrink_on(screen)
        self.setVisible(True)

    def fill(self, screen: QScreen) -> None:
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        # Not showFullScreen, which would activate it.
        self.setWindowState(Qt.WindowState.WindowFullScreen)
        self._never_windowed = True
        self.setVisible(True)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        left = event.type() == QEvent.Type.WindowStateChange and not self.isFullScreen()
        if left and self._never_windowed:
            # The only size that it has to go back to is the whole screen's.
            self._never_windowed = False
            self._shrink_on(self.screen())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Key.Key_F11 or (event.key() == Key.Key_Escape and self.isFullScreen()):
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.dismissed.emit()

    def _shrink_on(self, screen: QScreen) -> None:
        room, box = screen.availableGeometry(), QRect()
        box.setSize(QSize(16, 9).scaled(room.size() * 0.6, Qt.AspectRatioMode.KeepAspectRatio))
        box.moveCenter(room.center())
        self.setGeometry(box)
