"""What is new in a view. QML would take ten times as long to parse and compare the whole."""

from typing import Any

_UNCHANGED = True  # as view_reader.js reads it


def changes(new: Any, old: Any) -> Any:
    """`new`, as JSON's values, without any record or list of records that `old` has too."""
    if not _holds_records(new) or type(new) is not type(old):
        return new
    if new == old:
        return _UNCHANGED
    if isinstance(new, list):
        return [*map(changes, new, old), *new[len(old) :]]
    if "type" in new:  # an intent, which goes back whole
        return new
    return {key: changes(value, old.get(key)) for key, value in new.items()}


def _holds_records(value: Any) -> bool:
    first = value[0] if value and isinstance(value, list) else value
    return isinstance(first, dict)
