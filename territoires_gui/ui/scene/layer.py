"""A group of controls, laid anew from the state each time; only what differs is repainted."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPolygonF, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from territoires_gui.ui.looks import Icon, Look, Tone, draw_button
from territoires_gui.ui.scene.control import Control


class Layer(QGraphicsRectItem):
    def __init__(self) -> None:
        super().__init__()
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self.controls: dict[str, Control] = {}  # back to front, which is also reading order
        self.reachable = True
        self.lasting = False  # its controls are often uncovered again, so their pixels are kept
        self._previous: dict[str, Control] = {}

    def __getitem__(self, key: str) -> Control:
        return self.controls[key]

    @contextmanager
    def laying(self) -> Iterator[None]:
        """Whatever is not put again meanwhile is removed."""
        self._previous, self.controls = self.controls, {}
        try:
            yield
        finally:
            for control in self._previous.values():
                control.retire()
            self._previous = {}

    def put(
        self,
        key: str,
        box: QRectF,
        look: Look,
        name: str = "",
        *,
        angle: float = 0,
        glide: bool = False,
    ) -> Control:
        known = self._previous.pop(key, None)
        control = self.controls[key] = known or Control(key, look, self)
        if self.lasting and not known:
            control.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        control.name = name
        control.dress(look)
        control.place(box, angle, glide and known is not None)
        control.setZValue(len(self.controls) + 1000 * control.carried)
        return control

    def button(
        self,
        key: str,
        box: QRectF,
        text: str,
        action: Callable[[], None] | None,
        tone: Tone = Tone.PLAIN,
        *,
        icon: Icon | None = None,
        meaning: object = None,
    ) -> Control:
        """With an icon, the text is only its name."""
        look = Look(draw_button, "" if icon else text, tone if action else Tone.OFF, icon)
        return self.put(key, box, look, text).arm(
            action, (text, meaning), primary=tone is Tone.GOLD
        )

    def set_reachable(self, reachable: bool) -> None:
        if reachable and not self.reachable:
            self.close_guards()
        self.reachable = reachable

    def close_guards(self) -> None:
        for control in self.controls.values():
            control.guard.close()

    def face(self, area: QRectF, angle: float) -> QSizeF:
        """Turn the layer within this area, and give the size that it then has to lay out."""
        size = area.size().transposed() if 45 < angle % 180 < 135 else area.size()
        own = QRectF(QPointF(), size)
        needs = QTransform().rotate(angle).mapRect(own)
        shrink = min(area.width() / needs.width(), area.height() / needs.height())
        turn = QTransform().translate(area.center().x(), area.center().y())
        turn.rotate(angle).scale(shrink, shrink).translate(-own.center().x(), -own.center().y())
        self.setTransform(turn)
        return size

    def outline(self, control: Control) -> QPolygonF:
        """Where a control belongs, in the scene."""
        return (control.to_layer() * self.transform()).map(QPolygonF(control.rect()))
