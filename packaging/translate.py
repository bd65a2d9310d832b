"""Bring the Qt Linguist catalogues in resources/i18n up to date, and compile them.

    python packaging/translate.py [NEW_LANGUAGE...]

Run it after changing a visible string, fill in the .ts files (Qt Linguist or any editor), and run
it again. The source text is English, so the English catalogue holds only plurals.

Each is compiled twice: a .qm for QML, and a gettext .mo for Python, which needs no Qt to read it.
"""

import subprocess
import sys
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

import PySide6
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

ROOT = Path(__file__).resolve().parent.parent
CATALOGUES = ROOT / "resources" / "i18n"
_UNDATED = datetime(2000, 1, 1, tzinfo=UTC)  # the same text always gives the same bytes


def sources() -> list[Path]:
    package = ROOT / "territoires_gui"
    return sorted(path for path in package.rglob("*.*") if path.suffix in (".py", ".qml"))


def update(folder: Path, new: Iterable[str] = ()) -> None:
    names = [path.relative_to(ROOT) for path in sources()]
    for language in {*new, *(path.stem for path in folder.glob("*.ts"))}:
        options = ["-no-obsolete", "-locations", "none", "-sort-messages"]
        options += ["-target-language", language, *["-pluralonly"] * (language == "en")]
        catalogue = folder / f"{language}.ts"
        _run("lupdate", *names, *options, "-ts", catalogue)
        _run("lrelease", "-nounfinished", catalogue)
        compile_for_gettext(catalogue)


def compile_for_gettext(path: Path) -> None:
    compiled = _empty_catalogue(path.stem)
    for message in ElementTree.parse(path).iter("message"):
        source, translation = message.findtext("source"), message.find("translation")
        if translation.get("type"):
            continue  # unfinished
        said = tuple(form.text for form in translation) or translation.text
        if message.get("numerus"):
            source = (source, source)
        compiled.add(source, said, context=message.findtext("comment"))
    with path.with_suffix(".mo").open("wb") as file:
        write_mo(file, compiled)


def _empty_catalogue(language: str) -> Catalog:
    """With Qt's rule for plurals, which the .ts file follows. Babel's own has other forms."""
    with TemporaryDirectory() as folder:
        empty = Path(folder) / "empty.po"
        _run("lupdate", "territoires_gui/__init__.py", "-target-language", language, "-ts", empty)
        with empty.open("rb") as file:
            catalogue = read_po(file, language)
    catalogue.creation_date = catalogue.revision_date = _UNDATED
    return catalogue


def _run(tool: str, *arguments: object) -> None:
    # Not the pyside6-* scripts, which Windows does not always keep beside Python.
    program = Path(PySide6.__file__).with_name(tool)
    subprocess.run([program, "-silent", *map(str, arguments)], check=True, cwd=ROOT)


if __name__ == "__main__":
    update(CATALOGUES, sys.argv[1:])
