"""Each finger, and the mouse, on its own: none disturbs another."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF

from territoires_gui.ui import guard
from territoires_gui.ui.scene.control import Control, Gesture

MOUSE = -1
_SLOP = 10  # a tap may wander this far
_RESTING_SECONDS = 2.0  # a touch held longer was a hand at rest, not a tap


@dataclass
class _Grip:
    control: Control | None
    start: QPointF
    since: float
    moved: bool = False


class Router:
    def __init__(
        self,
        control_at: Callable[[QPointF], Control | None],
        tapped_elsewhere: Callable[[QPointF], None],
    ) -> None:
        self._control_at = control_at
        self._tapped_elsewhere = tapped_elsewhere
        self._grips: dict[int, _Grip] = {}

    def press(self, pointer: int, point: QPointF) -> None:
        self.cancel(pointer)
        control = self._control_at(point)
        if control:
            if not control.action or control.carried or not (control.drag or control.guard.open):
                return
            control.show_pressed(True)
        self._grips[pointer] = _Grip(control, point, guard.now())
        if control and control.hold:
            control.hold(True)

    def move(self, pointer: int, point: QPointF) -> None:
        grip = self._grips.get(pointer)
        if grip is None:
            return
        control = grip.control
        if not grip.moved and QLineF(grip.start, point).length() > _SLOP:
            grip.moved = True
            if control and control.drag:
                # The finger that moves has the pawn; a palm that lay on it lets go.
                for other, rival in list(self._grips.items()):
                    if other != pointer and rival.control is control:
                        del self._grips[other]
        if grip.moved and control and control.drag:
            control.drag(Gesture.MOVE, point)

    def release(self, pointer: int, point: QPointF) -> None:
        self.move(pointer, point)
        grip = self._let_go(pointer, Gesture.DROP, point)
        if grip is None or (pointer != MOUSE and guard.now() - grip.since > _RESTING_SECONDS):
            return
        control = grip.control
        if control is None:
            if not grip.moved:
                self._tapped_elsewhere(point)
        elif control.action and not control.hold and self._control_at(point) is control:
            # A press that began before the button changed meaning is not for the new one.
            meant = not grip.moved if control.drag else control.guard.since < grip.since
            if meant:
                control.action()

    def cancel(self, pointer: int) -> None:
        self._let_go(pointer, Gesture.CANCEL, QPointF())

    def cancel_all(self) -> None:
        for pointer in list(self._grips):
            self.cancel(pointer)

    def _let_go(self, pointer: int, gesture: Gesture, point: QPointF) -> _Grip | None:
        grip = self._grips.pop(pointer, None)
        if grip and grip.control:
            grip.control.show_pressed(False)
            if grip.control.hold:
                grip.control.hold(False)
            if grip.control.drag and grip.moved:
                grip.control.carried = False
                grip.control.drag(gesture, point)
        return grip
