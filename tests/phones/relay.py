"""Wi-Fi that can fail: a relay, on loopback, between one browser and the table."""

import select
import socket
import sys
from collections import deque
from contextlib import suppress
from itertools import count
from threading import Lock, Thread
from time import monotonic
from urllib.parse import urlsplit

LOOPBACK = "127.0.0.1"
_devices = count()


class Relay:
    """A context manager. Give a browser `relay.url(…)` instead of the table's own address."""

    def __init__(self, port, delay=0.0, rate=None, source=None):
        self.delay = delay  # seconds, each way
        self.rate = rate  # bytes a second, shared by its connections
        self.connections = 0
        self._free = 0.0  # when the air is
        self._table = (LOOPBACK, port)
        # Each is a device of its own to the server's limits, where loopback has the addresses.
        self._source = source or (
            f"127.0.1.{next(_devices) % 250 + 1}" if sys.platform == "linux" else LOOPBACK
        )
        self._listener = socket.create_server((LOOPBACK, 0))
        self.port = self._listener.getsockname()[1]
        self._peers = {}
        self._queues = {}  # by receiver: when each piece is due, and the piece; empty for the end
        self._ended, self._lost = set(), set()
        self._stalled = self._down = self._done = False
        self._lock = Lock()
        self._thread = Thread(target=self._run)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._done = True
        self._thread.join()
        self.cut()
        self._listener.close()

    def url(self, url):
        return urlsplit(url)._replace(netloc=f"{LOOPBACK}:{self.port}").geturl()

    def stall(self):
        """Everything waits, in order, for `resume`."""
        self._stalled = True

    def cut(self, stay_down=False):
        """Both ends are told, and what was on its way is lost. New ones may wait for `resume`."""
        with self._lock:
            self._down = stay_down
            for each in list(self._peers):
                self._close(each)

    def go_silent(self):
        """The open connections carry nothing more, and neither end is told."""
        with self._lock:
            self._lost = set(self._peers)

    def resume(self):
        self._stalled = self._down = False

    def _run(self):
        while not self._done:
            with self._lock:
                sources = [self._listener, *(self._peers.keys() - self._ended - self._lost)]
                if self.rate:  # connections take turns
                    sources = [it for it in sources if not self._queues.get(self._peers.get(it))]
            # `cut` may close one meanwhile.
            with suppress(OSError, ValueError):
                ready = select.select(sources, [], [], 0.005)[0]
                with self._lock:
                    for source in ready:
                        self._accept() if source is self._listener else self._take(source)
                    if not self._stalled:
                        for target in self._peers.keys() - self._lost:
                            self._deliver(target)

    def _accept(self):
        browser = self._listener.accept()[0]
        try:
            if self._down:
                raise ConnectionRefusedError
            table = socket.create_connection(self._table, source_address=(self._source, 0))
        except OSError:
            browser.close()
            return
        self.connections += 1
        self._peers |= {browser: table, table: browser}
        for each in (browser, table):
            each.setblocking(False)
            each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._queues[each] = deque()

    def _take(self, source):
        if source not in self._peers:
            return
        data = b""
        with suppress(ConnectionError):
            data = source.recv(2900 if self.rate else 1 << 20)
        if not data:
            self._ended.add(source)
        self._free = max(self._free, monotonic()) + (len(data) / self.rate if self.rate else 0)
        self._queues[self._peers[source]].append((self._free + self.delay, data))

    def _deliver(self, target):
        queue = self._queues.get(target)
        while queue and queue[0][0] <= monotonic():
            due, data = queue[0]
            try:
                sent = target.send(data) if data else 0
            except BlockingIOError:
                return
            except OSError:
                queue.clear()
                return
            if not data:
                self._close(self._peers[target])
                self._close(target)
                return
            queue.popleft()
            if data[sent:]:
                queue.appendleft((due, data[sent:]))

    def _close(self, each):
        del self._peers[each], self._queues[each]
        self._ended.discard(each)
        each.close()
