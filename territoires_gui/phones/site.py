"""The page's files, all read at the start: no path in a request ever reaches the disk."""

import base64
import gzip
import hashlib
import html
import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import font_source_sans_pro
import font_source_serif_pro

from territoires_gui import __version__
from territoires_gui.paths import resource
from territoires_gui.phones.pairing import Role
from territoires_gui.wording import languages, speaking
from territoires_gui.wording.web import fixed_words, old_browser

# A final slash and capitals are how a remote control or a phone's keyboard may type it.
_DOOR = re.compile(r"(/tv|/table)?(?:/([a-z0-9]{1,16}))?/?", re.ASCII | re.IGNORECASE)
_ROLES = {"": Role.SEAT, "/table": Role.TABLE, "/tv": Role.WATCHER}
_FOLDERS = ("web", "art", "map", "icons", "sounds")
# Not `mimetypes`: on Windows it reads the registry, where a script may be plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".ttf": "font/ttf",
    ".mp4": "video/mp4",
    ".wav": "audio/wav",
}
_PACKED = ("text/", "application/", "font/", "image/svg")
_POLICY = (
    "default-src 'none'; script-src 'self' '{script}'; style-src 'self'; font-src 'self'; "
    "manifest-src 'self'; img-src 'self' data: blob:; media-src 'self' data: blob:; "
    "frame-ancestors 'none'; base-uri 'self'; connect-src 'self'"
)


@dataclass(frozen=True)
class File:
    type: str
    body: bytes
    policy: str = ""  # only the page has one, and only it is ever asked for again

    @cached_property
    def packed(self) -> bytes | None:
        return gzip.compress(self.body, 6) if self.type.startswith(_PACKED) else None

    def headers(self, host: str) -> dict[str, str]:
        # Older Safaris do not count a socket as 'self', and a policy cannot spell an IPv6 address.
        socket = "" if host.startswith("[") else f" ws://{host}"
        return {
            "Content-Type": self.type,
            "Vary": "Accept-Encoding",
            "Cache-Control": "no-cache" if self.policy else "max-age=31536000, immutable",
            "Content-Security-Policy": self.policy + socket
            if self.policy
            else "default-src 'none'",
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "same-origin",
        }


class Door(NamedTuple):
    """The address of a page, which is also that of its socket."""

    role: Role
    code: str


def door(path: str) -> Door | None:
    found = _DOOR.fullmatch(path.partition("?")[0].lower())
    return Door(_ROLES[found[1] or ""], found[2] or "") if found else None


class Site:
    def __init__(self) -> None:
        files = page_files()
        self.edition = edition(files)
        self._page = page(files, f"/{self.edition}/", {"old": old_browser})
        self._files = {f"/{self.edition}/{route}": file for route, file in files.items()}

    def find(self, path: str) -> File | None:
        """A page holds no secret, so any code gets it: its socket is told if the code is wrong."""
        return self._page if door(path) else self._files.get(path.partition("?")[0])


def page_files() -> dict[str, File]:
    """By their place under the page's base. packaging/build_web.py starts from these too."""
    paths = {f"fonts/{path.name}": path for path in _fonts()}
    for name in _FOLDERS:
        folder = resource(name)
        paths |= {f"{name}/{it.relative_to(folder).as_posix()}": it for it in folder.rglob("*")}
    files = {
        route: File(_TYPES[path.suffix], path.read_bytes())
        for route, path in sorted(paths.items())
        if path.suffix in _TYPES
    }
    return files | {"words.json": File(_TYPES[".json"], json.dumps(_spoken(fixed_words)).encode())}


def edition(files: dict[str, File]) -> str:
    """Files are named by their content: a reload asks for none again, and an upgrade for all."""
    content = b"".join(file.body for file in files.values())
    return hashlib.sha256(__version__.encode() + content).hexdigest()[:12]


def _fonts() -> list[Path]:
    sans = Path(font_source_sans_pro.font_directory)
    serif = Path(font_source_serif_pro.font_directory)
    return [
        *(sans / f"SourceSansPro-{face}.ttf" for face in ("Regular", "Bold")),
        *(serif / f"SourceSerifPro-{face}.ttf" for face in ("Bold", "It")),
    ]


def _spoken(words: Callable[[], object]) -> dict[str, object]:
    said = {}
    for language in languages():
        with speaking(language):
            said[language] = words()
    return said


def page(files: dict[str, File], base: str, unfit: dict[str, Callable[[], str]]) -> File:
    """Takes out its first script, which is part of it: no page lacks the means to try again."""
    template, boot = files.pop("web/index.html"), files.pop("web/boot.js")
    script = "\n".join(boot.body.decode().splitlines())
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    reasons = (
        f'<p lang="{language}" class="{why}">{html.escape(str(words))}</p>'
        for why, sentence in unfit.items()
        for language, words in _spoken(sentence).items()
    )
    text = (
        template.body.decode()
        .replace('<base href="/" />', f'<base href="{base}" />')
        .replace("<!-- unfit -->", "".join(reasons))
        .replace("<!-- boot -->", f"<script>{script}</script>")
    )
    return File(template.type, text.encode(), _POLICY.format(script=f"sha256-{digest}"))
