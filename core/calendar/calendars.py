"""The campaign's days as dates, in a calendar from the tables."""

from fractions import Fraction
from functools import lru_cache
from math import floor
from typing import Literal

import msgspec

from core.refusal import MAX_SECONDS, check_duration
from core.state import DAY, Calendar, State, day_of
from core.tables import CATALOGUE
from core.tables.almanac import Almanac, Date

PLAIN_DAYS = {"month": 30, "year": 365}
"""With no calendar."""

_WITH_LEAP_DAYS = MAX_SECONDS + 10 * DAY


def almanac(calendar: Calendar) -> Almanac:
    return _almanac(calendar.name, calendar.own)


@lru_cache(maxsize=16)
def _almanac(name: str, own: str) -> Almanac:
    return Almanac(CATALOGUE["calendars"].decode(name, msgspec.json.decode(own) if own else None))


def called(state: State, name: str) -> Calendar:
    """A calendar of this campaign's tables, with its day 1 still to be placed."""
    own = msgspec.json.decode(state.own_tables.get("calendars", "{}")).get(name)
    return Calendar(name, 0, "" if own is None else msgspec.json.encode(own).decode())


def date_of(calendar: Calendar, day: int) -> Date:
    return almanac(calendar).date(calendar.first_day + day - 1)


def day_on(calendar: Calendar, date: Date) -> int:
    """The day of the campaign, which is 0 or less for a date before it began."""
    return almanac(calendar).ordinal(date) - calendar.first_day + 1


def date(calendar: Calendar | None, day: int) -> str:
    if calendar is None:
        return f"Day {day}"
    book, today = almanac(calendar), date_of(calendar, day)
    text = f"{book.day_and_month(today)} {today.year}"
    return f"{weekday}, {text}" if (weekday := book.weekday(today)) else text


def day_and_date(calendar: Calendar | None, day: int) -> str:
    return f"Day {day}, {date(calendar, day)}" if calendar else date(None, day)


def parts(calendar: Calendar, day: int) -> tuple[int, str, int, int]:
    """The year, the month or festival, the day of it, and how many days it has."""
    book, (year, month, day_of_month) = almanac(calendar), date_of(calendar, day)
    return year, book.months[month].name, day_of_month, book.days_in(year, month)


def day_after(
    calendar: Calendar | None, day: int, count: int, unit: Literal["month", "year"]
) -> int:
    """The same date, so many months or years on."""
    if calendar is None:
        return day + count * PLAIN_DAYS[unit]
    book = almanac(calendar)
    step = book.months_on if unit == "month" else book.years_on
    return step(date_of(calendar, day), count) - calendar.first_day + 1


def long_time_s(state: State, count: Fraction, unit: Literal["month", "year"]) -> Fraction:
    """From today. A part is that share of the month or year that it falls in."""
    today, whole = day_of(state.group.clock), floor(count)
    start, end = (day_after(state.calendar, today, n, unit) for n in (whole, whole + 1))
    return (start - today + (count - whole) * (end - start)) * DAY


def check_span(state: State, seconds: int | Fraction) -> None:
    """The limit for one action is ten years, with the calendar's own leap days."""
    if seconds <= MAX_SECONDS:
        return
    if seconds > _WITH_LEAP_DAYS or seconds > long_time_s(state, Fraction(10), "year"):
        check_duration(seconds)
