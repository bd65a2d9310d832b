"""The self-test's checks that nothing was left out of a build, even what is rarely used."""

import importlib
import pkgutil
import socket
import sys
from itertools import product
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QPluginLoader, QTranslator, QUrl
from PySide6.QtGui import QFont, QFontInfo, QImage, QRawFont
from PySide6.QtQml import QQmlComponent

import territoires_gui
from territoires_gui import wording
from territoires_gui.model.setup import Colour, Continent
from territoires_gui.paths import resource
from territoires_gui.ui.board.atlas import Atlas
from territoires_gui.ui.kit.engine import add_fonts, font_files, new_engine, qml_url, singleton
from territoires_gui.ui.shell import about, sound

LANGUAGES = ("de", "en", "es", "fr", "it")
_SOUNDS = ("age", "coin", "conquest", "count", "open", "seal", "tie")


class Failed(Exception):
    pass


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise Failed(otherwise)


def modules(folder: Path) -> None:
    for module in pkgutil.walk_packages(territoires_gui.__path__, "territoires_gui."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)


def screens(folder: Path) -> None:
    """Compiling each finds any of Qt's QML modules that the build has dropped."""
    engine = new_engine()
    files = sorted(Path(qml_url("").toLocalFile()).rglob("*.qml"))
    expect(files, "there are no screens")
    for path in files:
        component = QQmlComponent(engine, QUrl.fromLocalFile(path), engine)
        expect(component.isReady(), component.errorString())


def fonts(folder: Path) -> None:
    for path in font_files():
        font = QRawFont(str(path), 16)
        expect(font.isValid() and font.supportsCharacter(ord("œ")), f"{path} cannot be read")
    add_fonts()
    engine = new_engine()
    for family in map(singleton(engine, "Theme").property, ("sans", "serif")):
        used = QFontInfo(QFont(family)).family()
        expect(used == family, f"text is drawn in {used}, not in {family}")


def pictures(folder: Path) -> None:
    atlas = Atlas()
    places = atlas.places
    columns, rows = (range(places[side] // places["tile"]) for side in ("width", "height"))
    names = ["map/world.jpg", "map/regions.png", "icons/territoires.png", "art/icons/menu.svg"]
    names += [f"map/tiles/{column}-{row}.jpg" for column, row in product(columns, rows)]
    names += [f"art/{kind}-{colour}.svg" for kind, colour in product(("pawn", "disc"), Colour)]
    for name in names:
        expect(not QImage(str(resource(name))).isNull(), f"{name} cannot be read")
    for continent in Continent:
        found = atlas.continentAt(atlas.mark("wide", continent, "holder"))
        expect(found == continent, f"{continent} is not on the map")
        for colour in Colour:
            washes = list(resource("map/washes").glob(f"{continent}-{colour}.*"))
            expect(washes, f"map/washes/{continent}-{colour} is missing")


def sounds(folder: Path) -> None:
    """It plays none, and opens no device."""
    importlib.import_module("miniaudio")
    for name in _SOUNDS:
        expect(sound.samples(name), f"{name}.wav is empty")


def languages(folder: Path) -> None:
    for language in {*LANGUAGES, *wording.languages()}:
        name = f"i18n/{language}.qm"
        expect(QTranslator().load(str(resource(name))), f"{name} cannot be read")
        name = f"i18n/{language}.mo"
        with wording.speaking(language):
            one = wording.translate("game", "%n coin(s)", "", 1)
        expect("(s)" not in one, f"{name} cannot be read")


def licences(folder: Path) -> None:
    for path in map(about.notice_path, about.NOTICES):
        expect(path.is_file(), f"{path.name} is missing")


def phones(folder: Path) -> None:
    """It opens no port, which would raise a firewall's question."""
    import segno
    from PySide6.QtNetwork import QNetworkInterface

    importlib.import_module("tornado.websocket")
    expect(segno.make_qr("Territoires").matrix, "a QR code cannot be drawn")
    expect(QNetworkInterface.allInterfaces(), "the network cannot be listed")
    expect(socket.getaddrinfo("127.0.0.1", 0), "an address cannot be read")
    expect(resource("web/index.html").is_file(), "the phones' page is missing")


def desktop(folder: Path) -> None:
    importlib.import_module("wakepy").keep.presenting(on_fail="pass")
    if sys.platform == "linux":
        importlib.import_module("wakepy.dbus_adapters.jeepney")
        # Screen readers need no check: their bridge is in QtGui, which links QtDBus.
        plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
        for name in (
            "platforms/libqxcb.so",
            "platforms/libqwayland.so",
            "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
        ):
            expect(QPluginLoader(str(plugins / name)).metaData(), f"{name} is missing")


CHECKS = (modules, screens, fonts, pictures, sounds, languages, licences, phones, desktop)
