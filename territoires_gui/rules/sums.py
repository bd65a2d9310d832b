"""Sums as people type them."""

import re
import unicodedata

MAX_LENGTH = 60
# Beside Unicode's dashes: the minus sign itself, and its raised, commercial and heavy forms.
_MINUS = "\u2212\u02d7\u2052\u2796"
_TERM = r"[+-]*\d+"
_SUM = re.compile(rf"(?:{_TERM}(?:[+-]+\d+)*)[+-]*")


def plain(text: str) -> str:
    """With ASCII signs, and without the invisible marks that come with pasted text."""
    return "".join(
        "-" if char in _MINUS or unicodedata.category(char) == "Pd" else char
        for char in text.replace("\uff0b", "+")
        if unicodedata.category(char) != "Cf"
    )


def add_up(text: str) -> int:
    """The value of "3+4+6", "12 - 2" or "5+"; `ValueError` for anything else, or for nothing."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"a sum has at most {MAX_LENGTH} characters")
    # A space between two numbers stays, and is refused: "3 4" could mean 7 or 34.
    typed = re.sub(r"\s*([+-])\s*", r"\1", plain(text).strip())
    if not _SUM.fullmatch(typed):
        raise ValueError("a sum is whole numbers joined by + or -")
    return sum(
        int(term.lstrip("+-")) * (-1) ** term.count("-") for term in re.findall(_TERM, typed)
    )
