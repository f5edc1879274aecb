"""The day that a written date means, when it may leave out its year."""

from typing import Literal, NamedTuple

from core.calendar import calendars, repeats
from core.refusal import Refusal
from core.state import Calendar
from core.state.timers import Anniversary
from core.tables.almanac import Almanac, Date
from core.wording import listed


class Written(NamedTuple):
    """What a date says, which may not be all that is needed."""

    month: int
    day: int | None
    year: int | None
    weekday: str | None

    def in_year(self, year: int) -> Date:
        return Date(year, self.month, 1 if self.day is None else self.day)


def whole_date(book: Almanac, written: Written, usual_year: int) -> Date:
    date = written.in_year(usual_year if written.year is None else written.year)
    text = book.day_and_month(date)
    if not book.has(date):
        raise Refusal(f"There is no {text} in {date.year}: {_when_it_falls(book, date)}.")
    if written.weekday and written.weekday != (weekday := book.weekday(date)):
        truth = f"is a {weekday}" if weekday else "has no weekday"
        raise Refusal(f"{text} {date.year} {truth}, so it is no {written.weekday}.")
    return date


def _when_it_falls(book: Almanac, date: Date) -> str:
    every = book.row.leap_years
    if not every or date.day <= book.months[date.month].days:
        return "it falls only outside leap years" if every else "the calendar has no leap years"
    if book.row.leap_from:
        return f"it falls in leap years, which come every {every[0]} from {book.row.leap_from}"
    but = f", but for some divisible by {listed([str(n) for n in every[1:2]])}" if every[1:] else ""
    return f"it falls in years divisible by {every[0]}{but}"


def day_meant(
    calendar: Calendar, written: Written, today: int, which: Literal["next", "latest", "nearest"]
) -> int:
    """`which` settles the year, if none was given. Today itself is both the next and the latest."""
    book = calendars.almanac(calendar)
    year = calendars.date_of(calendar, today).year
    if written.year is None:
        wanted = Anniversary(book.months[written.month].name, written.day or 1)
        steps = {"next": (1,), "latest": (-1,), "nearest": (1, -1)}[which]
        found = (next(repeats.anniversaries(calendar, wanted, today, step), None) for step in steps)
        days = [day for day in found if day is not None]
        if days:
            nearest = min(days, key=lambda day: abs(day - today))
            year = calendars.date_of(calendar, nearest).year
    return calendars.day_on(calendar, whole_date(book, written, year))


def before_the_start(calendar: Calendar, day: int) -> Refusal:
    began = calendars.date(calendar, 1)
    return Refusal(f"{calendars.date(calendar, day)} is before the campaign began, on {began}.")
