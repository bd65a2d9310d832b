"""A failed save is shown, and stays shown until saving works again."""

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QPainter

from territoires_gui.referee import Referee
from territoires_gui.ui import theme
from territoires_gui.ui.art import inset
from territoires_gui.ui.looks import Look, draw_nothing
from territoires_gui.ui.text import draw_text
from territoires_gui.ui.widgets.controls import Picture
from territoires_gui.wording import faults, translate

RETRY_MS = 3000


class SaveNotice(Picture):
    caught_up = Signal()

    def __init__(self) -> None:
        super().__init__(Look(draw_nothing), "", 1, 0, 0)
        self._referee: Referee | None = None
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self.try_again)
        self.hide()

    def watch(self, referee: Referee | None) -> None:
        self._referee = referee
        error = referee.save_error if referee else None
        self.setVisible(error is not None)
        if error is None:
            self._retry.stop()
            return
        said = translate(
            "game", "The game is not being saved. {cause} Play on, but export it before you quit."
        )
        said = said.format(cause=faults.storage_cause(error))
        self.setFixedHeight(round(34 * max(1, theme.scale(self.window().size()))))
        self.dress(Look(_draw_notice, said), said)
        self._retry.start()

    def try_again(self) -> None:
        if (referee := self._referee) and referee.save_error:
            referee.save()
            self.watch(referee)
            if not referee.save_error:
                self.caught_up.emit()


def _draw_notice(painter: QPainter, box: QRectF, text: str) -> None:
    painter.fillRect(box, theme.BRICK)
    draw_text(painter, inset(box, 8, 0), text, box.height() * 0.53, bold=True, wrap=True)
