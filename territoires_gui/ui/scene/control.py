"""One thing in the scene: how it looks, what it is called, and what a finger does to it."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Self

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPen, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from territoires_gui.ui.guard import Guard
from territoires_gui.ui.looks import Look, draw_focus, draw_pressed

_GLIDE_MS = 260
_OVERHANG = 6  # room for shadows and halos


class Gesture(Enum):
    MOVE = auto()
    DROP = auto()
    CANCEL = auto()


class Control(QGraphicsRectItem):
    def __init__(self, key: str, look: Look, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self.key = key
        self.look = look
        self.name = ""  # for screen readers; without one, this is decoration
        self.box = QRectF()  # where it belongs in its layer, even while it glides there
        self.angle = 0.0
        self.guard = Guard()
        self.meaning: object = None
        self.action: Callable[[], None] | None = None
        self.hold: Callable[[bool], None] | None = None
        self.drag: Callable[[Gesture, QPointF], None] | None = None
        self.is_button = False  # still true while it is disabled
        self.primary = False
        self.secret = False  # never shows that it is pressed or focused
        self.selected = False
        self.carried = False
        self._pressed = self._ringed = False
        self._glide: QVariantAnimation | None = None
        self.setPen(QPen(Qt.GlobalColor.transparent, 2 * _OVERHANG))

    def arm(
        self,
        action: Callable[[], None] | None,
        meaning: object = None,
        *,
        primary: bool = False,
        secret: bool = False,
        hold: Callable[[bool], None] | None = None,
        drag: Callable[[Gesture, QPointF], None] | None = None,
    ) -> Self:
        """Make this a button, disabled if it has no action. A new meaning closes its guard."""
        if meaning != self.meaning:
            self.guard.close()
        self.action, self.meaning, self.hold, self.drag = action, meaning, hold, drag
        self.is_button, self.primary, self.secret = True, primary, secret
        return self

    def activate(self) -> None:
        """From a key or a screen reader."""
        if self.action and (self.drag or self.guard.open):
            self.action()

    def dress(self, look: Look) -> None:
        if look != self.look:
            self.look = look
            self.update()

    def place(self, box: QRectF, angle: float, glide: bool) -> None:
        if (box, angle) != (self.box, self.angle):
            self.box, self.angle = box, angle
            self.setRect(box.translated(-box.center()))
            self.setRotation(angle)
        if self.carried or self.pos() == box.center():
            return
        if self._glide and self._glide.endValue() == box.center() and glide:
            return
        self._stop()
        if not glide:
            self.setPos(box.center())
            return
        self._glide = QVariantAnimation(self.scene())
        self._glide.setStartValue(self.pos())
        self._glide.setEndValue(box.center())
        self._glide.setDuration(_GLIDE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._glide.valueChanged.connect(self.setPos)
        self._glide.start()

    def carry(self, point: QPointF) -> None:
        self._stop()
        self.carried = True
        self.setPos(point)

    def retire(self) -> None:
        self._stop()
        self.arm(None)
        self.scene().removeItem(self)

    def to_layer(self) -> QTransform:
        centre = self.box.center()
        return QTransform().translate(centre.x(), centre.y()).rotate(self.angle)

    def show_pressed(self, pressed: bool) -> None:
        if not self.secret and not self.drag:
            self._pressed = pressed
            self.update()

    def show_ring(self, ringed: bool) -> None:
        if ringed != self._ringed:
            self._ringed = ringed
            self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self.look.paint(painter, self.rect())
        if self._pressed:
            draw_pressed(painter, self.rect())
        if self._ringed:
            draw_focus(painter, self.rect().adjusted(-4, -4, 4, 4))

    def _stop(self) -> None:
        if self._glide:
            self._glide.stop()
            self._glide.deleteLater()
            self._glide = None
