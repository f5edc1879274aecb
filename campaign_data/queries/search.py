"""Looking things up in the log."""

import re
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter

from campaign_data.records import Summary
from campaign_data.storage.log import Progress, quietly
from campaign_data.timeline.story import Timeline
from core.events import Event
from core.language.filters import WORDS_FOR_KINDS, LogFilter
from core.state import day_of

NOTHING_YET = "Nothing is logged yet."
NO_MATCH = "Nothing in the log matches that."

Sentence = tuple[int, Summary, Event]
"""An event with its clock, to sort by, and its entry."""


def search(
    timeline: Timeline, wanted: LogFilter, progress: Progress = quietly
) -> Iterator[Summary]:
    """Oldest first. Files that cannot hold a match are not decoded."""
    needles = [part.encode() for part in re.findall("[a-z0-9]+", " ".join(wanted.words))]
    for entry in timeline.entries(wanted.days, wanted.sessions, needles, progress):
        if _matches(entry, wanted):
            yield entry
    if "amend" in wanted.words:
        yield from (entry for entry in timeline.mendings() if picks(wanted, entry))


def nothing_for(wanted: LogFilter) -> str:
    return NOTHING_YET if wanted == LogFilter() else NO_MATCH


def picks(wanted: LogFilter, entry: Summary) -> bool:
    if wanted.sessions and entry.session not in wanted.sessions:
        return False
    if (days := wanted.days) and not (entry.days[0] <= days[-1] and days[0] <= entry.days[-1]):
        return False
    return _matches(entry, wanted)


def in_game_order(entries: Iterable[Summary]) -> list[Summary]:
    """The order of play, but for what is pinned to a past day."""
    ordered: list[Summary] = []
    for entry in entries:
        place = len(ordered)
        while entry.pinned and place and _span(ordered[place - 1]) > _span(entry):
            place -= 1
        ordered.insert(place, entry)
    return ordered


def _span(entry: Summary) -> tuple[int, int]:
    return entry.start, entry.end


def sentences(entries: Iterable[Summary], days: range | None = None) -> list[Sentence]:
    """In game order, which is not the order of play when the party is split."""
    found = [
        (event.at, entry, event)
        for entry in in_game_order(entries)
        for event in (entry.events if days is None else _events_within(entry, days))
    ]
    return sorted(found, key=itemgetter(0))


def _events_within(entry: Summary, days: range) -> Sequence[Event]:
    """A long rest has no sentence on its middle days, so the next one after them stands in."""
    within = [event for event in entry.events if day_of(event.at) in days]
    later = [event for event in entry.events if day_of(event.at) >= days.stop]
    return within or later[:1] or entry.events[-1:]


def _matches(entry: Summary, wanted: LogFilter) -> bool:
    if wanted.kinds and entry.kind not in wanted.kinds:
        return False
    if wanted.group and entry.group.casefold() != wanted.group:
        return False
    for who in wanted.characters:
        if who.id not in entry.who and not _names(entry.text, who.name.casefold()):
            return False
    if not wanted.words:
        return True
    text = f"{entry.line}\n{entry.text}".casefold()
    if entry.kind in WORDS_FOR_KINDS:
        return all(word in text or word == entry.kind for word in wanted.words)
    return all(map(text.__contains__, wanted.words))


def _names(text: str, name: str) -> bool:
    """Ann is not in "planned"."""
    *befores, last = text.casefold().split(name)
    afters = [*befores[1:], last]
    return any(
        not b[-1:].isalnum() and not a[:1].isalnum() for b, a in zip(befores, afters, strict=False)
    )
