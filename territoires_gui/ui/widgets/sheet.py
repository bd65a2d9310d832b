"""A card that opens over the page beneath, and the stack that holds them."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from territoires_gui.ui import art, keys, theme
from territoires_gui.ui.looks import Icon, Look, Tone
from territoires_gui.ui.text import LEFT, draw_text
from territoires_gui.ui.widgets.controls import paint_look
from territoires_gui.ui.widgets.page import Page, Part
from territoires_gui.wording import translate


class Card(QWidget):
    """A layout on a drawn ground, no wider than `width`."""

    def __init__(self, page: Page, layout: QLayout, look: Look, width: float) -> None:
        super().__init__()
        self._zoom, self._look = page.zoom, look
        self.setLayout(layout)
        self.setMaximumWidth(page.px(width))

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_look(self, self._zoom, self._look)


class Sheet(Page):
    def card(self, title: str, *parts: Part, width: float = 640, tool: Part = None) -> QWidget:
        self.setAccessibleName(title)
        heading = self.picture(Look(draw_text, title, 30, align=LEFT, bold=True, serif=True), title)
        close = self.button("close", translate("game", "Close"), self.dismiss, icon=Icon.CLOSE)
        layout: QLayout = self.column(self.row(heading, tool, close), *parts, gap=6)
        layout.setContentsMargins(self.px(16), self.px(10), self.px(16), self.px(12))
        ground = Look(art.draw_card, theme.NIGHT, theme.EDGE, 18)
        return self.centred(Card(self, layout, ground, width), margin=4)

    def dismiss(self) -> None:
        self.closed.emit()

    def closing(self, action: Callable[[], None]) -> Callable[[], None]:
        def close_then_act() -> None:
            self.dismiss()
            action()

        return close_then_act

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme.SCRIM)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == keys.Key.Key_Escape:
            self.dismiss()
        else:
            super().keyPressEvent(event)


class Message(Sheet):
    """Words, and perhaps choices; the last choice is the gold one."""

    def __init__(
        self, title: str, text: str, choices: Sequence[tuple[str, Callable[[], None]]] = ()
    ) -> None:
        super().__init__()
        self.title, self.text, self._choices = title, text, choices

    def build(self) -> QWidget:
        choices = self._choices or [(translate("game", "OK"), lambda: None)]
        buttons = [
            self.button(
                f"choice.{index}",
                text,
                self.closing(action),
                Tone.GOLD if index == len(choices) - 1 else Tone.PLAIN,
                240,
            )
            for index, (text, action) in enumerate(choices)
        ]
        self.setAccessibleDescription(self.text)
        words = self.label(self.text, 20)
        words.setContentsMargins(0, self.px(6), 0, self.px(14))
        return self.card(self.title, words, self.row(1, *buttons))


class Stack(QWidget):
    """One screen, and the sheets open over it. Only the topmost takes input."""

    def __init__(self) -> None:
        super().__init__()
        self.base: QWidget | None = None
        self.sheets: list[Page] = []

    @property
    def top(self) -> QWidget | None:
        return self.sheets[-1] if self.sheets else self.base

    def set_base(self, screen: QWidget) -> None:
        for sheet in reversed(self.sheets):
            sheet.closed.emit()
        previous, self.base = self.base, screen
        if previous:
            previous.hide()
            previous.deleteLater()
        self._raise(screen)

    def open(self, sheet: Page, beneath: bool = False) -> None:
        """`beneath` leaves the sheets that are already open on top."""
        self.sheets.insert(0 if beneath else len(self.sheets), sheet)
        sheet.closed.connect(self._remove)
        self._raise(sheet)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for each in (self.base, *self.sheets):
            if each:
                each.setGeometry(self.rect())

    def _raise(self, widget: QWidget) -> None:
        widget.setParent(self)
        widget.setGeometry(self.rect())
        widget.show()
        self._restack()

    def _remove(self) -> None:
        sheet = self.sender()
        if isinstance(sheet, Page) and sheet in self.sheets:
            self.sheets.remove(sheet)
            sheet.hide()
            sheet.deleteLater()
            self._restack()

    def _restack(self) -> None:
        for each in (self.base, *self.sheets):
            if each:
                each.setEnabled(each is self.top)
                each.raise_()
        if isinstance(self.top, Page):
            self.top.guard.close()
            self.top.take_focus(self.top.focusWidget())
        elif self.top:
            self.top.setFocus()
