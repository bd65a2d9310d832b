"""Widgets that wear the same looks as the scene's controls."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit, QSizePolicy, QWidget

from territoires_gui.ui import keys
from territoires_gui.ui.guard import Guard
from territoires_gui.ui.looks import Look, draw_focus, draw_pressed


def paint_look(widget: QWidget, zoom: float, *looks: Look) -> None:
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(zoom, zoom)
        for look in looks:
            look.paint(painter, QRectF(QPointF(), QSizeF(widget.size()) / zoom))


def _size(widget: QWidget, zoom: float, width: float, height: float) -> None:
    """A width of 0 stretches."""
    widget.setFixedHeight(round(height * zoom))
    if width:
        widget.setFixedWidth(round(width * zoom))
    else:
        widget.setMinimumWidth(round(48 * zoom))
        widget.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)


def _dress(widget: "Picture | Button", look: Look, name: str) -> None:
    widget.setAccessibleName(name)
    if look != widget.look:
        widget.look = look
        widget.update()


class Picture(QLabel):
    """A drawing, which a screen reader takes for a label."""

    def __init__(self, look: Look, name: str, zoom: float, width: float, height: float) -> None:
        super().__init__()
        self._zoom, self.look = zoom, look
        self.setAccessibleName(name)
        _size(self, zoom, width, height)

    def dress(self, look: Look, name: str) -> None:
        _dress(self, look, name)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_look(self, self._zoom, self.look)


class Button(QAbstractButton):
    def __init__(
        self,
        look: Look,
        name: str,
        action: Callable[[], None],
        guard: Guard,
        zoom: float,
        width: float,
        height: float,
    ) -> None:
        super().__init__()
        self.guard = guard
        self._checked = False
        self._zoom, self.look = zoom, look
        self.setAccessibleName(name)
        _size(self, zoom, width, height)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.clicked.connect(lambda: action())
        self.toggled.connect(self._flipped)

    def dress(self, look: Look, name: str) -> None:
        _dress(self, look, name)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def setChecked(self, checked: bool) -> None:
        self._checked = checked
        super().setChecked(checked)

    def _flipped(self, checked: bool) -> None:
        """A screen reader's Toggle flips the mark with no click."""
        if checked != self._checked:
            self.setChecked(self._checked)
            self.click()

    def nextCheckState(self) -> None:
        """Being checked mirrors the page's data; a click alone does not flip it."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        keys.set_in_use(self, False)
        if self.guard.open:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys.set_in_use(self, True)
        if event.key() not in (*keys.ENTER, keys.Key.Key_Space):
            event.ignore()
        elif self.guard.open and not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        looks = [self.look]
        if self.isDown():
            looks.append(Look(draw_pressed))
        if self.hasFocus() and keys.in_use(self):
            looks.append(Look(draw_focus))
        paint_look(self, self._zoom, *looks)


class Field(QLineEdit):
    """A first tap selects the whole text, so that typing replaces a default."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.isModified() or self.hasSelectedText():
            super().mousePressEvent(event)
        else:
            self.selectAll()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # A finger always wobbles, which would undo that selection.
        if self.isModified():
            super().mouseMoveEvent(event)
