"""Qt's application object, started without an abort."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QMessageLogContext, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from territoires_gui import __version__
from territoires_gui.launch import overrides, system
from territoires_gui.ui import theme


class Application(QApplication):
    file_opened = Signal(object)  # a Path: macOS sends an event where others pass an argument

    def __init__(self) -> None:
        overrides.protect()
        said: list[str] = []

        def hear(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
            if kind == QtMsgType.QtFatalMsg:
                # Qt aborts as soon as this returns.
                system.explain_no_window("\n".join(said[:1]) or message)
                os._exit(1)
            said.append(message)

        qInstallMessageHandler(hear)
        super().__init__([*sys.argv[:1], "-style", "fusion"])
        qInstallMessageHandler(None)
        for message in said:
            system.complain(message)
        system.leave_the_bundle()
        self.setApplicationName("Territoires")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("territoires")
        theme.install()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)
