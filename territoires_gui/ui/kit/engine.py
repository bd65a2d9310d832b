"""The QML engine, our fonts, and the way to the files that it loads."""

from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro
from PySide6.QtCore import QObject, QUrl
from PySide6.QtGui import QFontDatabase
from PySide6.QtQml import QQmlApplicationEngine, QQmlComponent, QQmlEngine

from territoires_gui.paths import resource
from territoires_gui.ui.kit import folders  # noqa: F401 (registers its QML type)

_UI = Path(__file__).parent.parent


def font_files() -> list[Path]:
    sans = Path(font_source_sans_pro.font_directory)
    serif = Path(font_source_serif_pro.font_directory)
    return [
        *(sans / f"SourceSansPro-{face}.ttf" for face in ("Regular", "Bold")),
        *(serif / f"SourceSerifPro-{face}.ttf" for face in ("Bold", "It")),
    ]


def add_fonts() -> None:
    """Before any text is shown."""
    for path in font_files():
        QFontDatabase.addApplicationFont(str(path))


def new_engine() -> QQmlApplicationEngine:
    engine = QQmlApplicationEngine()
    resources = singleton(engine, "Resources")
    resources.setProperty("folder", QUrl.fromLocalFile(resource("")).toString())
    resources.setProperty("palette", resource("art/palette.json").read_text(encoding="utf-8"))
    return engine


def finish_building(engine: QQmlEngine) -> None:
    """Whatever is being made between frames."""
    builder = engine.incubationController()
    while builder and builder.incubatingObjectCount():
        builder.incubateFor(100)


def singleton(engine: QQmlEngine, name: str) -> QObject:
    """One of the kit's, such as "Theme"."""
    component = QQmlComponent(engine, engine)
    source = f"import QtQml; import '.'; QtObject {{ property QtObject it: {name} }}"
    component.setData(source.encode(), qml_url(f"kit/{name}Holder.qml"))
    holder = component.create()
    holder.setParent(engine)
    found: QObject = holder.property("it")
    return found


def qml_url(name: str) -> QUrl:
    """Of a file under ui/, such as "board/Board.qml"."""
    return QUrl.fromLocalFile(_UI / name)
