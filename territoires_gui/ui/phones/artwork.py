"""The app's own drawings and fonts, as files for a browser: the page draws no piece itself."""

from base64 import b64encode
from functools import cache

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from territoires_gui.model.setup import Continent, Player
from territoires_gui.model.state import Figure
from territoires_gui.paths import resource
from territoires_gui.ui import art, theme
from territoires_gui.ui.board.atlas import Atlas, project
from territoires_gui.ui.looks import Look

_PIECE = 192
_JPEG_QUALITY = 88


def encoded(image: QImage, kind: str) -> bytes:
    """Any thread may call it."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    # PySide's stub asks for bytes, and its code for a str.
    image.save(buffer, kind, _JPEG_QUALITY if kind == "JPEG" else -1)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


@cache
def portrait(player: Player) -> str:
    return "data:image/png;base64," + b64encode(_piece(Look(art.draw_pawn, player))).decode()


@cache
def files() -> dict[str, bytes]:
    made = {f"{figure}.png": _piece(Look(art.draw_sign, figure)) for figure in Figure}
    made |= {path.name: path.read_bytes() for path in theme.font_files()}
    return made | {"map.jpg": _map(), "icon.png": resource("icons/territoires.png").read_bytes()}


def _piece(look: Look) -> bytes:
    image = QImage(_PIECE, _PIECE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        look.paint(painter, art.inset(QRectF(image.rect()), 9))  # room for a shadow
    return encoded(image, "PNG")


def _map() -> bytes:
    """Upright, round the sea where the three continents meet."""
    atlas = Atlas()
    seen = QRectF(project(4, 58), project(48, 14)) & atlas.bounds
    image = QImage(seen.size().toSize(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.translate(-seen.topLeft())
        atlas.paint(painter, seen, tuple(Continent))
    return encoded(image, "JPEG")
