"""The language of the table, which can change at any moment."""

from datetime import date
from typing import TYPE_CHECKING

from PySide6.QtCore import Property, QCoreApplication, QDate, QLocale, QObject, QTranslator, Signal
from PySide6.QtQml import QmlElement

from territoires_gui import wording
from territoires_gui.paths import resource
from territoires_gui.wording import formats

if TYPE_CHECKING:
    from territoires_gui.storage.settings import SettingsFile

QML_IMPORT_NAME = "Territoires"
QML_IMPORT_MAJOR_VERSION = 1


class QtFormats(formats.Formats):
    def day(self, day: date, language: wording.Language) -> str:
        return QLocale(language).toString(QDate(day.year, day.month, day.day), "d MMM yyyy")

    def tenths(self, value: float, language: wording.Language) -> str:
        return QLocale(language).toString(value, "f", 1)


def system_language() -> wording.Language:
    return wording.preferred(QLocale.system().uiLanguages())


def own_name(language: wording.Language) -> str:
    # Qt names the country too: "American English", "español de España".
    native = "English" if language == "en" else QLocale(language).nativeLanguageName()
    return (native or language).split()[0].capitalize()


@QmlElement
class Languages(QObject):
    changed = Signal()

    def __init__(self, settings: "SettingsFile", asked: wording.Language | None) -> None:
        super().__init__()
        self._codes = sorted({"en", *wording.languages()})
        self._catalogue = QTranslator(self)
        wished = asked or settings.current.language
        self._speak(wording.preferred([wished]) if wished else system_language())

    names = Property("QStringList", lambda self: list(map(own_name, self._codes)), constant=True)  # type: ignore[arg-type]

    def follow(self) -> None:
        """Has Qt take up the language that the referee has been asked for."""
        if wording.language() != self._spoken:
            self._speak(wording.language())
            self.changed.emit()

    def close(self) -> None:
        QCoreApplication.removeTranslator(self._catalogue)
        formats.use(None)

    def _speak(self, language: wording.Language) -> None:
        wording.speak(language)
        self._spoken = language
        QLocale.setDefault(QLocale(language))
        self.close()
        formats.use(QtFormats())
        self._catalogue.load(str(resource(f"i18n/{language}.qm")))
        QCoreApplication.installTranslator(self._catalogue)
