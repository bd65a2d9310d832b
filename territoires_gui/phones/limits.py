"""What the server refuses. docs/phones.md states these numbers."""

from collections import deque
from collections.abc import Hashable
from time import monotonic
from typing import NamedTuple


class Rate(NamedTuple):
    most: int
    seconds: float


MESSAGE_BYTES = 1024
TABLET_MESSAGE_BYTES = 35_000_000  # it sends files, in base64
REQUEST_BYTES = 16_384
# A browser keeps six for its files and one for its socket, and ten may share an address.
CONNECTIONS = 256
CONNECTIONS_PER_DEVICE = 96
IDLE_SECONDS = 30.0
WATCHERS = 4
GREETING_SECONDS = 5.0
# A page answers each beat. A browser answers pings by itself, even for a page that is frozen.
BEAT_SECONDS = 3.0
SILENCE_SECONDS = 10.0
DEVICES_KEPT = 256
REPLIES_KEPT = 64  # for each device
MESSAGES = Rate(30, 5)  # on one connection
MESSAGES_PER_DEVICE = Rate(90, 5)
NEW_CONNECTIONS_PER_DEVICE = Rate(200, 10)
REQUESTS_PER_DEVICE = Rate(2000, 10)
WRONG_CODES_PER_DEVICE = Rate(10, 60)


class Quota:
    """What was spent lately, and by whom."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._spent: deque[tuple[float, Hashable]] = deque()

    def used_up(self, who: Hashable) -> bool:
        while self._spent and self._spent[0][0] <= monotonic() - self._rate.seconds:
            self._spent.popleft()
        return sum(spender == who for _, spender in self._spent) >= self._rate.most

    def spend(self, who: Hashable) -> bool:
        """False, and nothing is counted, if there was none left."""
        if self.used_up(who):
            return False
        self._spent.append((monotonic(), who))
        return True
