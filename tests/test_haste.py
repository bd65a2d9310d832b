import subprocess
import sys
from pathlib import Path

CHECK = """
import gc, sys
from territoires_gui.launch import haste
haste.before_qt()
assert not {"PySide6", "secrets"} & set(sys.modules)
haste.ready()
from pydantic import SecretStr
assert gc.isenabled() and SecretStr("a") == SecretStr("a") != SecretStr("b")
import secrets
assert secrets.__file__
"""


def test_what_the_launch_puts_off_still_works_when_it_is_needed():
    subprocess.run([sys.executable, "-c", CHECK], check=True, cwd=Path(__file__).parent.parent)
