"""The files of Simple Calendar, a module for Foundry.

Version 2 exports a list of `calendars`, and keeps each ready-made one as a `calendar`. Its dates
are places in a list, from 0. Version 1 exports `monthSettings` and so on, and numbers from 1.
"""

from fractions import Fraction
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from core.tables import Document
from core.tables.almanac import Almanac, Date
from core.tables.checking import Faults
from core.tables.foreign.common import Imported, almanac_of, distinct, moon, time_of_day

Days = Annotated[int, Meta(ge=0, le=999)]
YearNumber = Annotated[int, Meta(ge=-999_999, le=999_999)]
Seconds = Annotated[int, Meta(ge=0)]

_VERSION_1 = {
    "monthSettings": "months",
    "weekdaySettings": "weekdays",
    "leapYearSettings": "leapYear",
    "moonSettings": "moons",
    "seasonSettings": "seasons",
    "timeSettings": "time",
    "yearSettings": "year",
}
_SEASONS = {"spring": "spring", "summer": "summer", "winter": "winter"}
_SEASONS |= {"autumn": "autumn", "fall": "autumn"}


class _Part(Struct, rename="camel"):
    pass


class _Month(_Part):
    number_of_days: Days
    name: str = ""
    number_of_leap_year_days: Days | None = None
    numeric_representation: int | None = None
    numeric_representation_offset: int | None = 0
    intercalary: bool = False
    intercalary_include: bool = False
    starting_weekday: int | None = None


class _Weekday(_Part):
    name: str = ""
    restday: bool = False


class _Date(_Part):
    year: YearNumber = 0
    month: int = 0
    day: int = 0
    year_reset: Literal["none", "leap-year", "x-years"] = "none"
    year_x: int | None = 0


class _Phase(_Part):
    icon: str = "new"


class _Moon(_Part):
    cycle_length: Annotated[float, Meta(ge=1, le=1e6)]
    name: str = ""
    first_new_moon: _Date = msgspec.field(default_factory=_Date)
    cycle_day_adjust: Annotated[float, Meta(ge=-1e6, le=1e6)] | None = 0
    phases: list[_Phase] = []


class _Season(_Part):
    name: str = ""
    icon: str = ""
    starting_month: int = 0
    starting_day: int = 0
    sunrise_time: Seconds = 0
    sunset_time: Seconds = 0


class _LeapYear(_Part):
    rule: Literal["none", "gregorian", "custom"] = "none"
    custom_mod: Annotated[int, Meta(ge=0, le=10_000)] | None = 0


class _Time(_Part):
    hours_in_day: int = 24
    minutes_in_hour: int = 60
    seconds_in_minute: int = 60


class _Year(_Part):
    numeric_representation: YearNumber = 1
    prefix: str = ""
    postfix: str = ""
    first_weekday: int = 0
    year_zero: YearNumber = 0
    year_names: list[str] = []


class _Calendar(_Part):
    months: Annotated[list[_Month], Meta(min_length=1, max_length=100)]
    name: str = ""
    current_date: _Date | None = None
    weekdays: Annotated[list[_Weekday], Meta(max_length=100)] = []
    moons: Annotated[list[_Moon], Meta(max_length=20)] = []
    seasons: Annotated[list[_Season], Meta(max_length=400)] = []
    leap_year: _LeapYear = msgspec.field(default_factory=_LeapYear)
    time: _Time = msgspec.field(default_factory=_Time)
    year: _Year = msgspec.field(default_factory=_Year)


class _Export(_Part):
    calendars: Annotated[list[_Calendar], Meta(min_length=1)]


def read(document: dict[str, Any]) -> Imported:
    calendar, *others = _calendars(document)
    if faults := _unplayable(calendar):
        raise Faults(*faults)
    lost = [f'its other calendar "{other.name}"' for other in others]
    now = calendar.current_date
    row = _months_and_weeks(calendar, lost)
    # It counts its weekdays from its own first year, and Winded from the year of the row.
    book = almanac_of(row | {"year": calendar.year.year_zero})
    row["year"] = now.year if now else calendar.year.numeric_representation
    if row["weekdays"]:
        row["first_weekday"] = book.weekday_counted_to(Date(row["year"], 0, 1))
    book = almanac_of(row)
    row["sun"] = _sun(book, calendar.seasons, lost)
    names = distinct([each.name for each in calendar.moons], "Moon", lost)
    row["moons"] = [_moon(book, *each, lost) for each in zip(names, calendar.moons, strict=True)]
    notes = document.get("notes")
    if any(notes.values() if isinstance(notes, dict) else [notes]):
        lost.append("its notes")
    if calendar.year.year_names:
        lost.append("the names of its years")
    if any(day.restday for day in calendar.weekdays):
        lost.append("its rest days")
    today = _date(book, now.year, now.month, now.day, "currentDate") if now else None
    if today and not book.has(today):
        raise Faults(f"currentDate: expected a date that year {today.year} has.")
    return Imported(calendar.name, row, today, list(dict.fromkeys(lost)))


