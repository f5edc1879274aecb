"""Where each group stood when a day ended."""

from typing import NamedTuple

from campaign_data.mileage import miles_by_day
from campaign_data.records import Summary
from campaign_data.search.chronicle import moments
from campaign_data.search.selection import Selection
from campaign_data.timeline.timeline import Timeline
from core.state import day_of


class Standing(NamedTuple):
    name: str
    place: str | None
    miles: float
    miles_total: float


def standings(timeline: Timeline, day: int, selection: Selection) -> list[Standing]:
    """One for each group there was, given the day's own selection."""
    finished: dict[str, Summary] = {}
    under_way: dict[str, Summary] = {}
    for entry in timeline.newest_first(day):
        if entry.pinned or entry.group in finished:
            continue
        if day_of(entry.end) > day:
            under_way[entry.group] = entry
            continue
        finished[entry.group] = entry
        if not entry.apart:
            break
    names = [timeline.state.all_groups[0].name]
    if last := next(iter(finished.values()), None):
        groups = timeline.state_after(last.number).all_groups
        names = [group.name for group in groups if group.name in finished]
    found = []
    for name in names:
        place, total = _reached(finished.get(name), under_way.get(name), day)
        # Before a group split off, its road was the party's.
        own = [e for e in selection.around if len(names) == 1 or e.group == name or not e.apart]
        miles = sum(each.miles for each in miles_by_day(own) if each.day == day)
        found.append(Standing(name, _pinned_place(own, day) or place, miles, total))
    return found


def _reached(
    finished: Summary | None, under_way: Summary | None, day: int
) -> tuple[str | None, float]:
    """By the group's last finished entry, and as much of the next as fell within the day."""
    place, total = (finished.place, finished.miles) if finished else (None, 0.0)
    for event in under_way.events if under_way else ():
        if event.travel and event.travel.day <= day:
            total += float(event.travel.miles)
        if event.place and day_of(event.at) <= day:
            place = event.place
    return place, total


def _pinned_place(entries: list[Summary], day: int) -> str | None:
    """A place named afterwards holds until the next, though no entry in between knows of it."""
    named = [each for each in moments(entries) if each.event.place and each.day <= day]
    return named[-1].event.place if named and named[-1].entry.pinned else None
