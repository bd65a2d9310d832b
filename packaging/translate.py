"""Bring the Qt Linguist catalogues in resources/i18n up to date, and compile them.

    python packaging/translate.py [CATALOGUE...]

Run it after changing a `translate(...)` call, fill in the .ts files (Qt Linguist or any editor),
and run it again. The source text is English, so English catalogues hold only plurals.
"""

import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CATALOGUES = ROOT / "resources" / "i18n"


def sources() -> dict[str, list[Path]]:
    """The files that use each catalogue, which is named after their context."""
    found = defaultdict(list)
    for path in sorted((ROOT / "territoires_gui").rglob("*.py")):
        for context in set(re.findall(r'\btranslate\(\s*"(\w+)"', path.read_text("utf-8"))):
            found[context].append(path)
    return found


def update(context: str, files: list[Path], folder: Path) -> None:
    for language, options in (("fr", []), ("en", ["-pluralonly"])):
        catalogue = folder / f"{context}_{language}.ts"
        _run("lupdate", *files, *options, "-no-obsolete", "-locations", "none", "-ts", catalogue)
        _run("lrelease", "-nounfinished", catalogue)


def _run(tool: str, *arguments: object) -> None:
    program = Path(sys.executable).with_name(f"pyside6-{tool}")
    subprocess.run([program, "-silent", *map(str, arguments)], check=True)


if __name__ == "__main__":
    for name, users in sources().items():
        if name in (sys.argv[1:] or [name]):
            update(name, users, CATALOGUES)
