"""Finding the table in the CSV that a spreadsheet saves."""

import csv
import io
from collections.abc import Callable
from itertools import islice, zip_longest

from core.refusal import Refusal
from core.wording import listed

_HEADER_WITHIN = 100  # Rows, not counting empty ones.
_MOST_TITLES = 1_000


def find_header(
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


def turned(
    text: str, column_of: Callable[[str], str | None], most: int
) -> tuple[int, list[list[str]]] | None:
    """A table whose titles run down the side: their column, and it and the columns after it."""
    for separator in ",;\t":
        rows, whole = _rows(text, separator)
        rows = [row for row in rows if any(row)]
        if not whole or len(rows) > _MOST_TITLES:
            continue
        for left in (0, 1):
            titled = {column_of(row[left]): row[left + 1 :] for row in rows if any(row[left + 1 :])}
            figures = [cells for column, cells in titled.items() if column not in (None, "name")]
            # One row alone could be a character who is called Dex.
            if len(figures) > 1 or any(cell[:1].isdecimal() for row in figures for cell in row):
                if any(any(row[left + 1 + most :]) for row in rows):
                    raise Refusal(f"It has over {most} columns, the limit.")
                kept = (row[left : left + 1 + most] for row in rows)
                return left, [list(column) for column in zip_longest(*kept, fillvalue="")]
    return None


def letters(number: int) -> str:
    """A column as a spreadsheet heads it: 1 is A, and 27 AA."""
    earlier, last = divmod(number - 1, 26)
    return (letters(earlier) if earlier else "") + chr(ord("A") + last)


def _rows(text: str, separator: str) -> tuple[list[list[str]], bool]:
    """Strictly, since a quotation mark left open would swallow the rows below it."""
    source, rows = io.StringIO(text, newline=""), []
    try:
        for row in csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True):
            rows.append(row)
    except csv.Error:
        return rows, False
    return rows, True
