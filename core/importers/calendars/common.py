"""What the readers of other tools' calendars share."""

from fractions import Fraction
from math import floor
from typing import NamedTuple

from core.rulings import checking
from core.tables import CATALOGUE, Document
from core.tables.almanac import Almanac, Date

_DAY = 24 * 3600


class Imported(NamedTuple):
    name: str  # Empty if the file gives none.
    row: Document
    today: Date | None
    not_kept: list[str]


def almanac_of(row: Document) -> Almanac:
    """Raises Faults."""
    checking.take({}, {"calendars": {"imported": row}})
    return Almanac(CATALOGUE["calendars"].decode("imported", row))


def distinct(names: list[str | None], noun: str, changes: list[str]) -> list[str]:
    """Names that can be typed and told apart. Those that had to change are noted in `changes`."""
    found: dict[str, str] = {}
    for number, given in enumerate(names, 1):
        wanted = " ".join((given or "").split())
        name = wanted if wanted[:1].isalpha() else f"{noun} {wanted or number}"
        stem, count = name, 1
        while name.casefold() in found:
            count += 1
            name = f"{stem} {count}"
        if wanted and name != wanted:
            changes.append(f'the name "{wanted}", which is now "{name}"')
        found[name.casefold()] = name
    return list(found.values())


def moon(book: Almanac, name: str, cycle_days: Fraction, begins: Fraction, phase: str) -> Document:
    """`begins` is an ordinal at which the other tool's phase begins.

    Both tools show a phase from the first midnight at or after that. Winded shows it on the day
    that holds the moment, so the moment is put a second short of a day later.
    """
    this_year = book.ordinal(Date(book.row.year, 0, 1))
    begins = this_year + (begins - this_year) % cycle_days
    day, seconds = divmod(floor(begins * _DAY) + _DAY - 1, _DAY)
    date = book.date(day)
    when = f"{date.day} {book.months[date.month].name} {date.year} {time_of_day(seconds)}"
    return {"name": name, "cycle": f"{float(cycle_days):.9f} days", phase: when}


def time_of_day(seconds: int) -> str:
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"
