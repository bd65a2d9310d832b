"""Bare sockets that speak as the page does. Loopback only."""

import json
from ipaddress import ip_address
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.phones.rig import until


class Socket:
    def __init__(self, stack, url, **options):
        parts = urlsplit(url)
        assert ip_address(parts.hostname).is_loopback
        options = {"origin": f"http://{parts.netloc}", "proxy": None, "max_queue": None, **options}
        connection = connect(url.replace("http", "ws", 1), close_timeout=0.1, **options)
        self.socket = stack.enter_context(connection)
        self.heard = []  # all but the beats, as it came
        self.last = {}  # by type
        self.farewell = None
        self.serial = 0

    def listen(self):
        try:
            while True:
                data = self.socket.recv(0)
                message = json.loads(data)
                if message["type"] == "beat":
                    self.say(type="alive")
                else:
                    self.heard.append(data)
                    self.last[message.pop("type")] = message
        except TimeoutError:
            pass
        except ConnectionClosed as closed:
            self.farewell = closed.rcvd.code if closed.rcvd else 1006
        return self.last

    def say(self, **message):
        self.socket.send(json.dumps(message))

    def greet(self, token="", language="en"):
        self.say(type="hello", language=language, token=token)
        self.sees(bool)
        self.serial = self.last["welcome"]["serial"]
        return self

    def closed(self):
        return until(lambda: (self.listen(), self.farewell)[1])

    def post(self, **message):
        """A request, with no wait for its answer."""
        self.serial += 1
        self.sent = {"serial": self.serial, **message}
        self.last.pop("reply", None)
        self.say(**self.sent)

    def answer(self):
        def arrived():
            reply = self.listen().get("reply")
            return reply and reply["serial"] == self.sent["serial"] and reply

        return {key: value for key, value in until(arrived).items() if key != "serial"}

    def ask(self, **message):
        self.post(**message)
        return self.answer()

    def play(self, intent, **more):
        """Gives the referee's refusal, or None."""
        answer = self.ask(type="intent", intent=intent | more)
        assert answer["declined"] is None
        return answer["reply"]["refusal"] or None

    def claim(self, name):
        return self.play({"type": "claim_seat", "name": name})

    def leave(self):
        return self.play({"type": "leave_seat"})

    def free(self, name):
        return self.play({"type": "free_seat", "name": name})

    def sees(self, condition):
        return until(lambda: (state := self.listen().get("state")) and condition(state) and state)

    def sits(self, seat):
        return self.sees(lambda state: state["view"]["me"] == seat)

    @property
    def state(self):
        return self.listen()["state"]

    @property
    def seat(self):
        return self.state["view"]["me"]

    @property
    def seating(self):
        return self.view["seating"]

    @property
    def view(self):
        """With all that the table had sent before now: a reply comes after it."""
        self.ask(type="intent", intent={})
        return self.state["view"]

    @property
    def token(self):
        return self.last["welcome"]["token"]


class Guests:
    """The browsers round a rig."""

    def __init__(self, rig):
        self.rig = rig

    def open(self, url=None, **options):
        return Socket(self.rig.stack, url or self.rig.url(), **options)

    def join(self, role="seat", token="", language="en", relay=None):
        url = self.rig.url(role)
        return self.open(relay.url(url) if relay else url).greet(token, language)

    def seat(self, seat, **options):
        phone = self.join(**options)
        assert phone.claim(self.rig.state.setup.players[seat].name) is None
        return phone
