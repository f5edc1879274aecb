"""The miles of each day in a run of entries."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from campaign_data.records import Summary


class DayMarched(NamedTuple):
    day: int
    miles: float
    forced: bool
    terrains: tuple[str, ...]


def miles_by_day(entries: Iterable[Summary]) -> list[DayMarched]:
    """The miles marched together, and those of whichever group went farthest while apart."""
    miles: dict[int, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    terrains: dict[int, dict[str, None]] = defaultdict(dict)
    forced = set()
    for entry in entries:
        for event in entry.events:
            if travel := event.travel:
                miles[travel.day][entry.group if entry.apart else ""] += float(travel.miles)
                terrains[travel.day][travel.terrain] = None
                if travel.forced:
                    forced.add(travel.day)
    return [
        DayMarched(
            day,
            by_group.pop("", 0.0) + max(by_group.values(), default=0.0),
            day in forced,
            tuple(terrains[day]),
        )
        for day, by_group in sorted(miles.items())
    ]


def by_period(days: list[DayMarched], most: int) -> tuple[int, list[DayMarched]]:
    """Every day from the first to the last, averaged over runs of days if there are too many."""
    if not days:
        return 1, []
    first, last = days[0].day, days[-1].day
    size = -((first - last - 1) // most)
    periods: dict[int, list[DayMarched]] = {start: [] for start in range(first, last + 1, size)}
    for each in days:
        periods[each.day - (each.day - first) % size].append(each)
    return size, [
        DayMarched(
            start,
            sum(each.miles for each in within) / min(size, last - start + 1),
            any(each.forced for each in within),
            (),
        )
        for start, within in periods.items()
    ]
