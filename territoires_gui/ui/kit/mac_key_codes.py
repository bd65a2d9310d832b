"""On macOS a key's place is its virtual key, which QML cannot read: its scan code is always 0."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QKeyEvent


class MacKeyCodes(QObject):
    """Sends each plain sign again, with its place as its scan code, for Keyboard.qml."""

    def __init__(self, window: QObject) -> None:
        super().__init__(window)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        place, text = event.nativeVirtualKey(), event.text()
        if event.nativeScanCode() or not place or not text or text.isalnum() or event.modifiers():
            return False
        placed = QKeyEvent(
            event.type(),
            event.key(),
            event.modifiers(),
            place,
            place,
            0,
            text,
            event.isAutoRepeat(),
        )
        QCoreApplication.sendEvent(watched, placed)
        event.setAccepted(placed.isAccepted())
        return True
