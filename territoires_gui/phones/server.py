"""The page and its sockets, on a thread of their own. Only checked messages reach the Qt thread."""

import asyncio
import json
import logging
import socket
from collections.abc import Mapping
from contextlib import suppress
from enum import IntEnum
from hmac import compare_digest
from http import HTTPStatus
from ipaddress import ip_address
from threading import Thread
from typing import cast
from urllib.parse import urlsplit

from PySide6.QtCore import QObject, Signal
from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from territoires_gui.phones import limits, messages
from territoires_gui.phones.limits import Quota
from territoires_gui.phones.pairing import Pairing
from territoires_gui.phones.site import Site, door

# A page cannot see pings, so it is sent this to tell a quiet table from a lost one.
BEAT, BEAT_SECONDS = "{}", 3.0
_PING_SECONDS = 5
_FAREWELL_SECONDS = 0.3
# Between two messages of one phone, so that the board paints in the midst of a burst.
_PAUSE_SECONDS = 0.03
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data: blob:; connect-src ws://{host}; frame-ancestors 'none'; base-uri 'none'"
)
# The library's own log would quote codes, tokens and bids.
_SILENT = logging.Logger("phones", logging.CRITICAL)


class Farewell(IntEnum):
    """Why a socket is closed. resources/phone/link.js knows these numbers."""

    INVALID = 4400
    WRONG_CODE = 4403
    ELSEWHERE = 4409
    STOPPED = 4410
    TOO_FAST = 4429
    LOCKED_OUT = 4430
    FULL = 4503


