"""Finding the table in the CSV that a spreadsheet saves."""

import csv
import io
from collections.abc import Callable
from itertools import islice

from core.refusal import Refusal
from core.wording import listed

_HEADER_WITHIN = 100  # Rows, not counting empty ones.


def table(
    text: str, column_of: Callable[[str], str | None], needed: tuple[str, ...]
) -> tuple[int, list[list[str]]]:
    """The header's row and all rows, under the separator that finds the most known columns."""
    if "\0" in text:
        raise Refusal("It is not a text file. In the spreadsheet, save it as CSV.")
    readings = []
    for separator in ",;\t":
        rows, whole = _rows(text, separator)
        filled = ((top, row) for top, row in enumerate(rows) if any(row))
        for top, row in islice(filled, _HEADER_WITHIN):
            if (columns := set(map(column_of, set(row))) - {None}) >= set(needed):
                readings.append(((len(columns), len(row), whole, -top), top, rows, whole))
    if not readings:
        raise Refusal(f"It has no header row with {listed([each.title() for each in needed])}.")
    _, top, rows, whole = max(readings, key=lambda reading: reading[0])
    if not whole:
        raise Refusal(f"Row {len(rows) + 1} has a stray quotation mark, or an enormous cell.")
    return top, rows


def _rows(text: str, separator: str) -> tuple[list[list[str]], bool]:
    """Strictly, since a quotation mark left open would swallow the rows below it."""
    source, rows = io.StringIO(text, newline=""), []
    try:
        for row in csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True):
            rows.append(row)
    except csv.Error:
        return rows, False
    return rows, True