def _calendars(document: dict[str, Any]) -> list[_Calendar]:
    if "calendars" in document:
        return msgspec.convert(document, _Export, strict=False).calendars
    if "monthSettings" not in document:
        return [msgspec.convert(document.get("calendar", document), _Calendar, strict=False)]
    renamed = {_VERSION_1.get(key, key): value for key, value in document.items() if value}
    calendar = msgspec.convert(renamed, _Calendar, strict=False)
    places = {month.numeric_representation: n for n, month in enumerate(calendar.months)}
    for date in filter(None, (calendar.current_date, *(m.first_new_moon for m in calendar.moons))):
        date.month, date.day = places.get(date.month, -1), date.day - 1
    for season in calendar.seasons:
        season.starting_month = places.get(season.starting_month, -1)
        season.starting_day -= 1
    return [calendar]


def _unplayable(calendar: _Calendar) -> list[str]:
    """What would make every date or time come out other than the DM knows it."""
    time = calendar.time
    lengths = (
        ("hoursInDay", time.hours_in_day, 24, "hour day"),
        ("minutesInHour", time.minutes_in_hour, 60, "minute hour"),
        ("secondsInMinute", time.seconds_in_minute, 60, "second minute"),
    )
    faults = [
        f"time.{key}: a {given}-{noun} cannot be kept. Expected {usual}."
        for key, given, usual, noun in lengths
        if given != usual
    ]
    return faults + [
        f"months[{place}].numericRepresentationOffset: a month whose days start at "
        f"{month.numeric_representation_offset + 1} cannot be kept. Expected 0."
        for place, month in enumerate(calendar.months)
        if month.numeric_representation_offset
    ]


def _months_and_weeks(calendar: _Calendar, lost: list[str]) -> Document:
    week = [day.name for day in calendar.weekdays]
    if not any(name[:1].isalpha() for name in week):
        lost += ["its weekdays, which are only numbers"] * bool(week)
        week = []
    week = distinct(list(week), "Weekday", lost)
    rule = calendar.leap_year
    custom = [rule.custom_mod] if rule.rule == "custom" and rule.custom_mod else []
    leap_years = [4, 100, 400] if rule.rule == "gregorian" else custom
    names = distinct([month.name for month in calendar.months], "Month", lost)
    months: list[Document] = []
    for name, month in zip(names, calendar.months, strict=True):
        days, leap_days = month.number_of_days, month.number_of_leap_year_days
        fields: Document = {"name": name, "days": days}
        if leap_days not in (None, days):
            fields["leap_days"] = leap_days
        if month.intercalary or not days or (leap_days == 0 and leap_years):
            fields["festival"] = True
        if month.intercalary and not month.intercalary_include:
            fields["in_week"] = False
        if month.starting_weekday is not None and week:
            fields["starts_on"] = week[(month.starting_weekday - 1) % len(week)]
        if not leap_years and days:
            fields.pop("leap_days", None)
        months.append(fields)
    era = calendar.year.postfix.strip() or calendar.year.prefix.strip()
    row = {"months": months, "weekdays": week, "leap_years": leap_years, "era": era}
    return row | ({"first_weekday": week[calendar.year.first_weekday % len(week)]} if week else {})


def _date(book: Almanac, year: int, month: int, day: int, key: str) -> Date:
    if not (0 <= month < len(book.months) and 0 <= day < book.most_days_in(month)):
        raise Faults(f"{key}: expected a date of its calendar, not month {month}, day {day}.")
    return Date(year, month, day + 1)


def _sun(book: Almanac, seasons: list[_Season], lost: list[str]) -> list[Document]:
    suns = []
    for place, season in enumerate(seasons):
        start = _date(book, 0, season.starting_month, season.starting_day, f"seasons[{place}]")
        sun = {"from": f"{start.day} {book.months[start.month].name}"}
        name = season.name.strip().lower()
        if known := _SEASONS.get(name) or _SEASONS.get(season.icon):
            sun["season"] = known
        if name not in _SEASONS:
            meant = f"taken as {known}" if known else "for which rule season holds"
            lost.append(f'the season "{season.name}", {meant}')
        if season.sunrise_time or season.sunset_time:  # Both are 0 until they are set.
            sun["rises"] = time_of_day(season.sunrise_time)
            sun["sets"] = time_of_day(season.sunset_time)
        suns.append(sun)
    if len({(sun.get("rises"), sun.get("sets")) for sun in suns}) > 1:
        lost.append("the daily easing of sunrise and sunset (each season keeps its own times)")
    return suns


def _moon(book: Almanac, name: str, given: _Moon, lost: list[str]) -> Document:
    first, year = given.first_new_moon, book.row.year
    start = _date(book, first.year, first.month, first.day, f"moons: {name}: firstNewMoon")
    shift = Fraction(str(given.cycle_day_adjust or 0))
    leap_every = book.row.leap_years[0] if book.row.leap_years else 0
    period = {"leap-year": leap_every, "x-years": first.year_x, "none": 0}[first.year_reset]
    if period:
        lost.append(f"the reset of {name}'s cycle, so it may drift from Foundry's after {year}")
        if year % period or first.year_reset == "leap-year":
            start = start._replace(year=year - year % period)
            shift += Fraction(year % period, period)
    phase = "full" if given.phases and given.phases[0].icon == "full" else "new"
    if len(given.phases) > 4:
        lost.append("phases of the moon other than new, waxing, full and waning")
    return moon(book, name, Fraction(str(given.cycle_length)), book.ordinal(start) - shift, phase)
