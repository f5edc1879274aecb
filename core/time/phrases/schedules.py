"""Reading when a timer ends: after a time, at a moment, never, or again and again."""

import re
from typing import Literal

from core.amounts import Amount, so_many
from core.calendar import calendars
from core.calendar.moments import When
from core.calendar.phrases import dates
from core.calendar.phrases.moments import (
    MOMENT,
    read_hour,
    read_hour_after,
    read_named_days,
    read_when,
    sees_day,
    sees_hour,
)
from core.calendar.phrases.month_days import MONTHLY, read_day_of_month
from core.dice import Rolled
from core.grammar.amounts import COUNTS, TIME, UNITS, read_time
from core.grammar.forms import words
from core.grammar.numbers import read_count, read_whole
from core.grammar.reader import UNTYPED, Reader
from core.refusal import Refusal
from core.state import day_of
from core.state.timers import Anniversary, Counted, Days, Hour
from core.time.schedules import Repeating, Timing

PERMANENT = words("permanent[ly]|forever|for ever|until cancel[l]ed")
REPEATING = rf"{words('every')}|daily +(?=at )|{MONTHLY}"
_TIMES = r",? *(?:for +)?(?=[^ ]+ +times\b)"
MOST_TIMES = 1_000_000


def read_timing(reader: Reader) -> Timing:
    if reader.take(PERMANENT):
        return None
    if reader.sees(REPEATING):
        return _read_repeating(reader, None, None)
    ahead = reader.ahead()
    if ahead.optional("at") or not ahead.sees(UNTYPED):
        hour = read_hour(ahead) if sees_hour(ahead) else None
        if hour is not None and ahead.take(f",? *(?={REPEATING})"):
            reader.follow(ahead)
            return _read_repeating(reader, None, hour)
    first = _read_first(reader)
    if reader.take(rf",? *(?:and +)?(?:then +)?(?={REPEATING})"):
        return _read_repeating(reader, first, None)
    return first


def _read_first(reader: Reader) -> When | Amount:
    reader.offer(["in", "at"])
    named_day = not reader.sees(TIME) and reader.left != UNTYPED and sees_day(reader)
    if reader.keyword("at|until|till") or reader.sees(f"on |{MOMENT}") or named_day:
        return read_when(reader)
    reader.keyword("in|for")
    return read_time(reader)


def _read_repeating(reader: Reader, first: When | Amount | None, hour: Hour | None) -> Repeating:
    every, named_hour = _read_every(reader)
    typed = None if reader.sees(_TIMES) else read_hour_after(reader)
    hour = next((each for each in (typed, hour, named_hour) if each is not None), None)
    if first is None and reader.take(rf",? *{words('from|(starting|beginning) [from]')}"):
        first = _read_first(reader)
    return Repeating(every, hour, first, _read_times(reader) if isinstance(every, Amount) else None)


def _read_every(reader: Reader) -> tuple[Days | Amount, Hour | None]:
    """The days or the time between rings, and the hour if the same word gives that too."""
    if reader.sees(MONTHLY):
        return read_day_of_month(reader), None
    if reader.optional("daily"):
        return so_many(1, "day"), None
    reader.word()
    reader.offer(["day", "month"])
    if reader.keyword("night"):
        return so_many(1, "day"), "dusk"
    if sees_hour(reader) and not reader.sees(TIME):
        return so_many(1, "day"), read_hour(reader)
    if days := read_named_days(reader):
        return days, None
    if (calendar := reader.state.calendar) and dates.sees_date(reader):
        written = dates.read_date(reader, calendar, day_of(reader.state.group.clock))
        if written.year is not None:
            raise Refusal("A date that comes every year takes no year. Leave it out.")
        month = calendars.almanac(calendar).months[written.month]
        return Anniversary(month.name, written.day or 1), None
    return _read_interval(reader), None


def _read_interval(reader: Reader) -> Counted | Amount:
    doubled = 2 if reader.optional("other") else 1
    if found := reader.sees(rf"(?:\d+|{COUNTS.pattern})? *(?:(month)|year)s?\b(?! +{TIME})"):
        unit: Literal["month", "year"] = "month" if found[1] else "year"
        count = read_whole(reader, f"the {unit}s", 1, 120) if reader.sees(r"\d") else None
        spelled = count or reader.phrase(COUNTS) or 1
        if spelled % 1:
            raise Refusal(f"Give whole {unit}s, or a number of days.")
        reader.at = found.end()
        return Counted(int(spelled) * doubled, unit, 0)
    if not reader.sees(TIME) and (one := reader.take(UNITS.pattern)):
        return read_time(Reader(f"{doubled} {one[0]}"))
    if doubled > 1 or not reader.sees(r"[-+.\d½]|" + TIME):
        raise reader.expected("how often, such as every 7d, every day at 9:00 or every month")
    return read_time(reader)


def with_times(reader: Reader, said: Repeating) -> Repeating:
    if said.times is not None or not isinstance(said.every, Amount):
        raise reader.expected("nothing more")
    return said._replace(times=_read_times(reader))


def _read_times(reader: Reader) -> int | Rolled | Amount | None:
    """for 6t, or 6 times"""
    if reader.take(_TIMES):
        times = read_count(reader, "how many times", 1, MOST_TIMES)
        reader.optional("times")
        return times
    return read_time(reader) if reader.take(rf"for +(?={TIME})") else None


def says_it_repeats(name: str) -> bool:
    return bool(re.search(r"(?i)\b(?:every|each|(?:hour|dai|night|week|month|year)ly)\b", name))
