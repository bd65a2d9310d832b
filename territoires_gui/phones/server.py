"""The page and its sockets, on a thread of their own. Only checked messages reach the Qt thread."""

import asyncio
import logging
import socket
from http import HTTPStatus
from ipaddress import ip_address
from threading import Thread
from typing import Any, cast
from urllib.parse import urlsplit

from PySide6.QtCore import QObject, Signal
from tornado.http1connection import HTTP1Connection
from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.web import Application, Finish
from tornado.websocket import WebSocketHandler

from territoires_gui.phones import addresses, limits
from territoires_gui.phones.limits import Quota
from territoires_gui.phones.link import Farewell, Link
from territoires_gui.phones.pairing import Pairing, Role
from territoires_gui.phones.site import Site, door

_FAREWELL_SECONDS = 0.3
# The library's own log would quote codes, tokens and bids.
logging.getLogger("tornado").setLevel(logging.CRITICAL)


class Server(QObject):
    said = Signal(object, object)  # a Link, and its message
    left = Signal(object)  # a Link
    stranded = Signal()  # again and again, while its address is not one of this machine's

    def __init__(self, listener: socket.socket, pairing: Pairing, parent: QObject) -> None:
        super().__init__(parent)
        self.pairing = pairing  # frozen, so the Qt thread may replace it at any time
        self.site = Site()
        self.requests = Quota(limits.REQUESTS_PER_DEVICE)
        self._listener = listener
        self._devices: dict[IOStream, str] = {}
        self._links: set[Link] = set()
        self._connections = Quota(limits.NEW_CONNECTIONS_PER_DEVICE)
        self._messages = Quota(limits.MESSAGES_PER_DEVICE)
        self._wrong_codes = Quota(limits.WRONG_CODES_PER_DEVICE)
        # Tornado needs a selector, which Windows' default loop lacks.
        self._loop = asyncio.SelectorEventLoop()
        self._stopping = asyncio.Event()
        self._farewell: Farewell | None = None
        self._thread = Thread(target=self._run, name="phones", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self, farewell: Farewell | None) -> None:
        """With no farewell, browsers keep looking for the table."""
        self._farewell = farewell
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def admits(self, stream: IOStream, device: str) -> bool:
        """A connection counts from its first byte, or silent ones would escape the limits."""
        self._devices = {each: at for each, at in self._devices.items() if not each.closed()}
        admitted = (
            len(self._devices) < limits.CONNECTIONS
            and list(self._devices.values()).count(device) < limits.CONNECTIONS_PER_DEVICE
            and self._connections.spend(device)
        )
        if admitted:
            self._devices[stream] = device
        return admitted

    def is_ours(self, host: str) -> bool:
        """Another site could point a name of its own here, and so pass for our origin."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in (self.pairing.address.lower(), "localhost") or bool(ip_address(name))
        except ValueError:
            return False

    def enter(self, link: Link, device: str, edition: str) -> Farewell | None:
        """Gives the reason if it may not."""
        watchers = sum(each.door.role is Role.WATCHER for each in self._links)
        if self._wrong_codes.used_up(device):
            return Farewell.LOCKED_OUT
        if edition not in ("", self.site.edition):
            return Farewell.OUTDATED
        if not self.pairing.admits(*link.door):
            self._wrong_codes.spend(device)
            return Farewell.WRONG_CODE
        if link.door.role is Role.WATCHER and watchers >= limits.WATCHERS:
            return Farewell.FULL
        self._links.add(link)
        link.start(lambda: self._messages.spend(device), self.said.emit, self._leave)
        return None

    def _leave(self, link: Link) -> None:
        self._links.discard(link)
        self.left.emit(link)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        admits = self.admits

        class Counting(HTTPServer):
            def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
                if admits(stream, address[0]):
                    super().handle_stream(stream, address)
                else:
                    stream.close()

        http = Counting(
            Application([(".*", _Visit, {"server": self})]),
            idle_connection_timeout=limits.IDLE_SECONDS,
            body_timeout=limits.GREETING_SECONDS,
            max_header_size=limits.REQUEST_BYTES,
            max_body_size=limits.MESSAGE_BYTES,
        )
        self._listener.setblocking(False)
        http.add_sockets([self._listener])
        watching = asyncio.create_task(self._watch_address())
        await self._stopping.wait()
        watching.cancel()
        http.stop()
        if self._farewell and self._links:
            for link in list(self._links):
                link.hang_up(self._farewell)
            await asyncio.sleep(_FAREWELL_SECONDS)
        # Stopping must not wait for a phone that sleeps.
        for stream in self._devices:
            stream.close()
        await http.close_all_connections()

    async def _watch_address(self) -> None:
        while True:
            await asyncio.sleep(addresses.WATCH_SECONDS)
            if self.pairing.address not in (each.host for each in addresses.of_this_machine()):
                self.stranded.emit()


class _Visit(WebSocketHandler):
    """One request: for a file, or for the socket, which has its page's address."""

    def initialize(self, server: Server) -> None:
        self._server, self._device = server, self.request.remote_ip or ""
        self._stream = cast(HTTP1Connection, self.request.connection).stream
        self._link: Link | None = None

    @property
    def max_message_size(self) -> int:
        at = door(self.request.path)
        tablet = at and at.role is Role.TABLE and self._server.pairing.admits(*at)
        return limits.TABLET_MESSAGE_BYTES if tablet else limits.MESSAGE_BYTES

    def set_default_headers(self) -> None:
        self.clear_header("Server")

    def prepare(self) -> None:
        host, headers = self.request.host, self.request.headers
        if not self._server.requests.spend(self._device):
            self._stream.close()
            raise Finish
        foreign = "Upgrade" in headers and headers.get_list("Origin") != [f"http://{host}"]
        if foreign or not self._server.is_ours(host):
            self.send_error(HTTPStatus.FORBIDDEN)

    async def get(self, *args: object, **kwargs: object) -> None:
        request = self.request
        if "Upgrade" in request.headers and door(request.path):
            await super().get()
        elif file := self._server.site.find(request.path):
            for name, value in file.headers(request.host).items():
                self.set_header(name, value)
            if "gzip" in request.headers.get("Accept-Encoding", "") and file.packed:
                self.set_header("Content-Encoding", "gzip")
                self.write(file.packed)
            else:
                self.write(file.body)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def open(self, *args: str, **kwargs: str) -> None:
        entrance = door(self.request.path)
        assert entrance
        self.set_nodelay(True)
        link = Link(self, self._stream, entrance)
        if why := self._server.enter(link, self._device, self.get_query_argument("edition", "")):
            self.close(why)
        else:
            self._link = link

    async def on_message(self, message: str | bytes) -> None:
        if self._link:
            await self._link.hear(message)

    def on_close(self) -> None:
        if self._link:
            self._link.end()
