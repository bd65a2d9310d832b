"""The page's files, all read at the start: no path in a request ever reaches the disk."""

import json
import re
from collections.abc import Mapping
from pathlib import PurePath
from typing import NamedTuple, get_args

from territoires_gui.paths import resource
from territoires_gui.phones.words import fixed_words
from territoires_gui.wording import Language, speaking

# A final slash and capitals are how a remote control or a phone's keyboard may type it.
_DOOR = re.compile(r"(?P<watch>/tv)?(?:/(?P<code>[a-z0-9]{1,16}))?/?", re.ASCII | re.IGNORECASE)
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".ttf": "font/ttf",
}


class File(NamedTuple):
    type: str
    body: bytes


class Door(NamedTuple):
    """The address of a page, which is also that of its socket."""

    watch: bool
    code: str


def door(path: str) -> Door | None:
    found = _DOOR.fullmatch(path.partition("?")[0])
    return Door(bool(found["watch"]), (found["code"] or "").lower()) if found else None


class Site:
    def __init__(self, artwork: Mapping[str, bytes]) -> None:
        """`artwork` is the app's own pictures and fonts, by file name."""
        words = {}
        for language in get_args(Language):
            with speaking(language):
                words[language] = fixed_words()
        bodies = {path.name: path.read_bytes() for path in resource("phone").iterdir()}
        bodies |= {**artwork, "words.js": f"var WORDS = {json.dumps(words)};\n".encode()}
        self._files = {
            f"/page/{name}": File(_TYPES[suffix], body)
            for name, body in bodies.items()
            if (suffix := PurePath(name).suffix) in _TYPES
        }

    def find(self, path: str) -> File | None:
        """A page holds no secret, so any code gets it: its socket is told if the code is wrong."""
        if entrance := door(path):
            path = "/page/watch.html" if entrance.watch else "/page/phone.html"
        return self._files.get(path)
