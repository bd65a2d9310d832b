"""All that a display may know. Nothing here can tell one sealed bid from another."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from territoires_gui.model.state import State
from territoires_gui.ui.looks import Look


class Scene(NamedTuple):
    state: State
    bidding_open: bool
    sealed: frozenset[int]


class Invitation(NamedTuple):
    """The code that phones scan."""

    code: Look
    address: str
    prominent: bool  # people are joining now


class Broadcast(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.scene: Scene | None = None  # None between games
        self.conflicts: State | None = None  # the table as the open conflicts sheet would leave it
        self.invitation: Invitation | None = None
        self.reduced_motion = False

    def send(self, scene: Scene | None) -> None:
        if not (scene and self._preview_holds(scene.state)):
            self.conflicts = None
        self.scene = scene
        self.changed.emit()

    def preview_conflicts(self, table: State) -> None:
        self.conflicts = table
        self.changed.emit()

    def invite(self, invitation: Invitation | None) -> None:
        self.invitation = invitation
        self.changed.emit()

    def _preview_holds(self, state: State) -> bool:
        """Not once shields are corrected behind a conflicts sheet that was put away."""
        table = self.conflicts
        if not table or (table.setup, table.phase) != (state.setup, state.phase):
            return False
        before = self.scene.state if self.scene else state
        return all(
            now.shields in (old.shields, shown.shields)
            for now, old, shown in zip(state.cities, before.cities, table.cities, strict=False)
        )
