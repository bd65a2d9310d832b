"""The steps of an older file, as today's format has them. The file itself is left alone."""

from itertools import count
from typing import Any

from territoires_gui.model import names
from territoires_gui.model.setup import MAX_PLAYERS


def upgraded(steps: list[Any], version: int) -> list[Any]:
    """Each version only adds, except that version 2 refuses names which cannot be seen."""
    if version > 1:
        return steps
    # Names are slow to compare, so a second set-up or a crowd is left to be refused.
    match steps:
        case [[{"type": "game_started", "setup": {"players": list(players)}}, *_], *_]:
            _make_visible(players[:MAX_PLAYERS])
    for step in steps:
        for event in step if isinstance(step, list) else ():
            if isinstance(event, dict) and event.get("type") == "row_added":
                _make_visible([event])
    return steps


def _make_visible(named: list[Any]) -> None:
    """A name that was only blanks, or told from another only by blanks, takes a number."""
    written = [each for each in named if isinstance(each, dict) and _is_text(each.get("name"))]
    for each in written:
        others = [other["name"] for other in written if other is not each]
        unseen = names.BLANKS.search(each["name"]) or names.SHAPERS.search(each["name"])
        if unseen and names.fault(each["name"], others):
            stem = "" if names.fault(each["name"]) else names.tidy(each["name"])
            numbered = (f"{stem[: names.MAX_NAME - 3]} #{n}".strip() for n in count(1 + bool(stem)))
            each["name"] = next(name for name in numbered if not names.fault(name, others))


def _is_text(name: object) -> bool:
    return isinstance(name, str) and len(name) <= names.MAX_CODE_POINTS
