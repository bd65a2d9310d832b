"""What Linux must provide for Qt, and a sentence in place of an abort when it does not.

Qt's translator may be the very thing that cannot load, so these sentences are in both languages.
"""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

# Each library, with its Debian package.
QT = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libbrotlidec.so.1": "libbrotli1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libstdc++.so.6": "libstdc++6",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libzstd.so.1": "libzstd1",
}
X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-glx.so.0": "libxcb-glx0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
WAYLAND = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libwayland-egl.so.1": "libwayland-egl1",
}
_SCREENS = {"DISPLAY": X11, "WAYLAND_DISPLAY": WAYLAND}
_M_MMAP_THRESHOLD = -3  # see mallopt(3)
_DIALOGS = (("zenity", "--error", "--no-markup", "--text"), ("kdialog", "--error"))


def complain(text: str) -> None:
    print(f"territoires: {text}", file=sys.stderr, flush=True)


def is_headless() -> bool:
    return sys.platform == "linux" and not any(map(os.environ.get, _SCREENS))


def has_graphics_card() -> bool:
    return sys.platform != "linux" or any(Path("/dev/dri").glob("renderD*"))


@contextmanager
def explaining_missing_libraries() -> Iterator[None]:
    try:
        yield
    except ImportError:
        if not (missing := missing_libraries()):
            raise
        _advise(missing)
        sys.exit(1)


def explain_no_window(qt_said: str) -> None:
    """Qt could start none of its platforms."""
    if missing := missing_libraries():
        _advise(missing)
    elif is_headless() and not os.environ.get("QT_QPA_PLATFORM"):
        complain(
            "there is no display. Start it from a graphical desktop.\n"
            "Aucun écran n’est disponible. Lancez-le depuis un bureau graphique."
        )
    else:
        complain(
            f"the display cannot be opened.\nL’écran ne peut pas être ouvert.\n{qt_said.strip()}"
        )


def missing_libraries() -> dict[str, str]:
    """All at once, where the system's own message names only the first."""
    if sys.platform != "linux":
        return {}
    needed = dict(QT)
    for variable, libraries in _SCREENS.items():
        if os.environ.get(variable):
            needed |= libraries
    return {name: package for name, package in needed.items() if _is_missing(name)}


def install_command(missing: Mapping[str, str]) -> str:
    return f"sudo apt install {' '.join(missing.values())}"


def return_freed_pictures() -> None:
    """Once glibc has freed a large block, it keeps those of that size too: 15 MiB over a game."""
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 256 * 1024)


def leave_the_bundle() -> None:
    """Once Qt is up: a file manager that we start must load its own Qt, not ours."""
    if getattr(sys, "frozen", False) and sys.platform == "linux":
        for variable in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
            os.environ.pop(variable, None)
        if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
            os.environ["LD_LIBRARY_PATH"] = original


def _is_missing(name: str) -> bool:
    import ctypes

    try:
        ctypes.CDLL(name)
    except OSError as error:
        # If the message names another library, this one is here and waits for it.
        return name in str(error)
    return False


def _advise(missing: Mapping[str, str]) -> None:
    import shutil
    import subprocess

    text = (
        f"this system lacks {', '.join(missing)}. On Debian or Ubuntu, run the command below.\n"
        "Il manque des bibliothèques. Sous Debian ou Ubuntu, lancez cette commande :\n"
        f"    {install_command(missing)}"
    )
    complain(text)
    # Opened with a double click, it has no terminal to be read in.
    dialog = next((each for each in _DIALOGS if shutil.which(each[0])), None)
    if dialog and not is_headless() and not sys.stderr.isatty():
        leave_the_bundle()
        nowhere = subprocess.DEVNULL
        subprocess.Popen([*dialog, f"Territoires: {text}"], stdout=nowhere, stderr=nowhere)
