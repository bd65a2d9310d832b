"""What a screen reader can find in a window, and what it is told."""

from typing import NamedTuple

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from territoires_gui.ui.scene import assistive

_TEXTS = (QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value)
_STATES = (
    *("disabled", "focusable", "focused", "selectable", "selected", "pressed"),
    *("checkable", "checked", "defaultButton", "invisible", "passwordEdit"),
)


class Node(NamedTuple):
    role: str
    name: str
    description: str
    value: str
    states: frozenset[str]


def describe(interface):
    state = interface.state()
    states = frozenset(flag for flag in _STATES if getattr(state, flag))
    return Node(interface.role().name, *map(interface.text, _TEXTS), states)


def interfaces(window):
    """Depth first. Each is good only until the next is asked for."""

    def walk(interface):
        yield interface
        for index in range(interface.childCount()):
            yield from walk(interface.child(index))

    return walk(QAccessible.queryAccessibleInterface(window))


def tree(window) -> list[Node]:
    """Everything, hidden widgets included."""
    return [describe(interface) for interface in interfaces(window)]


def listen(monkeypatch) -> list[tuple[str, str | Node]]:
    """Fills with the app's own events: their type, and the words or the node concerned."""
    heard = []

    def hear(event):
        spoken = isinstance(event, QAccessibleAnnouncementEvent)
        about = event.message() if spoken else describe(event.accessibleInterface())
        heard.append((event.type().name, about))

    monkeypatch.setattr(assistive, "listening", lambda: True)
    monkeypatch.setattr(assistive, "send", hear)
    return heard
