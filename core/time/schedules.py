"""When a new timer ends: after a time, at a moment, never, or again and again."""

from typing import Literal, NamedTuple

from core.amounts import Amount
from core.calendar import calendars, repeats
from core.calendar.moments import DAILY, Moment, When, moment_of, next_coming, usual_hour
from core.dice import Rolled, fixed
from core.refusal import Refusal
from core.state import DAY, State, day_of
from core.state.timers import Counted, Days, Hour, Interval, OnDays, Repeat


class Repeating(NamedTuple):
    every: Days | Amount
    hour: Hour | None = None
    first: When | Amount | None = None
    times: int | Rolled | Amount | None = None  # How many, or for how long.


Timing = When | Amount | Repeating | None
"""As the DM gave it. None is permanent."""


class Schedule(NamedTuple):
    seconds: int | None  # Until it first ends.
    keeps_to: Literal["clock", "date"] | None = None
    repeat: Repeat | None = None


def schedule_of(state: State, timing: Timing) -> Schedule:
    if timing is None:
        return Schedule(None)
    if isinstance(timing, Repeating):
        return _repeating(state, timing)
    return _once(state, _first(state, timing))


def _first(state: State, timing: When | Amount) -> Moment | int:
    """A moment, or seconds from now."""
    return moment_of(state, timing) if isinstance(timing, When) else timing.seconds(state)


def _once(state: State, first: Moment | int) -> Schedule:
    if isinstance(first, int):
        return Schedule(first)
    return Schedule(first.clock - state.group.clock, "date" if first.by_date else "clock")


def _repeating(state: State, said: Repeating) -> Schedule:
    now, hour = state.group.clock, said.hour
    every = said.every.seconds(state) if isinstance(said.every, Amount) else said.every
    first = None if said.first is None else _first(state, said.first)
    start = first.clock if isinstance(first, Moment) else None if first is None else now + first
    if isinstance(every, int) and (every % DAY or (hour is None and not isinstance(first, Moment))):
        if hour is not None:
            if start is not None:
                raise Refusal("That says twice when it begins. Keep one.")
            first = Moment(next_coming(state, DAILY, hour), hour)
        once = _once(state, every if first is None else first)
        return once._replace(repeat=Interval(every, _times(state, said, every)))
    if said.times is not None:
        raise Refusal("One that keeps to a time of day cannot stop by itself. Leave out how long.")
    if isinstance(every, int):
        every = Counted(every // DAY, "day", 0)
    if hour is None and isinstance(first, Moment):
        hour = first.hour
    if isinstance(every, Counted):
        every = Counted(every.count, every.unit, day_of(start or now))
        hour = (start or now) % DAY if hour is None else hour
    return _on_days(state, every, usual_hour(every) if hour is None else hour, start)


def _times(state: State, said: Repeating, every_s: int) -> int | None:
    if not isinstance(said.times, Amount):
        return fixed(said.times)
    if not (times := said.times.seconds(state) // every_s):
        raise Refusal("It would end before it first came round.")
    return times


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
