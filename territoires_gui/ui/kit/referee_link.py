"""The Python end of a Session: views out and intents in, as the JSON that browsers get too.

Its type is needed to draw the last board, so it imports the model only when it is used.
"""

import json
from typing import TYPE_CHECKING

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtGui import QCursor
from PySide6.QtQml import QmlElement

from territoires_gui.ui.kit.view_changes import changes

if TYPE_CHECKING:
    from territoires_gui.referee.parties import Party
    from territoires_gui.referee.referee import Referee
    from territoires_gui.referee.views import View

QML_IMPORT_NAME = "Territoires"
QML_IMPORT_MAJOR_VERSION = 1


def _place(view: "View") -> tuple[str, str]:
    return view.evening.page if view.evening else "", view.game


@QmlElement
class RefereeLink(QObject):
    changed = Signal()
    leaving = Signal()  # the next view is of another page or game; this one is still its own
    movingChanged = Signal()
    sent = Signal()

    def __init__(self, referee: "Referee", party: "Party") -> None:
        super().__init__()
        self._referee, self._party = referee, party
        self._is_leaving = self._moving = False
        view = referee.view(party)
        self.view, self._place = view.model_dump_json(), _place(view)
        self._revision = 0
        self.shown: object = None  # the view that its Session has
        referee.subscribe(self.refresh)

    def refresh(self) -> None:
        # A screen may have a last word as it goes, and must not see the next view for that.
        if self._is_leaving:
            return
        view = self._referee.view(self._party)
        if moved := _place(view) != self._place:
            self._is_leaving = True
            self.leaving.emit()
            self._move(True)
            self._is_leaving = False
            view = self._referee.view(self._party)
            self._place = _place(view)
        if (text := view.model_dump_json()) != self.view:
            self.view, self._revision = text, self._revision + 1
            self.changed.emit()
        if moved:
            self._move(False)

    def close(self) -> None:
        self._referee.unsubscribe(self.refresh)

    def _move(self, moving: bool) -> None:
        self._moving = moving
        self.movingChanged.emit()

    # From just after `leaving` until the next view is here.
    moving = Property(bool, lambda self: self._moving, notify=movingChanged)
    revision = Property(int, lambda self: self._revision, notify=changed)

    @Slot(int, result=str)
    def takeChanges(self, revision: int) -> str:
        """Since they were last taken. A binding names `revision` so that it runs at each."""
        before, self.shown = self.shown, json.loads(self.view)
        return json.dumps(changes(self.shown, before))

    @Slot(str, result=str)
    def send(self, intent: str) -> str:
        from territoires_gui.referee import intents

        reply = self._referee.submit(self._party, intents.parse(intent))
        self.sent.emit()
        return reply.model_dump_json()

    @Slot(int, int)
    def movePointer(self, x: int, y: int) -> None:
        """On the screen: a pointer left on a secret choice would tell it."""
        QCursor.setPos(x, y)

    @Slot(str, int, result=str)
    def total(self, typed: str, value: int) -> str:
        from territoires_gui.rules.sums import add_up, plain

        try:
            total = add_up(typed) + (value if plain(typed).startswith("+") else 0)
        except ValueError:
            return ""
        return str(total).replace("-", "−")
