"""A scene's controls in the accessibility tree, where Qt puts no graphics item.

Only a control's name, place and state are told, never its look: so no bid can be.
"""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, QRect, QTimer
from PySide6.QtGui import (
    QAccessible,
    QAccessibleActionInterface,
    QAccessibleEvent,
    QAccessibleInterface,
    QAccessibleStateChangeEvent,
)
from PySide6.QtWidgets import QAccessibleWidget
from shiboken6 import VoidPtr, getCppPointer

from territoires_gui.ui.scene import assistive
from territoires_gui.ui.scene.control import Control

if TYPE_CHECKING:
    from territoires_gui.ui.scene.view import SceneView

# Qt's interfaces answer "none" with a null pointer, which PySide's annotations leave out.
# mypy: disable-error-code="override"


def takes_focus(control: Control) -> bool:
    return control.action is not None and not control.secret


class AccessibleScene(QAccessibleWidget):
    """Makes its children only when a tool asks for them or is listening."""

    def __init__(self, view: "SceneView") -> None:
        super().__init__(view, QAccessible.Role.Pane)
        self.view = view
        self._nodes: dict[Control, _Node] = {}
        self._told_focus: Control | None = None
        # Later: once for a burst of changes, and after Qt's own word of the widget's focus.
        self._telling = QTimer(view, singleShot=True, interval=0)
        self._telling.timeout.connect(self._tell)
        view.destroyed.connect(partial(_delete, self._nodes))
        assistive.register(self)

    def changed(self, refocused: bool) -> None:
        if refocused:
            self._told_focus = None
        if self._nodes or assistive.listening():
            self._telling.start()

    def exposed(self) -> list[Control]:
        """Under a sheet, the view is disabled."""
        return self.view.controls() if self.view.isEnabled() else []

    def focused(self) -> Control | None:
        return self.view.focused if self.view.hasFocus() else None

    def childCount(self) -> int:
        return len(self.exposed())

    def child(self, index: int) -> QAccessibleInterface | None:
        controls = self.exposed()
        return self._node(controls[index]) if 0 <= index < len(controls) else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        nodes = [self._nodes.get(control) for control in self.exposed()]
        return next((index for index, node in enumerate(nodes) if node is child), -1)

    def childAt(self, x: int, y: int) -> QAccessibleInterface | None:
        nodes = map(self._node, reversed(self.exposed()))
        return next((node for node in nodes if node.rect().contains(x, y)), None)

    def focusChild(self) -> QAccessibleInterface | None:
        control = self.focused()
        return self._node(control) if control else None

    def _node(self, control: Control) -> "_Node":
        if control not in self._nodes:
            self._nodes[control] = _Node(self, control)
        return self._nodes[control]

    def _tell(self) -> None:
        controls, listening = self.exposed(), assistive.listening()
        for control in [each for each in self._nodes if each not in controls]:
            if listening:
                self._nodes[control].tell(QAccessible.Event.ObjectDestroyed)
            QAccessible.deleteAccessibleInterface(self._nodes.pop(control).id)
        if not listening:
            return
        for control in controls:
            if control in self._nodes:
                self._nodes[control].tell_changes()
            else:
                self._node(control).tell(QAccessible.Event.ObjectCreated)
        previous, self._told_focus = self._told_focus, self.focused()
        if self._told_focus and self._told_focus is not previous:
            self._node(self._told_focus).tell(QAccessible.Event.Focus)


class _Node(QAccessibleInterface):
    def __init__(self, scene: AccessibleScene, control: Control) -> None:
        super().__init__()
        self._scene, self._control = scene, control
        self._actions = _Actions(scene, control)
        self._told = self._facts()
        self.id = assistive.register(self)

    def tell(self, what: QAccessible.Event) -> None:
        assistive.send(QAccessibleEvent(self, what))

    def tell_changes(self) -> None:
        (name, flags), self._told = self._told, self._facts()
        if name != self._control.name:
            self.tell(QAccessible.Event.NameChanged)
        for flag, value in self._told[1].items():
            if value != flags[flag]:
                assistive.send(QAccessibleStateChangeEvent(self, _state({flag: True})))

    def isValid(self) -> bool:
        return True

    def object(self) -> QObject | None:
        return None

    def parent(self) -> QAccessibleInterface:
        return self._scene

    def childCount(self) -> int:
        return 0

    def child(self, index: int) -> None:
        return None

    def childAt(self, x: int, y: int) -> None:
        return None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return -1

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.Button if self._control.is_button else QAccessible.Role.StaticText

    def text(self, which: QAccessible.Text) -> str:
        return self._control.name if which == QAccessible.Text.Name else ""

    def setText(self, which: QAccessible.Text, text: str) -> None:
        pass

    def rect(self) -> QRect:
        view = self._scene.view
        if self._control not in self._scene.exposed():
            return QRect()
        return view.rect_of(self._control).translated(view.viewport().mapToGlobal(QPoint()))

    def state(self) -> QAccessible.State:
        control = self._control
        others = {
            "focusable": takes_focus(control),
            "focused": control is self._scene.focused(),
            "selectable": control.drag is not None,
            "defaultButton": control.primary,
            "invisible": not self._scene.view.isVisible(),
        }
        return _state(self._facts()[1] | others)

    def interface_cast(self, kind: QAccessible.InterfaceType) -> VoidPtr:
        wanted = kind == QAccessible.InterfaceType.ActionInterface and self._control.is_button
        return VoidPtr(getCppPointer(self._actions)[0] if wanted else 0)

    def _facts(self) -> tuple[str, dict[str, bool]]:
        """Those whose change is worth an event."""
        control = self._control
        disabled = control.is_button and not control.action
        return control.name, {"disabled": disabled, "selected": control.selected}


class _Actions(QAccessibleActionInterface):
    def __init__(self, scene: AccessibleScene, control: Control) -> None:
        super().__init__()
        self._scene, self._control = scene, control

    def actionNames(self) -> list[str]:
        names = [self.pressAction()] if self._control.action else []
        return [*names, self.setFocusAction()] if takes_focus(self._control) else names

    def keyBindingsForAction(self, name: str) -> list[str]:
        return []

    def doAction(self, name: str) -> None:
        # Later, since a press may delete the very interface that the caller still holds.
        QTimer.singleShot(0, self._scene.view, partial(_do, self._scene, self._control, name))


def _delete(nodes: dict[Control, _Node]) -> None:
    """Having no QObject, they would outlive the view."""
    while nodes:
        QAccessible.deleteAccessibleInterface(nodes.popitem()[1].id)


def _do(scene: AccessibleScene, control: Control, action: str) -> None:
    if control not in scene.exposed():
        return
    if action == QAccessibleActionInterface.pressAction():
        control.activate()
    elif action == QAccessibleActionInterface.setFocusAction():
        scene.view.setFocus()
        scene.view.use_keyboard(True)
        scene.view.focus(control)


def _state(flags: dict[str, bool]) -> QAccessible.State:
    state = QAccessible.State()
    for flag, value in flags.items():
        setattr(state, flag, value)
    return state
