"""The result as a picture to share."""

from datetime import date

from PySide6.QtCore import QBuffer, QDate, QLocale, QRectF, QSize
from PySide6.QtGui import QImage, QImageWriter, QPainter

from territoires_gui.model.state import State
from territoires_gui.ui import theme
from territoires_gui.ui.art import draw_card, inset
from territoires_gui.ui.evening import podium
from territoires_gui.ui.text import LEFT, RIGHT, draw_text
from territoires_gui.wording import language

_SIZE, _ZOOM = QSize(1200, 750), 2


def result_png(state: State, day: date) -> bytes:
    image = QImage(_SIZE * _ZOOM, QImage.Format.Format_RGB32)
    image.fill(theme.NIGHT)
    page = QRectF(0, 0, _SIZE.width(), _SIZE.height())
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(_ZOOM, _ZOOM)
        draw_card(painter, inset(page, 10), None, theme.SEPIA, 18, 2)
        head = QRectF(36, 22, page.width() - 72, 40)
        draw_text(painter, head, "Territoires", 30, align=LEFT, bold=True, serif=True)
        when = QLocale(language()).toString(QDate(day.year, day.month, day.day), "d MMMM yyyy")
        draw_text(painter, head, when, 20, theme.MIST, RIGHT)
        for _, box, look, _ in podium.outcome(page.adjusted(36, 66, -36, -30), state):
            look.paint(painter, box)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())
