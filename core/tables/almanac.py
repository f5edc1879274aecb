"""One calendar's arithmetic. An ordinal is a count of days from the start of its year 0.

Nothing here walks through the years, so a date in year 10,000 costs what one in year 1 does.
"""

import re
from bisect import bisect_right
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import floor
from operator import itemgetter
from typing import NamedTuple

from core.tables import rows
from core.tables.figures import TimeOfDay

_DAY = 24 * 3600


class Date(NamedTuple):
    year: int
    month: int  # Its place among the months and festivals, from 0.
    day: int


class Cycle(NamedTuple):
    """A moon, in seconds from the start of year 0."""

    name: str
    length: int
    full: Fraction

    def next_day(self, ordinal: int, *, full: bool) -> int:
        """The first day, from this one on, that holds the moment when it is full, or new."""
        moment = self.full if full else self.full + Fraction(self.length, 2)
        return ordinal + floor((moment - ordinal * _DAY) % self.length / _DAY)


class _Count:
    """Days before each month and year, given each month's days in a common and a leap year."""

    def __init__(self, common: list[int], leap: list[int], row: rows.CalendarRow) -> None:
        self.leap_years, self.leap_from = row.leap_years, row.leap_from
        self.common = list(accumulate(common, initial=0))
        self.leap = list(accumulate(leap, initial=0))

    def leaps_before(self, year: int) -> int:
        start = self.leap_from
        multiples = [start // every - (start - year) // every for every in self.leap_years]
        return sum(multiples[::2]) - sum(multiples[1::2])

    def months_of(self, year: int) -> list[int]:
        is_leap = self.leaps_before(year + 1) > self.leaps_before(year)
        return self.leap if is_leap else self.common

    def before_year(self, year: int) -> int:
        return year * self.common[-1] + self.leaps_before(year) * (self.leap[-1] - self.common[-1])

    def before(self, date: Date) -> int:
        return self.before_year(date.year) + self.months_of(date.year)[date.month] + date.day - 1


class Almanac:
    """The row must be sound: `core.tables.faults` says whether a DM's own is."""

    def __init__(self, row: rows.CalendarRow) -> None:
        self.row = row
        self.months = row.months
        common = [month.days for month in row.months]
        leap = [m.days if m.leap_days is None else m.leap_days for m in row.months]
        self._days = _Count(common, leap, row)
        self._weekdays = _Count(self._in_week(common), self._in_week(leap), row)
        proper = [place for place, month in enumerate(row.months) if not month.festival]
        self.proper_months = proper or list(range(len(row.months)))

    def _in_week(self, lengths: list[int]) -> list[int]:
        return [days * month.in_week for days, month in zip(lengths, self.months, strict=True)]

    def ordinal(self, date: Date) -> int:
        return self._days.before(date)

    def date(self, ordinal: int) -> Date:
        whole_cycle = max(self.row.leap_years, default=1)
        year = ordinal * whole_cycle // self._days.before_year(whole_cycle)
        while self._days.before_year(year) > ordinal:
            year -= 1
        while self._days.before_year(year + 1) <= ordinal:
            year += 1
        into_year, starts = ordinal - self._days.before_year(year), self._days.months_of(year)
        month = bisect_right(starts, into_year) - 1
        return Date(year, month, into_year - starts[month] + 1)

    def days_in(self, year: int, month: int) -> int:
        starts = self._days.months_of(year)
        return starts[month + 1] - starts[month]

    def most_days_in(self, month: int) -> int:
        return max(self.months[month].days, self.months[month].leap_days or 0)

    def has(self, date: Date) -> bool:
        return 1 <= date.day <= self.days_in(date.year, date.month)

    def weekday(self, date: Date) -> str | None:
        week, month = self.row.weekdays, self.months[date.month]
        if not week or not month.in_week:
            return None
        if month.starts_on:
            return week[(week.index(month.starts_on) + date.day - 1) % len(week)]
        return self.weekday_counted_to(date)

    def weekday_counted_to(self, date: Date) -> str:
        week = self.row.weekdays
        first = week.index(self.row.first_weekday or week[0])
        days = self._weekdays.before(date) - self._weekdays.before_year(self.row.year)
        return week[(first + days) % len(week)]

    def day_and_month(self, date: Date) -> str:
        name = self.months[date.month].name
        return name if self.most_days_in(date.month) == 1 else f"{date.day} {name}"

    def years_on(self, date: Date, count: int) -> int:
        return self._held(Date(date.year + count, date.month, date.day))

    def months_on(self, date: Date, count: int) -> int:
        """Festivals are not counted. From one, it is as many days short of a month's start."""
        proper = self.proper_months
        place = bisect_right(proper, date.month - 1)

        def month_at(place: int, day: int) -> Date:
            years, place = divmod(place, len(proper))
            return Date(date.year + years, proper[place], day)

        if date.month in proper:
            return self._held(month_at(place + count, date.day))
        short = self.ordinal(month_at(place, 1)) - self.ordinal(date)
        return self.ordinal(month_at(place + count, 1)) - short

    def _held(self, date: Date) -> int:
        """The 31st of a shorter month is its last day."""
        last = max(1, self.days_in(date.year, date.month))
        return self.ordinal(date._replace(day=min(date.day, last)))

    def written(self, text: str) -> tuple[Date, int]:
        """A date in the calendar's own row, such as "11 Fireseek 576 12:00", and its seconds."""
        if found := self._date_pattern.fullmatch(text.strip()):
            day, name, year, time = found.groups()
            for month, each in enumerate(self.months):
                date = Date(int(year or self.row.year), month, int(day or 1))
                if each.name.lower() == name.lower() and 1 <= date.day <= self.most_days_in(month):
                    return date, TimeOfDay(time or "12:00").seconds
        raise ValueError(f'a date of this calendar, such as "1 {self.months[0].name}"')

    @cached_property
    def _date_pattern(self) -> re.Pattern[str]:
        longest_first = sorted((month.name for month in self.months), key=len, reverse=True)
        names = "|".join(map(re.escape, longest_first))
        pattern = rf"(?:(\d{{1,3}}) +)??({names})(?: +(-?\d{{1,6}}))?(?:,? +(\d+:[\d:]+))?"
        return re.compile(pattern, re.IGNORECASE)

    @cached_property
    def _suns(self) -> list[tuple[tuple[int, int], rows.Sun]]:
        starts = [(self.written(sun.start)[0][1:], sun) for sun in self.row.sun]
        return sorted(starts, key=itemgetter(0))

    def sun(self, date: Date) -> rows.Sun | None:
        """Before the year's first row, the last row of the year before still holds."""
        if not self._suns:
            return None
        return self._suns[bisect_right(self._suns, date[1:], key=itemgetter(0)) - 1][1]

    @cached_property
    def moons(self) -> list[Cycle]:
        return [self._cycle(moon) for moon in self.row.moons]

    def _cycle(self, moon: rows.Moon) -> Cycle:
        date, seconds = self.written(moon.full or moon.new or self.months[0].name)
        moment = Fraction(self.ordinal(date) * _DAY + seconds)
        length = moon.cycle.seconds
        return Cycle(moon.name, length, moment + Fraction(length, 2) if moon.new else moment)
