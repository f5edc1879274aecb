"""The moment or the day that the DM's words mean, counted from the group's clock."""

from typing import NamedTuple

from core.calendar import calendars, repeats, sky
from core.calendar.written import Written, before_the_start, day_meant
from core.dice import Rolled, fixed
from core.refusal import Refusal
from core.state import DAY, MORNING, State, day_of
from core.state.timers import Counted, Days, Hour, MoonPhase, OnDays
from core.wording import moment

LAST_DAY = 1_000_000
DAILY = Counted(1, "day", 0)


class FromToday(NamedTuple):
    days: int


DayName = int | Rolled | FromToday | Written | Days


class When(NamedTuple):
    """A day, a time of day, or both."""

    day: DayName | None
    hour: Hour | None


class Moment(NamedTuple):
    clock: int
    hour: Hour
    by_date: bool = False


def clock_of(state: State, when: When) -> int:
    return moment_of(state, when).clock


def moment_of(state: State, when: When) -> Moment:
    """A time alone is its next coming. A day alone is that day's morning, or a moon's dusk."""
    now, then = state.group.clock, _moment(state, when)
    if then.clock <= now:
        raise Refusal(f"That is not in the future: it is now {moment(now)}.")
    calendars.check_span(state, then.clock - now)
    return then


def _moment(state: State, when: When) -> Moment:
    day, today = fixed(when.day), day_of(state.group.clock)
    hour = usual_hour(day) if when.hour is None else when.hour
    if day is None:
        return Moment(next_coming(state, DAILY, hour), hour)
    if isinstance(day, int | FromToday):
        return Moment(sky.clock_at(state, coming_day(state, day), hour), hour)
    if not isinstance(day, Written):
        return Moment(next_coming(state, day, hour), hour, by_date=True)
    assert state.calendar
    # Today's date, with no time and its morning gone, is next year's.
    gone = when.hour is None and sky.clock_at(state, today, hour) <= state.group.clock
    meant = day_meant(state.calendar, day, today + gone, "next")
    return Moment(sky.clock_at(state, meant, hour), hour, by_date=True)


def coming_day(state: State, name: DayName) -> int:
    """Any day by its number, or the next that has a date, a weekday or a moon."""
    today, day = day_of(state.group.clock), fixed(name)
    if isinstance(day, int):
        return day
    if isinstance(day, FromToday):
        return today + day.days
    if not isinstance(day, Written):
        return repeats.next_day(state, day, today) or today
    assert state.calendar
    if (meant := day_meant(state.calendar, day, today, "next")) < 1:
        raise before_the_start(state.calendar, meant)
    return meant


def new_clock(state: State, when: When) -> int:
    """For setting the clock, which may go back. With no year, a date is the nearest such."""
    now, calendar = state.group.clock, state.calendar
    if calendar and isinstance(when.day, Written):
        if (day := day_meant(calendar, when.day, day_of(now), "nearest")) < 1:
            raise Refusal(
                f"{before_the_start(calendar, day)} "
                "To give the campaign other dates, type calendar and today's date."
            )
    else:
        day = coming_day(state, when.day or FromToday(0))
    check_day(day)
    return sky.clock_at(state, day, now % DAY if when.hour is None else when.hour)


def told(state: State, when: When) -> str:
    if isinstance(when.day, Rolled):
        return f"day {when.day.dice.text}"
    return moment(clock_of(state, when))


def check_day(day: int) -> None:
    if day > LAST_DAY:
        raise Refusal(f"That is past day {LAST_DAY:,}, the limit.")


def usual_hour(days: object) -> Hour:
    return "dusk" if isinstance(days, MoonPhase) else MORNING


def next_coming(state: State, days: Days, hour: Hour) -> int:
    if (then := repeats.next_after(state, OnDays(days, hour), state.group.clock)) is None:
        raise Refusal("That day never comes in this calendar.")
    return then
