"""What the phones' sheet and the display's invitation show, and what their buttons do."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from territoires_gui.storage.errors import StorageError
from territoires_gui.wording import translate
from territoires_gui.wording.storage import storage_cause

QML_IMPORT_NAME = "Territoires"
QML_IMPORT_MAJOR_VERSION = 1


class PhoneService(Protocol):
    """phones/service.py, which the interface may not import."""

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
    @property
    def moves(self) -> int: ...
    def subscribe(self, listener: Callable[[], object]) -> None: ...
    def invitation(self) -> dict[str, Any] | None: ...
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


@QmlElement
class JoinCode(QObject):
    """An address to scan. It has no `url` while it is not to be shown."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._shown: Mapping[str, Any] = {}

    url = Property(str, lambda self: self._shown.get("url", ""), notify=changed)
    # Its squares, "1" for dark.
    rows = Property("QStringList", lambda self: self._shown.get("rows", []), notify=changed)  # type: ignore[arg-type]
    connected = Property(int, lambda self: self._shown.get("connected", 0), notify=changed)
    prominent = Property(bool, lambda self: self._shown.get("prominent", False), notify=changed)

    def show(self, shown: Mapping[str, Any]) -> None:
        if shown != self._shown:
            self._shown = shown
            self.changed.emit()


@QmlElement
class Phones(QObject):
    changed = Signal()
    cameBack = Signal(str)  # a few words, since nobody asked for it this time
    moved = Signal()  # by itself, so everyone needs the new codes

    def __init__(self, phone_service: PhoneService) -> None:
        super().__init__()
        self._service = phone_service
        self._looking = self._table_code_shown = False
        self._codes = {role: JoinCode(self) for role in ("seat", "table", "watcher", "invitation")}
        self._seen: dict[str, Any] = {}  # the service's overview, while the sheet is open
        self._addresses: list[dict[str, str]] = []
        self._tablets = 0
        self._comeback, self._moves = "", 0
        self._refresh()
        phone_service.subscribe(self._refresh)

    serving = Property(bool, lambda self: self._service.serving, notify=changed)
    # Whether to use the last table again; empty once it is answered.
    question = Property(str, lambda self: self._question(), notify=changed)
    # For the display. It has no `url` once everyone has joined.
    invitation = Property(JoinCode, lambda self: self._codes["invitation"], constant=True)
    seatCode = Property(JoinCode, lambda self: self._codes["seat"], constant=True)
    tableCode = Property(JoinCode, lambda self: self._codes["table"], constant=True)
    watcherCode = Property(JoinCode, lambda self: self._codes["watcher"], constant=True)
    tableCodeIssued = Property(bool, lambda self: self._seen.get("issued", False), notify=changed)
    paired = Property(bool, lambda self: self._seen.get("paired", False), notify=changed)
    address = Property(str, lambda self: self._seen.get("address", ""), notify=changed)
    port = Property(int, lambda self: self._seen.get("port", 0), notify=changed)
    hosts = Property("QStringList", lambda self: self._listed("host"), notify=changed)  # type: ignore[arg-type]
    networks = Property("QStringList", lambda self: self._listed("network"), notify=changed)  # type: ignore[arg-type]
    obstacle = Property(str, lambda self: self._obstacle() if self._seen else "", notify=changed)
    warning = Property(str, lambda self: self._warning(), notify=changed)

    @Slot()
    def enter(self) -> None:
        """The sheet opens, or tries again."""
        self._looking = True
        self._addresses = self._service.addresses()
        self._service.start()
        self._refresh()

    @Slot()
    def leave(self) -> None:
        self._looking = self._table_code_shown = False
        self._service.invite(prominently=False)
        self._service.dismiss_trouble()

    @Slot(bool)
    def invite(self, prominently: bool) -> None:
        self._service.invite(prominently)

    @Slot(str)
    def move(self, host: str) -> None:
        self._service.move(host)

    @Slot()
    def stop(self) -> None:
        self._service.stop()

    @Slot()
    def decline(self) -> None:
        self._service.decline()

    @Slot(bool)
    def showTableCode(self, shown: bool) -> None:
        self._table_code_shown = shown
        if shown:
            self._service.make_table_code()
        self._refresh()

    @Slot()
    def withdrawTableCode(self) -> None:
        self._table_code_shown = False
        self._service.withdraw_table_code()

    def _listed(self, field: str) -> list[str]:
        return [address[field] for address in self._addresses]

    def _refresh(self) -> None:
        self._seen = self._look() if self._looking else {}
        shown = {**self._seen.get("doors", {}), "invitation": self._service.invitation()}
        for role, code in self._codes.items():
            code.show(shown.get(role) or {})
        before, self._comeback = self._comeback, self._service.comeback
        moved, self._moves = self._service.moves != self._moves, self._service.moves
        if moved:
            self._addresses = self._service.addresses()
        self.changed.emit()
        if moved and not self._looking:
            self.moved.emit()
        if self._comeback == "listening" and before != "listening":
            said = translate("game", "Phones can join again, at {address}.")
            self.cameBack.emit(said.format(address=self._service.address))

    def _question(self) -> str:
        if self._comeback == "address_gone":
            rescan = translate("game", "Everyone who has joined will have to scan a new code.")
            return f"{self._address_gone()} {rescan}"
        if self._comeback == "another_evening":
            said = translate(
                "game", "Last time, phones joined at {address}. They can keep their seats."
            )
            return said.format(address=self._service.address)
        return ""

    def _address_gone(self) -> str:
        said = translate("game", "Phones can no longer join at {address}.")
        return said.format(address=self._service.address)

    def _look(self) -> dict[str, Any]:
        seen = self._service.overview()
        codes, table = seen["doors"], seen["doors"]["table"]
        # Once a tablet has scanned it, the code has no reason to stay in sight.
        if table["connected"] > self._tablets:
            self._table_code_shown = False
        self._tablets = table["connected"]
        if not self._table_code_shown:
            codes["table"] = {"connected": self._tablets}
        return seen | {"issued": bool(table["url"])}

    def _obstacle(self) -> str:
        if self._service.trouble == "cannot_listen":
            said = translate("game", "The app cannot listen on {address}: {cause}")
            return said.format(**self._seen["refusal"])
        if self._service.trouble == "address_gone":
            return self._address_gone()
        if self._service.trouble == "no_network":
            return translate(
                "game",
                "This computer is on no network. Join a Wi-Fi network, or a phone’s hotspot, and "
                "try again. The internet is not needed.",
            )
        return ""

    def _warning(self) -> str:
        unkept = translate("game", "{cause} After a restart, phones must scan again.")
        if error := self._service.save_error:
            return unkept.format(cause=storage_cause(error))
        if self._service.second_window:
            return unkept.format(cause=translate("game", "Another window uses phones too."))
        if self._service.trouble == "moved":
            return translate("game", "The address has changed: everyone scans this new code.")
        return ""
