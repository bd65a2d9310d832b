"""Games that have left the screen: the last one, and any that is still waiting to be saved."""

import gc
import os
from pathlib import Path
from typing import NamedTuple

from territoires_gui.referee import Referee
from territoires_gui.storage.folder import GameFile


class Held(NamedTuple):
    referee: Referee
    file: GameFile | None  # the demo has none

    def secure(self) -> bool:
        """Save it if the disk lacks any of it. Gives whether it is now all there."""
        if self.file and (self.referee.save_error or not os.path.isfile(self.file.path)):  # noqa: PTH113
            self.referee.save()
        return self.referee.save_error is None


class Shelf:
    def __init__(self) -> None:
        self.last: Held | None = None  # the one that "Back" returns to
        self._waiting: list[Held] = []

    def take(self, path: Path) -> Held | None:
        """This game, off the shelf, if it is on it."""
        for held in filter(None, (self.last, *self._waiting)):
            if held.file and held.file.path == path:
                if held is self.last:
                    self.last = None
                else:
                    self._waiting.remove(held)
                return held
        return None

    def put_away(self) -> None:
        """The last game is no longer one to go back to; it is closed as soon as it is saved."""
        if self.last:
            self._waiting.append(self.last)
            self.last = None
            # Earlier games' screens hang on in cycles, which Python seldom gets round to.
            gc.collect()
        self.catch_up()

    def catch_up(self) -> bool:
        """Gives whether any game that was waiting has now been saved."""
        waiting, self._waiting = self._waiting, []
        for held in waiting:
            if not held.secure():
                self._waiting.append(held)
            elif held.file:
                held.file.close()
        return len(self._waiting) < len(waiting)