class Link:
    """One browser. Any thread may send to it, and never waits."""

    def __init__(self, connection: ServerConnection) -> None:
        self._connection = connection
        self._outbox: dict[str, str | bytes | Farewell] = {}
        self._filled = asyncio.Event()

    def send(self, kind: str, content: Mapping[str, object] | bytes | Farewell) -> None:
        """It replaces one of its kind that has not left yet, so a slow browser piles up nothing."""
        data = json.dumps({"type": kind, **content}) if isinstance(content, Mapping) else content
        with suppress(RuntimeError):  # the server has stopped
            self._connection.loop.call_soon_threadsafe(self._post, kind, data)

    def close(self, why: Farewell) -> None:
        self.send("farewell", why)

    async def write(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                try:
                    async with asyncio.timeout(BEAT_SECONDS):
                        await self._filled.wait()
                except TimeoutError:
                    await self._connection.send(BEAT)
                while self._outbox:
                    data = self._outbox.pop(next(iter(self._outbox)))
                    if isinstance(data, Farewell):
                        await self._connection.close(data)
                    else:
                        await self._connection.send(data)
                self._filled.clear()

    def _post(self, kind: str, data: str | bytes | Farewell) -> None:
        self._outbox.pop(kind, None)
        self._outbox[kind] = data
        self._filled.set()


class Server(QObject):
    said = Signal(object, object)  # a Link, and its message
    left = Signal(object)  # a Link

    def __init__(self, listener: socket.socket, pairing: Pairing, site: Site) -> None:
        super().__init__()
        self._listener, self._pairing, self._site = listener, pairing, site
        self._devices: dict[asyncio.Transport, str] = {}
        self._watchers = 0
        self._requests = Quota(limits.REQUESTS_PER_DEVICE)
        self._messages = Quota(limits.MESSAGES_PER_DEVICE)
        self._wrong_codes = Quota(limits.WRONG_CODES_PER_DEVICE)
        self._loop = asyncio.new_event_loop()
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

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        devices, admit = self._devices, self._admit

        class Counted(ServerConnection):
            """From its first byte, or silent connections would escape the limits."""

            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                admit(cast(asyncio.Transport, transport))

            def connection_lost(self, exc: Exception | None) -> None:
                devices.pop(self.transport, None)
                super().connection_lost(exc)

        async with serve(
            self._converse,
            sock=self._listener,
            create_connection=Counted,
            process_request=self._answer,
            compression=None,
            server_header=None,
            max_size=limits.MESSAGE_BYTES,
            open_timeout=limits.GREETING_SECONDS * 3,  # it also covers sending a file
            ping_interval=_PING_SECONDS,
            ping_timeout=_PING_SECONDS,
            close_timeout=1,
            logger=_SILENT,
        ) as server:
            await self._stopping.wait()
            if self._farewell:
                closing = [each.close(self._farewell) for each in server.connections]
                with suppress(TimeoutError):
                    await asyncio.wait_for(asyncio.gather(*closing), _FAREWELL_SECONDS)
            # Stopping must not wait for a phone that sleeps.
            for transport in list(devices):
                transport.abort()

    def _admit(self, transport: asyncio.Transport) -> None:
        device = (transport.get_extra_info("peername") or ("",))[0]
        if (
            self._stopping.is_set()
            or len(self._devices) >= limits.CONNECTIONS
            or list(self._devices.values()).count(device) >= limits.CONNECTIONS_PER_DEVICE
            or not self._requests.spend(device)
        ):
            transport.abort()
        else:
            self._devices[transport] = device

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets a socket open."""
        host = "".join(request.headers.get_all("Host"))
        if not self._is_ours(host):
            return connection.respond(HTTPStatus.FORBIDDEN, "Unknown host.\n")
        if "Upgrade" in request.headers and door(request.path):
            if request.headers.get_all("Origin") != [f"http://{host}"]:
                return connection.respond(HTTPStatus.FORBIDDEN, "Foreign origin.\n")
            return None
        file = self._site.find(request.path)
        if file is None:
            return connection.respond(HTTPStatus.NOT_FOUND, "No such page.\n")
        headers = {
            "Content-Type": file.type,
            "Content-Length": str(len(file.body)),
            "Connection": "close",
            "Cache-Control": "no-cache" if file.type.startswith("text") else "max-age=86400",
            "Content-Security-Policy": _POLICY.format(host=host),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "same-origin",
        }
        return Response(HTTPStatus.OK, "OK", Headers(headers), file.body)

    def _is_ours(self, host: str) -> bool:
        """Another site could point a name of its own here, and so pass for our origin."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in (self._pairing.address.lower(), "localhost") or bool(ip_address(name))
        except ValueError:
            return False

    async def _converse(self, connection: ServerConnection) -> None:
        entrance = connection.request and door(connection.request.path)
        assert entrance
        device = self._devices.get(connection.transport, "")
        code = self._pairing.watch_code if entrance.watch else self._pairing.code
        if self._wrong_codes.used_up(device):
            return await connection.close(Farewell.LOCKED_OUT)
        if not compare_digest(entrance.code, code):
            self._wrong_codes.spend(device)
            return await connection.close(Farewell.WRONG_CODE)
        if entrance.watch and self._watchers >= limits.WATCHERS:
            return await connection.close(Farewell.FULL)
        link = Link(connection)
        writer = asyncio.create_task(link.write())
        self._watchers += entrance.watch
        try:
            with suppress(ConnectionClosed):
                why = await self._read(connection, link, device, entrance.watch)
                await connection.close(why)
        finally:
            self._watchers -= entrance.watch
            writer.cancel()
            self.left.emit(link)

    async def _read(
        self, connection: ServerConnection, link: Link, device: str, watch: bool
    ) -> Farewell:
        quota, first = Quota(limits.MESSAGES), True
        while True:
            try:
                async with asyncio.timeout(limits.GREETING_SECONDS if first else None):
                    message = messages.parse(await connection.recv())
            except (ValueError, TimeoutError):
                return Farewell.INVALID
            if not (quota.spend(link) and self._messages.spend(device)):
                return Farewell.TOO_FAST
            expected = messages.Watch if watch else messages.Hello if first else messages.Request
            if not isinstance(message, expected):
                return Farewell.INVALID
            first = False
            self.said.emit(link, message)
            await asyncio.sleep(_PAUSE_SECONDS)
