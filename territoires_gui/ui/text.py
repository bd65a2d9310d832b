"""Text that fits its box: it shrinks a little, and is only then cut short."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from territoires_gui.ui import theme

LEFT = Qt.AlignmentFlag.AlignLeft
CENTRE = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight
_MIDDLE = Qt.AlignmentFlag.AlignVCenter.value
_LEAST = 12


class Fitted(NamedTuple):
    font: QFont
    text: str
    flags: int


def draw_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: QColor = theme.PAPER,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    bold: bool = False,
    serif: bool = False,
    wrap: bool = False,
) -> None:
    if not text:
        return
    pixels = round(size * theme.text_scale())
    fitted = fit(text, int(box.width()), int(box.height()), pixels, bold, serif, wrap)
    painter.setFont(fitted.font)
    painter.setPen(colour)
    painter.drawText(box, fitted.flags | align.value | _MIDDLE, fitted.text)


def width_of(text: str, size: float, bold: bool = False) -> float:
    font = theme.font(round(size * theme.text_scale()), bold)
    return QFontMetricsF(font).horizontalAdvance(text)


@lru_cache(maxsize=512)
def fit(
    text: str, width: int, height: int, pixels: int, bold: bool, serif: bool, wrap: bool
) -> Fitted:
    flags = Qt.TextFlag.TextDontClip.value | (Qt.TextFlag.TextWordWrap.value if wrap else 0)
    for size in range(pixels, min(pixels, _LEAST) - 1, -1):
        font = theme.font(size, bold, serif)
        needs = QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 9999), flags, text)
        # A line's box holds more than its letters, so it may overhang by a little.
        if needs.width() <= width and needs.height() <= height + size * 0.3:
            return Fitted(font, text, flags)
    # In the middle: names that differ only at their end stay apart.
    cut = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideMiddle, width)
    return Fitted(font, cut, Qt.TextFlag.TextDontClip.value)
