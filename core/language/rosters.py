"""Reading a party from the CSV that a spreadsheet saves."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from core.language.names import checked
from core.language.reader import Reader, clean, squashed
from core.language.sheets import FIGURES, read_figure
from core.refusal import MAX_PARTY, Refusal, shortened
from core.rules.sheets import Sheet, sheet_of, written
from core.state import Character
from core.wording import listed

_HEADER_WITHIN = 100  # Rows, not counting empty ones.

_COLUMNS = {
    **{
        title: figure
        for title, figure in FIGURES.meanings.items()
        if figure not in ("wind", "distance")
    },
    **dict.fromkeys(("character", "charactername", "charname", "pc", "pcname"), "name"),
    **dict.fromkeys(("currenthp", "hpcurrent", "hpnow", "currenthitpoints"), "hp now"),
    **dict.fromkeys(("maxhp", "hpmax", "maximumhp", "maxhitpoints", "totalhp"), "hp max"),
    **dict.fromkeys(("str%", "%", "exceptionalstr", "exceptionalstrength"), "str %"),
    "armortype": "armor",
    "armourtype": "armor",
    "moverate": "move",
    "movementrate": "move",
}
_BLANKS = ("", "-", "–", "—", "n/a")
_DATE = re.compile(
    r"\d{1,4}([-/.])\d\d?\1\d{1,4}(?:[ T]\d.*)?|\d\d?[-/. ]+[^\W\d]{3,9}\.?(?:[-/. ]+\d+)?"
    r"|[^\W\d]{3,9}\.?[-/. ]+\d\d?(?:,? \d{4})?|[2-6]\d{4}"
)
_SHIELD_OR_PLUS = re.compile(r"(?i)(?: *(?:[,&+/]|and|with) *(?:an? )?shield| *\+\d)+$")


class Roster(NamedTuple):
    rows: list[tuple[str, Sheet]]
    remarks: list[str]


def read_roster(text: str) -> Roster:
    if "\0" in text:
        raise Refusal("It is not a text file. In the spreadsheet, save it as CSV.")
    top, rows = _table(text)
    titles = [" ".join(title.split()) for title in rows[top]]
    columns = [_column(title) for title in titles]
    for column in filter(None, columns):
        if columns.count(column) > 1:
            twins = [f'"{t}"' for t, each in zip(titles, columns, strict=True) if each == column]
            raise Refusal(f"Columns {listed(twins[:3])} both give the {column}. Keep one.")
    found: dict[str, tuple[str, Sheet]] = {}
    for number, row in enumerate(rows[top + 1 :], top + 2):
        if any(cell.strip() for cell in row) and row != rows[top]:
            name, sheet = _character(number, row, titles, columns)
            if name.casefold() in found:
                raise Refusal(f"Row {number} names {name} a second time.")
            if len(found) == MAX_PARTY:
                raise Refusal(f"It has over {MAX_PARTY} characters, the limit.")
            found[name.casefold()] = name, sheet
    if not found:
        raise Refusal("It has no characters under its header.")
    ignored = [title for title, column in zip(titles, columns, strict=True) if title and not column]
    return Roster(list(found.values()), list(_remarks(ignored, dict(found.values()))))


def _remarks(ignored: list[str], sheets: dict[str, Sheet]) -> Iterator[str]:
    if ignored:
        yield f"Columns ignored: {listed([shortened(_printable(t)) for t in ignored[:20]])}."
    bare = [name for name, sheet in sheets.items() if sheet == Sheet()]
    if 0 < len(bare) < len(sheets):  # A footnote under the table looks just like this.
        yield f"Only a name was given for {listed(bare[:20])}."


def _table(text: str) -> tuple[int, list[list[str]]]:
    """The header's row and all rows, under the separator that finds the most known columns."""
    readings = []
    for separator in ",;\t":
        rows, whole = _rows(text, separator)
        filled = ((top, row) for top, row in enumerate(rows) if any(row))
        for top, row in islice(filled, _HEADER_WITHIN):
            if "name" in (columns := set(map(_column, set(row))) - {None}):
                readings.append(((len(columns), len(row), whole, -top), top, rows, whole))
    if not readings:
        raise Refusal("It has no header row with a Name column.")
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


def _column(title: str) -> str | None:
    if not title or len(title) > 60:
        return None
    bare = re.sub(r"[\s.:*()\[\]]", "", squashed(title))
    return _COLUMNS.get(bare) or _COLUMNS.get(re.sub(r"(?:lbs?|pounds|score)$", "", bare))


def _character(
    number: int, row: list[str], titles: list[str], columns: list[str | None]
) -> tuple[str, Sheet]:
    if any(cell.strip() for cell in row[len(titles) :]):
        raise Refusal(
            f"Row {number} has more cells than the header. Quote any that hold a separator."
        )
    cells = {c: cell.strip() for c, cell in zip(columns, row, strict=False) if c}
    cells = {column: cell for column, cell in cells.items() if cell.lower() not in _BLANKS}
    title_of = dict(zip(columns, titles, strict=True))
    if cells.get("str") == "18" and cells.get("str %") == "0":
        raise Refusal(
            f'Row {number}, column "{title_of["str %"]}": 0 could be plain 18, or 18/00. '
            "Leave it empty, or type 100."
        )
    _merge_split_figures(cells, title_of)
    sheet: dict[str, Any] = {}
    for column, cell in {"name": "", **cells}.items():
        try:
            sheet[column] = _cell(column, cell)
        except Refusal as fault:
            raise Refusal(f'Row {number}, column "{title_of[column]}": {fault}') from None
    return sheet.pop("name"), sheet_of(sheet | {"forgets": "skill" in sheet})


def _merge_split_figures(cells: dict[str, str], title_of: dict[str | None, str]) -> None:
    """Some sheets give hit points, or 18/50, in two columns."""
    if (percentile := cells.pop("str %", "")) and cells.get("str") == "18":
        cells["str"] += f"/{percentile}"
    parts = [key for key in ("hp now", "hp", "hp max") if key in cells]
    if parts and parts != ["hp"]:
        title_of["hp"] = " and ".join(title_of[key] for key in parts)
        cells["hp"] = "/".join(cells.pop(key) for key in parts)


def _cell(column: str, cell: str) -> object:
    if column == "name":
        if "\n" in cell:
            raise Refusal("The name runs over several lines. Is a quotation mark left open?")
        if cell and not any(map(str.isalnum, cell)):
            raise Refusal(f'"{shortened(_printable(cell))}" is not a name.')
        return checked(clean(cell))
    cell = re.sub(r"""^'|^="(.*)"$""", r"\1", clean(cell))
    if column in ("str", "con", "hp", "level") and _DATE.fullmatch(cell):
        raise Refusal(
            f'The spreadsheet has turned this into a date, "{cell}". Format the column as text and '
            f"type it again, such as {'18/01' if column == 'str' else '9/12'}."
        )
    reader = Reader(_SHIELD_OR_PLUS.sub("", cell) if column == "armor" else cell)
    value = read_figure(reader, column)
    if reader.left:
        raise Refusal(
            f'"{shortened(cell)}" is not one plain {column}. Remove "{shortened(reader.left)}".'
        )
    written(Character(0, "This character"), sheet_of({column: value}))
    return value


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))
