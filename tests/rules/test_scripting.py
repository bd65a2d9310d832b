"""docs/scripting.md says what is true."""

import re
import subprocess
import sys
from pathlib import Path

from territoires_gui import rules

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "scripting.md").read_text(encoding="utf-8")


def test_the_example_prints_what_the_page_shows_without_qt():
    example, output = re.search(r"```python\n(.*?)```.*?```text\n(.*?)```", PAGE, re.S).groups()
    script = f"{example}\nimport sys\nassert 'PySide6' not in sys.modules, 'Qt was imported'"
    ran = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert (ran.stderr, ran.stdout) == ("", output)


def test_the_page_lists_exactly_the_public_names():
    section = PAGE.split("## Names")[1].split("\n## ")[0]
    assert sorted(re.findall(r"^\| `(\w+)", section, re.M)) == sorted(rules.__all__)
