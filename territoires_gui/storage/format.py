"""A game as bytes, and back. docs/save-format.md describes the file."""

import json
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Annotated, Any

from pydantic import AwareDatetime, Field, TypeAdapter, ValidationError

from territoires_gui.model.base import Frozen
from territoires_gui.model.events import Step
from territoires_gui.model.history import History
from territoires_gui.storage.errors import Fault, StorageError

FORMAT = "territoires-game"
VERSION = 1
MAX_BYTES = 5_000_000
MAX_STEPS = 10_000
_OPENING = b'{"format":"%b"' % FORMAT.encode()


@dataclass(frozen=True)
class Save:
    game_id: str
    created: datetime
    saved: datetime
    history: History


class _Header(Frozen):
    format: str
    version: Annotated[int, Field(ge=1)]
    id: Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
    created: AwareDatetime
    saved: AwareDatetime
    cursor: int


class Codec:
    """Keeps the line of each step that it has met, so that a tap encodes one step, not a game."""

    def __init__(self) -> None:
        self._steps: tuple[Step, ...] = ()
        self._lines: list[bytes] = []

    def decode(self, data: bytes) -> Save:
        """Raises `StorageError`."""
        _within_size(data)
        fields = _fields(data)
        raw_steps = fields.pop("steps", None)
        if not isinstance(raw_steps, list):
            raise StorageError(Fault.DAMAGED, detail="steps: not a list")
        _within_steps(len(raw_steps))
        steps: list[Step] = []
        lines: list[bytes] = []
        where = "header"
        try:
            header = _Header.model_validate_json(_compact(fields), strict=True)
            for number, raw in enumerate(raw_steps, 1):
                where = f"step {number}"
                lines.append(_compact(raw))
                steps.append(_step_adapter().validate_json(lines[-1], strict=True))
            where = "history"
            history = History.replay(steps, header.cursor)
        except (ValueError, RecursionError) as error:
            raise _damaged(where, error) from error
        self._steps, self._lines = history.steps, lines
        return Save(header.id, header.created, header.saved, history)

    def encode(self, save: Save) -> bytes:
        """Raises `StorageError` rather than give bytes that `decode` would refuse."""
        steps = save.history.steps
        _within_steps(len(steps))
        known = 0
        for old, new in zip(self._steps, steps, strict=False):
            if old is not new:
                break
            known += 1
        header = _compact(
            {
                "format": FORMAT,
                "version": VERSION,
                "id": save.game_id,
                "created": save.created.isoformat(timespec="seconds"),
                "saved": save.saved.isoformat(timespec="seconds"),
                "cursor": save.history.cursor,
            }
        )
        try:
            _Header.model_validate_json(header, strict=True)
            lines = self._lines[:known] + [_line(step) for step in steps[known:]]
        except ValueError as error:
            raise _damaged("not written", error) from error
        self._steps, self._lines = steps, lines
        data = b'%b,"steps":[\n%b\n]}\n' % (header.removesuffix(b"}"), b",\n".join(lines))
        _within_size(data)
        return data


def has_ended(data: bytes) -> bool:
    """Whether the game is finished, as `at_rest` counts it. Raises `StorageError`.

    It validates nothing, and so is many times quicker than a first `decode`.
    """
    _within_size(data)
    match _fields(data):
        case {"cursor": int(cursor), "steps": list(steps)}:
            match steps[:cursor]:
                case [*_, [*_, {"type": "game_ended"}]]:
                    return True
                case [*_, [*_, {"type": "game_ended"}], [{"type": "scoring_opened"}]]:
                    return True
    return False


@cache
def _step_adapter() -> TypeAdapter[Step]:
    # Built at first use: a launch that opens no game does not pay for it.
    return TypeAdapter(Annotated[Step, Field(fail_fast=True)])


def _line(step: Step) -> bytes:
    line = _step_adapter().dump_json(step, warnings="error")
    _step_adapter().validate_json(line, strict=True)
    return line


def _compact(value: object) -> bytes:
    # Pydantic is strict about tuples and enums only when it reads the JSON itself.
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _fields(data: bytes) -> dict[str, Any]:
    """The top level of a file in our format, in a version that we can read."""
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError) as error:
        # A crash can leave a file empty, zeroed, or cut before it has named its format.
        if FORMAT.encode() in data or _OPENING.startswith(data.rstrip(b"\0")):
            raise _damaged("JSON", error) from error
        raise StorageError(Fault.FOREIGN, detail="not JSON") from error
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise StorageError(Fault.FOREIGN, detail=f'"format" is not "{FORMAT}"')
    version = fields.get("version")
    if isinstance(version, int) and version > VERSION:
        raise StorageError(Fault.NEWER, detail=f"version {version}"[:40])
    return fields


def _damaged(where: str, error: Exception) -> StorageError:
    why = str(error)
    if isinstance(error, ValidationError):
        first = error.errors(include_input=False, include_url=False)[0]
        why = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
    return StorageError(Fault.DAMAGED, detail=f"{where}: {why}"[:200])


def _within_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise StorageError(Fault.TOO_LARGE, detail=f"over {MAX_BYTES} bytes")


def _within_steps(count: int) -> None:
    if count > MAX_STEPS:
        raise StorageError(Fault.TOO_MANY_STEPS, detail=f"over {MAX_STEPS} steps")
