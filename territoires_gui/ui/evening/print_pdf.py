"""The board and its player aid, as a two-page PDF."""

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from territoires_gui.ui.art import inset
from territoires_gui.ui.evening.print_aid import draw_aid
from territoires_gui.ui.evening.print_board import draw_board

# Both papers have the same shape. On A4 a unit is a quarter of a millimetre.
_PAGE = QRectF(0, 0, 1188, 840)
_MARGIN = 32


def board_pdf(paper: QPageSize.PageSizeId) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle("Territoires")
    writer.setCreator("Territoires")
    writer.setResolution(200)  # of the map; the rest is drawn in curves
    landscape = QPageLayout.Orientation.Landscape
    writer.setPageLayout(QPageLayout(QPageSize(paper), landscape, QMarginsF()))
    with QPainter(writer) as painter:
        painter.scale(*(writer.width() / _PAGE.width(),) * 2)
        draw_board(painter, inset(_PAGE, _MARGIN))
        writer.newPage()
        draw_aid(painter, inset(_PAGE, _MARGIN))
    return bytes(buffer.data().data())
