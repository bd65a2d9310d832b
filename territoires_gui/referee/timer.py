"""The clock that the host hands in."""

from collections.abc import Callable

Timer = Callable[[int, Callable[[], None]], object]  # calls back after so many milliseconds
