"""Finding the end of a past day's travel, where `on day` pins a line."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from campaign_data.records import Entry, Summary
from core.refusal import Refusal
from core.state import DAY, MORNING, State, day_of


class Spot(NamedTuple):
    """When and where the active group was."""

    at: int
    miles: float
    place: str | None
    latest: bool  # No place has been named since.


def end_of_travel(state: State, day: int, newest_first: Iterable[Summary]) -> Spot:
    """A day with no travel ends with the last thing done on it."""
    today, midnight = day_of(state.group.clock), day * DAY
    if not 1 <= day <= today:
        raise Refusal(f"Day {day} is not in the log: it is day {today}.")
    ours = (e for e in newest_first if e.group == state.group.name or not e.apart)
    named: list[int] = []  # When places were.
    that_day: list[Summary] = []
    for entry in ours:
        named += [event.at for event in entry.events if event.place]
        if entry.start < midnight and not entry.pinned:
            that_day.append(entry)
            if entry.start < midnight - DAY:
                break
    if not that_day:
        return Spot(max(MORNING, midnight - DAY), 0, None, latest=not named)
    last = that_day[0]
    travel = [(ev.at, ev.travel) for each in that_day for ev in each.events if ev.travel]
    at = max((at for at, leg in travel if leg.day == day), default=last.end)
    at = max(midnight - DAY, min(at, midnight - 1))
    miles = last.miles - sum(float(leg.miles) for _, leg in travel if leg.day > day)
    moved_on = any(event.place and event.at > at for event in last.events)
    place = None if moved_on else last.place
    return Spot(at, miles, place, latest=all(when <= at for when in named))


def pinned(entry: Entry, spot: Spot) -> Entry:
    place = entry.events[0].place or spot.place
    return replace(entry, pinned=True, start=spot.at, end=spot.at, miles=spot.miles, place=place)
