"""The game sessions, summed up from the digests wherever no mending has cut into a file."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from campaign_data.mileage import miles_by_day
from campaign_data.records import Summary
from campaign_data.timeline.story import Run, Timeline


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
    for run in reversed(list(timeline.runs())):
        for part in _mended(timeline, run) if run.mend else _stored(timeline, run):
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


def _stored(timeline: Timeline, run: Run) -> Iterator[Session]:
    digests = timeline.log.digests
    for index in timeline.files(run, digests):
        file = digests[index - 1]
        if file.began and file.first in run.places and file.next_number <= run.places.stop:
            days = file.first_day, file.last_day
            yield Session(file.session, file.title, file.began, *days, file.miles)
        elif entries := timeline.in_file(run, index):
            yield _summed(entries, timeline.log.state_after(entries[-1].number).title)


def _mended(timeline: Timeline, run: Run) -> Iterator[Session]:
    """A session that takes the last one's title changes none, so the title is carried along."""
    mending = timeline.mending(run.mend)
    versions = mending.versions if mending else ()
    retitled = next((c for entry in versions for c in entry.changes if c.path == "title"), None)
    title = retitled.was if retitled else timeline.log.state_after(run.mend).title
    for _, together in groupby(timeline.versions(run), lambda entry: entry.session):
        entries = list(together)
        titles = [c.now for entry in entries for c in entry.changes if c.path == "title"]
        title = titles[-1] if titles else title
        yield _summed(entries, title)


def _summed(entries: Sequence[Summary], title: str) -> Session:
    return Session(
        entries[0].session,
        title,
        entries[0].written,
        min(entry.days[0] for entry in entries),
        max(entry.days[-1] for entry in entries),
        sum(day.miles for day in miles_by_day(entries)),
    )
