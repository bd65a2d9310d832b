"""Wi-Fi that can fail: a relay, on loopback, between one phone and the table."""

import select
import socket
from contextlib import suppress
from threading import Event, Thread

from tests.phones.party import LOOPBACK


class Relay:
    def __init__(self, port):
        self._table = (LOOPBACK, port)
        self._listener = socket.create_server((LOOPBACK, 0))
        self.port = self._listener.getsockname()[1]
        self._peers = {}
        self._lost = []
        self._done = Event()
        self._thread = Thread(target=self._run)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._done.set()
        self._thread.join()
        for each in (self._listener, *self._peers, *self._lost):
            each.close()

    def go_silent(self):
        """The open connections carry nothing more, and neither end is told."""
        self._lost = list(self._peers)

    def _run(self):
        while not self._done.is_set():
            alive = [each for each in self._peers if each not in self._lost]
            for source in select.select([self._listener, *alive], [], [], 0.05)[0]:
                if source is self._listener:
                    phone, table = source.accept()[0], socket.create_connection(self._table)
                    self._peers |= {phone: table, table: phone}
                elif source in self._peers and source not in self._lost:
                    self._carry(source, self._peers[source])

    def _carry(self, source, target):
        with suppress(ConnectionError):
            if data := source.recv(65536):
                target.sendall(data)
                return
        for each in (source, target):
            del self._peers[each]
            each.close()
