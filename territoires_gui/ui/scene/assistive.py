"""The line to screen readers: interfaces of our own in Qt's tree, and events about them."""

from PySide6.QtCore import QObject
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QAccessibleInterface,
)
from shiboken6 import isValid

# Qt deletes a registered interface itself, but PySide does not know, and would do it too.
_kept: list[QAccessibleInterface] = []


def register(interface: QAccessibleInterface) -> int:
    """Not `installFactory`, which would call Python for every widget, reader or no reader."""
    _kept[:] = [*filter(isValid, _kept), interface]
    return QAccessible.registerAccessibleInterface(interface)


def stands_for(interface: QAccessibleInterface, source: QObject) -> bool:
    """Qt files it under the meta-object, which PySide replaces when it adds a method as a slot."""
    return QAccessible.queryAccessibleInterface(source) is interface


def listening() -> bool:
    return QAccessible.isActive()


def send(event: QAccessibleEvent) -> None:
    QAccessible.updateAccessibility(event)


def announce(source: QObject, text: str) -> None:
    if text and listening():
        send(QAccessibleAnnouncementEvent(source, text))
