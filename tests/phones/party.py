"""Phones round the real window: bare sockets that speak as the page does. Loopback only."""

import json
import time
from contextlib import ExitStack
from itertools import count
from urllib.parse import urlsplit

from PySide6.QtWidgets import QApplication
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from territoires_gui.model.state import Phase
from territoires_gui.phones.server import BEAT
from territoires_gui.rules.commands import Fight, Proceed

LOOPBACK = "127.0.0.1"
_ids = count()


def until(condition, seconds=20):
    """Runs the app until the condition holds, and gives its value."""
    deadline = time.monotonic() + seconds
    while True:
        QApplication.processEvents()
        if value := condition():
            return value
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)


def to_scoring(referee):
    while referee.state.phase is not Phase.SCORING:
        referee.play(Fight() if referee.state.phase is Phase.CONFLICTS else Proceed())


class Socket:
    def __init__(self, url, stack, **options):
        parts = urlsplit(url)
        assert parts.hostname.startswith("127.")
        options = {"origin": f"http://{parts.netloc}", "proxy": None, "max_queue": None, **options}
        self.socket = stack.enter_context(connect(url.replace("http", "ws", 1), **options))
        self.heard = []  # all but the beats, as it came
        self.last = {}  # by type
        self.farewell = None

    def listen(self):
        try:
            while True:
                if (data := self.socket.recv(0)) != BEAT:
                    self.heard.append(data)
                    message = json.loads(data) if isinstance(data, str) else {"type": "picture"}
                    self.last[message["type"]] = message if isinstance(data, str) else data
        except TimeoutError:
            pass
        except ConnectionClosed as closed:
            self.farewell = closed.rcvd.code if closed.rcvd else 1006
        return self.last

    def say(self, **message):
        self.socket.send(json.dumps(message))

    def closed(self):
        return until(lambda: (self.listen(), self.farewell)[1])

    def ask(self, message=(), **more):
        """Gives the answer, without its type and id."""
        self.sent = {"id": str(next(_ids)), **dict(message), **more}
        self.last.pop("answer", None)
        self.say(**self.sent)
        answer = until(lambda: self.listen().get("answer"))
        assert answer["id"] == self.sent["id"]
        return {key: value for key, value in answer.items() if key not in ("type", "id")}

    def sees(self, condition):
        return until(lambda: (view := self.listen().get("view")) and condition(view) and view)

    def on(self, screen):
        return self.sees(lambda view: view["screen"] == screen)

    @property
    def token(self):
        return self.last["token"]["token"]

    def announce(self, continent):
        def offer(view):
            return next((x["send"] for x in view.get("lands", ()) if x["key"] == continent), None)

        return self.ask(offer(self.sees(offer)))

    def offer(self):
        return self.sees(lambda view: view.get("bid"))["bid"]["send"]

    def bid(self, coins):
        return self.ask(self.offer(), coins=coins)


class Party:
    def __init__(self, table):
        self.table = table
        self.stack = ExitStack()

    def start(self, players=3, **options):
        self.table.start(players, **options)
        self.table.parts.phones.serve(LOOPBACK, 0)
        return self

    @property
    def session(self):
        return self.table.parts.phones.session

    @property
    def pairing(self):
        return self.session.hub.pairing

    def open(self, url=None, **options):
        return Socket(url or self.pairing.join_url, self.stack, **options)

    def guest(self, token="", language="en"):
        phone = self.open()
        phone.say(type="hello", language=language, token=token)
        phone.sees(bool)
        return phone

    def seat(self, seat, language="en"):
        phone = self.guest(language=language)
        assert phone.ask(type="claim", name=self.table.state.setup.players[seat].name) == {}
        return phone

    def watcher(self, width=1280, height=720):
        screen = self.open(self.pairing.watch_url)
        screen.say(type="watch", width=width, height=height)
        until(lambda: screen.listen().get("picture"))
        return screen

    def duel(self, *phones):
        """Up to the bids for Europe."""
        for phone in phones:
            assert phone.announce("europe") == {}
        self.table.tap("gold", "confirm")
