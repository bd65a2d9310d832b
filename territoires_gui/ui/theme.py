"""Colours, type and scale: the same under a light or a dark desktop."""

from functools import cache
from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from territoires_gui.model.setup import Colour

NIGHT = QColor("#10222b")
PANEL = QColor("#1b3540")
RAISED = QColor("#274a58")
EDGE = QColor("#6c8f9b")
PAPER = QColor("#f4ead2")
PAPER_SHADE = QColor("#e8dcc0")
MIST = QColor("#b4c6cc")  # quiet text on night, panel or raised
INK = QColor("#2b2118")
SEPIA = QColor("#634d30")  # quiet text on paper
GOLD = QColor("#e2b04a")
PALE_GOLD = QColor("#f1d48a")
ALERT = QColor("#ffab9b")  # warnings on night, panel or raised
BRICK = QColor("#8c2a1c")  # behind paper text, for a warning
LAUREL = QColor("#5fa052")
FOCUS = QColor("#8fe3ff")
SCRIM = QColor(10, 22, 28, 200)
HAZE = QColor(10, 22, 28, 70)

# In steps of lightness, so that they stay apart in greyscale and for the colour-blind.
PAWNS = {
    Colour.BLACK: QColor("#23262d"),
    Colour.PURPLE: QColor("#5a2d91"),
    Colour.RED: QColor("#bd2a1f"),
    Colour.BLUE: QColor("#2b7fe0"),
    Colour.GREEN: QColor("#2fae7a"),
    Colour.PINK: QColor("#f59ac6"),
    Colour.YELLOW: QColor("#f7d23e"),
    Colour.WHITE: QColor("#f7f5f0"),
}

SANS = "Source Sans Pro"
SERIF = "Source Serif Pro"
TARGET = 48  # the least side of anything to tap
SMALLEST = (1024, 640)  # long side and short side
ROOMY = (1280, 720)
_TEXT = 16
_LARGE_TEXT = 20


def font_files() -> list[Path]:
    sans = Path(font_source_sans_pro.font_directory)
    serif = Path(font_source_serif_pro.font_directory)
    return [
        *(sans / f"SourceSansPro-{face}.ttf" for face in ("Regular", "Bold")),
        *(serif / f"SourceSerifPro-{face}.ttf" for face in ("Bold", "It")),
    ]


def install() -> None:
    for path in font_files():
        QFontDatabase.addApplicationFont(str(path))
    palette = QPalette(PANEL, NIGHT)
    role = QPalette.ColorRole
    for part in (role.WindowText, role.Text, role.ButtonText, role.ToolTipText):
        palette.setColor(part, PAPER)
    for part in (role.Base, role.ToolTipBase):
        palette.setColor(part, PANEL)
    palette.setColor(role.PlaceholderText, MIST)
    palette.setColor(role.Highlight, PALE_GOLD)
    palette.setColor(role.HighlightedText, INK)
    QApplication.setPalette(palette)
    set_large_text(False)


def set_large_text(large: bool) -> None:
    QApplication.setFont(font(_LARGE_TEXT if large else _TEXT))


def text_scale() -> float:
    """The application's font carries the larger-text setting to all that draws text."""
    return max(1.0, QApplication.font().pixelSize() / _TEXT)


@cache
def font(pixels: int, bold: bool = False, serif: bool = False) -> QFont:
    """The serif is bold for titles, and italic otherwise."""
    made = QFont(SERIF if serif else SANS)
    made.setPixelSize(pixels)
    made.setBold(bold)
    made.setItalic(serif and not bold)
    # Unhinted text keeps its proportions when the scene is scaled or turned.
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return made


def scale(size: QSize, least: tuple[int, int] = SMALLEST, roomy: tuple[int, int] = ROOMY) -> float:
    """Pixels per layout unit. Layouts may count on `least` units, and mostly get `roomy`."""
    long, short = max(size.width(), size.height(), 1), max(min(size.width(), size.height()), 1)
    largest = min(long / least[0], short / least[1])
    return min(largest, max(1.0, min(long / roomy[0], short / roomy[1])) * text_scale())
