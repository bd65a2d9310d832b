"""One browser's socket: what it may say, and what the Qt thread writes to it."""

import asyncio
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import IntEnum

from tornado.iostream import IOStream
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from territoires_gui.phones import limits, messages
from territoires_gui.phones.site import Door

# Between two messages of one phone, so that the board paints in the midst of a burst.
_PAUSE_SECONDS = 0.03


class Farewell(IntEnum):
    """Why a socket is closed. The page knows these numbers."""

    INVALID = 4400
    WRONG_CODE = 4403
    ELSEWHERE = 4409
    STOPPED = 4410
    WITHDRAWN = 4411
    OUTDATED = 4426  # a page of any edition must go on knowing this one
    TOO_FAST = 4429
    LOCKED_OUT = 4430
    FULL = 4503


class Link:
    """Any thread may `send` and `close`, and never waits. The rest is for the server's."""

    def __init__(self, socket: WebSocketHandler, stream: IOStream, door: Door) -> None:
        self.door = door
        self._socket, self._stream = socket, stream
        self._loop = asyncio.get_running_loop()
        self._outbox: dict[object, str | Farewell] = {}
        self._filled = asyncio.Event()
        self._quota, self._greeted = limits.Quota(limits.MESSAGES), False
        self._tasks: list[asyncio.Task[None]] = []

    def send(self, kind: str, content: Mapping[str, object]) -> None:
        """It takes the place of one like it that has not left, so a slow browser piles up none."""
        self._hand_over((kind, content.get("serial")), json.dumps({"type": kind, **content}))

    def close(self, why: Farewell) -> None:
        self._hand_over("farewell", why)

    def start(
        self,
        allowance: Callable[[], bool],
        said: Callable[["Link", messages.Message], None],
        left: Callable[["Link"], None],
    ) -> None:
        """`allowance` spends one of its device's messages."""
        self._allowance, self._said, self._left = allowance, said, left
        self._tasks = [asyncio.create_task(self._write()), asyncio.create_task(self._beat())]
        self._patience = self._loop.call_later(
            limits.GREETING_SECONDS, self.hang_up, Farewell.INVALID
        )

    async def hear(self, data: str | bytes) -> None:
        if not self._tasks:
            return None
        try:
            message = messages.parse(data)
        except ValueError:
            return self.hang_up(Farewell.INVALID)
        if not (self._quota.spend(self) and self._allowance()):
            return self.hang_up(Farewell.TOO_FAST)
        expected = messages.AFTER_HELLO[self.door.role] if self._greeted else messages.Hello
        if not isinstance(message, expected):
            return self.hang_up(Farewell.INVALID)
        self._greeted = True
        self._patience.cancel()
        self._patience = self._loop.call_later(limits.SILENCE_SECONDS, self._stream.close)
        if not isinstance(message, messages.Alive):
            self._said(self, message)
            await asyncio.sleep(_PAUSE_SECONDS)
        return None

    def hang_up(self, why: Farewell) -> None:
        self._socket.close(why)
        self.end()

    def end(self) -> None:
        tasks, self._tasks = self._tasks, []
        for task in tasks:
            task.cancel()
        if tasks:
            self._patience.cancel()
            self._left(self)

    async def _beat(self) -> None:
        """A page cannot see pings, so it is sent this to tell a quiet table from a lost one."""
        while True:
            await asyncio.sleep(limits.BEAT_SECONDS)
            self.send("beat", {})

    async def _write(self) -> None:
        try:
            while await self._filled.wait():
                self._filled.clear()
                while self._outbox:
                    data = self._outbox.pop(next(iter(self._outbox)))
                    if isinstance(data, Farewell):
                        return self.hang_up(data)
                    async with asyncio.timeout(limits.SILENCE_SECONDS):
                        await self._socket.write_message(data)
        except (WebSocketClosedError, TimeoutError):
            self._stream.close()

    def _hand_over(self, key: object, data: str | Farewell) -> None:
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(self._post, key, data)

    def _post(self, key: object, data: str | Farewell) -> None:
        self._outbox[key] = data
        self._filled.set()
