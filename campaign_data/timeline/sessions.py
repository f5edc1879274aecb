"""The game sessions, summed up from the digests and the mendings' outlines."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import astuple

from campaign_data.records import Entry, Span
from campaign_data.storage.snapshot import Digest, span
from campaign_data.timeline.finding import files
from campaign_data.timeline.timeline import Run, Timeline


class Session(NamedTuple):
    number: int
    title: str
    began: datetime
    first_day: int
    last_day: int
    miles: float

    @property
    def real_date(self) -> str:
        return self.began.astimezone().date().isoformat()

    @property
    def heading(self) -> str:
        return f"Session {self.number}{f': {self.title}' if self.title else ''}"


def sessions(timeline: Timeline) -> list[Session]:
    found: dict[int, Session] = {}
    digests = timeline.log.digests
    for run in reversed(list(timeline.runs())):
        for each in _mended(timeline, run) if run.mend else _stored(timeline, run, digests):
            part = Session(*astuple(each))
            if earlier := found.get(part.number):
                part = part._replace(
                    title=part.title or earlier.title,
                    began=earlier.began,
                    first_day=min(earlier.first_day, part.first_day),
                    last_day=max(earlier.last_day, part.last_day),
                    miles=earlier.miles + part.miles,
                )
            found[part.number] = part
    return list(found.values())


def spans(entries: Sequence[Entry], title: str) -> tuple[Span, ...]:
    """`title` is the session's after the last of them."""
    found = []
    for _, backwards in groupby(reversed(entries), lambda entry: entry.session):
        together = list(backwards)[::-1]
        found.append(span(together, title))
        retitled = (
            change for each in together for change in each.changes if change.path == "title"
        )
        title = next((change.was for change in retitled), title)
    return tuple(reversed(found))


def _mended(timeline: Timeline, run: Run) -> Sequence[Span]:
    outline = timeline.log.outline(run.cut_by or run.mend)
    return () if outline is None else outline.left if run.cut_by else outline.spans


def _stored(timeline: Timeline, run: Run, digests: list[Digest]) -> Iterator[Span]:
    (piece,) = timeline.pieces(run)
    indexes = files(piece, digests)
    for index in indexes:
        file = digests[index - 1]
        to_its_end = file.next_number <= run.places.stop
        if run.cut_by and index == indexes[-1]:
            yield from _mended(timeline, run)
        elif to_its_end and file.first in run.places:
            if file.began:
                days = file.first_day, file.last_day
                yield Span(file.session, file.title, file.began, *days, file.miles)
        elif to_its_end and any(each.number == run.places.start - 1 for each in file.outlines):
            yield from (tail for mend, tail in file.tails if mend == run.places.start - 1)
        # This happens next to a mending that a repair lost.
        elif entries := [e for e in timeline.log.search(index, None) if e.number in run.places]:
            yield span(entries, timeline.log.state_after(entries[-1].number).title)
