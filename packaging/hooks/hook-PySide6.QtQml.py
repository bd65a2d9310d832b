"""Takes the place of PyInstaller's own hook, which collects every QML module of Qt's."""

from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies, pyside6_library_info

MODULES = (
    *("QtQml", "QtQml/Models", "QtQml/WorkerScript"),
    *("QtQuick", "QtQuick/Layouts", "QtQuick/Templates", "QtQuick/Window"),
    "QtQuick/Controls/impl",  # colours the icons
)


def used(files: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """A .qmltypes file is for editors and linters."""
    return [
        (source, folder)
        for source, folder in files
        if Path(folder).as_posix().partition("/qml/")[2] in MODULES
        and Path(source).is_file()
        and not source.endswith(".qmltypes")
    ]


hiddenimports, binaries, datas = add_qt6_dependencies(__file__)
qml_binaries, qml_datas = pyside6_library_info.collect_qtqml_files()
binaries += used(qml_binaries)
datas += used(qml_datas)
