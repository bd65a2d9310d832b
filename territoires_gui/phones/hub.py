"""The browsers at the table, on the Qt thread: their intents in, and their views out."""

import json
import socket
from functools import partial

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer, Signal

from territoires_gui.phones import messages, qr_code
from territoires_gui.phones.devices import Answer, Device, Devices, declined
from territoires_gui.phones.link import Farewell, Link
from territoires_gui.phones.pairing import Pairing, Role
from territoires_gui.phones.receipts import Receipts
from territoires_gui.phones.server import Server
from territoires_gui.referee import intents
from territoires_gui.referee.claims import Claims
from territoires_gui.referee.parties import TABLET, WATCHER, Party
from territoires_gui.referee.referee import Referee
from territoires_gui.wording import languages, speaking


class Hub(QObject):
    changed = Signal()  # the pairing, the game, or who is connected
    stranded = Signal()  # its address is no longer this machine's

    def __init__(
        self,
        referee: Referee,
        listener: socket.socket,
        pairing: Pairing,
        claims: Claims,
        receipts: Receipts,
    ) -> None:
        # Owned by Qt, or the collector could destroy it from the server's thread.
        super().__init__(QCoreApplication.instance())
        self.inviting = False  # the joining code is shown large
        self._referee, self._seats = referee, referee.seats
        self._server = Server(listener, pairing, self)
        self._receipts = receipts
        receipts.open(referee.game.step)
        self._devices = Devices()
        self._behind: dict[Device, None] = {}  # may lack the last change, longest waiting first
        self._stopped = False
        # The table's own screen answers a tap first.
        self._publishing = QTimer(self, singleShot=True, interval=0)
        self._publishing.timeout.connect(self._publish)
        self._server.said.connect(self._hear, Qt.ConnectionType.QueuedConnection)
        self._server.left.connect(self._drop, Qt.ConnectionType.QueuedConnection)
        self._server.stranded.connect(self._strand, Qt.ConnectionType.QueuedConnection)
        self._server.start()
        self._seats.open(claims)
        referee.subscribe(self._refresh)

    @property
    def pairing(self) -> Pairing:
        return self._server.pairing

    def connected(self, role: Role) -> int:
        return sum(device.role is role for device in self._devices if device.link)

    def invitation(self) -> dict[str, object] | None:
        if self._seats.all_came and not self.inviting:
            return None
        url = self.pairing.url(Role.SEAT)
        return {
            "url": url,
            "image": qr_code.picture(url),
            "rows": qr_code.rows(url),
            "prominent": self.inviting,
        }

    def invite(self, prominently: bool) -> None:
        self.inviting = prominently
        self._refresh()

    def set_table_code(self, code: str | None) -> None:
        for device in self._devices:
            if device.role is Role.TABLE:
                self._dismiss(device, Farewell.WITHDRAWN)
                self._seats.hang_up(device.digest)
        self._server.pairing = self.pairing.but(table_code=code)
        self._refresh()

    def stop(self, farewell: Farewell | None) -> None:
        self._stopped = True
        self._referee.unsubscribe(self._refresh)
        self._publishing.stop()
        self._server.stop(farewell)
        self._seats.close()
        self.deleteLater()

    def _party(self, device: Device) -> Party:
        if device.role is Role.SEAT:
            return self._seats.party(device.digest)
        return TABLET if device.role is Role.TABLE else WATCHER

    def _strand(self) -> None:
        if not self._stopped:
            self.stranded.emit()

    def _refresh(self) -> None:
        self._receipts.follow(self._referee.game.step)
        self._behind |= dict.fromkeys(device for device in self._devices if device.link)
        self._publishing.start()
        self.changed.emit()

    def _publish(self) -> None:
        """One browser at a time: a full table's views at once would stall the board's motion."""
        if self._behind:
            self._show(next(iter(self._behind)))
            self._publishing.start()

    def _show(self, device: Device) -> None:
        self._behind.pop(device, None)
        if device.link is None:
            return
        with speaking(device.language):
            view = self._referee.view(self._party(device)).model_dump(mode="json")
        state = {
            "view": view,
            "invitation": None if device.role is Role.SEAT else self.invitation(),
        }
        if state != device.shown:
            device.shown = state
            device.link.send("state", state)

    def _hear(self, link: Link, message: messages.Message) -> None:
        if self._stopped:
            return
        if isinstance(message, messages.Hello):
            self._greet(link, message)
        elif isinstance(message, messages.Play) and (device := self._devices.on(link)):
            answer = device.once(message.serial, partial(self._play, device, message))
            self._show(device)
            link.send("reply", {"serial": message.serial, **answer})

    def _greet(self, link: Link, hello: messages.Hello) -> None:
        role = link.door.role
        if not self.pairing.admits(*link.door):  # withdrawn since the socket opened
            return link.close(Farewell.WITHDRAWN)
        device = self._devices.greet(role, hello.token, self._seats.claims, self._receipts)
        self._dismiss(device, Farewell.ELSEWHERE)
        device.link, device.shown = link, None
        device.language = hello.language if hello.language in languages() else "en"
        if role is not Role.WATCHER:
            self._receipts.know(device.name)
            self._seats.connect(device.digest, role is Role.TABLE)
        welcome = {"role": role, "token": device.token, "serial": device.serial}
        link.send("welcome", {**welcome, "run": self._receipts.run})
        return self._refresh()

    def _dismiss(self, device: Device, why: Farewell) -> None:
        """What it said on that link, and is still on its way here, is not played."""
        if device.link:
            device.link.close(why)
            device.link = None

    def _drop(self, link: Link) -> None:
        if self._stopped or not (device := self._devices.on(link)):
            return
        device.link = device.shown = None
        self._seats.drop(device.digest)
        self._refresh()

    def _play(self, device: Device, request: messages.Play) -> Answer:
        try:
            intent = intents.parse(json.dumps(request.intent))
        except ValueError:  # its text may quote a bid
            return declined("unreadable")
        self._receipts.play(device.name, request.serial)
        reply = self._referee.submit(self._party(device), intent, device.language)
        return {"reply": reply.model_dump(mode="json"), "declined": None}
