"""Opening the display on a screen, and following screens as they come and go."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRect, QTimer
from PySide6.QtGui import QGuiApplication, QScreen

from territoires_gui.ui.dialogs.menu import Action, MenuSheet
from territoires_gui.ui.window import MainWindow
from territoires_gui.wording import translate

if TYPE_CHECKING:
    from territoires_gui.ui.display.window import DisplayWindow

IN_A_WINDOW = ""  # in place of a screen's name
_Place = tuple[str, QRect]
_PICKER = "screens"
_SETTLE_MS = 200  # plugging a cable is a burst of changes


class DisplayDesk(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.display: DisplayWindow | None = None
        self.wanted = False  # still true while its screen is unplugged
        self._window = window
        self._place: _Place | None = None
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self._settle)
        self._watching = False
        window.closing.connect(self.close)

    def actions(self) -> list[Action]:
        shown = self.display is not None
        title = translate("display", "Table display")
        choose = self._choose if len(QGuiApplication.screens()) > 1 else None
        return [
            Action("display", title, self._switch, "Ctrl+D", on=shown),
            Action("display_screen", translate("display", "Choose the display’s screen"), choose),
        ]

    def open(self) -> None:
        """Once the main window is shown."""
        self.wanted = True
        self._watch()
        self._move_to(self._best_place() or (IN_A_WINDOW, QRect()))

    def close(self) -> None:
        self.wanted = False
        self._move_to(None)

    def _switch(self) -> None:
        if self.display:
            self.close()
        else:
            self.open()

    def _choose(self) -> None:
        from territoires_gui.ui.display.picker import ScreenSheet

        self._watch()
        sheet = ScreenSheet(self._choices, self._pick)
        sheet.setObjectName(_PICKER)
        self._window.open_sheet(sheet)

    def _choices(self) -> list[tuple[str, str, bool]]:
        choices = []
        for number, screen in enumerate(_screens(), 1):
            if screen in self._free_screens():
                pixels = screen.size() * screen.devicePixelRatio()
                name = screen.model() or screen.name()
                text = translate("display", "Screen {number}").format(number=number)
                size = f"{pixels.width()} × {pixels.height()}"
                choices.append((screen.name(), " · ".join(filter(None, (text, name, size)))))
        choices.append((IN_A_WINDOW, translate("display", "In a window, to cast or share")))
        current = self._place[0] if self._place else None
        return [(name, text, name == current) for name, text in choices]

    def _pick(self, name: str) -> None:
        self._window.settings.change(display_screen=name)
        self.open()

    def _free_screens(self) -> list[QScreen]:
        """Neither the main window's screen nor a mirror of it."""
        taken = self._window.screen().geometry()
        return [each for each in _screens() if not each.geometry().intersects(taken)]

    def _best_place(self) -> _Place | None:
        chosen, free = self._window.settings.current.display_screen, self._free_screens()
        if chosen == IN_A_WINDOW or not free:
            return None
        screen = next((each for each in free if each.name() == chosen), free[0])
        return screen.name(), screen.geometry()

    def _watch(self) -> None:
        application = QGuiApplication.instance()
        if self._watching or not isinstance(application, QGuiApplication):
            return
        self._watching = True
        application.screenAdded.connect(self._plugged)
        application.screenRemoved.connect(self._screens_changed)
        self._window.windowHandle().screenChanged.connect(self._screens_changed)
        for screen in application.screens():
            screen.geometryChanged.connect(self._screens_changed)

    def _plugged(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._screens_changed)
        self._screens_changed()

    def _screens_changed(self) -> None:
        # At once, before the system moves a homeless display over the main window.
        free = [(screen.name(), screen.geometry()) for screen in self._free_screens()]
        if self._place and self._place[1].isValid() and self._place not in free:
            self._move_to(None)
        self._settling.start()

    def _settle(self) -> None:
        if self.wanted and (place := self._best_place()):
            self._move_to(place)
        self._refresh_menu()

    def _refresh_menu(self) -> None:
        for sheet in self._window.stack.sheets:
            if isinstance(sheet, MenuSheet) or sheet.objectName() == _PICKER:
                sheet.rebuild()

    def _move_to(self, place: _Place | None) -> None:
        if place != self._place:
            self._replace_display(place)
            self._refresh_menu()

    def _replace_display(self, place: _Place | None) -> None:
        """A new window each time, so that none carries the pixel ratio of another screen."""
        self._place = place
        if self.display:
            self.display.hide()
            self.display.deleteLater()
            self.display = None
        if place is None:
            return
        from territoires_gui.ui.display.window import DisplayWindow

        self.display = DisplayWindow(self._window.broadcast)
        self.display.dismissed.connect(self.close)
        self.display.setWindowIcon(self._window.windowIcon())
        if screen := QGuiApplication.screenAt(place[1].center()) if place[1].isValid() else None:
            self.display.fill(screen)
        else:
            self.display.float_on(self._window.screen())
            # They share a screen, and the game is played in the main one.
            self.display.lower()
            self._window.raise_()


def _screens() -> list[QScreen]:
    """From left to right."""
    return sorted(QGuiApplication.screens(), key=lambda screen: screen.geometry().x())
