"""Paints the map and its holders' colours into one opaque picture, so that showing it is a copy."""

from collections.abc import Callable
from itertools import product
from threading import Thread

from PySide6.QtCore import QRect, QRectF, QSize, QTimer
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter
from PySide6.QtQuick import QQuickImageProvider

from territoires_gui.paths import resource

_POLL_MS = 8


class MapPainter(QQuickImageProvider):
    """Paints "SIDE/X/Y/WIDTH/HEIGHT/europe-red/asia-veiled" in the background.

    SIDE is a tile's, and the rest is the part wanted, all in pixels of the screen. Not on Qt's own
    thread for pictures, which waits for Python's lock while it holds one that Python waits for.
    """

    def __init__(self, tile: int, boxes: dict[str, QRect]) -> None:
        super().__init__(QQuickImageProvider.ImageType.Image)
        self._tile, self._boxes = tile, boxes
        self._offered = QImage()

    def start(self, asked: str, done: Callable[[str], None]) -> None:
        """An Image can read the picture, without `asynchronous`, only while `done` is called."""
        result: list[QImage] = []
        worker = Thread(target=lambda: result.append(self._paint(asked)))
        waiting = QTimer(self, interval=_POLL_MS)

        def offer() -> None:
            if not worker.is_alive():
                waiting.stop()
                waiting.deleteLater()
                self._offered = result.pop()
                done(asked)
                self._offered = QImage()

        waiting.timeout.connect(offer)
        waiting.start()
        worker.start()

    def requestImage(self, asked: str, size: QSize, requested_size: QSize) -> QImage:
        return self._offered

    def _paint(self, asked: str) -> QImage:
        words = asked.split("/")
        side, x, y, width, height = map(int, words[:5])
        columns = range(x // side, (x + width) // side + 1)
        rows = range(y // side, (y + height) // side + 1)
        colours = {name: QImage(str(resource(f"map/washes/{name}.png"))) for name in words[5:]}
        picture, zoom = QImage(width, height, QImage.Format.Format_RGB32), side / self._tile
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(-x, -y)
            # A tile at a time: drawing holds Python's lock, which reading the next one frees.
            for column, row in product(columns, rows):
                square = QRect(column * side, row * side, side, side)
                painter.setClipRect(square)
                painter.fillRect(square, QColor(0, 0, 0))
                painter.drawImage(square.topLeft(), _bare_tile(column, row, side))
                for name, colour in colours.items():
                    corner = self._boxes[name.partition("-")[0]].topLeft().toPointF()
                    painter.drawImage(QRectF(corner * zoom, colour.size().toSizeF() * zoom), colour)
        return picture


def _bare_tile(column: int, row: int, side: int) -> QImage:
    """A null image beyond the map's edge."""
    reader = QImageReader(str(resource(f"map/tiles/{column}-{row}.jpg")), b"jpg")
    reader.setScaledSize(QSize(side, side))
    return reader.read()
