"""The command line: builds the objects, and hands each what it needs."""

import argparse
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from territoires_gui import __version__


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    # Imported late, so that --help and --version answer at once.
    from PySide6.QtWidgets import QApplication

    from territoires_gui.paths import default_data_dir
    from territoires_gui.rules.demo import demo
    from territoires_gui.ui import theme
    from territoires_gui.ui.assembly import assemble
    from territoires_gui.ui.placement import show_in_place

    application = QApplication(sys.argv[:1])
    application.setApplicationName("Territoires")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("territoires")
    # Every step is already saved, so Ctrl+C may end the process outright.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    theme.install()

    data_dir = (arguments.data_dir or default_data_dir()).expanduser().absolute()
    window = assemble(data_dir, arguments.lang).window
    if arguments.demo:
        window.play_unsaved(demo())
    else:
        window.resume()
    show_in_place(window, arguments.fullscreen)
    return application.exec()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="territoires",
        description="The common board for Territoires, a fan expansion for 7 Wonders.",
        allow_abbrev=False,
    )
    parser.add_argument("--lang", choices=("fr", "en"), help="the language (default: the system's)")
    parser.add_argument(
        "--data-dir", type=Path, metavar="DIR", help="where all that the app writes goes"
    )
    parser.add_argument(
        "--demo", action="store_true", help="a five-player game in Age II, never saved"
    )
    parser.add_argument("--fullscreen", action="store_true", help="start in full screen")
    parser.add_argument("--version", action="version", version=f"territoires {__version__}")
    return parser
