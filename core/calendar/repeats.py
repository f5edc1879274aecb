"""When something that repeats next comes round, and how to say so."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from core import wording
from core.calendar import calendars, sky
from core.state import DAY, HOUR, TURN, Calendar, State, day_of
from core.state.timers import (
    Anniversary,
    Counted,
    DayOfMonth,
    Days,
    Interval,
    MoonPhase,
    OnDays,
    Repeat,
    Weekday,
)
from core.tables.almanac import Date

_WEEKDAY_SEARCH_DAYS = 2_000
_MONTH_SEARCH_YEARS = 10


class Rounds(NamedTuple):
    """The times that a repeat came round in one stretch."""

    times: int
    last: int
    next: int | None  # None if it will not repeat again.
    repeat: Repeat


def come_round(state: State, repeat: Repeat, first: int, until: int) -> Rounds:
    """An interval is counted by division, so a short one costs nothing over a long rest."""
    if isinstance(repeat, Interval):
        times = (until - first) // repeat.seconds + 1
        if repeat.rings_left is not None:
            times = min(times, repeat.rings_left)
            repeat = replace(repeat, rings_left=repeat.rings_left - times)
        last = first + (times - 1) * repeat.seconds
        return Rounds(
            times, last, None if repeat.rings_left == 0 else last + repeat.seconds, repeat
        )
    times, last = 1, first
    while (then := next_after(state, repeat, last)) is not None and then <= until:
        times, last = times + 1, then
    return Rounds(times, last, then, repeat)


def next_after(state: State, repeat: OnDays, clock: int) -> int | None:
    """None if the calendar in use has no such day."""
    clock = max(clock, repeat.not_before - 1)
    day = next_day(state, repeat.days, day_of(clock))
    if day is not None and sky.clock_at(state, day, repeat.hour) <= clock:
        day = next_day(state, repeat.days, day + 1)
    return None if day is None else sky.clock_at(state, day, repeat.hour)


def next_day(state: State, days: Days, day: int) -> int | None:
    """The first of them, from this day on."""
    calendar = state.calendar
    if isinstance(days, Counted):
        return _next_counted(calendar, days, day)
    if calendar is None:
        return None
    if isinstance(days, MoonPhase):
        moon = next(
            (each for each in sky.moons(state.calendar, day) if each.name == days.moon), None
        )
        return moon and (moon.next_full if days.phase == "full" else moon.next_new)
    if isinstance(days, Weekday):
        return _next_weekday(calendar, days.name, day)
    if isinstance(days, DayOfMonth):
        return next((each for each in _in_each_month(calendar, days, day) if each >= day), None)
    return next(anniversaries(calendar, days, day, step=1), None)


def anniversaries(calendar: Calendar, wanted: Anniversary, day: int, step: int) -> Iterator[int]:
    """The days with that date, from this one on: forwards with a step of 1, or back with -1."""
    book = calendars.almanac(calendar)
    places = [place for place, month in enumerate(book.months) if month.name == wanted.month]
    this_year = calendars.date_of(calendar, day).year
    for years in range(max(book.row.leap_years, default=1) + 2 if places else 0):
        date = Date(this_year + years * step, places[0], wanted.day)
        if book.has(date) and (calendars.day_on(calendar, date) - day) * step >= 0:
            yield calendars.day_on(calendar, date)


def _in_each_month(calendar: Calendar, wanted: DayOfMonth, day: int) -> Iterator[int]:
    """From this day's month on. A short month's 31st is its last day."""
    book, today = calendars.almanac(calendar), calendars.date_of(calendar, day)
    for year in range(today.year, today.year + _MONTH_SEARCH_YEARS):
        for month in (each for each in book.proper_months if (year, each) >= today[:2]):
            dates = [Date(year, month, n + 1) for n in range(book.days_in(year, month))]
            if wanted.weekday:
                dates = [date for date in dates if book.weekday(date) == wanted.weekday]
            if dates and (wanted.nth <= len(dates) or not wanted.weekday):
                place = -1 if wanted.nth < 0 else min(wanted.nth, len(dates)) - 1
                yield calendars.day_on(calendar, dates[place])


def _next_weekday(calendar: Calendar, name: str, day: int) -> int | None:
    book = calendars.almanac(calendar)
    ahead = range(day, day + _WEEKDAY_SEARCH_DAYS) if name in book.row.weekdays else ()
    return next((d for d in ahead if book.weekday(calendars.date_of(calendar, d)) == name), None)


def _next_counted(calendar: Calendar | None, days: Counted, day: int) -> int:
    unit = days.unit
    if unit == "day":
        return day + (days.since - day) % days.count

    def after(steps: int) -> int:
        return calendars.day_after(calendar, days.since, steps * days.count, unit)

    many = 1_200  # Enough steps to give the mean length of one.
    steps = (day - days.since) * many // (after(many) - days.since)
    while after(steps) >= day:
        steps -= 1
    while after(steps) < day:
        steps += 1
    return after(steps)


def told(state: State, repeat: Repeat) -> str:
    """every Godsday at dawn"""
    if isinstance(repeat, Interval):
        seconds = repeat.seconds
        span = (
            wording.game_span(seconds, state.settings) if seconds % HOUR else wording.span(seconds)
        )
        single = {state.settings.round_s: "round", TURN: "turn", HOUR: "hour", DAY: "day"}
        every = f"every {single.get(seconds, span)}"
        more = repeat.rings_left
        return every if more is None else f"{every}, {wording.counted(more, 'time')}"
    hour = repeat.hour
    at = wording.time_of(hour % DAY)[:5] if isinstance(hour, int) else hour
    return f"every {_days_told(state, repeat.days)} at {at}"


def _days_told(state: State, days: Days) -> str:
    match days:
        case Counted(count, unit):
            return unit if count == 1 else wording.counted(count, unit)
        case Weekday(name):
            return name
        case MoonPhase(moon, phase):
            return f"{phase} moon of {moon}"
        case DayOfMonth(nth, weekday):
            which = "last" if nth < 0 else wording.ordinal(nth)
            return f"month on its {which} {weekday or 'day'}"
        case Anniversary(month, day):
            months = calendars.almanac(state.calendar).months if state.calendar else ()
            single = any(each.name == month and each.days <= 1 for each in months)
            return month if single else f"{day} {month}"
