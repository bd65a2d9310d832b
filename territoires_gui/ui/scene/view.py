"""The widget that shows layers of controls, and brings them touches, clicks and keys."""

from PySide6.QtCore import QEvent, QLineF, QPointF, QRect, Qt, Signal
from PySide6.QtGui import (
    QEventPoint,
    QFocusEvent,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QShowEvent,
    QTouchEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from territoires_gui.ui import guard, keys
from territoires_gui.ui.keys import ENTER, Key
from territoires_gui.ui.scene import assistive
from territoires_gui.ui.scene.accessible import AccessibleScene, takes_focus
from territoires_gui.ui.scene.control import Control
from territoires_gui.ui.scene.layer import Layer
from territoires_gui.ui.scene.router import MOUSE, Router

_Type = QEvent.Type
_TOUCHSCREEN = QInputDevice.DeviceType.TouchScreen
_PALM = 150  # pixels: no fingertip is this wide
_ARROWS = {Key.Key_Left: -1, Key.Key_Up: -1, Key.Key_Right: 1, Key.Key_Down: 1}


class SceneView(QGraphicsView):
    laid = Signal()  # the controls may have changed
    focus_moved = Signal()
    said = Signal(str)  # worth reading aloud

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.layers: list[Layer] = []  # back to front
        self.focused: Control | None = None
        self._accessible: AccessibleScene | None = None
        self.laid.connect(self._tell_tools)
        self.focus_moved.connect(self._tell_tools)
        self.said.connect(self._say)
        self._last_touch = (QPointF(), -1.0)
        self._router = Router(self.control_at, self.tapped_elsewhere)
        # Handed a widget that Qt made, PySide6 would load every widget class to tell its type.
        self.setViewport(QWidget())
        scene = QGraphicsScene(self)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        # Else a tap on a pawn would raise a tablet's own keyboard.
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)

    def add_layer(self) -> Layer:
        layer = Layer()
        layer.setZValue(len(self.layers))
        self.layers.append(layer)
        self.scene().addItem(layer)
        return layer

    def controls(self) -> list[Control]:
        """All that is named and within reach, in reading order."""
        reachable = (layer for layer in self.layers if layer.reachable)
        return [each for layer in reachable for each in layer.controls.values() if each.name]

    def rect_of(self, control: Control) -> QRect:
        """In the viewport's pixels."""
        layer = next(each for each in self.layers if each.controls.get(control.key) is control)
        return self.mapFromScene(layer.outline(control)).boundingRect()

    def control_at(self, point: QPointF) -> Control | None:
        for layer in reversed(self.layers):
            for control in reversed(layer.controls.values() if layer.reachable else {}.values()):
                if control.is_button and layer.outline(control).containsPoint(
                    point, Qt.FillRule.OddEvenFill
                ):
                    return control
        return None

    def tapped_elsewhere(self, point: QPointF) -> None:
        """A tap on no control."""

    def focus(self, control: Control | None) -> None:
        """Move the keyboard's focus there, or to the gold button if it cannot go there."""
        stops = self._stops()
        if control not in stops:
            control = next((each for each in stops if each.primary), None)
        previous, self.focused = self.focused, control
        if previous and previous is not control:
            previous.show_ring(False)
        if control:
            control.show_ring(keys.in_use(self) and self.isEnabled())
        if previous is not control:
            self.focus_moved.emit()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent):
            # A laptop's touchpad reports touches too, but points with the mouse.
            event.setAccepted(event.deviceType() == _TOUCHSCREEN)
            if event.isAccepted():
                self._touch(event)
            return event.isAccepted()
        if isinstance(event, QMouseEvent):
            self._mouse(event)
            return True
        if event.type() == _Type.DevicePixelRatioChange:
            self.resetCachedContent()
        return event.type() == _Type.Wheel or super().viewportEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == _Type.EnabledChange:
            # Under a sheet no release arrives, and when it closes every button is new.
            self._router.cancel_all()
            for layer in self.layers:
                layer.close_guards()
            self.focus(self.focused)
            self._tell_tools()
        super().changeEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._tell_tools(refocused=True)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._tell_tools()

    def focusNextPrevChild(self, forward: bool) -> bool:
        if keys.is_tabbing(self):
            self._step_focus(1 if forward else -1)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            self._step_focus(_ARROWS[Key(event.key())])
        elif event.key() in (*ENTER, Key.Key_Space):
            self.use_keyboard(True)
            if self.focused and not keys.held(event, self.focused.guard):
                self.focused.activate()
        else:
            event.ignore()

    def use_keyboard(self, in_use: bool) -> None:
        keys.set_in_use(self, in_use)
        self.focus(self.focused if in_use else None)

    def _stops(self) -> list[Control]:
        return list(filter(takes_focus, self.controls()))

    def _tell_tools(self, refocused: bool = False) -> None:
        if not self.isVisible():
            return
        if not (self._accessible and assistive.stands_for(self._accessible, self)):
            self._accessible = AccessibleScene(self)
        self._accessible.changed(refocused)

    def _say(self, text: str) -> None:
        assistive.announce(self, text)

    def _step_focus(self, by: int) -> None:
        keys.set_in_use(self, True)
        if stops := self._stops():
            index = stops.index(self.focused) + by if self.focused in stops else 0
            self.focus(stops[index % len(stops)])

    def _in_scene(self, position: QPointF) -> QPointF:
        return self.viewportTransform().inverted()[0].map(position)

    def _press(self, pointer: int, position: QPointF) -> None:
        self.use_keyboard(False)
        self._router.press(pointer, self._in_scene(position))

    def _touch(self, event: QTouchEvent) -> None:
        if event.type() in (_Type.TouchCancel, _Type.TouchBegin):
            self._router.cancel_all()
        for touch in () if event.type() == _Type.TouchCancel else event.points():
            position, size = touch.position(), touch.ellipseDiameters()
            if touch.state() != QEventPoint.State.Stationary:
                self._last_touch = (position, guard.now())
            if max(size.width(), size.height()) > _PALM:
                self._router.cancel(touch.id())
            elif touch.state() == QEventPoint.State.Pressed:
                self._press(touch.id(), position)
            elif touch.state() == QEventPoint.State.Released:
                self._router.release(touch.id(), self._in_scene(position))
            elif touch.state() == QEventPoint.State.Updated:
                self._router.move(touch.id(), self._in_scene(position))

    def _mouse(self, event: QMouseEvent) -> None:
        if event.deviceType() == _TOUCHSCREEN:
            return
        if event.type() == _Type.MouseMove:
            self._router.move(MOUSE, self._in_scene(event.position()))
        elif event.button() != Qt.MouseButton.LeftButton:
            return
        elif event.type() == _Type.MouseButtonRelease:
            self._router.release(MOUSE, self._in_scene(event.position()))
        elif not self._echoes_a_touch(event.position()):
            self._press(MOUSE, event.position())

    def _echoes_a_touch(self, position: QPointF) -> bool:
        """Some systems send a click for a touch without saying where it came from."""
        touched, when = self._last_touch
        return guard.now() - when < guard.GUARD_SECONDS and QLineF(touched, position).length() < 16
