"""Sunrise, sunset, the seasons and the moons."""

from functools import lru_cache
from typing import Literal, NamedTuple

from core.calendar import calendars
from core.state import DAY, Calendar, State, day_of
from core.state.timers import Hour
from core.tables.almanac import Cycle
from core.tables.rows import Origin, Sun

Phase = Literal["new", "waxing", "full", "waning"]

_PLAIN_SUN = Sun("")


class MoonThatNight(NamedTuple):
    name: str
    phase: Phase
    next_full: int  # Days of the campaign, from the day asked about on.
    next_new: int


def sunrise(state: State, day: int) -> int:
    """On the clock, as is `sunset`."""
    return (day - 1) * DAY + _sun(state, day).rises.seconds


def sunset(state: State, day: int) -> int:
    return (day - 1) * DAY + _sun(state, day).sets.seconds


def clock_at(state: State, day: int, hour: Hour) -> int:
    if isinstance(hour, int):
        return (day - 1) * DAY + hour
    return sunrise(state, day) if hour == "dawn" else sunset(state, day)


def is_daylight(state: State, clock: int) -> bool:
    sun = _sun(state, day_of(clock))
    return sun.rises.seconds <= clock % DAY < sun.sets.seconds


def next_change(state: State, clock: int) -> int:
    """The next sunrise or sunset."""
    day = day_of(clock)
    changes = (sunrise(state, day), sunset(state, day))
    return next((change for change in changes if change > clock), sunrise(state, day + 1))


def season(state: State, day: int) -> str:
    """A row of the seasons table."""
    return _sun(state, day).season or state.settings.season


def has_seasons(state: State) -> bool:
    """Whether the calendar gives the season. Otherwise `rule season` does."""
    return _sun(state, day_of(state.group.clock)).season is not None


def origin(state: State) -> Origin:
    """The origin that `why` gives for the hours of sunrise and sunset."""
    row = calendars.almanac(state.calendar).row if state.calendar else None
    if row is None or not row.sun:
        return "ruling"
    return row.origin("sun", "book" if row.name == "greyhawk" else "ruling")


def moons(calendar: Calendar | None, day: int) -> list[MoonThatNight]:
    if calendar is None:
        return []
    cycles = calendars.almanac(calendar).moons
    return [_moon(cycle, day, calendar.first_day + day - 1) for cycle in cycles]


def _moon(cycle: Cycle, day: int, ordinal: int) -> MoonThatNight:
    full, new = (day + cycle.next_day(ordinal, full=each) - ordinal for each in (True, False))
    phase: Phase = "waxing" if full < new else "waning"
    if day in (full, new):
        phase = "full" if day == full else "new"
    return MoonThatNight(cycle.name, phase, full, new)


def _sun(state: State, day: int) -> Sun:
    return _sun_on(state.calendar, day) if state.calendar else _PLAIN_SUN


@lru_cache(maxsize=64)
def _sun_on(calendar: Calendar, day: int) -> Sun:
    """Cached, because a day's march asks for this many times."""
    return calendars.almanac(calendar).sun(calendars.date_of(calendar, day)) or _PLAIN_SUN
