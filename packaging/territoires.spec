# The one PyInstaller spec, for every system. packaging/build.py runs it.
import re
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

ROOT = Path(SPECPATH).parent
sys.path[:0] = [str(ROOT), SPECPATH]

from downloads.macos import OLDEST as OLDEST_MACOS
from territoires_gui import __version__
from territoires_gui.ui.kit.engine import font_files

ONE_FILE = "--onefile" in sys.argv
LINUX, MACOS, WINDOWS = (sys.platform == name for name in ("linux", "darwin", "win32"))
LANGUAGES = sorted(path.stem for path in ROOT.glob("resources/i18n/*.qm"))
HOOKS = ROOT / "packaging" / "hooks"
ICON = str(ROOT / "resources" / "icons" / f"territoires.{'icns' if MACOS else 'ico'}")

# Qt's other plugins go, and with them every library that only they need.
PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)\."
    r"|imageformats/(lib)?q(jpeg|svg)\."
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdgdesktopportal"
    r"|wayland-shell-integration/libxdg-shell"
    r"|wayland-decoration-client/libbradient"
    # Without these, Qt Quick stops on a Linux computer that has a graphics card.
    r"|xcbglintegrations/"
    r"|wayland-graphics-integration-client/libqt-plugin-wayland-egl"
)
# Linux provides its own libraries, save these small ones, which many desktops lack.
CARRIED = re.compile(r"libpython|libxcb-(cursor|icccm|image|keysyms|render-util|util)\.")
UNUSED_MODULES = [
    *("bz2", "_bz2", "lzma", "_lzma", "readline", "_uuid", "sqlite3", "tkinter", "curses"),
    *("pydoc", "doctest", "unittest", "setuptools"),
    *("cffi", "pycparser"),  # miniaudio is compiled, and needs only _cffi_backend
    "PySide6.QtWidgets",
]


def own_modules():
    """By their files, since many are imported only when first used."""
    for path in sorted((ROOT / "territoires_gui").rglob("*.py")):
        if path.stem != "__main__":
            yield ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def own_files():
    """The screens and the resources, less those that only a build reads."""
    package = ROOT / "territoires_gui"
    for path in sorted(package.rglob("*")):
        if path.suffix in (".qml", ".js") or path.name == "qmldir":
            yield str(path), str(path.parent.relative_to(ROOT))
    for path in sorted((ROOT / "resources").rglob("*.*")):
        if path.suffix not in (".ts", ".icns", ".ico"):
            yield str(path), str(package.name / path.parent.relative_to(ROOT))


def qt_library(path):
    """Which of Qt's libraries this file is, or is part of."""
    found = re.search(r"\bQt(\w+)\.framework|\b(?:lib)?Qt6(\w+)\.(?:so|dll)", path)
    return found and (found[1] or found[2])


def wanted(name, source):
    name = Path(name).as_posix()
    if name.startswith("PySide6/") and "/plugins/" in name:
        return bool(PLUGINS.match(name.split("/plugins/")[1]))
    if name.startswith("PySide6/") and "/translations/" in name:
        return False  # no control or dialog of Qt's own is shown
    if LINUX and re.fullmatch(r"lib[^/]+\.so[.\d]*", name) and re.match(r"(/usr)?/lib", source):
        return bool(CARRIED.match(name))
    # Windows 10 has its own C runtime, and Qt Quick draws there with Direct3D.
    return not re.search(r"(opengl32sw|ucrtbase|api-ms-win-[\w-]+)\.dll$", name)


def pruned(*tables):
    tables = [[entry for entry in table if wanted(*entry[:2])] for table in tables]
    binaries = [entry for table in tables for entry in table if entry[2] in ("BINARY", "EXTENSION")]
    needed, reached = {None}, set()
    while fresh := {source for name, source, _ in binaries if qt_library(name) in needed} - reached:
        reached |= fresh
        needed |= {qt_library(name) for source in fresh for name, _ in get_imports(source)}
    return [
        [
            (name, source, kind)
            for name, source, kind in table
            if qt_library(source if kind == "SYMLINK" else name) in needed
        ]
        for table in tables
    ]


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    strings = {"ProductName": "Territoires", "FileDescription": "Territoires"}
    strings |= {"ProductVersion": __version__, "FileVersion": __version__}
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [1033, 1200])])],
    )


analysis = Analysis(
    [str(ROOT / "territoires_gui" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=[
        *own_modules(),
        # These are imported by name.
        "_cffi_backend",
        *(["wakepy.dbus_adapters.jeepney"] if LINUX else []),
    ],
    datas=[
        *own_files(),
        *((str(font), "/".join(font.parts[-3:-1])) for font in font_files()),
    ],
    hookspath=[str(HOOKS)],
    excludes=UNUSED_MODULES,
    # Loose modules load 5% sooner. Elsewhere, scanning and signing so many files is untried.
    noarchive=LINUX and not ONE_FILE,
    runtime_hooks=[
        *([str(HOOKS / "check_libraries.py")] if LINUX else []),
        *([str(HOOKS / "no_qml_cache.py")] if ONE_FILE else []),
    ],
)
# Tornado imports multiprocessing, and we start no process. This hook would load it at every launch.
scripts = [script for script in analysis.scripts if script[0] != "pyi_rth_multiprocessing"]
binaries, datas = pruned(analysis.binaries, analysis.datas)
executable = EXE(
    PYZ(analysis.pure),
    scripts,
    *((binaries, datas) if ONE_FILE else ()),
    exclude_binaries=not ONE_FILE,
    name="territoires",
    console=False,
    upx=False,
    strip=LINUX,
    icon=None if LINUX else ICON,
    version=windows_version() if WINDOWS else None,
)
if not ONE_FILE:
    folder = COLLECT(executable, binaries, datas, name="territoires", upx=False, strip=LINUX)
    if MACOS:
        game = "app.territoires.game"
        BUNDLE(
            folder,
            name="Territoires.app",
            icon=ICON,
            bundle_identifier="app.territoires",
            version=__version__,
            info_plist={
                "CFBundleLocalizations": LANGUAGES,
                "LSMinimumSystemVersion": OLDEST_MACOS,
                "LSApplicationCategoryType": "public.app-category.board-games",
                "NSLocalNetworkUsageDescription": "Players can join the game from their phones.",
                "CFBundleDocumentTypes": [
                    {
                        "CFBundleTypeName": "Territoires game",
                        "CFBundleTypeRole": "Editor",
                        "LSHandlerRank": "Owner",
                        "LSItemContentTypes": [game],
                    }
                ],
                "UTExportedTypeDeclarations": [
                    {
                        "UTTypeIdentifier": game,
                        "UTTypeConformsTo": ["public.json"],
                        "UTTypeTagSpecification": {"public.filename-extension": ["territoires"]},
                    }
                ],
            },
        )
