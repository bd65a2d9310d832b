"""Sums as people type them."""

import math
import re
import unicodedata

MAX_LENGTH = 60
# Beside Unicode's dashes: the minus sign itself, and its raised, commercial and heavy forms.
_MINUS = "\u2212\u02d7\u2052\u2796"
_TIMES = "*xX\uff0a\u2715\u2716"
_FACTOR = r"[+-]*\d+"
_TERM = rf"{_FACTOR}(?:×{_FACTOR})*"
_SUM = re.compile(rf"{_FACTOR}(?:[×+-]{_FACTOR})*")


class Unfinished(ValueError):
    """It ends on a sign."""


def plain(text: str) -> str:
    """With +, - and × as its signs, and without the invisible marks that come with pasted text."""
    return "".join(
        "-" if char in _MINUS or unicodedata.category(char) == "Pd" else char
        for char in re.sub(f"[{_TIMES}]", "×", text).replace("\uff0b", "+")
        if unicodedata.category(char) != "Cf"
    )


def add_up(text: str) -> int:
    """The value of "3+4+6", "12 - 2" or "2x3 4"; `ValueError` for anything else."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"a sum has at most {MAX_LENGTH} characters")
    if re.search(r"\d\s+0\d", plain(text)):
        raise ValueError("a space adds, and does not set thousands apart")
    # Only the spaces between two numbers are left by the first pass: those add.
    typed = "+".join(re.sub(r"\s*([×+-])\s*", r"\1", plain(text)).split())
    if not _SUM.fullmatch(typed):
        if typed and _SUM.fullmatch(f"{typed}0"):
            raise Unfinished("a sum ends on a number")
        raise ValueError("a sum is whole numbers joined by +, - or ×")
    return sum(math.prod(map(_signed, term.split("×"))) for term in re.findall(_TERM, typed))


def _signed(factor: str) -> int:
    size = int(factor.lstrip("+-"))
    return -size if factor.count("-") % 2 else size
