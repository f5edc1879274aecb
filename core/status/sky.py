"""The timers and the sky, as JSON."""

from typing import Any

from core.calendar import sky
from core.country import weather
from core.party import dying
from core.state import DAY, State, Timer, day_of
from core.time import timers
from core.wording import time_of


def figures(state: State) -> dict[str, Any]:
    listed = [
        *(_bleeding(state, countdown) for countdown in dying.countdowns(state)),
        *(_timer(state, timer) for timer in timers.in_order(state)),
    ]
    return {"timers": listed, "sky": sky_on(state, day_of(state.group.clock))}


def _timer(state: State, timer: Timer) -> dict[str, Any]:
    return {
        "name": timer.name,
        "bearer": timers.bearer_name(state, timer),
        "left_s": None if timer.permanent else timers.left_s(state, timer),
        "group": state.groups[timer.group].name,
        "running": not timer.snuffed,
    }


def _bleeding(state: State, countdown: dying.Countdown) -> dict[str, Any]:
    return {
        "name": "bleeding",
        "bearer": countdown.who.name,
        "left_s": countdown.left_s,
        "group": state.groups[countdown.who.group].name,
        "running": True,
    }


def sky_on(state: State, day: int) -> dict[str, Any]:
    """`daylight` is whether the sun is up on that day at the present hour."""
    return {
        "sunrise": time_of(sky.sunrise(state, day))[:5],
        "sunset": time_of(sky.sunset(state, day))[:5],
        "daylight": sky.is_daylight(state, sky.clock_at(state, day, state.group.clock % DAY)),
        "season": sky.season(state, day),
        "weather": weather.on(state, day, state.group.last_ground).name,
        "moons": [
            {"name": moon.name, "phase": moon.phase} for moon in sky.moons(state.calendar, day)
        ],
    }
