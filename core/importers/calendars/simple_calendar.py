"""The files of Simple Calendar, a module for Foundry.

Version 2 exports a list of `calendars`, and keeps each ready-made one as a `calendar`. Its dates
are places in a list, from 0. Version 1 exports `monthSettings` and so on, and numbers from 1.
"""

from fractions import Fraction
from typing import Any

import msgspec

from core.importers.calendars import simple_calendar_file as file
from core.importers.calendars.common import Imported, almanac_of, distinct, moon, time_of_day
from core.rulings.checking import Faults
from core.tables import Document
from core.tables.almanac import Almanac, Date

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
    today = Date(now.year, now.month, now.day + 1) if now else None
    if today and not (0 <= today.month < len(book.months) and book.has(today)):
        found = f"month {today.month}, day {today.day - 1} of {today.year}"
        raise Faults(f"currentDate: expected a date of its calendar, not {found}.")
    return Imported(calendar.name, row, today, list(dict.fromkeys(lost)))


def _calendars(document: dict[str, Any]) -> list[file.SavedCalendar]:
    if "calendars" in document:
        return msgspec.convert(document, file.SavedExport, strict=False).calendars
    if "monthSettings" not in document:
        return [
            msgspec.convert(document.get("calendar", document), file.SavedCalendar, strict=False)
        ]
    renamed = {_VERSION_1.get(key, key): value for key, value in document.items() if value}
    calendar = msgspec.convert(renamed, file.SavedCalendar, strict=False)
    places = {month.numeric_representation: n for n, month in enumerate(calendar.months)}
    for date in filter(None, (calendar.current_date, *(m.first_new_moon for m in calendar.moons))):
        date.month, date.day = places.get(date.month, -1), date.day - 1
    for season in calendar.seasons:
        season.starting_month = places.get(season.starting_month, -1)
        season.starting_day -= 1
    return [calendar]


def _unplayable(calendar: file.SavedCalendar) -> list[str]:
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


def _months_and_weeks(calendar: file.SavedCalendar, lost: list[str]) -> Document:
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
    if leap_years and rule.starting_year:
        row["leap_from"] = rule.starting_year
    return row | ({"first_weekday": week[calendar.year.first_weekday % len(week)]} if week else {})


def _date(book: Almanac, year: int, month: int, day: int) -> Date:
    """Its own ready-made calendars have a month -1, and a day past a month's end. It takes both."""
    return Date(year, max(0, min(month, len(book.months) - 1)), max(0, day) + 1)


def _sun(book: Almanac, seasons: list[file.SavedSeason], lost: list[str]) -> list[Document]:
    suns = []
    for season in seasons:
        start = _date(book, 0, season.starting_month, season.starting_day)
        if start.day > book.most_days_in(start.month):
            start = Date(0, (start.month + 1) % len(book.months), 1)
        sun = {"from": f"{start.day} {book.months[start.month].name}"}
        name = season.name.strip().lower()
        words = (word for word in (*name.split(), season.icon) if word in _SEASONS)
        if known := _SEASONS.get(next(words, "")):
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


def _moon(book: Almanac, name: str, given: file.SavedMoon, lost: list[str]) -> Document:
    first, year = given.first_new_moon, book.row.year
    start = _date(book, first.year, first.month, first.day)
    shift = Fraction(str(given.cycle_day_adjust or 0))
    leap_every = book.row.leap_years[0] if book.row.leap_years else 0
    period = {"leap-year": leap_every, "x-years": first.year_x, "none": 0}[first.year_reset]
    if period:
        lost.append(f"the reset of {name}'s cycle, so it may drift from Foundry's after {year}")
        by_leap_year = first.year_reset == "leap-year"
        since = (year - book.row.leap_from if by_leap_year else year) % period
        if since or by_leap_year:
            start = start._replace(year=year - since)
            shift += Fraction(since, period)
    phase = "full" if given.phases and given.phases[0].icon == "full" else "new"
    if len(given.phases) > 4:
        lost.append("phases of the moon other than new, waxing, full and waning")
    return moon(book, name, Fraction(str(given.cycle_length)), book.ordinal(start) - shift, phase)
