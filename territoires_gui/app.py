"""The command line: builds the objects, and hands each what it needs.

Imports come late, so that --help answers at once and the map is on screen before the model loads.
"""

import gc
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from territoires_gui.launch import arguments, system

if TYPE_CHECKING:
    from territoires_gui.launch.application import Application
    from territoires_gui.phones.service import PhoneService
    from territoires_gui.referee.open_games import OpenGames
    from territoires_gui.referee.referee import Referee
    from territoires_gui.storage.settings import SettingsFile
    from territoires_gui.ui.interface import Interface
    from territoires_gui.ui.window import MainWindow


class Parts(NamedTuple):
    settings: "SettingsFile"
    games: "OpenGames"
    referee: "Referee"
    phone_service: "PhoneService"
    interface: "Interface"


def main(argv: Sequence[str] | None = None) -> int:
    # A Windows build with no console has neither stream.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    asked = arguments.parse(argv)
    # Every step is already saved, so Ctrl+C may end the process outright.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Else pydantic reads every installed package's metadata, looking for plug-ins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    with system.explaining_missing_libraries():
        return _self_test() if asked.self_test else _play(asked)


@contextmanager
def assembled(window: "MainWindow", data_dir: Path, language: str | None) -> Iterator[Parts]:
    """The window shows neither a game nor Home until the interface is told to `launch`."""
    from PySide6.QtCore import QTimer

    from territoires_gui.export.exports import Exports
    from territoires_gui.phones.service import PhoneService
    from territoires_gui.referee.open_games import OpenGames
    from territoires_gui.referee.referee import Referee
    from territoires_gui.storage.folder import GameFolder
    from territoires_gui.storage.settings import SettingsFile
    from territoires_gui.ui.interface import Interface

    settings, games = SettingsFile(data_dir), OpenGames(GameFolder(data_dir))
    referee = Referee(games, settings, QTimer.singleShot)
    referee.past.exports = Exports()
    phone_service = PhoneService(referee, data_dir)
    interface = Interface(window, referee, phone_service, language)
    with closing(referee), closing(interface), closing(phone_service):
        yield Parts(settings, games, referee, phone_service, interface)


def _self_test() -> int:
    from tempfile import TemporaryDirectory

    from territoires_gui.launch.application import Application, keep_caches_in
    from territoires_gui.selftest.run import run

    if system.is_headless():
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with TemporaryDirectory(prefix="territoires é ", ignore_cleanup_errors=True) as folder:
        keep_caches_in(Path(folder))
        failure = run(Application(), Path(folder), assembled)
    if failure:
        missing = system.missing_libraries()
        system.complain(f"{failure}\n    {system.install_command(missing)}" if missing else failure)
    return 1 if failure else 0


def _play(asked: Namespace) -> int:
    # Nearly all that is made until the board is shown lives on: collecting would find nothing.
    gc.disable()
    from territoires_gui.launch.application import Application, default_data_dir, keep_caches_in
    from territoires_gui.ui.last_board import LastBoard
    from territoires_gui.ui.window import MainWindow

    if asked.data_dir:
        keep_caches_in(asked.data_dir)
    application = Application()
    data_dir: Path = asked.data_dir or default_data_dir()
    if os.path.isfile(data_dir):  # noqa: PTH113 - Path.is_file raises where access is denied
        system.complain(f"{data_dir} is a file, not a folder: nothing will be saved.")
    window = MainWindow(data_dir)
    window.show(asked.fullscreen)
    last = LastBoard.take(data_dir)
    if last and not (asked.demo or asked.file) and asked.lang in (None, last.language):
        window.show_last_board(last)
    with assembled(window, data_dir, asked.lang) as parts:
        if not _begin(asked, application, window, parts):
            return 1
        gc.freeze()
        gc.enable()
        window.on_leaving(application.exit)
        return application.exec() if window.root.isVisible() else 0


def _begin(
    asked: Namespace, application: "Application", window: "MainWindow", parts: Parts
) -> bool:
    from territoires_gui.launch.error_handler import ErrorHandler
    from territoires_gui.launch.marker import LaunchMarker

    interface, data_dir = parts.interface, parts.settings.path.parent
    errors, marker = ErrorHandler(data_dir), LaunchMarker(data_dir)
    errors.told.connect(interface.failed)
    errors.install(window.engine)
    last_launch_died = not asked.demo and marker.place()
    files = [asked.file] if asked.file else application.take_files()
    application.file_opened.connect(lambda: interface.open_files(application.take_files()))
    try:
        interface.launch(asked.demo, files, last_launch_died)
    except Exception as error:
        errors.report(error)
    window.wait_for_frame()
    marker.remove()
    window.set_icon()

    if asked.phones:
        try:
            print(parts.phone_service.serve(asked.phones.host, asked.phones.port), flush=True)
        except OSError as error:
            system.complain(f"cannot serve phones on {asked.phones}: {error.strerror or error}")
            return False
    parts.phone_service.resume()
    if asked.display:
        interface.asked.emit("display")
    return True
