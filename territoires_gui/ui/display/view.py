"""The board for a television: the same game, with no control and no private dialog."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from territoires_gui.ui.display.board import DisplayView
from territoires_gui.ui.display.broadcast import Broadcast
from territoires_gui.ui.display.title import TitleView
from territoires_gui.wording import translate


class Display(QWidget):
    """Follows a broadcast from game to game. It can be resized and grabbed without being shown."""

    def __init__(self, broadcast: Broadcast) -> None:
        super().__init__()
        self.view: DisplayView | TitleView | None = None
        self._broadcast = broadcast
        broadcast.changed.connect(self._follow)
        self._follow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.view:
            self.view.setGeometry(self.rect())

    def _follow(self) -> None:
        self.setWindowTitle(f"{translate('display', 'Table display')} – Territoires")
        broadcast, view = self._broadcast, self.view
        if view is None or isinstance(view, DisplayView) != (broadcast.scene is not None):
            if view:
                view.hide()
                view.deleteLater()
            view = self.view = (DisplayView if broadcast.scene else TitleView)(broadcast, self)
            view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            view.setGeometry(self.rect())
            view.show()
        view.follow()
