"""Finding the end of a past day's travel, where `on day` pins a line."""

from collections.abc import Iterable
from itertools import pairwise

from msgspec.structs import replace

from campaign_data.records import Entry, Summary
from core.facts.travel import Rejoined
from core.history.pinning import Halt
from core.refusal import Refusal
from core.state import DAY, MORNING, State, day_of


def end_of_travel(state: State, day: int, newest_first: Iterable[Summary]) -> Halt:
    """A day with no travel ends with the last thing done on it."""
    today, midnight = day_of(state.group.clock), day * DAY
    if not 1 <= day <= today:
        raise Refusal(f"Day {day} is not in the log: it is day {today}.")
    entries = _back_to_its_travel(state, day, newest_first)
    events = [event for entry in entries for event in entry.events]
    travel = [(event.at, event.travel) for event in events if event.travel]
    until = [(at, leg) for at, leg in travel if leg.day <= day]
    since = [leg for _, leg in travel if leg.day > day]
    done = [entry.end for entry in entries if entry.start < midnight and not entry.pinned]
    at = until[-1][0] if until and until[-1][1].day == day else done[-1] if done else MORNING
    at = max(midnight - DAY, min(at, midnight - 1))
    miles = float(state.group.miles - sum(leg.miles for leg in since))
    caught_up = _miles_gained_by_joining(entries, at)
    return Halt(
        at,
        miles=max(0.0, miles - caught_up),
        before=until[-1][1] if until else None,
        since=since,
        named_since=caught_up > 0 or any(event.place and event.at > at for event in events),
    )


def _miles_gained_by_joining(entries: list[Summary], since: int) -> float:
    """A group that joins one further on takes its miles and its place, which no pin may undo."""
    return sum(
        entry.miles - before.miles
        for before, entry in pairwise(each for each in entries if not each.pinned)
        if entry.end > since and any(isinstance(event.fact, Rejoined) for event in entry.events)
    )


def pinned(entry: Entry, halt: Halt) -> Entry:
    place = entry.events[0].place
    return replace(entry, pinned=True, start=halt.at, end=halt.at, miles=halt.miles, place=place)


def _back_to_its_travel(state: State, day: int, newest_first: Iterable[Summary]) -> list[Summary]:
    """The active group's entries, oldest first, from its last travel on or before a day."""
    entries = []
    for entry in newest_first:
        if entry.group == state.group.name or not entry.apart:
            entries.append(entry)
            stayed_put = not entry.miles and not entry.pinned and day_of(entry.end) < day
            if stayed_put or any(ev.travel and ev.travel.day <= day for ev in entry.events):
                break
    return entries[::-1]
