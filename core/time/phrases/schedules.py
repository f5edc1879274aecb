"""When a timer ends: after a time, at a moment, never, or again and again."""

import re
from typing import Literal, NamedTuple

from core.calendar import calendars, repeats
from core.calendar.phrases import dates
from core.calendar.phrases.moments import (
    MOMENT,
    Moment,
    next_coming,
    read_hour,
    read_hour_after,
    read_moment,
    read_named_days,
    sees_day,
    sees_hour,
    usual_hour,
)
from core.calendar.phrases.month_days import MONTHLY, read_day_of_month
from core.grammar.amounts import COUNTS, TIME, UNITS, read_seconds
from core.grammar.numbers import read_whole
from core.grammar.parts import words
from core.grammar.reader import Reader
from core.refusal import Refusal
from core.state import DAY, State, day_of
from core.state.timers import Anniversary, Counted, Days, Hour, Interval, OnDays, Repeat

PERMANENT = words("permanent[ly]|forever|for ever|until cancel[l]ed")
REPEATING = rf"{words('every')}|daily +(?=at )|{MONTHLY}"
_TIMES = r",? *(?:for +)?(?=[^ ]+ +times\b)"
MOST_TIMES = 1_000_000


class Schedule(NamedTuple):
    seconds: int | None  # Until it first ends. None is permanent.
    keeps_to: Literal["clock", "date"] | None = None
    repeat: Repeat | None = None


def read_schedule(reader: Reader, state: State) -> Schedule:
    if reader.take(PERMANENT):
        return Schedule(None)
    if reader.sees(REPEATING):
        return _read_repeating(reader, state, None, None)
    ahead = reader.ahead()
    ahead.keyword("at")
    if sees_hour(ahead):
        hour = read_hour(ahead)
        if ahead.take(f",? *(?={REPEATING})"):
            reader.follow(ahead)
            return _read_repeating(reader, state, None, hour)
    first = _read_first(reader, state)
    if reader.take(rf",? *(?:and +)?(?:then +)?(?={REPEATING})"):
        return _read_repeating(reader, state, first, None)
    return _once(state, first)


def _read_first(reader: Reader, state: State) -> Moment | int:
    """A moment, or seconds from now."""
    named_day = not reader.sees(TIME) and sees_day(reader, state)
    if reader.keyword("at|until|till") or reader.sees(f"on |{MOMENT}") or named_day:
        return read_moment(reader, state)
    reader.keyword("for|in")
    return read_seconds(reader, state.settings)


def _once(state: State, first: Moment | int) -> Schedule:
    if isinstance(first, int):
        return Schedule(first)
    return Schedule(first.clock - state.group.clock, "date" if first.by_date else "clock")


def _read_repeating(
    reader: Reader, state: State, first: Moment | int | None, hour: Hour | None
) -> Schedule:
    now = state.group.clock
    every, named_hour = _read_every(reader, state)
    typed = None if reader.sees(_TIMES) else read_hour_after(reader)
    hour = _first_of(typed, hour, named_hour)
    if first is None and reader.take(rf",? *{words('from|(starting|beginning) [from]')}"):
        first = _read_first(reader, state)
    start = first.clock if isinstance(first, Moment) else None if first is None else now + first
    if isinstance(every, int) and (every % DAY or (hour is None and not isinstance(first, Moment))):
        if hour is not None:
            if start is not None:
                raise Refusal("That says twice when it begins. Keep one.")
            first = Moment(next_coming(state, Counted(1, "day", 0), hour), hour)
        once = _once(state, every if first is None else first)
        return once._replace(repeat=Interval(every, _read_times(reader, state, every)))
    if isinstance(every, int):
        every = Counted(every // DAY, "day", 0)
    if isinstance(first, Moment):
        hour = _first_of(hour, first.hour)
    if isinstance(every, Counted):
        every = Counted(every.count, every.unit, day_of(start or now))
        hour = _first_of(hour, (start or now) % DAY)
    hour = usual_hour(every) if hour is None else hour
    return _on_days(state, every, hour, start)


def _first_of(*hours: Hour | None) -> Hour | None:
    return next((hour for hour in hours if hour is not None), None)


def _on_days(state: State, days: Days, hour: Hour, start: int | None) -> Schedule:
    """Every 7 days or every month begins after the first of them, unless the DM says when."""
    now = state.group.clock
    if start is None and isinstance(days, Counted) and (days.count, days.unit) != (1, "day"):
        start = now + DAY
    repeat = OnDays(days, hour, start - start % DAY if start else 0)
    if (first := repeats.next_after(state, repeat, now)) is None:
        raise Refusal("That day never comes in this calendar.")
    calendars.check_span(state, first - now)
    return Schedule(first - now, "clock", repeat)


def _read_every(reader: Reader, state: State) -> tuple[Days | int, Hour | None]:
    """The days or the seconds between rings, and the hour if the same word gives that too."""
    if reader.sees(MONTHLY):
        return read_day_of_month(reader, state), None
    if reader.keyword("daily"):
        return DAY, None
    reader.word()
    if reader.keyword("night"):
        return DAY, "dusk"
    if sees_hour(reader) and not reader.sees(TIME):
        return DAY, read_hour(reader)
    if days := read_named_days(reader, state):
        return days, None
    if state.calendar and dates.sees_date(reader, state.calendar):
        book = calendars.almanac(state.calendar)
        year = calendars.date_of(state.calendar, day_of(state.group.clock)).year
        written = dates.read_written(reader, book, year)
        if written.year is not None:
            raise Refusal("A date that comes every year takes no year. Leave it out.")
        return Anniversary(book.months[written.month].name, written.day or 1), None
    doubled = 2 if reader.keyword("other") else 1
    if found := reader.sees(rf"(?:\d+|{COUNTS.pattern})? *(?:(month)|year)s?\b(?! +{TIME})"):
        unit: Literal["month", "year"] = "month" if found[1] else "year"
        count = read_whole(reader, f"the {unit}s", 1, 120) if reader.sees(r"\d") else None
        spelled = count or reader.phrase(COUNTS) or 1
        if spelled % 1:
            raise Refusal(f"Give whole {unit}s, or a number of days.")
        reader.at = found.end()
        return Counted(int(spelled) * doubled, unit, 0), None
    if not reader.sees(TIME) and (one := reader.take(UNITS.pattern)):
        return read_seconds(reader.within(f"{doubled} {one[0]}"), state.settings), None
    if doubled > 1 or not reader.sees(r"[-+.\d½]|" + TIME):
        raise reader.expected("how often, such as every 7d, every day at 9:00 or every month")
    return read_seconds(reader, state.settings), None


def _read_times(reader: Reader, state: State, every_s: int) -> int | None:
    """for 6t, or 6 times"""
    if reader.take(_TIMES):
        times = read_whole(reader, "how many times", 1, MOST_TIMES)
        reader.keyword("times")
        return times
    if not reader.take(rf"for +(?={TIME})"):
        return None
    if not (times := read_seconds(reader, state.settings) // every_s):
        raise Refusal("It would end before it first came round.")
    return times


def says_it_repeats(name: str) -> bool:
    return bool(re.search(r"(?i)\b(?:every|each|(?:hour|dai|night|week|month|year)ly)\b", name))
