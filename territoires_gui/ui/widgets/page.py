"""A screenful of widgets, built again whenever its language, scale or data change."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPalette, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QScrollArea,
    QScroller,
    QVBoxLayout,
    QWidget,
)

from territoires_gui.ui import art, keys, theme
from territoires_gui.ui.guard import Guard
from territoires_gui.ui.looks import Icon, Look, Tone, draw_button, draw_icon
from territoires_gui.ui.text import LEFT, draw_text
from territoires_gui.ui.widgets.controls import Button, Field, Picture

# A number among the parts of a row or a column is a stretch.
Part = QWidget | QLayout | int | None
_ZOOM_STEPS = 16
_ARROWS = {keys.Key.Key_Left: False, keys.Key.Key_Up: False}
_ARROWS |= {keys.Key.Key_Right: True, keys.Key.Key_Down: True}


class Page(QScrollArea):
    """Subclasses keep their data in fields, and `build` the widgets from them, in layout units."""

    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.guard = Guard()
        self.zoom = 1.0
        self.portrait = False
        self.primary: Button | None = None
        self._built_for: object = None
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        self.verticalScrollBar().rangeChanged.connect(self._let_fingers_scroll)

    def build(self) -> QWidget:
        raise NotImplementedError

    def refresh(self) -> None:
        """The game or the settings have changed."""
        self.rebuild()

    def first_focus(self) -> QWidget | None:
        return self.primary

    def rebuild(self) -> None:
        if not self.isVisible():
            self._built_for = None
            return
        self._built_for = self._measure()
        focused, scrolled = self.focusWidget(), self.verticalScrollBar().value()
        name = focused.objectName() if focused else ""
        self.primary = None
        if old := self.takeWidget():
            # Later, as one of its buttons may be the caller.
            old.hide()
            old.deleteLater()
        content = self.build()
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.verticalScrollBar().setValue(scrolled)
        self.take_focus(content.findChild(QWidget, name) if name else None)

    def take_focus(self, wanted: QWidget | None = None) -> None:
        if self.isEnabled():
            stops = (each for each in self.findChildren(Button) if each.isEnabled())
            usable = wanted if wanted and wanted.isEnabled() else None
            (usable or self.first_focus() or next(stops, self)).setFocus()

    def px(self, units: float) -> int:
        return round(units * self.zoom)

    def label(
        self,
        text: str,
        size: float = 18,
        colour: QColor = theme.PAPER,
        align: Qt.AlignmentFlag = LEFT,
        *,
        title: bool = False,
    ) -> QLabel:
        label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        label.setAlignment(align | Qt.AlignmentFlag.AlignVCenter)
        label.setFont(
            theme.font(self.px(size * (1 if title else theme.text_scale())), title, title)
        )
        palette = label.palette()
        palette.setColor(QPalette.ColorRole.WindowText, colour)
        label.setPalette(palette)
        return label

    def picture(self, look: Look, name: str = "", width: float = 0, height: float = 48) -> Picture:
        return Picture(look, name, self.zoom, width, height)

    def control(
        self,
        key: str,
        look: Look,
        name: str,
        action: Callable[[], None],
        width: float = 0,
        height: float = theme.TARGET,
    ) -> Button:
        button = Button(look, name, action, self.guard, self.zoom, width, height)
        button.setObjectName(key)
        return button

    def button(
        self,
        key: str,
        text: str,
        action: Callable[[], None] | None,
        tone: Tone = Tone.PLAIN,
        width: float = 0,
        *,
        icon: Icon | None = None,
    ) -> Button:
        """With an icon, the text is only its name. With no action, it is disabled."""
        look = Look(draw_button, "" if icon else text, tone if action else Tone.OFF, icon)
        height = 56 if tone is Tone.GOLD else theme.TARGET
        button = self.control(key, look, text, action or _idle, width or 48 * bool(icon), height)
        button.setEnabled(action is not None)
        if tone is Tone.GOLD and action:
            self.primary = button
        return button

    def option(
        self, key: str, text: str, on: bool, action: Callable[[], None], width: float = 0
    ) -> Button:
        """One of several, of which the chosen one is filled."""
        button = self.button(key, text, action, Tone.CHOSEN if on else Tone.PLAIN, width)
        button.setCheckable(True)
        button.setChecked(on)
        return button

    def switch(
        self, key: str, text: str, hint: str, on: bool, action: Callable[[], None]
    ) -> Button:
        height = 66 * theme.text_scale() if hint else theme.TARGET
        button = self.control(key, Look(_draw_switch, text, hint, on), text, action, 0, height)
        button.setAccessibleDescription(hint)
        button.setCheckable(True)
        button.setChecked(on)
        return button

    def field(self, key: str, text: str, name: str) -> QLineEdit:
        field = Field(text)
        field.setObjectName(key)
        field.setAccessibleName(name)
        field.setFont(theme.font(self.px(20 * theme.text_scale())))
        field.setFixedHeight(self.px(theme.TARGET))
        field.setStyleSheet(
            f"QLineEdit {{ background: {theme.PANEL.name()}; color: {theme.PAPER.name()};"
            f" border: {self.px(2)}px solid {theme.RAISED.name()};"
            f" border-radius: {self.px(12)}px; padding: 0 {self.px(8)}px }}"
            f"QLineEdit:focus {{ border-color: {theme.FOCUS.name()} }}"
        )
        return field

    def row(self, *parts: Part, gap: float = 8) -> QBoxLayout:
        return self._filled(QHBoxLayout(), parts, gap)

    def column(self, *parts: Part, gap: float = 8) -> QBoxLayout:
        return self._filled(QVBoxLayout(), parts, gap)

    def boxed(self, layout: QLayout, width: float = 0, margin: float = 0) -> QWidget:
        """A widget round a layout, no wider than `width` if one is given."""
        box = QWidget()
        layout.setContentsMargins(*(self.px(margin),) * 4)
        box.setLayout(layout)
        if width:
            box.setMaximumWidth(self.px(width))
        return box

    def centred(self, content: QWidget, margin: float = 8) -> QWidget:
        """In the middle of the page, as wide as it may be."""
        row = self.row(1, content, 1, gap=0)
        row.setStretch(1, 1000)
        return self.boxed(self.column(1, row, 1, gap=0), margin=margin)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._fit()
        self.guard.close()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            self.focusNextPrevChild(_ARROWS[keys.Key(event.key())])
        elif event.key() in keys.ENTER and isinstance(self.focusWidget(), Button):
            keys.set_in_use(self, True)
            if self.primary and not keys.held(event, self.guard) and self.guard.open:
                self.primary.click()
            self.update()
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        if keys.is_tabbing(self):
            keys.set_in_use(self, True)
        return super().focusNextPrevChild(forward)

    def _measure(self) -> object:
        # In steps, so that dragging the window's edge rebuilds only now and then.
        self.zoom = max(1, int(theme.scale(self.size()) * _ZOOM_STEPS)) / _ZOOM_STEPS
        self.portrait = self.height() > self.width()
        return self.zoom, self.portrait

    def _fit(self) -> None:
        if self._measure() != self._built_for:
            self.rebuild()

    def _let_fingers_scroll(self, least: int, most: int) -> None:
        if most > least:
            QScroller.grabGesture(self.viewport())

    def _filled(self, layout: QBoxLayout, parts: tuple[Part, ...], gap: float) -> QBoxLayout:
        layout.setSpacing(self.px(gap))
        for part in parts:
            if isinstance(part, QWidget):
                layout.addWidget(part)
            elif isinstance(part, QLayout):
                layout.addLayout(part)
            elif part:
                layout.addStretch(part)
        return layout


def _idle() -> None:
    pass


def _draw_switch(painter: QPainter, box: QRectF, text: str, hint: str, on: bool) -> None:
    art.draw_card(painter, box, theme.PANEL)
    mark = QRectF(box.x() + 12, box.center().y() - 14, 28, 28)
    art.draw_card(painter, mark, theme.PAPER if on else None, theme.PAPER if on else theme.EDGE, 7)
    if on:
        draw_icon(painter, mark, Icon.CHECK, theme.INK)
    words = box.adjusted(52, 7 if hint else 3, -8, -3)
    title = words.adjusted(0, 0, 0, -words.height() * 0.6 * bool(hint))
    draw_text(painter, title, text, 19, align=LEFT, bold=bool(hint), wrap=True)
    if hint:
        draw_text(
            painter, words.adjusted(0, title.height(), 0, 0), hint, 16, theme.MIST, LEFT, wrap=True
        )
