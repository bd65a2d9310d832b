"""What the file chooser knows of the disk. It keeps no setting."""

import os
from pathlib import Path

from PySide6.QtCore import QCollator, QDir, QObject, QStandardPaths, QStorageInfo, QUrl, Slot
from PySide6.QtQml import QmlElement, QmlSingleton

QML_IMPORT_NAME = "Territoires"
QML_IMPORT_MAJOR_VERSION = 1

_Location = QStandardPaths.StandardLocation
_USUAL = (
    _Location.DocumentsLocation,
    _Location.DesktopLocation,
    _Location.DownloadLocation,
    _Location.HomeLocation,
)
_REMOVABLE = ("/media/", "/run/media/", "/mnt/", "/Volumes/")

# Unlike Path's, the tests of os.path answer no where access is denied or a name is too long.
# ruff: noqa: PTH110, PTH111, PTH112


def _listed(folder: str, patterns: list[str], kinds: QDir.Filter) -> list[str]:
    found = QDir(folder).entryInfoList(patterns, kinds | QDir.Filter.NoDotAndDotDot)
    order = QCollator()
    found.sort(key=lambda info: order.sortKey(info.fileName().casefold()))
    return [str(Path(info.absoluteFilePath())) for info in found]


@QmlElement
@QmlSingleton
class Folders(QObject):
    """Takes and gives whole paths."""

    _last = ""

    @Slot(result="QStringList")
    def places(self) -> list[str]:
        """The user's usual folders, then drives and sticks."""
        roots = [volume.rootPath() for volume in QStorageInfo.mountedVolumes() if volume.isReady()]
        drives = [root for root in roots if root.startswith(_REMOVABLE) or root[1:2] == ":"]
        paths = dict.fromkeys([*map(QStandardPaths.writableLocation, _USUAL), *drives])
        return [str(Path(path)) for path in paths if os.path.isdir(path)]

    @Slot(result=str)
    def start(self) -> str:
        documents = QStandardPaths.writableLocation(_Location.DocumentsLocation)
        return str(Path(next(filter(os.path.isdir, (self._last, documents)), Path.home())))

    @Slot(str)
    def remember(self, file: str) -> None:
        self._last = self.above(file)

    @Slot(str, result=str)
    def above(self, path: str) -> str:
        return str(Path(path).parent)

    @Slot(str, result=str)
    def nameOf(self, path: str) -> str:
        return Path(path).name or path

    @Slot(str, result=bool)
    def isFolder(self, path: str) -> bool:
        return os.path.isdir(path)

    @Slot(str, result=bool)
    def exists(self, path: str) -> bool:
        return os.path.exists(path)

    @Slot(str, str, result="QStringList")
    def entries(self, folder: str, suffix: str) -> list[str]:
        """Its folders, then its files with any of these suffixes; with none, all of them."""
        files = _listed(
            folder, [f"*.{each}" for each in suffix.split()] or ["*"], QDir.Filter.Files
        )
        return _listed(folder, ["*"], QDir.Filter.Dirs) + files

    @Slot(str, str, str, result=str)
    def resolve(self, folder: str, typed: str, suffix: str) -> str:
        """What a typed or pasted name means. A file's gets the suffix, if it lacks it."""
        typed = typed.strip().strip('"')  # Windows copies a path within quotes
        if typed.startswith("file://"):
            typed = QUrl(typed).toLocalFile()
        path = os.path.normpath(Path(folder, os.path.expanduser(typed)))
        if suffix and not os.path.isdir(path) and not path.lower().endswith(f".{suffix}"):
            return f"{path.rstrip('.')}.{suffix}"
        return path
