"""The version, the data folder and the licence notices."""

from pathlib import Path

from PySide6.QtCore import Property, QObject, Slot
from PySide6.QtQml import QmlElement

from territoires_gui import __version__
from territoires_gui.paths import resource

QML_IMPORT_NAME = "Territoires"
QML_IMPORT_MAJOR_VERSION = 1

NOTICES = ("territoires", "qt", "python", "fonts", "libraries")


def notice_path(name: str) -> Path:
    return resource(f"licences/{name}.txt")


@QmlElement
class About(QObject):
    def __init__(self, data_dir: Path) -> None:
        super().__init__()
        self._data_dir = data_dir

    version = Property(str, lambda self: __version__, constant=True)
    folder = Property(str, lambda self: str(self._data_dir), constant=True)
    notices = Property("QStringList", lambda self: list(NOTICES), constant=True)  # type: ignore[arg-type]

    @Slot(str, result=str)
    def notice(self, name: str) -> str:
        return notice_path(name).read_text("utf-8")
