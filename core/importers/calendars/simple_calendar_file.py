"""The parts of a Simple Calendar file that are read, under its own names for them."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

Days = Annotated[int, Meta(ge=0, le=999)]
YearNumber = Annotated[int, Meta(ge=-999_999, le=999_999)]
Seconds = Annotated[int, Meta(ge=0)]


class SavedPart(Struct, rename="camel"):
    pass


class SavedMonth(SavedPart):
    number_of_days: Days
    name: str = ""
    number_of_leap_year_days: Days | None = None
    numeric_representation: int | None = None
    numeric_representation_offset: int | None = 0
    intercalary: bool = False
    intercalary_include: bool = False
    starting_weekday: int | None = None


class SavedWeekday(SavedPart):
    name: str = ""
    restday: bool = False


class SavedDate(SavedPart):
    year: YearNumber = 0
    month: int = 0
    day: Annotated[int, Meta(le=10_000)] = 0
    year_reset: Literal["none", "leap-year", "x-years"] = "none"
    year_x: int | None = 0


class SavedPhase(SavedPart):
    icon: str = "new"


class SavedMoon(SavedPart):
    cycle_length: Annotated[float, Meta(ge=1, le=1e6)]
    name: str = ""
    first_new_moon: SavedDate = msgspec.field(default_factory=SavedDate)
    cycle_day_adjust: Annotated[float, Meta(ge=-1e6, le=1e6)] | None = 0
    phases: list[SavedPhase] = []


class SavedSeason(SavedPart):
    name: str = ""
    icon: str = ""
    starting_month: int = 0
    starting_day: int = 0
    sunrise_time: Seconds = 0
    sunset_time: Seconds = 0


class LeapYear(SavedPart):
    rule: Literal["none", "gregorian", "custom"] = "none"
    custom_mod: Annotated[int, Meta(ge=0, le=10_000)] | None = 0
    starting_year: YearNumber | None = 0


class Time(SavedPart):
    hours_in_day: int = 24
    minutes_in_hour: int = 60
    seconds_in_minute: int = 60


class Year(SavedPart):
    numeric_representation: YearNumber = 1
    prefix: str = ""
    postfix: str = ""
    first_weekday: int = 0
    year_zero: YearNumber = 0
    year_names: list[str] = []


class SavedCalendar(SavedPart):
    months: Annotated[list[SavedMonth], Meta(min_length=1, max_length=100)]
    name: str = ""
    current_date: SavedDate | None = None
    weekdays: Annotated[list[SavedWeekday], Meta(max_length=100)] = []
    moons: Annotated[list[SavedMoon], Meta(max_length=20)] = []
    seasons: Annotated[list[SavedSeason], Meta(max_length=400)] = []
    leap_year: LeapYear = msgspec.field(default_factory=LeapYear)
    time: Time = msgspec.field(default_factory=Time)
    year: Year = msgspec.field(default_factory=Year)


class SavedExport(SavedPart):
    calendars: Annotated[list[SavedCalendar], Meta(min_length=1)]
