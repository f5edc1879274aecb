"""The events of a run of entries, in the order that the party lived them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from campaign_data.records import Summary
from core.events import Event
from core.state import day_of

Hides = Callable[[Summary, Event], bool]
"""Whether a sentence is hidden from the players."""


def hides_nothing(entry: Summary, event: Event) -> bool:
    return False


class Happening(NamedTuple):
    day: int
    group: str
    entry: Summary
    event: Event


def moments(entries: Iterable[Summary]) -> list[Happening]:
    """In the order of play, since clocks can be set back. What is pinned goes in at its day."""
    found: list[Happening] = []
    for entry in entries:
        for event in entry.events:
            day = event.travel.day if event.travel else day_of(event.at)
            moment = Happening(day, entry.group, entry, event)
            if entry.pinned:
                _pin(found, moment)
            else:
                found.append(moment)
    return found


def _pin(found: list[Happening], pinned: Happening) -> None:
    """After the last thing that its group had done by then, or the party before it split."""
    for index in reversed(range(len(found))):
        before = found[index]
        if before.event.at <= pinned.event.at and (
            before.group == pinned.group or not before.entry.apart
        ):
            found.insert(index + 1, pinned._replace(group=before.group))
            return
    found.insert(0, pinned)
