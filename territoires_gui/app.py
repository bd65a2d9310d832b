"""The command line: builds the objects, and hands each what it needs."""

import os
import signal
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from territoires_gui.launch import arguments, haste, system


def main(argv: Sequence[str] | None = None) -> int:
    # A Windows build with no console has neither stream.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    asked = arguments.parse(argv)
    # Every step is already saved, so Ctrl+C may end the process outright.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Qt is imported late, so that --help and --version answer at once.
    with system.explaining_missing_libraries():
        return _self_test() if asked.self_test else _play(asked)


def _self_test() -> int:
    from territoires_gui.launch import selftest

    return selftest.run()


def _play(asked: Namespace) -> int:
    haste.before_qt()
    from territoires_gui.launch.application import Application
    from territoires_gui.launch.first_paint import LaunchMarker, stay_home
    from territoires_gui.launch.mishaps import Mishaps
    from territoires_gui.paths import default_data_dir
    from territoires_gui.rules.demo import demo
    from territoires_gui.ui.assembly import assemble
    from territoires_gui.ui.placement import show_in_place

    application = Application()
    data_dir: Path = asked.data_dir or default_data_dir()
    mishaps = Mishaps(data_dir)
    mishaps.install()
    if os.path.isfile(data_dir):  # noqa: PTH113 - Path.is_file raises where access is denied
        system.complain(f"{data_dir} is a file, not a folder: nothing will be saved.")
    marker = LaunchMarker(data_dir)
    last_launch_died = not asked.demo and marker.place()

    assembly = assemble(data_dir, asked.lang)
    window = mishaps.window = assembly.window
    application.file_opened.connect(assembly.library.open_file)
    try:
        if asked.demo:
            window.play_unsaved(demo())
        elif asked.file:
            assembly.library.open_file(asked.file)
        elif last_launch_died:
            stay_home(window)
        else:
            window.resume()
    except Exception as error:
        window.go_home()
        mishaps.report(error)
    if window.stack.base is None:
        window.go_home()

    if asked.phones:
        try:
            url = assembly.phones.serve(asked.phones.host, asked.phones.port)
        except OSError as error:
            system.complain(f"cannot serve phones on {asked.phones}: {error.strerror or error}")
            window.close()
            marker.remove()
            return 1
        print(url, flush=True)
    show_in_place(window, asked.fullscreen)
    marker.remove_once_painted(window)
    if asked.display:
        assembly.display.open()
    haste.ready()
    status = application.exec()
    marker.remove()
    return status
