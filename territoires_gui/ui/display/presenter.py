"""Which screen the display is on, as screens come and go."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Property, QObject, QRect, QSize, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QGuiApplication, QScreen, QWindow
from PySide6.QtQml import QmlElement

from territoires_gui.wording import translate

if TYPE_CHECKING:
    from territoires_gui.storage.settings import SettingsFile

QML_IMPORT_NAME = "Territoires"
QML_IMPORT_MAJOR_VERSION = 1

IN_A_WINDOW = ""  # in place of a screen's name
_SETTLE_MS = 200  # plugging a cable is a burst of changes
_WINDOWED = 0.45  # of the screen's width, which leaves most of the game in sight


class Place(NamedTuple):
    name: str
    area: QRect


@QmlElement
class DisplayPresenter(QObject):
    changed = Signal()

    def __init__(self, settings: "SettingsFile") -> None:
        super().__init__()
        self._settings = settings
        self._main: QWindow | None = None
        self._wanted = False  # still true while its screen is unplugged
        self._place: Place | None = None
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self._settle)

    shown = Property(bool, lambda self: self._place is not None, notify=changed)

    @Property(int, notify=changed)
    def current(self) -> int:
        """Among `screens`, or -1."""
        names = list(self._labels())
        return names.index(self._place.name) if self._place and self._place.name in names else -1

    # The names of those that it may go to, and what each is called in the sheet.
    screens = Property("QStringList", lambda self: list(self._labels()), notify=changed)  # type: ignore[arg-type]
    labels = Property("QStringList", lambda self: list(self._labels().values()), notify=changed)  # type: ignore[arg-type]

    def follow(self, main: QWindow) -> None:
        self._main = main
        main.screenChanged.connect(self._screens_changed)
        main.visibleChanged.connect(self._follow_out)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._plugged)
        application.screenRemoved.connect(self._screens_changed)
        for screen in application.screens():
            screen.geometryChanged.connect(self._screens_changed)

    @Slot()
    def open(self) -> None:
        self._wanted = True
        self._move_to(self._best_place() or Place(IN_A_WINDOW, QRect()))

    @Slot()
    def close(self) -> None:
        self._wanted = False
        self._move_to(None)

    @Slot()
    def toggle(self) -> None:
        if self._place:
            self.close()
        else:
            self.open()

    @Slot(str)
    def pick(self, name: str) -> None:
        self._settings.change(display_screen=name)
        self.open()

    @Slot(QObject)
    def present(self, display: QWindow) -> None:
        """Shows the window that QML has just made."""
        assert self._place and self._main
        display.setIcon(self._main.icon())
        area = self._place.area
        if screen := QGuiApplication.screenAt(area.center()) if area.isValid() else None:
            # The keyboard stays with the game.
            display.setProperty("_q_showWithoutActivating", True)
            display.setScreen(screen)
            display.setGeometry(area)
            display.setWindowState(Qt.WindowState.WindowFullScreen)
        else:
            # In front, or nobody would know that it opened.
            display.setScreen(self._main.screen())
            self.shrink(display)
        display.setVisible(True)

    @Slot(QObject)
    def toggleFullScreen(self, display: QWindow) -> None:
        display.setScreen(QGuiApplication.screenAt(display.geometry().center()) or display.screen())
        display.setWindowState(display.windowState() ^ Qt.WindowState.WindowFullScreen)

    @Slot(QObject)
    def shrink(self, display: QWindow) -> None:
        room, box = display.screen().availableGeometry(), QRect()
        most = room.size() * _WINDOWED
        box.setSize(QSize(16, 9).scaled(most, Qt.AspectRatioMode.KeepAspectRatio))
        box.moveCenter(room.center())
        display.setGeometry(box)

    def _labels(self) -> dict[str, str]:
        labels = {}
        for number, screen in enumerate(_screens(), 1):
            if screen in self._free_screens():
                pixels = screen.size() * screen.devicePixelRatio()
                parts = (
                    translate("game", "Screen {number}").format(number=number),
                    screen.model() or screen.name(),
                    f"{pixels.width()} × {pixels.height()}",
                )
                labels[screen.name()] = " · ".join(filter(None, parts))
        return labels | {IN_A_WINDOW: translate("game", "In a window, to cast or share")}

    def _free_screens(self) -> list[QScreen]:
        """Neither the main window's screen nor a mirror of it."""
        taken = self._main.screen().geometry() if self._main else QRect()
        return [each for each in _screens() if not each.geometry().intersects(taken)]

    def _best_place(self) -> Place | None:
        chosen, free = self._settings.current.display_screen, self._free_screens()
        if chosen == IN_A_WINDOW or not free:
            return None
        screen = next((each for each in free if each.name() == chosen), free[0])
        return Place(screen.name(), screen.geometry())

    def _follow_out(self, visible: bool) -> None:
        if not visible:
            self.close()

    def _plugged(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._screens_changed)
        self._screens_changed()

    def _screens_changed(self) -> None:
        # At once, before the system moves a homeless display over the main window.
        free = [Place(screen.name(), screen.geometry()) for screen in self._free_screens()]
        if self._place and self._place.area.isValid() and self._place not in free:
            self._move_to(None)
        self._settling.start()

    def _settle(self) -> None:
        if self._wanted and (place := self._best_place()):
            self._move_to(place)
        self.changed.emit()

    def _move_to(self, place: Place | None) -> None:
        """A new window each time, so that none carries the pixel ratio of another screen."""
        if place != self._place:
            for step in (None, place):
                self._place = step
                self.changed.emit()


def _screens() -> list[QScreen]:
    """From left to right."""
    return sorted(QGuiApplication.screens(), key=lambda screen: screen.geometry().x())
