"""The drawings that are shipped are those that something shows."""

import re
from pathlib import Path

import territoires_gui
from territoires_gui.paths import resource

# Named from a colour, an emblem or a wonder.
FAMILIES = ("disc-", "pawn-", "emblem-", "wonder-")


def code():
    package = Path(territoires_gui.__file__).parent
    sources = [*package.rglob("*.qml"), *package.glob("export/*.py")]
    sources += [*resource("web").rglob("*.js"), *resource("web").rglob("*.css")]
    return "\n".join(path.read_text("utf-8") for path in sources)


def drawings(folder):
    return {path.stem for path in resource(folder).glob("*.svg")}


def test_every_drawing_is_named_by_the_window_a_browser_or_an_export():
    named = set(re.findall(r'["/]([\w-]+)(?=\.svg|")', code()))
    unused = (drawings("art") | drawings("art/icons")) - named
    assert {name for name in unused if not name.startswith(FAMILIES)} == set()


def test_every_icon_that_is_named_is_drawn_and_only_once():
    assert set(re.findall(r'\bicon: "([\w-]+)"', code())) <= drawings("art/icons")
    assert not drawings("art") & drawings("art/icons")
