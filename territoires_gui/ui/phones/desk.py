"""Starting and stopping the phones' server. Nothing of it is imported until then."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from territoires_gui.model.state import Phase
from territoires_gui.storage import disk
from territoires_gui.ui.dialogs.menu import Action
from territoires_gui.ui.widgets.sheet import Message
from territoires_gui.ui.window import MainWindow
from territoires_gui.wording import translate

if TYPE_CHECKING:
    from territoires_gui.phones.pairing import Pairing
    from territoires_gui.phones.server import Farewell
    from territoires_gui.ui.phones.session import Session

SUFFIX = ".phones"
_AFTER_FIRST_PAINT_MS = 100


def pairing_path(window: MainWindow) -> Path | None:
    return window.file.path.with_name(window.file.path.name + SUFFIX) if window.file else None


class PhonesDesk(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.session: Session | None = None
        self._window = window
        self._from_list = False  # its address was one of the machine's, and may go away
        self._resuming = QTimer(self, singleShot=True, interval=_AFTER_FIRST_PAINT_MS)
        self._resuming.timeout.connect(self._resume)
        window.game_changed.connect(self._game_changed)
        window.closing.connect(self._close)

    def actions(self) -> list[Action]:
        text = translate("phones", "Phones") if self.session else translate("phones", "Use phones")
        return [Action("phones", text, self.open)]

    def serve(self, host: str, port: int) -> str:
        """Gives the join URL. Raises `OSError` if it cannot listen there."""
        from territoires_gui.phones import addresses
        from territoires_gui.phones.server import Farewell
        from territoires_gui.ui.phones.session import Session

        before = self._known()
        self._close(Farewell.WRONG_CODE if before and before.host != host else None)
        listener, pairing = addresses.listen(host, port, before)
        self.session, self._from_list = Session(self._window, listener, pairing), False
        return pairing.join_url

    def open(self) -> None:
        from territoires_gui.phones import addresses

        hosts = [each.host for each in addresses.of_this_machine()]
        known = self._known()
        if self.session and known and (known.host in hosts or not self._from_list):
            self._show(moved=False)
        else:
            self._start([known.host] if known and known.host in hosts else hosts, always_show=True)

    def _ask_to_stop(self) -> None:
        text = translate(
            "phones",
            "Every seat and both codes will be forgotten. To use phones or a television again, "
            "everyone will have to scan a new code.",
        )
        choices = [
            (translate("phones", "Stop using phones"), self.stop),
            (translate("phones", "Keep the phones"), lambda: None),
        ]
        self._window.open_sheet(Message(translate("phones", "Stop using phones?"), text, choices))

    def stop(self) -> None:
        """For good: the game will not start the server again when it is resumed."""
        from territoires_gui.phones.server import Farewell

        session = self.session
        self._close(Farewell.STOPPED)
        if session:
            session.forget()
        elif path := pairing_path(self._window):
            disk.remove(path)

    def _known(self) -> "Pairing | None":
        from territoires_gui.phones import pairing

        if self.session:
            return self.session.hub.pairing
        path = pairing_path(self._window)
        return pairing.load(path) if path else None

    def _game_changed(self) -> None:
        if self._window.file and not self.session:
            self._resuming.start()

    def _resume(self) -> None:
        game, path = self._window.game, pairing_path(self._window)
        if self.session or not game or game.state.phase is Phase.FINISHED:
            return
        if path and path.is_file() and (known := self._known()):
            from territoires_gui.phones import addresses

            others = [each.host for each in addresses.of_this_machine()]
            self._start([known.host, *others], always_show=False)

    def _start(self, hosts: list[str], always_show: bool) -> None:
        """On the first of these addresses that can be listened on."""
        from territoires_gui.phones import addresses

        before, listed = self._known(), [each.host for each in addresses.of_this_machine()]
        cause = translate(
            "phones",
            "This computer is on no network. Join a Wi-Fi network, or a phone’s hotspot, and try "
            "again. The internet is not needed.",
        )
        for host in hosts:
            try:
                url = self.serve(host, 0)
            except OSError as error:
                if host in listed:
                    cause = translate("phones", "The app cannot listen on {address}: {cause}")
                    cause = cause.format(address=host, cause=error.strerror)
                continue
            self._from_list = host in listed
            moved = before is not None and before.join_url != url
            if moved or always_show:
                self._show(moved)
            return
        stop = (translate("phones", "Stop using phones"), self._ask_to_stop)
        choices = [stop, (translate("phones", "Close"), lambda: None)] if before else []
        self._window.open_sheet(Message(translate("phones", "Phones cannot join"), cause, choices))

    def _show(self, moved: bool) -> None:
        from territoires_gui.phones import addresses
        from territoires_gui.ui.phones.sheet import PhonesSheet

        if self.session:
            game, offered = self._window.game, addresses.of_this_machine()
            state = game.state if game else None
            sheet = PhonesSheet(self.session, state, offered, moved, self._move, self._ask_to_stop)
            self._window.open_sheet(sheet)

    def _move(self, host: str) -> None:
        self._start([host], always_show=True)

    def _close(self, farewell: "Farewell | None" = None) -> None:
        self._resuming.stop()
        if session := self.session:
            self.session = None
            session.stop(farewell)
