"""Why a game could not be opened or saved."""

from enum import StrEnum
from pathlib import Path
from typing import NamedTuple


class Fault(StrEnum):
    MISSING = "missing"
    UNREADABLE = "unreadable"
    DAMAGED = "damaged"
    FOREIGN = "foreign"
    NEWER = "newer"
    TOO_LARGE = "too_large"
    BACKUP_TOO_LARGE = "backup_too_large"
    IN_USE = "in_use"
    DISK_FULL = "disk_full"
    NO_FOLDER = "no_folder"
    UNWRITABLE = "unwritable"
    READ_ONLY = "read_only"  # the file, in a folder that can be written to
    HELD_OPEN = "held_open"  # by another program


class Flaw(StrEnum):
    EMPTY = "empty"
    CUT_SHORT = "cut_short"
    ENCODING = "encoding"
    TRAILING_COMMA = "trailing_comma"
    SYNTAX = "syntax"
    MISSING_KEY = "missing_key"
    UNKNOWN_KEY = "unknown_key"
    WRONG_VALUE = "wrong_value"
    SHARED = "shared"  # by two players
    UNREADABLE = "unreadable"  # as a lone half of a character is
    IMPOSSIBLE = "impossible"  # after the steps before it


class Damage(NamedTuple):
    """What is wrong in a damaged file, and where. Steps, lines and columns count from 1."""

    flaw: Flaw
    step: int | None = None
    line: int | None = None
    column: int | None = None
    key: str = ""
    found: str = ""  # as the file spells it


class StorageError(Exception):
    def __init__(
        self, fault: Fault, path: Path | None = None, detail: str = "", damage: Damage | None = None
    ) -> None:
        super().__init__(f"{fault}: {path} {detail}")
        self.fault = fault
        self.path = path
        self.detail = detail  # technical, not translated: the system's or the parser's words
        self.damage = damage

    def at(self, path: Path) -> "StorageError":
        """The same error in this file, without the traceback, which holds on to all its bytes."""
        return StorageError(self.fault, path, self.detail, self.damage)
