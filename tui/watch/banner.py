"""The top of the players' screen: the time, the date, the sky and where they are."""

from itertools import zip_longest

from core import wording
from core.calendar import calendars, sky
from core.country import weather, whereabouts
from core.state import State, day_of
from tui.watch.figures import large
from tui.widgets.rows import Row, joined

_MOONS = {"new": "○", "waxing": "☽", "full": "●", "waning": "☾"}


def banner_rows(state: State, *, roomy: bool) -> list[Row]:
    clock = state.group.clock
    figures = large(wording.time_of(clock)[:5], doubled=roomy)
    lines: list[Row] = [_date(state), _sky(state), _whereabouts(state)]
    if roomy:
        lines = [lines[0], [], lines[1], [], lines[2]]
    gap = " " * (6 if roomy else 3)
    return [
        [(f" {figure}{gap}", "accent"), *(line or [])]
        for figure, line in zip_longest(figures, lines)
    ]


def _date(state: State) -> Row:
    day = day_of(state.group.clock)
    date: Row = [(calendars.date(state.calendar, day), "strong")]
    return joined([date, [(f"day {day}", "plain")] if state.calendar else []])


def _sky(state: State) -> Row:
    """As much of it as the campaign keeps."""
    group, day = state.group, day_of(state.group.clock)
    parts: list[Row] = []
    if state.calendar or group.where != "dungeon":
        change = wording.time_of(sky.next_change(state, group.clock))[:5]
        if sky.is_daylight(state, group.clock):
            parts.append([("☼ ", "warning"), (f"sunset {change}", "plain")])
        else:
            parts.append([("★ ", "remark"), (f"sunrise {change}", "plain")])
    if group.where != "dungeon" and (today := weather.today(state)) != "fair":
        parts.append([(today, "remark")])
    for moon in sky.moons(state.calendar, day):
        parts.append([(f"{_MOONS[moon.phase]} ", "remark"), (f"{moon.name} {moon.phase}", "plain")])
    return joined(parts)


def _whereabouts(state: State) -> Row:
    group: Row = [(f"Group {state.group.name}", "strong")] if len(state.groups) > 1 else []
    place = wording.capital(whereabouts.told(state.group))
    return joined([group, [(place, "plain")] if place else []])
