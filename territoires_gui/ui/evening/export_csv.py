"""The result as a table for a spreadsheet: a line a player, best first."""

import csv
import io
import unicodedata
from itertools import chain, count

from PySide6.QtCore import QLocale

from territoires_gui.model.state import State
from territoires_gui.wording import scores


def result_csv(state: State, region: QLocale) -> bytes:
    # A spreadsheet splits on what its computer's region expects, whatever our own language.
    separator = ";" if region.decimalPoint() == "," else ","
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_as_text, _distinct(scores.headings(state))))
    for each in state.standings:
        points = (value for _, value in scores.lines(state, each))
        name = _as_text(state.setup.players[each.seat].name)
        writer.writerow([each.place, name, each.total, *points, each.coins])
    # Without the byte-order mark, Excel takes UTF-8 for its region's old encoding.
    return text.getvalue().encode("utf-8-sig")


def _distinct(headings: list[str]) -> list[str]:
    """A row named in one language may repeat a heading of the other."""
    given: list[str] = []
    for heading in headings:
        numbered = (f"{heading} ({number})" for number in count(2))
        given.append(next(name for name in chain([heading], numbered) if name not in given))
    return given


def _as_text(name: str) -> str:
    """Quotes do not stop a spreadsheet from running =1+1, or from making a date of 1/2."""
    first = unicodedata.normalize("NFKC", name)[0]
    return f"'{name}" if first.isascii() and not first.isalpha() else name
