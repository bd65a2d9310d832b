"""The yardstick: a PySide6 window that fills itself with one colour. Usage: WIDTH HEIGHT [FULL]."""

import sys

from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QApplication, QWidget


class Bare(QWidget):
    def paintEvent(self, event):
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor("#e8dcc0"))


if __name__ == "__main__":
    application = QApplication([])
    window = Bare()
    window.setGeometry(0, 0, int(sys.argv[1]), int(sys.argv[2]))
    (window.showFullScreen if sys.argv[3:] else window.show)()
    application.exec()
