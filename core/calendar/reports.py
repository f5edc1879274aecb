"""One day's sky, in words."""

from core import wording
from core.calendar import calendars, sky
from core.state import State, day_of


def described(state: State, day: int, weather: str) -> str:
    rise, set_ = sky.sunrise(state, day), sky.sunset(state, day)
    season = sky.season(state, day) + ("" if sky.has_seasons(state) else " (rule season)")
    lines = [
        f"{calendars.day_and_date(state.calendar, day)}: {season}; {weather}.",
        f"The sun rises at {hour(rise)} and sets at {hour(set_)}: "
        f"{wording.span(set_ - rise, 2)} of daylight [{sky.origin(state)}].",
    ]
    if day == day_of(now := state.group.clock):
        light, change = ("day", "dusk") if sky.is_daylight(state, now) else ("night", "dawn")
        left = wording.span(sky.next_change(state, now) - now, 2)
        lines.append(f"It is {light}, with {left} until {change}.")
    lines += [_moon(state, moon, day) for moon in sky.moons(state.calendar, day)]
    if state.calendar is None:
        lines.append("There is no moon without a calendar. Try: calendar harptos 1 Mirtul 1372")
    return "\n".join(lines)


def hour(clock: int) -> str:
    return wording.time_of(clock)[:5]


def _moon(state: State, moon: sky.MoonThatNight, day: int) -> str:
    ahead = sorted([(moon.next_full, "full"), (moon.next_new, "new")])
    coming = [
        f"{phase} on {calendars.date(state.calendar, then)} (day {then})"
        for then, phase in ahead
        if then > day
    ]
    return (
        f"{moon.name} is {moon.phase}: {'; '.join(coming)}."
        if coming
        else f"{moon.name} is {moon.phase}."
    )
