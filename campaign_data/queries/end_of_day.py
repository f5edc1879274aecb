"""Where each group stood when a day ended."""

from collections.abc import Iterator
from typing import NamedTuple

from campaign_data.mileage import miles_by_day
from campaign_data.records import Summary
from campaign_data.timeline.story import Timeline
from core.state import day_of


class Standing(NamedTuple):
    name: str
    place: str | None
    miles: float
    miles_total: float


def standings(timeline: Timeline, day: int, entries: list[Summary]) -> list[Standing]:
    """One for each group there was, given the entries that belong to the day."""
    latest: dict[str, Summary] = {}
    for entry in _finished_by(timeline, day):
        latest.setdefault(entry.group, entry)
        if not entry.apart:
            break
    if not latest:
        return [_standing(timeline.state.all_groups[0].name, None, day, entries)]
    groups = timeline.state_after(max(entry.number for entry in latest.values())).all_groups
    names = [group.name for group in groups if group.name in latest]
    return [
        # Before a group split off, its road was the party's.
        _standing(name, latest[name], day, [e for e in entries if e.group == name or not e.apart])
        if len(names) > 1
        else _standing(name, latest[name], day, entries)
        for name in names
    ]


def _finished_by(timeline: Timeline, day: int) -> Iterator[Summary]:
    """Newest first."""
    return (entry for entry in timeline.newest_first(day) if day_of(entry.end) <= day)


def _standing(group: str, finished: Summary | None, day: int, entries: list[Summary]) -> Standing:
    """The group's last finished entry, and as much of the next as fell within the day."""
    place, total, since = (
        (finished.place, finished.miles, finished.number) if finished else (None, 0.0, 0)
    )
    under_way = next((e for e in entries if e.group == group and e.number > since), None)
    for event in under_way.events if under_way else ():
        if event.travel and event.travel.day <= day:
            total += float(event.travel.miles)
        if event.place and day_of(event.at) <= day:
            place = event.place
    miles = sum(each.miles for each in miles_by_day(entries) if each.day == day)
    return Standing(group, place, miles, total)
