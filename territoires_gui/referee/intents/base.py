"""What every intent has."""

from enum import Enum, auto
from typing import ClassVar

from territoires_gui.model.base import Frozen


class Scope(Enum):
    """How long an intent stays good."""

    EVENING = auto()  # whatever game is open
    GAME = auto()
    DATED = auto()  # the game; it says its phase, and counts there if it arrives late
    PHASE = auto()
    TURN = auto()  # the one that is open to announcements, or that an announcement would open
    ANNOUNCEMENTS = auto()  # the phase, and only while the announcements are the same
    AUCTION = auto()  # while sealed bids hold
    STEP = auto()


class Intent(Frozen):
    scope: ClassVar[Scope] = Scope.GAME
    moment: str = ""  # the view's token for its scope
    sure: tuple[str, ...] = ()  # the referee's questions that were answered with yes
