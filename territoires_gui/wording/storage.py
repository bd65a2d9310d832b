"""Why a file could not be opened or written."""

from typing import Literal

from territoires_gui.storage.errors import Damage, Fault, Flaw, StorageError
from territoires_gui.wording import translate

StoreFault = Literal["full", "refused", "elsewhere"]


def storage_cause(error: StorageError) -> str:
    cause = {
        Fault.MISSING: translate("game", "The file does not exist."),
        Fault.UNREADABLE: translate("game", "The file cannot be read."),
        Fault.DAMAGED: translate("game", "The file is damaged."),
        Fault.FOREIGN: translate("game", "The file is not a Territoires game."),
        Fault.NEWER: translate("game", "The file comes from a newer version of Territoires."),
        Fault.TOO_LARGE: translate("game", "The file is past the limit of 5 MB."),
        Fault.BACKUP_TOO_LARGE: translate(
            "game", "The backup is past the limit of 25 MB. Unpack it, and open its games."
        ),
        Fault.IN_USE: translate("game", "The game is open in another Territoires window."),
        Fault.DISK_FULL: translate("game", "The disk is full."),
        Fault.NO_FOLDER: translate("game", "The folder does not exist."),
        Fault.UNWRITABLE: translate("game", "The folder cannot be written to."),
        Fault.READ_ONLY: translate("game", "The file is read-only."),
        Fault.HELD_OPEN: translate(
            "game", "The file is open in another program. Close it there, then try again."
        ),
    }[error.fault]
    if error.damage is None:
        return cause
    return " ".join(filter(None, (cause, _what(error.damage), _where(error.damage))))


def explained(error: StorageError) -> str:
    """The cause, and the file on a line of its own."""
    return f"{storage_cause(error)}\n{error.path or ''}".strip()


def not_stored(fault: StoreFault) -> str:
    """By a browser that runs the referee itself."""
    cause = {
        "full": translate("game", "This browser’s storage is full."),
        "refused": translate("game", "This browser refuses to store it."),
        "elsewhere": translate("game", "This page is open in another tab."),
    }[fault]
    return translate(
        "game",
        "The game is not being saved. {cause} Play on, but export it before you close this page.",
    ).format(cause=cause)


def _what(damage: Damage) -> str:
    sentence = {
        Flaw.EMPTY: translate("game", "It is empty."),
        Flaw.CUT_SHORT: translate("game", "It stops before its end."),
        Flaw.ENCODING: translate("game", "It is not saved as UTF-8."),
        Flaw.TRAILING_COMMA: translate("game", "There is one comma too many."),
        Flaw.SYNTAX: translate("game", "“{found}” is not expected here."),
        Flaw.MISSING_KEY: translate("game", "“{key}” is missing."),
        Flaw.UNKNOWN_KEY: translate("game", "“{key}” is not a known key."),
        Flaw.WRONG_VALUE: translate("game", "“{key}” cannot be {found}."),
        Flaw.SHARED: translate("game", "Two players have the same “{key}”."),
        Flaw.UNREADABLE: translate("game", "A value cannot be read."),
        Flaw.IMPOSSIBLE: translate("game", "“{found}” cannot follow what comes before it."),
    }[damage.flaw]
    return sentence.format(key=damage.key, found=damage.found)


def _where(damage: Damage) -> str:
    if damage.column:
        sentence = translate("game", "See line {line}, column {column}.")
    elif damage.step and damage.line:
        sentence = translate("game", "See step {step}, on line {line}.")
    elif damage.step:
        sentence = translate("game", "See step {step}.")
    else:
        return ""
    return sentence.format(step=damage.step, line=damage.line, column=damage.column)
