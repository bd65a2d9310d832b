"""The Python end of a Session: views out and intents in, as the JSON that browsers get too."""

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtGui import QCursor

from territoires_gui import wording
from territoires_gui.referee import intents
from territoires_gui.referee.parties import Party
from territoires_gui.referee.referee import Referee
from territoires_gui.referee.views import View
from territoires_gui.rules.sums import add_up, plain


def _place(view: View) -> tuple[str, str]:
    return view.evening.page if view.evening else "", view.game


class Line(QObject):
    changed = Signal()
    leaving = Signal()  # the next view is of another page or game; this one is still its own
    arrived = Signal()  # and now it is here
    sent = Signal()
    settingsChanged = Signal()

    def __init__(self, referee: Referee, party: Party) -> None:
        super().__init__()
        self._referee, self._party = referee, party
        self._language, self._is_leaving = wording.language(), False
        view = referee.view(party)
        self._view, self._place = view.model_dump_json(), _place(view)
        referee.subscribe(self.refresh)
        referee.settings.subscribe(self._settings_changed)

    def refresh(self) -> None:
        # A screen may have a last word as it goes, and must not see the next view for that.
        if self._is_leaving:
            return
        # The change may come from a phone, which the referee is answering in its own language.
        with wording.speaking(self._language):
            view = self._referee.view(self._party)
            if moved := _place(view) != self._place:
                self._is_leaving = True
                self.leaving.emit()
                self._is_leaving = False
                view = self._referee.view(self._party)
                self._place = _place(view)
            if (text := view.model_dump_json()) != self._view:
                self._view = text
                self.changed.emit()
            if moved:
                self.arrived.emit()

    def retranslate(self) -> None:
        self._language = wording.language()
        self.refresh()

    def close(self) -> None:
        self._referee.unsubscribe(self.refresh)
        self._referee.settings.unsubscribe(self._settings_changed)

    def _settings_changed(self) -> None:
        self.settingsChanged.emit()

    view = Property(str, lambda self: self._view, notify=changed)
    settings = Property(
        str, lambda self: self._referee.settings.current.model_dump_json(), notify=settingsChanged
    )

    @Slot(str, result=str)
    def send(self, intent: str) -> str:
        reply = self._referee.submit(self._party, intents.parse(intent))
        self.sent.emit()
        return reply.model_dump_json()

    @Slot(int, int)
    def movePointer(self, x: int, y: int) -> None:
        """On the screen: a pointer left on a secret choice would tell it."""
        QCursor.setPos(x, y)

    @Slot(str, int, result=str)
    def total(self, typed: str, value: int) -> str:
        try:
            total = add_up(typed) + (value if plain(typed).startswith("+") else 0)
        except ValueError:
            return ""
        return str(total).replace("-", "−")
