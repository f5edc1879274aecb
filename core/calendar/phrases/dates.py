"""Dates, as the books and their readers write them: the 3rd of Ches, Hammer 30, 1489DR."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from core.calendar import calendars, repeats
from core.grammar.names import folded
from core.grammar.reader import WORD_END, Reader
from core.refusal import Refusal, unknown
from core.state import Calendar, State, day_of
from core.state.timers import Anniversary
from core.tables.almanac import Almanac, Date
from core.wording import listed

_DAY = r"(\d{1,3})(?:st|nd|rd|th)?\b"
_NOT_AN_HOUR = r"(?![:.]\d| *[ap]\.?m\b)"
A_DAY_OR_YEAR = rf"\d+(?:st|nd|rd|th|dr|cy)?\b{_NOT_AN_HOUR}"
_NOTHING = "(?!)"


class Names:
    """A calendar's own words, in any case, with or without their accents and apostrophes."""

    def __init__(self, noun: str, spellings: Iterable[tuple[str, str]]) -> None:
        self.noun = noun
        self.meanings = dict(spellings)
        longest_first = sorted(self.meanings, key=len, reverse=True)
        self._patterns = {word: "".join(map(_letter, word)) + WORD_END for word in longest_first}
        self.pattern = f"(?:{'|'.join(self._patterns.values()) or _NOTHING})"
        self.possessive = self.pattern.replace(WORD_END, "['’]s")

    def take(self, reader: Reader) -> str | None:
        if not reader.sees(self.pattern):
            return None
        return next(self.meanings[word] for word, it in self._patterns.items() if reader.take(it))

    def choose(self, reader: Reader) -> str:
        if name := self.take(reader):
            return name
        if not reader.left:
            raise reader.expected(f"the {self.noun}, such as {next(iter(self.meanings))}")
        raise unknown(self.noun, reader.word(), self.meanings.values())


def _letter(letter: str) -> str:
    if letter in " _'’-":
        return "[ _'’-]*"
    plain = folded(letter)
    if plain == letter.lower() or not plain:
        return re.escape(letter)
    return f"(?:{re.escape(letter)}|{re.escape(plain)})"


class Words(NamedTuple):
    months: Names
    festivals: Names
    weekdays: Names
    moons: Names
    era: str  # A pattern, as is the next.
    numbered: str  # The start of a date that no name could be taken for: 5 Ches.


@lru_cache(maxsize=16)
def words_of(book: Almanac) -> Words:
    row = book.row
    spellings = [(word, month) for month in row.months for word in (month.name, *month.also)]
    months = Names("month or festival", ((word, month.name) for word, month in spellings))
    festivals = Names("festival", ((word, m.name) for word, m in spellings if m.festival))
    weekdays = Names("weekday", ((name, name) for name in row.weekdays))
    moons = Names("moon", ((moon.name, moon.name) for moon in row.moons))
    eras = (r"\.? ?".join(map(re.escape, re.sub(r"[. ]", "", e))) for e in (row.era, "DR", "CY"))
    era = rf"(?:{'|'.join(filter(None, eras))})\.?(?![^\W\d])"
    lead = rf"(?:{weekdays.pattern},? *)?(?:the +)?"
    numbered = rf"{lead}\d{{1,3}}(?:st|nd|rd|th)? +(?:(?:day +)?of +)?{months.pattern}"
    return Words(months, festivals, weekdays, moons, era, numbered)


class Written(NamedTuple):
    """What a date says, which may not be all that is needed."""

    month: int
    day: int | None
    year: int | None
    weekday: str | None

    def in_year(self, year: int) -> Date:
        return Date(year, self.month, 1 if self.day is None else self.day)


def sees_date(reader: Reader, calendar: Calendar | None) -> bool:
    if calendar is None:
        return False
    words = words_of(calendars.almanac(calendar))
    named = rf"(?:{words.weekdays.pattern},? *)?(?:the +)?{words.months.pattern}"
    return bool(reader.sees(f"{words.numbered}|{named}"))


def read_written(reader: Reader, book: Almanac, this_year: int) -> Written:
    words = words_of(book)
    weekday = None if reader.sees(words.months.pattern) else words.weekdays.take(reader)
    reader.take("," if weekday else r"[a-z]+day, *" if not book.row.weekdays else _NOTHING)
    if not reader.sees(words.months.pattern):
        reader.take("the ")
    before = (
        None if reader.sees(words.months.pattern) else reader.take(rf"{_DAY}(?: +(?:day +)?of\b)?")
    )
    name = words.months.choose(reader)
    month = next(place for place, each in enumerate(book.months) if each.name == name)
    day = int(before[1]) if before else _read_day_after(reader, book, month, this_year)
    number = r"((?<= )-\d{1,6}|\d{1,3},\d{3}|\d{1,6})"
    bare = rf"\b{_NOT_AN_HOUR}(?! *{words.months.pattern})"
    year = reader.take(rf",? *(?:{words.era} *)?{number}(?: *{words.era}|{bare})")
    most = book.most_days_in(month)
    if day is not None and not 1 <= day <= most:
        days = "is a single day" if most == 1 else f"has days 1 to {most}"
        raise Refusal(f"There is no {day} {name}: {name} {days}.")
    return Written(month, day, int(year[1].replace(",", "")) if year else None, weekday)


def _read_day_after(reader: Reader, book: Almanac, month: int, this_year: int) -> int | None:
    """The 30 of Hammer 30, but not the 576 of Fireseek 576, nor the 12 of Midwinter 12."""
    found = reader.sees(rf"(?:the +)?{_DAY}{_NOT_AN_HOUR}(?! *{words_of(book).era}(?! *\d))")
    if not found:
        return None
    number, most = int(found[1]), book.most_days_in(month)
    early_years = abs(this_year) < 100
    if number > max(most, 99) or (early_years and (most == 1 or number > most)):
        return None
    reader.at = found.end()
    return number


def read_whole_date(reader: Reader, book: Almanac, usual_year: int) -> Date:
    return _whole_date(book, read_written(reader, book, usual_year), usual_year)


def _whole_date(book: Almanac, written: Written, usual_year: int) -> Date:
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
    return calendars.day_on(calendar, _whole_date(book, written, year))


def read_day(
    reader: Reader, calendar: Calendar, today: int, which: Literal["next", "latest", "nearest"]
) -> int:
    this_year = calendars.date_of(calendar, today).year
    written = read_written(reader, calendars.almanac(calendar), this_year)
    return day_meant(calendar, written, today, which)


def read_past_days(reader: Reader, state: State, *, alone: bool = False) -> range | None:
    """The days that a question means by a date, or by a month and its year.

    With no date there, it is None and the reader has not moved. A month's or a festival's name by
    itself is a date only if `alone` allows it.
    """
    calendar, start = state.calendar, reader.at
    if calendar is None or not sees_date(reader, calendar):
        return None
    book = calendars.almanac(calendar)
    today = day_of(max(group.clock for group in state.groups.values()))
    written = read_written(reader, book, calendars.date_of(calendar, today).year)
    if written.day is None and written.year is None and not alone:
        reader.at = start
        return None
    first = day_meant(calendar, written, today, "latest")
    count = calendars.parts(calendar, first)[3] if written.day is None else 1
    if first + count <= 1:
        raise before_the_start(calendar, first)
    return range(max(1, first), first + count)


def before_the_start(calendar: Calendar, day: int) -> Refusal:
    began = calendars.date(calendar, 1)
    return Refusal(f"{calendars.date(calendar, day)} is before the campaign began, on {began}.")
