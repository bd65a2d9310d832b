"""Why a game could not be opened or saved."""

from enum import StrEnum
from pathlib import Path


class Fault(StrEnum):
    MISSING = "missing"
    UNREADABLE = "unreadable"
    DAMAGED = "damaged"
    FOREIGN = "foreign"
    NEWER = "newer"
    TOO_LARGE = "too_large"
    TOO_MANY_STEPS = "too_many_steps"
    IN_USE = "in_use"
    DISK_FULL = "disk_full"
    NO_FOLDER = "no_folder"
    UNWRITABLE = "unwritable"


class StorageError(Exception):
    def __init__(self, fault: Fault, path: Path | None = None, detail: str = "") -> None:
        super().__init__(f"{fault}: {path} {detail}")
        self.fault = fault
        self.path = path
        self.detail = detail  # technical, not translated: the system's or the parser's words
