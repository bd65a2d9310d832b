"""The version, the credits and the licence notices."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QScroller, QTextEdit, QWidget

from territoires_gui import __version__
from territoires_gui.paths import resource
from territoires_gui.ui import theme
from territoires_gui.ui.looks import Look
from territoires_gui.ui.widgets.page import Page
from territoires_gui.ui.widgets.sheet import Sheet
from territoires_gui.wording import translate


class Notice(NamedTuple):
    key: str
    title: str

    @property
    def path(self) -> Path:
        return resource(f"licences/{self.key}.txt")


def notices() -> list[Notice]:
    return [
        Notice("territoires", "Territoires"),
        Notice("qt", "Qt"),
        Notice("python", "Python"),
        Notice("fonts", translate("ship", "Fonts")),
        Notice("libraries", translate("ship", "Libraries")),
    ]


class AboutSheet(Sheet):
    def __init__(self, data_dir: Path, open_sheet: Callable[[Page], None]) -> None:
        super().__init__()
        self._data_dir, self._open_sheet = data_dir, open_sheet

    def build(self) -> QWidget:
        icon = Look(_draw_image, QImage(str(resource("icons/territoires.png"))))
        credit = translate(
            "ship",
            "The expansion is by Gus&Co; 7 Wonders is by Antoine Bauza and Repos Production. "
            "This app is unofficial and free. Its map is drawn from Natural Earth, and it uses "
            "Qt under the GNU LGPL, version 3.",
        )
        words = self.column(
            self.label(f"Territoires {__version__}", 26, theme.PALE_GOLD, title=True),
            self.label(credit),
        )
        where = translate("ship", "Games, settings and logs are kept in {path}")
        buttons = [
            self.button(f"licence.{notice.key}", notice.title, partial(self._read, notice))
            for notice in notices()
        ]
        body = self.column(
            self.row(self.picture(icon, "", 128, 128), words, gap=20),
            self.label(where.format(path=self._data_dir), 16, theme.MIST),
            self.column(
                self.label(translate("ship", "Licences"), 20, title=True), self.row(*buttons)
            ),
            gap=18,
        )
        return self.card(translate("ship", "About"), body, width=820)

    def _read(self, notice: Notice) -> None:
        self._open_sheet(NoticeSheet(notice))


class NoticeSheet(Sheet):
    def __init__(self, notice: Notice) -> None:
        super().__init__()
        self._title, self._text = notice.title, notice.path.read_text("utf-8")

    def build(self) -> QWidget:
        page = self._page = QTextEdit(readOnly=True, tabChangesFocus=True)
        page.setObjectName("notice")
        page.setAccessibleName(self._title)
        page.setFont(theme.font(self.px(17 * theme.text_scale())))
        page.setPlainText(self._text)
        page.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        page.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        page.setFixedHeight(self.px(500))
        page.document().setDocumentMargin(self.px(14))
        page.setStyleSheet(
            f"QTextEdit {{ background: {theme.PANEL.name()}; border: none }}"
            f"QScrollBar {{ background: {theme.PANEL.name()}; width: {self.px(14)}px }}"
            f"QScrollBar::handle {{ background: {theme.EDGE.name()};"
            f" border-radius: {self.px(7)}px; min-height: {self.px(theme.TARGET)}px }}"
            "QScrollBar::add-line, QScrollBar::sub-line { height: 0 }"
            "QScrollBar::add-page, QScrollBar::sub-page { background: none }"
        )
        QScroller.grabGesture(page.viewport())
        return self.card(self._title, page, width=860)

    def first_focus(self) -> QWidget | None:
        return self._page


def _draw_image(painter: QPainter, box: QRectF, image: QImage) -> None:
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(box, image)
