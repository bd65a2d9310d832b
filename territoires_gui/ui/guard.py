"""Two people tapping together must not play two turns."""

from time import monotonic

GUARD_SECONDS = 0.3


def now() -> float:
    return monotonic()


class Guard:
    """Closed for a moment whenever a button appears or changes meaning."""

    def __init__(self) -> None:
        self.close()

    def close(self) -> None:
        self.since = now()

    @property
    def open(self) -> bool:
        return now() - self.since >= GUARD_SECONDS
