"""Qt's application object, started without an abort."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    QStandardPaths,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent, QGuiApplication

from territoires_gui import __version__
from territoires_gui.launch import system


class Application(QGuiApplication):
    # macOS sends an event where others pass an argument, and may send it before we are ready.
    file_opened = Signal()

    def __init__(self) -> None:
        said: list[str] = []

        def hear(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
            if kind == QtMsgType.QtFatalMsg:
                # Qt aborts as soon as this returns.
                system.explain_no_window("\n".join(said[:1]) or message)
                os._exit(1)
            said.append(message)

        if not system.has_graphics_card():
            # Qt would emulate OpenGL, which is slower and takes twice the memory.
            os.environ.setdefault("QT_QUICK_BACKEND", "software")
        system.return_freed_pictures()
        qInstallMessageHandler(hear)
        super().__init__(sys.argv[:1])
        qInstallMessageHandler(None)
        self._files: list[Path] = []
        for message in said:
            system.complain(message)
        system.leave_the_bundle()
        self.setApplicationName("Territoires")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("territoires")

    def take_files(self) -> list[Path]:
        files, self._files = self._files, []
        return files

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self._files.append(Path(event.file()))
            self.file_opened.emit()
            return True
        return super().event(event)


def default_data_dir() -> Path:
    shared = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(shared) / "territoires"


def keep_caches_in(folder: Path) -> None:
    """Before Qt starts. Otherwise it keeps compiled QML and shaders in the user's home."""
    os.environ["QML_DISK_CACHE_PATH"] = str(folder / "cache")
    os.environ["QT_DISABLE_SHADER_DISK_CACHE"] = os.environ["QSG_RHI_DISABLE_DISK_CACHE"] = "1"
