import subprocess
import sys
from pathlib import Path

CHECK = """
import gc, linecache, sys
from territoires_gui.launch import haste
haste.before_qt()
from territoires_gui.rules.demo import demo
import territoires_gui.ui.theme
demo()
assert not any("territoires_gui" in source for source in linecache.cache)
assert not {"secrets", "importlib.metadata"} & set(sys.modules)
haste.ready()
from pydantic import SecretStr
assert gc.isenabled() and SecretStr("a") == SecretStr("a") != SecretStr("b")
with haste._deferring("colorsys", "rgb_to_hsv"):
    from colorsys import rgb_to_hsv
assert "colorsys" not in sys.modules and rgb_to_hsv(1, 0, b=0) == (0, 1, 1)
import importlib.metadata, secrets
assert secrets.__file__ and importlib.metadata.version("pydantic")
"""


def test_what_the_launch_puts_off_still_works_when_it_is_needed():
    subprocess.run([sys.executable, "-c", CHECK], check=True, cwd=Path(__file__).parent.parent)
