"""What exactly is wrong in a damaged file, and where. Only a refusal pays for finding out."""

import json
import re
from contextlib import suppress

from pydantic import ValidationError

from territoires_gui.model.names import BLANKS, SHAPERS
from territoires_gui.storage.errors import Damage, Flaw

_MOST_SHOWN = 40
_BETWEEN = re.compile(r"[\s,]*")


def in_json(data: bytes, error: Exception) -> Damage | None:
    if not data.strip(b"\0 \t\r\n"):
        return Damage(Flaw.EMPTY)
    if isinstance(error, UnicodeDecodeError):
        cut = error.end >= len(error.object)
        return Damage(Flaw.CUT_SHORT if cut else Flaw.ENCODING)
    if not isinstance(error, json.JSONDecodeError):
        return None
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].rstrip("\0 \t\r\n")
    # Python points at the comma from 3.13 on, and at the bracket until then.
    if re.match(r",\s*[\]}]", rest):
        return _at(Flaw.TRAILING_COMMA, error.doc, error.pos)
    if before.endswith(",") and rest.startswith(("]", "}", ",")):
        return _at(Flaw.TRAILING_COMMA, error.doc, len(before) - 1)
    if not (re.search(r"[\]}]", rest) or error.msg == "Extra data"):
        return Damage(Flaw.CUT_SHORT)
    word = re.match(r"\w+|.", rest, re.DOTALL)
    return _at(Flaw.SYNTAX, error.doc, error.pos)._replace(found=_shown(word[0] if word else ""))


def in_values(error: ValueError | RecursionError) -> Damage | None:
    if not isinstance(error, ValidationError):
        return None
    first = error.errors(include_url=False, include_context=False)[0]
    key = _shown(next((p for p in reversed(first["loc"]) if isinstance(p, str)), "steps"))
    found = first["input"]
    match first["type"]:
        case "missing":
            return Damage(Flaw.MISSING_KEY, key=key)
        case "union_tag_not_found":
            return Damage(Flaw.MISSING_KEY, key="type")
        case "union_tag_invalid":
            key, found = "type", found["type"]
        case "extra_forbidden":
            return Damage(Flaw.UNKNOWN_KEY, key=key)
        case "value_error" if key == "setup":
            if shared := re.search(r"the same (\w+)", first["msg"]):
                return Damage(Flaw.SHARED, key=shared[1])
            key, found = "cities", False
    return wrong(key, found)


def wrong(key: str, value: object) -> Damage:
    found = json.dumps(value, ensure_ascii=False, default=str)
    return Damage(Flaw.WRONG_VALUE, key=key, found=_shown(found))


def line_of_step(data: bytes, number: int) -> int | None:
    """However the file was indented."""
    text = data.decode(json.detect_encoding(data), "replace")
    opening = re.search(r'"steps"\s*:\s*\[', text)
    if opening is None:
        return None
    start = end = opening.end()
    decoder = json.JSONDecoder()
    with suppress(ValueError, RecursionError):
        for _ in range(number):
            start = gap.end() if (gap := _BETWEEN.match(text, end)) else end
            end = decoder.raw_decode(text, start)[1]
        return text.count("\n", 0, start) + 1
    return None


def _at(flaw: Flaw, text: str, index: int) -> Damage:
    line, column = text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index)
    return Damage(flaw, line=line, column=column)


def _shown(text: str) -> str:
    """Short, and with nothing in it that cannot be seen."""
    seen = "".join(c if _can_be_seen(c) else ascii(c)[1:-1] for c in text[:_MOST_SHOWN])
    return seen + "…" * (len(text) > _MOST_SHOWN)


def _can_be_seen(char: str) -> bool:
    return char.isprintable() and not (BLANKS.match(char) or SHAPERS.match(char))
