"""What the phones' sheet and the display's invitation show, and what their buttons do."""

import json
from collections.abc import Callable
from typing import Any, Protocol

from PySide6.QtCore import Property, QObject, Signal, Slot

from territoires_gui.storage.errors import StorageError
from territoires_gui.wording import translate
from territoires_gui.wording.storage import storage_cause


class Desk(Protocol):
    """phones/desk.py, which the interface may not import."""

    @property
    def serving(self) -> bool: ...
    @property
    def trouble(self) -> str: ...
    @property
    def save_error(self) -> StorageError | None: ...
    @property
    def comeback(self) -> str: ...
    @property
    def address(self) -> str: ...
    @property
    def second_window(self) -> bool: ...
    def subscribe(self, listener: Callable[[], object]) -> None: ...
    def invitation(self) -> dict[str, object] | None: ...
    def overview(self) -> dict[str, Any]: ...
    def addresses(self) -> list[dict[str, str]]: ...
    def start(self) -> None: ...
    def move(self, host: str) -> None: ...
    def stop(self) -> None: ...
    def decline(self) -> None: ...
    def invite(self, prominently: bool) -> None: ...
    def make_table_code(self) -> None: ...
    def withdraw_table_code(self) -> None: ...
    def dismiss_trouble(self) -> None: ...


class Phones(QObject):
    changed = Signal()  # whether it serves, or the invitation
    overviewChanged = Signal()
    questionChanged = Signal()
    cameBack = Signal(str)  # a few words, since nobody asked for it this time

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._outside = desk.serving, desk.invitation()
        self._overview = "null"
        self._looking = self._table_code_shown = False
        self._addresses: list[dict[str, str]] = []
        self._tablets = 0
        self._comeback = ""
        desk.subscribe(self._refresh)

    serving = Property(bool, lambda self: self._outside[0], notify=changed)
    invitation = Property("QVariant", lambda self: self._outside[1], notify=changed)  # type: ignore[arg-type]
    # Whether to use the last table again; empty once it is answered.
    question = Property(str, lambda self: self._question(), notify=questionChanged)
    # JSON, and null while the sheet is closed.
    overview = Property(str, lambda self: self._overview, notify=overviewChanged)

    @Slot()
    def enter(self) -> None:
        """The sheet opens, or tries again."""
        self._looking = True
        self._addresses = self._desk.addresses()
        self._desk.start()
        self._refresh()

    @Slot()
    def leave(self) -> None:
        self._looking = self._table_code_shown = False
        self._desk.invite(prominently=False)
        self._desk.dismiss_trouble()

    @Slot(bool)
    def invite(self, prominently: bool) -> None:
        self._desk.invite(prominently)

    @Slot(str)
    def move(self, host: str) -> None:
        self._desk.move(host)

    @Slot()
    def stop(self) -> None:
        self._desk.stop()

    @Slot()
    def decline(self) -> None:
        self._desk.decline()

    @Slot(bool)
    def showTableCode(self, shown: bool) -> None:
        self._table_code_shown = shown
        if shown:
            self._desk.make_table_code()
        self._refresh()

    @Slot()
    def withdrawTableCode(self) -> None:
        self._table_code_shown = False
        self._desk.withdraw_table_code()

    def _refresh(self) -> None:
        outside = self._desk.serving, self._desk.invitation()
        if outside != self._outside:
            self._outside = outside
            self.changed.emit()
        overview = json.dumps(self._look() if self._looking else None)
        if overview != self._overview:
            self._overview = overview
            self.overviewChanged.emit()
        if self._comeback != self._desk.comeback:
            self._comeback = self._desk.comeback
            self.questionChanged.emit()
            if self._comeback == "listening":
                said = translate("game", "Phones can join again, at {address}.")
                self.cameBack.emit(said.format(address=self._desk.address))

    def _question(self) -> str:
        if self._comeback == "address_gone":
            rescan = translate("game", "Everyone who has joined will have to scan a new code.")
            return f"{self._address_gone()} {rescan}"
        if self._comeback == "another_evening":
            said = translate(
                "game", "Last time, phones joined at {address}. They can keep their seats."
            )
            return said.format(address=self._desk.address)
        return ""

    def _address_gone(self) -> str:
        said = translate("game", "Phones can no longer join at {address}.")
        return said.format(address=self._desk.address)

    def _look(self) -> dict[str, Any]:
        seen = self._desk.overview()
        table = seen["doors"]["table"]
        # Once a tablet has scanned it, the code has no reason to stay in sight.
        if table["connected"] > self._tablets:
            self._table_code_shown = False
        self._tablets, table["issued"] = table["connected"], bool(table["url"])
        if not self._table_code_shown:
            table |= {"url": "", "rows": []}
        return seen | {
            "addresses": self._addresses,
            "obstacle": self._obstacle(seen["refusal"]),
            "warning": self._warning(),
        }

    def _obstacle(self, refusal: dict[str, str]) -> str:
        if self._desk.trouble == "cannot_listen":
            said = translate("game", "The app cannot listen on {address}: {cause}")
            return said.format(**refusal)
        if self._desk.trouble == "address_gone":
            return self._address_gone()
        if self._desk.trouble == "no_network":
            return translate(
                "game",
                "This computer is on no network. Join a Wi-Fi network, or a phone’s hotspot, and "
                "try again. The internet is not needed.",
            )
        return ""

    def _warning(self) -> str:
        unkept = translate("game", "{cause} After a restart, phones must scan again.")
        if error := self._desk.save_error:
            return unkept.format(cause=storage_cause(error))
        if self._desk.second_window:
            return unkept.format(cause=translate("game", "Another window uses phones too."))
        if self._desk.trouble == "moved":
            return translate("game", "The address has changed: everyone scans this new code.")
        return ""
