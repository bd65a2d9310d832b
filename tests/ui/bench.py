"""A piece of QML alone on a stage, for testing a component without the whole app."""

from PySide6.QtTest import QTest
from shiboken6 import delete

import territoires_gui.ui.interface  # noqa: F401 - registers the presenters
from territoires_gui.ui.kit.engine import add_fonts, new_engine, qml_url
from tests.ui.driver import Driver

_WINDOW = """
import QtQuick
import QtQuick.Layouts
import "kit"
%s
Window {
    id: root
    property var given
    width: 1280; height: 720; visible: true; color: Theme.night
    Stage { %s }
}
"""


class Bench(Driver):
    def __init__(self, qml, imports=(), **given):
        """`imports` are folders of ui/; the QML reads what is given as `root.given.name`."""
        add_fonts()
        engine = new_engine()
        source = _WINDOW % ("\n".join(f'import "{folder}"' for folder in imports), qml)
        engine.setInitialProperties({"given": given})
        engine.loadData(source.encode(), qml_url("Bench.qml"))
        (window,) = engine.rootObjects()
        self._given = given
        super().__init__(engine, window)
        self.window.requestActivate()
        assert QTest.qWaitForWindowActive(self.window)
        self.settle()

    def close(self):
        delete(self._owner)
        delete(self.engine)
