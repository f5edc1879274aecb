"""Every arrival, counted as release 1.0 counted it, for programs that read `itinerary`."""

from collections.abc import Iterable
from typing import NamedTuple

from campaign_data.records import Summary
from core.state import day_of


class Stop(NamedTuple):
    place: str
    day: int
    group: str  # Only while the party was split.
    days: int  # This and `miles` count from the stop before.
    miles: float
    miles_total: float


def itinerary(entries: Iterable[Summary]) -> list[Stop]:
    stops: list[Stop] = []
    last_of: dict[str, tuple[int, float]] = {}
    for entry in entries:
        setting_out = entry.miles - sum(float(e.travel.miles) for e in entry.events if e.travel)
        if entry.group not in last_of:
            # A group that has just split off counts from the party's last stop.
            origin = (stops[-1].day, stops[-1].miles_total) if stops else None
            last_of[entry.group] = origin or (day_of(entry.start), setting_out)
        for event in entry.events:
            if event.place:
                day, (last_day, last_miles) = day_of(event.at), last_of[entry.group]
                group = entry.group if entry.apart else ""
                miles = max(0.0, entry.miles - last_miles)
                stops.append(Stop(event.place, day, group, day - last_day, miles, entry.miles))
                last_of[entry.group] = day, entry.miles
        if not entry.apart and len(last_of) > 1:
            last_of = {entry.group: max(last_of.values())}
    return stops
