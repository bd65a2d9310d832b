"""A sheet that fills the window, with a title and perhaps tabs."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from territoires_gui.ui import theme
from territoires_gui.ui.looks import Icon, Look
from territoires_gui.ui.text import LEFT, draw_text
from territoires_gui.ui.widgets.page import Part
from territoires_gui.ui.widgets.sheet import Sheet
from territoires_gui.wording import translate


class Folio(Sheet):
    tab = ""

    def spread(
        self, title: str, tabs: Mapping[str, str], body: QWidget | QLayout, foot: Part = None
    ) -> QWidget:
        """The body takes all the height that is left."""
        self.setAccessibleName(title)
        heading = self.picture(Look(draw_text, title, 32, align=LEFT, bold=True, serif=True), title)
        width = 0 if self.portrait else 170
        options = [
            self.option(f"tab.{key}", text, key == self.tab, partial(self.turn_to, key), width)
            for key, text in tabs.items()
        ]
        close = self.button("close", translate("library", "Close"), self.dismiss, icon=Icon.CLOSE)
        if self.portrait and options:
            head = self.column(self.row(heading, close), self.row(*options, gap=6))
        else:
            head = self.row(heading, *options, close, gap=6)
        whole = self.column(head, body, foot, gap=10)
        whole.setStretch(1, 1)
        row = self.row(1, self.boxed(whole, 1280), 1, gap=0)
        row.setStretch(1, 1000)
        return self.boxed(row, margin=12)

    def turn_to(self, tab: str) -> None:
        self.tab = tab
        self.rebuild()
        self.verticalScrollBar().setValue(0)

    def first_focus(self) -> QWidget | None:
        content = self.widget()
        return self.primary or (content and content.findChild(QWidget, f"tab.{self.tab}"))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme.NIGHT)
