"""A list of any length, which draws only the rows in view."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    QSizeF,
    Qt,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QShowEvent
from PySide6.QtWidgets import (
    QFrame,
    QListView,
    QScroller,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from territoires_gui.ui import keys, theme
from territoires_gui.ui.looks import Look, draw_focus
from territoires_gui.ui.widgets.page import Page

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_GAP = 4
_SLOP = 10


class Row(NamedTuple):
    look: Look
    name: str


class Rows(NamedTuple):
    length: int
    row: Callable[[int], Row]
    height: float | Callable[[int, float], float]  # or by index, for a width
    choose: Callable[[int], None] | None = None


class RowList(QListView):
    """A page keeps one across its rebuilds, and so its place in the list."""

    def __init__(self, page: Page, key: str) -> None:
        super().__init__(page)
        self.page = page
        self._model = _Model(self)
        self._pressed: tuple[int, QPointF] | None = None
        self._scrolled = 0.0
        self._reveal = False
        self.hide()
        self.setObjectName(key)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Its width would change that of the rows, and so their heights.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setStyleSheet(
            "QListView { background: transparent }"
            "QScrollBar { width: 14px; background: transparent }"
            "QScrollBar::handle { margin-left: 6px; border-radius: 4px; min-height: 48px;"
            f" background: {theme.EDGE.name()} }}"
            "QScrollBar::handle:disabled { background: transparent }"
            "QScrollBar::add-line, QScrollBar::sub-line { height: 0 }"
            "QScrollBar::add-page, QScrollBar::sub-page { background: transparent }"
        )
        self.verticalScrollBar().rangeChanged.connect(self._offer_scrolling)
        self._offer_scrolling(0, 0)

    @property
    def rows(self) -> Rows:
        return self._model.rows

    def filled(self, name: str, rows: Rows) -> "RowList":
        current = max(self.currentIndex().row(), 0)
        self._scrolled, self._pressed = self.verticalScrollBar().value(), None
        self.setAccessibleName(name)
        self.setUniformItemSizes(not callable(rows.height))
        self._model.replace(rows)
        self.setAutoScroll(False)
        self.setCurrentIndex(self._model.index(min(current, rows.length - 1)))
        self.setAutoScroll(True)
        self._take_place()
        self.setAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide, False)
        return self

    def reveal(self, index: int) -> None:
        self.setCurrentIndex(self._model.index(index))
        self._reveal = not self.isVisible()

    def redraw(self, index: int) -> None:
        self._model.dataChanged.emit(self._model.index(index), self._model.index(index))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._take_place()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        keys.set_in_use(self, False)
        # A finger that stops a moving list chooses nothing.
        moving = QScroller.scroller(self.viewport()).state() is QScroller.State.Scrolling
        wanted = event.button() == Qt.MouseButton.LeftButton and self.page.guard.open and not moving
        index = self.indexAt(event.position().toPoint()).row()
        self._pressed = (index, event.position()) if wanted and index >= 0 else None
        self._drag(QScroller.Input.InputPress, event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed and (event.position() - self._pressed[1]).manhattanLength() > _SLOP:
            self._pressed = None
        if not self._pressed:
            self._drag(QScroller.Input.InputMove, event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._drag(QScroller.Input.InputRelease, event)
        pressed, self._pressed = self._pressed, None
        if pressed:
            self.setCurrentIndex(self._model.index(pressed[0]))
            self._choose()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys.set_in_use(self, True)
        if event.key() in (keys.Key.Key_Left, keys.Key.Key_Right, keys.Key.Key_Escape):
            event.ignore()
        elif event.key() not in (*keys.ENTER, keys.Key.Key_Space):
            super().keyPressEvent(event)
        elif self.page.guard.open and not event.isAutoRepeat():
            self._choose()

    def keyboardSearch(self, search: str) -> None:
        """Rows have no text to search."""

    def _drag(self, what: QScroller.Input, event: QMouseEvent) -> None:
        # Fed by hand, and not as a gesture, so that one place tells a tap from a drag.
        QScroller.scroller(self.viewport()).handleInput(what, event.position(), event.timestamp())

    def _offer_scrolling(self, least: int, most: int) -> None:
        self.verticalScrollBar().setEnabled(most > least)

    def _choose(self) -> None:
        if self.rows.choose and self.currentIndex().isValid():
            self.rows.choose(self.currentIndex().row())

    def _take_place(self) -> None:
        self.doItemsLayout()
        self.verticalScrollBar().setValue(round(self._scrolled))
        if self._reveal and self.isVisible():
            self._reveal = False
            self.scrollTo(self.currentIndex())


class _Model(QAbstractListModel):
    rows = Rows(0, lambda index: Row(Look(draw_focus), ""), 0)

    def replace(self, rows: Rows) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.rows.length

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        spoken = role == Qt.ItemDataRole.AccessibleTextRole and index.isValid()
        return self.rows.row(index.row()).name if spoken else None


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: RowList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        view, height = self._view, self._view.rows.height
        if callable(height):
            height = height(index.row(), view.viewport().width() / view.page.zoom)
        return QSize(1, view.page.px(height + _GAP))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        view, place = self._view, self._view.visualRect(index)
        box = QRectF(QPointF(), QSizeF(place.size()) / view.page.zoom).adjusted(0, 0, 0, -_GAP)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(place.topLeft())
        painter.scale(view.page.zoom, view.page.zoom)
        view.rows.row(index.row()).look.paint(painter, box)
        if view.hasFocus() and keys.in_use(view) and index == view.currentIndex():
            draw_focus(painter, box)
        painter.restore()
