"""In a process of its own, since Qt reads the screen's scale once."""

import os
import sys

import pytest
from PySide6.QtGui import QImage

from tests.launch.process import run
from tests.ui.repeats import one_by_default

DRAW = """
import sys
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QQmlComponent
from PySide6.QtQuick import QQuickWindow
from PySide6.QtTest import QTest
from territoires_gui.ui.kit.engine import new_engine, qml_url

application, engine = QGuiApplication([]), new_engine()
component = QQmlComponent(engine)
component.setData(b'''import QtQuick; import "kit"
Window { visible: true; width: 1024; height: 640; color: "black"
Icon { name: "flag"; size: 48; color: "cyan" } }
''', qml_url("Flag.qml"))
window = component.create()
QTest.qWaitForWindowExposed(window)
window.grabWindow().save(sys.argv[1])
"""


@pytest.mark.parametrize("scale", one_by_default(1.5, 1, 2))
def test_it_is_whole_upright_and_sharp_on_a_scaled_screen(tmp_path, scale):
    path = tmp_path / "flag.png"
    done = run(sys.executable, "-c", DRAW, path, env=os.environ | {"QT_SCALE_FACTOR": str(scale)})
    assert done.returncode == 0, done.stderr
    image = QImage(str(path))

    def inked(x, y):
        return image.pixelColor(round(2 * x * scale), round(2 * y * scale)).name() == "#00ffff"

    top_edge, foot_of_the_pole, beside_the_foot = inked(12, 4), inked(5, 20), inked(12, 20)
    assert (top_edge, foot_of_the_pole, beside_the_foot) == (True, True, False)
    # The pole's edges fall between pixels, so a picture that was enlarged would show as a blur.
    across = {image.pixelColor(x, round(36 * scale)).name() for x in range(round(20 * scale))}
    assert across == {"#000000", "#00ffff"}
