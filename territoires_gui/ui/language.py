"""Switching the language: ours, and Qt's own for its menus and file dialogs."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from territoires_gui import wording


class Interpreter(QTranslator):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._spoken: wording.Language | None = None

    def speak(self, language: wording.Language) -> None:
        wording.speak(language)
        if language == self._spoken:
            return
        self._spoken = language
        QLocale.setDefault(QLocale(language))
        QCoreApplication.removeTranslator(self)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if language != "en" and self.load(f"qtbase_{language}", folder):
            QCoreApplication.installTranslator(self)
