"""The main window, with everything that plugs into it."""

from pathlib import Path
from typing import NamedTuple

from territoires_gui.paths import keep_qt_settings_in
from territoires_gui.storage.folder import GameFolder
from territoires_gui.storage.settings import SettingsFile
from territoires_gui.ui.about import About
from territoires_gui.ui.awake import Awake
from territoires_gui.ui.display.desk import DisplayDesk
from territoires_gui.ui.evening.help import Help
from territoires_gui.ui.evening.keepsakes import Keepsakes
from territoires_gui.ui.evening.library import Library
from territoires_gui.ui.narrator import Narrator
from territoires_gui.ui.phones.desk import PhonesDesk
from territoires_gui.ui.window import MainWindow
from territoires_gui.wording import Language


class Assembly(NamedTuple):
    window: MainWindow
    display: DisplayDesk
    phones: PhonesDesk
    library: Library


def assemble(data_dir: Path, language: Language | None) -> Assembly:
    keep_qt_settings_in(data_dir)
    window = MainWindow(GameFolder(data_dir), SettingsFile(data_dir), language)
    made = Assembly(window, DisplayDesk(window), PhonesDesk(window), Library(window))
    others = (Keepsakes(window), Awake(window), About(window))
    window.attach(Help(window), made.library, made.display, made.phones, *others)
    Narrator(window)
    return made
