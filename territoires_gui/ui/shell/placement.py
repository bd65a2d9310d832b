"""Where the main window opens: where it was left, and always within reach."""

import json
from pathlib import Path

from PySide6.QtCore import QMargins, QObject, QRect, QSize, QTimer, Slot
from PySide6.QtGui import QGuiApplication, QWindow
from PySide6.QtQml import QmlElement

QML_IMPORT_NAME = "Territoires"
QML_IMPORT_MAJOR_VERSION = 1

Place = tuple[int, int, int, int, bool]  # as `WindowPlace` of storage/settings.py

_Shown = QWindow.Visibility  # not Qt.WindowState: the first use of `Qt` builds its hundred enums
# A frame's true size is known only once its window is shown.
_THINNEST_FRAME, _THICKEST_FRAME = QMargins(0, 16, 0, 0), QMargins(0, 40, 0, 8)
_LAID_OUT = QSize(910, 480)  # the least that every screen is made for
_SHARE = 0.85  # of the screen, for a window that has no size of its own
_SETTLE_MS = 200  # a window manager passes through other sizes and states on its way


def remembered(data_dir: Path) -> Place | None:
    """As last written here, read without pydantic, which takes as long to import as Qt."""
    try:
        with (data_dir / "settings.json").open("rb") as file:
            fields = json.loads(file.read(100_000))
    except (OSError, ValueError, RecursionError):
        return None
    match fields:
        case {"window_place": [int(x), int(y), int(width), int(height), bool(maximised)]}:
            sane = max(map(abs, (x, y, width, height))) <= 100_000 and min(width, height) > 0
            return (x, y, width, height, maximised) if sane else None
        case {"window": str()}:  # the first release's
            from territoires_gui.storage.settings import SettingsFile

            return SettingsFile(data_dir).current.window_place
    return None


def within_reach(wished: QRect, room: QRect, frame: QMargins = _THINNEST_FRAME) -> QRect:
    """As wished if it lies in the room with its frame, or else in the middle."""
    room = room.marginsRemoved(frame)
    if room.contains(wished):
        return wished
    most = (room.size() * _SHARE).expandedTo(_LAID_OUT).boundedTo(room.size())
    box = QRect(room.topLeft(), wished.size().boundedTo(most) if wished.isValid() else most)
    return box.translated((room.width() - box.width()) // 2, (room.height() - box.height()) // 2)


@QmlElement
class Placement(QObject):
    def __init__(self, window: QWindow, place: Place | None) -> None:
        super().__init__()
        self._window = window
        wished = QRect(*place[:4]) if place else QRect()
        self._screen = QGuiApplication.screenAt(wished.center()) or window.screen()
        self._normal = within_reach(wished, self._screen.availableGeometry())
        self._maximised = place[4] if place else True
        self._never_restored = self._frame_unknown = False
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self._note)

    def show(self, full_screen: bool) -> None:
        window, shown, box = self._window, _Shown.Windowed, self._normal
        # Its final size already: one layout, and a full screen even with no window manager.
        if full_screen:
            shown, box = _Shown.FullScreen, self._screen.geometry()
        elif self._maximised:
            shown, box = _Shown.Maximized, self._screen.availableGeometry()
        self._never_restored = shown != _Shown.Windowed
        self._frame_unknown = shown == _Shown.Windowed
        window.setScreen(self._screen)
        # A window manager would rather let it overflow than make it smaller than this.
        room = self._screen.availableGeometry().marginsRemoved(_THICKEST_FRAME)
        window.setMinimumSize(window.minimumSize().boundedTo(room.size()))
        window.setGeometry(box)
        window.setVisibility(shown)
        for moved in (window.xChanged, window.yChanged, window.widthChanged, window.heightChanged):
            moved.connect(self._moved)
        window.visibilityChanged.connect(self._moved)
        window.activeChanged.connect(self._moved)

    @Slot()
    def toggleFullScreen(self) -> None:
        self._note()
        if self._window.visibility() != _Shown.FullScreen:
            self._window.showFullScreen()
        else:
            self._window.setVisibility(_Shown.Maximized if self._maximised else _Shown.Windowed)

    def place(self) -> Place:
        self._note()
        box = self._normal
        if not self._window.screen().geometry().contains(box.center()):
            # Sent to another screen while it was maximised.
            box = within_reach(box, self._window.screen().availableGeometry())
        return box.x(), box.y(), box.width(), box.height(), self._maximised

    def _moved(self) -> None:
        self._settling.start()

    def _note(self) -> None:
        self._settling.stop()
        window, shown = self._window, self._window.visibility()
        if shown not in (_Shown.Windowed, _Shown.Maximized):
            return
        self._maximised = shown == _Shown.Maximized
        if self._maximised:
            return
        room = window.screen().availableGeometry()
        just_framed = self._frame_unknown and not window.frameMargins().isNull()
        self._frame_unknown &= not just_framed
        # Never restored, the system only knows the size that it was first shown at: the screen's.
        if self._never_restored or (just_framed and not room.contains(window.frameGeometry())):
            frame = window.frameMargins() | _THINNEST_FRAME
            self._normal = within_reach(self._normal, room, frame)
            window.setGeometry(self._normal)
        else:
            self._normal = window.geometry()
        self._never_restored = False
