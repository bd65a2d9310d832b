"""The first screen, when no game is under way."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from territoires_gui.model.setup import Continent
from territoires_gui.ui import art, theme
from territoires_gui.ui.board.atlas import Atlas, project
from territoires_gui.ui.looks import Look, Tone
from territoires_gui.ui.text import CENTRE, draw_text
from territoires_gui.ui.widgets.page import Page
from territoires_gui.ui.widgets.sheet import Card
from territoires_gui.wording import translate

Entries = list[tuple[str, str, Callable[[], None]]]


class HomeScreen(Page):
    def __init__(
        self, entries: Callable[[], Entries], panel: Callable[[Page], QWidget | None]
    ) -> None:
        """`entries` gives the key, text and action of each button; the first is the gold one."""
        super().__init__()
        self._entries, self._panel = entries, panel
        self._atlas = Atlas()
        self._map = QPixmap()

    def build(self) -> QWidget:
        title = Look(draw_text, "Territoires", 68, theme.INK, bold=True, serif=True)
        tagline = translate("game", "The common board for the 7 Wonders fan expansion")
        buttons = [
            self.button(key, text, action, Tone.ON_PAPER if index else Tone.GOLD)
            for index, (key, text, action) in enumerate(self._entries())
        ]
        credit = translate(
            "game", "An expansion by Gus&Co. Unofficial and free; you need the 7 Wonders box."
        )
        column = self.column(
            self.picture(title, "Territoires", height=84),
            self.label(_unbroken(tagline), 20, theme.INK, CENTRE),
            self.boxed(self.column(*buttons), margin=14),
            self.label(_unbroken(credit), 15, theme.SEPIA, CENTRE),
        )
        column.setContentsMargins(*(self.px(24),) * 4)
        card = Card(self, column, Look(art.draw_parchment, 20), 500)
        panel = self._panel(self)
        if panel is None:
            return self.centred(card)
        if self.portrait:
            both = self.column(self.centred(card, margin=0), panel, gap=16)
        else:
            card.setFixedWidth(self.px(380))
            both = self.row(self.column(1, card, 1), panel, gap=20)
        both.setStretch(1, 1)
        row = self.row(1, self.boxed(both, 1180), 1, gap=0)
        row.setStretch(1, 1000)
        return self.boxed(row, margin=18)

    def hideEvent(self, event: QHideEvent) -> None:
        self._map = QPixmap()
        super().hideEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        pixels = self.viewport().size() * self.devicePixelRatioF()
        if self._map.size() != pixels:
            self._map = QPixmap(pixels)
            size = pixels.toSizeF().scaled(1700, 1700, Qt.AspectRatioMode.KeepAspectRatio)
            seen = QRectF(project(22, 38), size).translated(-size.width() / 2, -size.height() / 2)
            with QPainter(self._map) as painter:
                painter.scale(pixels.width() / seen.width(), pixels.height() / seen.height())
                painter.translate(-seen.topLeft())
                self._atlas.paint(painter, seen, tuple(Continent))
                painter.fillRect(seen, theme.HAZE)
        with QPainter(self.viewport()) as painter:
            painter.drawPixmap(self.viewport().rect(), self._map)


def _unbroken(text: str) -> str:
    return text.replace("7 Wonders", "7\u00a0Wonders")
