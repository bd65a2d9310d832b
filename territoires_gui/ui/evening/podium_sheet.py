"""A finished game: its result, and what the table may do next."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from territoires_gui.model.setup import Setup
from territoires_gui.model.state import State
from territoires_gui.referee import Referee
from territoires_gui.rules.commands import ReopenPad
from territoires_gui.ui.evening import podium
from territoires_gui.ui.evening.score_pad import FullSheet
from territoires_gui.ui.looks import Icon, Tone
from territoires_gui.ui.widgets.controls import Picture
from territoires_gui.wording import scores, translate


class PodiumSheet(FullSheet):
    def __init__(
        self, referee: Referee, run: Callable[[str], None], rematch: Callable[[Setup], None]
    ) -> None:
        """`run` takes the key of one of the menu's actions."""
        super().__init__()
        self._referee, self._run, self._rematch = referee, run, rematch

    def build(self) -> QWidget:
        state = self._referee.state
        self.setAccessibleName(translate("score", "Result"))

        def action(key: str, text: str, icon: Icon | None = None) -> QWidget:
            return self.button(key, text, partial(self._run, key), icon=icon)

        again = translate("score", "Correct the scores")
        exports = [
            action("export_png", translate("score", "Save a picture")),
            action("export_csv", translate("score", "Save a spreadsheet")),
        ] if state.standings else []  # fmt: skip
        reopen = self.button(
            "reopen",
            again if state.standings else translate("score", "Fill in the score pad"),
            partial(self._referee.play, ReopenPad()),
        )
        rematch = partial(self._rematch, state.setup)
        onward = [
            self.button("close", translate("score", "Close"), self.dismiss, icon=Icon.CLOSE),
            action("menu", translate("score", "Menu"), Icon.MENU),
            action("home", translate("score", "Home")),
            action("new", translate("score", "New game")),
        ]
        gold = self.button("rematch", translate("score", "Rematch"), rematch, Tone.GOLD, 190)
        # The Enter that finished the pad may have a twin: Rematch must be reached on purpose.
        self.primary = None
        self._result = _Result(state, self.zoom)
        if self.portrait:
            buttons = [self.row(reopen, *exports), self.row(*onward, gold)]
        else:
            buttons = [self.row(*onward, reopen, *exports, gold)]
        return self.boxed(self.column(self._result, *buttons, gap=10), margin=12)

    def first_focus(self) -> QWidget:
        return self._result


class _Result(QWidget):
    """Each piece is a widget, so that a screen reader finds it."""

    def __init__(self, state: State, zoom: float) -> None:
        super().__init__()
        self._state, self._zoom = state, zoom
        self._pictures: dict[str, Picture] = {}
        self.setObjectName("result")
        self.setAccessibleName(
            scores.headline(state) if state.standings else translate("score", "Result")
        )
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom = self._zoom
        area = QRectF(QPointF(), QSizeF(self.size()) / zoom)
        for key, box, look, name in podium.outcome(area, self._state):
            if key not in self._pictures:
                self._pictures[key] = Picture(look, name, zoom, 1, 1)
                self._pictures[key].setObjectName(key)
                self._pictures[key].setParent(self)
            picture = self._pictures[key]
            picture.setFixedSize((box.size() * zoom).toSize().expandedTo(QSize(1, 1)))
            picture.move((box.topLeft() * zoom).toPoint())
            picture.show()
