"""Fail on any warning of qmllint, any unknown member, and any file that qmlformat would change.

Run it with the Python that has PySide6. With --fix, it lays the files out instead of complaining.
Given files, it checks those alone.
"""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import PySide6

UI = Path(__file__).resolve().parent.parent / "territoires_gui" / "ui"
PALETTE = UI.parents[1] / "resources" / "art" / "palette.json"
# The pyside6-* commands would start a Python for each file.
TOOLS = Path(PySide6.__file__).parent
QT = TOOLS / "Qt"
_UNLISTED = ("assign",)  # what exists, though none of Qt's lists has it
_NOT_CODE = re.compile(r'//.*|"(?:\\.|[^"\\\n])*"|^\.?(?:import|pragma) .*', re.MULTILINE)
_TEMPLATE = re.compile(r"`[^`]*`")
_DECLARED = re.compile(r"\b(?:property \S+|function|signal|component|var) (\w+)|(\w+):")
_MEMBER = re.compile(r"(?<=[\w)\]?])\.([a-z_]\w*)")


def is_laid_out(path: Path) -> bool:
    laid_out = subprocess.check_output([TOOLS / "qmlformat", path], encoding="utf-8")
    return laid_out == path.read_text("utf-8")


def describe_presenters(folder: Path) -> None:
    """Writes the module `Territoires` for qmllint, from the classes marked @QmlElement."""
    module = folder / "Territoires"
    module.mkdir()
    sources = [path for path in UI.rglob("*.py") if "QML_IMPORT_NAME" in path.read_text("utf-8")]
    dump = [sys.executable, TOOLS / "scripts" / "metaobjectdump.py", "-o", module / "all.json"]
    subprocess.run([*dump, *sources], check=True)
    register = [QT / "libexec" / "qmltyperegistrar", "-o", module / "unused.cpp"]
    register += ["--import-name=Territoires", "--major-version=1"]
    register += [f"--foreign-types={next((QT / 'metatypes').glob('qt6core_*'))}"]
    register += [f"--generate-qmltypes={module / 'all.qmltypes'}", module / "all.json"]
    subprocess.run(register, check=True)
    # The registrar's blank stand-ins would hide the methods of QML's own strings and lists.
    types = module / "all.qmltypes"
    types.write_text(re.sub(r'.*isTypeOpaque: true; name: "QString.*', "", types.read_text()))
    (module / "qmldir").write_text("module Territoires\ntypeinfo all.qmltypes\ndepends QtQuick\n")


def code_of(path: Path) -> str:
    def holes(template: re.Match[str]) -> str:
        return " ".join(re.findall(r"\$\{(.*?)\}", template[0]))

    return _NOT_CODE.sub("", _TEMPLATE.sub(holes, path.read_text("utf-8")))


def unknown_members(files: list[Path], presenters: Path) -> Iterator[str]:
    """qmllint knows no type for an item of a list, or a callback's parameter.

    So the name after any dot must at least be declared somewhere: by us, by Qt or by JavaScript.
    """
    ours = [*UI.rglob("*.qml"), *UI.rglob("*.js")]
    known = {"".join(names) for path in ours for names in _DECLARED.findall(code_of(path))}
    qml = QT / "qml"
    for types in (*qml.glob("*.qmltypes"), *qml.glob("QtQ*/**/*.qmltypes"), presenters):
        known.update(re.findall(r'name: "(\w+)"', types.read_text("utf-8")))
    known.update(
        re.findall(r'"(\w+)":', (UI.parents[1] / "resources/art/palette.json").read_text())
    )
    for path in files:
        for number, line in enumerate(code_of(path).splitlines(), start=1):
            for name in _MEMBER.findall(line):
                if name not in known and name.removesuffix("Changed") not in known:
                    yield f'{path}:{number}: nothing has a member "{name}"'


def warnings(files: list[Path], folder: Path) -> list[str]:
    """qmllint drops the qualifier of `list<Views.Seat>`, so it reads a copy with no such list."""
    copy = shutil.copytree(UI, folder / "ui", ignore=shutil.ignore_patterns("*.py*"))
    for path in copy.rglob("*.qml"):
        path.write_bytes(re.sub(rb"list<Views\.\w+>", b"list<QtObject>", path.read_bytes()))
    command = [TOOLS / "qmllint", "--max-warnings", "0", "-I", folder]
    command += [copy / path.relative_to(UI) if UI in path.parents else path for path in files]
    linted = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    return [linted.stdout.replace(str(copy), str(UI))] if linted.returncode else []


def main(arguments: list[str]) -> int:
    # Absolute: given relative paths, qmllint does not find the kit's singletons.
    files = [Path(name).resolve() for name in arguments if name != "--fix"]
    files = files or sorted(path for path in UI.rglob("*.qml") if path.parent != UI / "views")
    if "--fix" in arguments:
        subprocess.run([TOOLS / "qmlformat", "--inplace", *files], check=True)
    with ThreadPoolExecutor() as pool:
        verdicts = zip(files, pool.map(is_laid_out, files), strict=True)
        untidy = [path for path, laid_out in verdicts if not laid_out]
    faults = [f"{path}: qmlformat would change it; run this with --fix" for path in untidy]
    with TemporaryDirectory() as folder:
        describe_presenters(Path(folder))
        faults += unknown_members(files, Path(folder, "Territoires", "all.qmltypes"))
        faults += warnings(files, Path(folder))
    print(*faults, sep="\n", end="\n" * bool(faults))
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
