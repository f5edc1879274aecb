"""The entries that stand, in the order of play. Every question about the past reads only this.

The log only grows, so the story is a chain of runs: the log's tail, the versions that the last
mending made, the part of the log that it left alone, and so back to the start.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from campaign_data.records import Cut, Entry, Span, Summary
from campaign_data.storage import changes
from campaign_data.storage.log import Log, Progress, quietly
from campaign_data.storage.snapshot import Digest, stands
from core.state import State


class Run(NamedTuple):
    """Entries in a row: numbers in the log, or indexes among one mending's versions."""

    mend: int
    places: range
    cut_by: int = 0  # The mending whose cut ends it.


class Timeline:
    def __init__(self, log: Log) -> None:
        self.log = log
        self._indexes: dict[int, dict[int, int]] = {}

    @property
    def name(self) -> str:
        return self.log.name

    @property
    def state(self) -> State:
        return self.log.state

    @property
    def revision(self) -> tuple[int, int]:
        """How many entries are stored, and the mending that stands: for those who keep a copy."""
        last = self.log.next_number - 1
        return last, self._mend_after(last)

    @property
    def last_played(self) -> Entry | None:
        """The entry that an undo would take back."""
        last = self.log.entry(self.log.next_number - 1)
        return self.log.entry(last.next_undo) if last else None

    def append(self, entry: Entry, state: State) -> Entry:
        """Store an entry, linked to what an undo would take back and to the mending that stands."""
        if not entry.target:  # An undo or a redo has copied its links from where it leads.
            mend = entry.number if entry.mending else self.revision[1]
            entry = replace(entry, next_undo=entry.number, mend=mend)
        self.log.append(entry, state)
        return entry

    def is_undone(self, number: int) -> bool:
        return number in self.log.undone

    def entries(
        self,
        days: range | None = None,
        sessions: range | None = None,
        needles: Sequence[bytes] = (),
        progress: Progress = quietly,
    ) -> Iterator[Summary]:
        """Oldest first. The needles only spare reading: entries without them may come too."""
        digests = self.log.digests
        for run in reversed(list(self.runs())):
            if run.mend:
                if self._may_hold(run, days, sessions):
                    yield from _within(self.versions(run), days, sessions)
                continue
            for index in self.files(run, digests):
                if _may_hold(digests[index - 1], days, sessions):
                    progress(index, len(digests))
                    yield from _within(self.in_file(run, index, needles), days, sessions)

    def newest_first(self, by_day: int | None = None, cut: Cut | None = None) -> Iterator[Summary]:
        """With a day, only those that began on it or before. With a cut, only those before it."""
        digests, days = self.log.digests, None if by_day is None else range(by_day + 1)
        for run in self.runs(cut):
            if run.mend:
                if self._may_hold(run, days):
                    yield from reversed(_within(self.versions(run), days))
                continue
            for index in reversed(self.files(run, digests)):
                if _may_hold(digests[index - 1], days):
                    yield from reversed(_within(self.in_file(run, index), days))

    def recent(self, count: int) -> list[Summary]:
        """For the live log, oldest first: the story, with its undos and what they took back."""

        def backwards() -> Iterator[Summary]:
            for depth, run in enumerate(self.runs()):
                if run.mend and depth == 1:
                    yield from filter(None, [self.log.entry(run.mend)])
                if run.mend:
                    yield from reversed(self.versions(run))
                else:
                    yield from filter(None, map(self.log.entry, reversed(run.places)))

        return list(islice(backwards(), count))[::-1]

    def mendings(self) -> list[Summary]:
        """Those that are not undone, oldest first."""
        found = []
        _, mend = self.revision
        while entry := self.log.entry(mend):
            found.append(entry)
            mend = self._mend_after(mend - 1)
        return list(reversed(found))

    def entry(self, number: int) -> Entry | None:
        """As it now stands; or as it was stored, if it is undone or struck."""
        if (cut := self.find(number)) and cut.mend:
            return self._whole_versions(cut.mend)[cut.before]
        return self.log.entry(number)

    def find(self, number: int) -> Cut | None:
        """The cut just before an entry, if it stands."""
        for run in self.runs():
            if run.mend:
                if number > run.mend:
                    break  # All that is older has lower numbers.
                if (index := self._index_in(run.mend, number)) in run.places:
                    return Cut(run.mend, index)
            elif number in run.places:
                entry = self.log.entry(number)
                return Cut(0, number) if entry and stands(entry, self.log.undone) else None
        return None

    @property
    def beginning(self) -> Cut:
        first = [Run(0, range(1, 1)), *self.runs()][-1]
        return Cut(first.mend, first.places.start)

    def earliest(self, cuts: Collection[Cut]) -> Cut:
        left = set(cuts)
        for run in self.runs():
            within = {cut for cut in left if cut.mend == run.mend and cut.before in run.places}
            if not (left := left - within):
                return min(within, key=lambda cut: cut.before)
        raise LookupError(cuts)

    def since(self, cut: Cut) -> list[Entry]:
        """All that a mending at this cut must play again, oldest first."""
        parts: list[Sequence[Entry]] = []
        for run in self.runs():
            reached = run.mend == cut.mend and run.places.start <= cut.before
            places = range(cut.before, run.places.stop) if reached else run.places
            if run.mend:
                parts.append(self._whole_versions(run.mend)[places.start : places.stop])
            else:
                parts.append(self._stored(Run(0, places)))
            if reached:
                break
        return [entry for part in reversed(parts) for entry in part]

    def state_at(self, cut: Cut) -> State:
        """Worked back from a mending's end, so that the log before it costs nothing."""
        if not cut.mend:
            return self.log.file_of(max(1, cut.before - 1)).state_after(cut.before - 1)
        later = reversed(self._whole_versions(cut.mend)[cut.before :])
        back = (change for entry in later for change in changes.inverse(entry.changes))
        return changes.applied(self.log.state_after(cut.mend), back)

    def state_after(self, number: int) -> State:
        cut = self.find(number) or Cut(0, number)
        return self.state_at(Cut(cut.mend, cut.before + 1))

    def states(self, entries: Iterable[Summary]) -> Iterator[tuple[Summary, State]]:
        """The table after each of some entries that stand, which must be in order."""
        state, reached = self.state, None
        for told in entries:
            cut = self.find(told.number) or Cut(0, told.number)
            if cut == reached and (entry := self.entry(told.number)):
                state = changes.applied(state, entry.changes)
            else:
                state = self.state_after(told.number)
            reached = Cut(cut.mend, cut.before + 1)
            yield told, state

    def runs(self, cut: Cut | None = None) -> Iterator[Run]:
        """Newest first, from a cut or from the end."""
        cut, cutter = cut or Cut(0, self.log.next_number), None
        while cut.mend or cut.before > 1:
            cut_by = cutter.number if cutter else 0
            if not cut.mend:
                mend = cutter.under if cutter else self._mend_after(cut.before - 1)
                yield Run(0, range(mend + 1, cut.before), cut_by)
                older = self.log.outline(mend)
                cut, cutter = Cut(mend, older.count if older else 0), None
            elif cutter := self.log.outline(cut.mend):
                yield Run(cut.mend, range(cut.before), cut_by)
                cut = cutter.cut
            else:  # A repair could not save that mending.
                cut = Cut(0, cut.mend)

    def before(self, cut: Cut) -> tuple[int, Sequence[Entry]]:
        """The mending under a cut, and what it leaves of the file or mending that it falls in."""
        if cut.mend:
            return 0, [each for each in self._whole_versions(cut.mend)[: cut.before] if each.events]
        under = self._mend_after(cut.before - 1)
        entries = self.log.file_of(max(1, cut.before - 1)).entries
        kept = (each for each in entries if under < each.number < cut.before)
        return under, [each for each in kept if stands(each, self.log.undone)]

    def versions(self, run: Run) -> Sequence[Summary]:
        """Those that did something. One that was passed over is kept only for later mendings."""
        versions = self.log.versions(run.mend)[run.places.start : run.places.stop]
        return [entry for entry in versions if entry.events]

    def files(self, run: Run, digests: list[Digest]) -> range:
        """The log files that hold a run."""
        first = bisect_right(digests, run.places.start, key=lambda digest: digest.next_number)
        last = bisect_left(digests, run.places.stop, key=lambda digest: digest.first)
        return range(first + 1, last + 1)

    def in_file(self, run: Run, index: int, needles: Sequence[bytes] = ()) -> list[Summary]:
        places = run.places
        return [entry for entry in self.log.standing(index, needles) if entry.number in places]

    def _stored(self, run: Run) -> list[Entry]:
        """A file with nothing left standing is not read: it may hold a long, undone mending."""
        digests = self.log.digests
        live = (index for index in self.files(run, digests) if digests[index - 1].began)
        entries = (
            each
            for index in live
            for each in self.log.to_replay(index)
            if each.number in run.places
        )
        return [entry for entry in entries if stands(entry, self.log.undone)]

    def _whole_versions(self, mend: int) -> Sequence[Entry]:
        entry = self.log.entry(mend)
        return entry.mending.versions if entry and entry.mending else ()

    def _index_in(self, mend: int, number: int) -> int:
        """Where an entry is among a mending's versions, or -1."""
        if mend not in self._indexes:
            if (outline := self.log.outline(mend)) is None or number < outline.lowest:
                return -1
            self._indexes[mend] = {each.number: n for n, each in enumerate(self.log.versions(mend))}
        return self._indexes[mend].get(number, -1)

    def _may_hold(self, run: Run, days: range | None, sessions: range | None = None) -> bool:
        outline = self.log.outline(run.mend)
        return outline is not None and any(_may_hold(s, days, sessions) for s in outline.spans)

    def _mend_after(self, number: int) -> int:
        entry = self.log.entry(number)
        return entry.mend if entry else 0


def _may_hold(digest: Digest | Span, days: range | None, sessions: range | None = None) -> bool:
    return (
        digest.began is not None
        and (sessions is None or digest.session in sessions)
        and (days is None or (digest.first_day < days.stop and days.start <= digest.last_day))
    )


def _within(
    entries: Sequence[Summary], days: range | None, sessions: range | None = None
) -> Sequence[Summary]:
    if sessions is not None:
        entries = [each for each in entries if each.session in sessions]
    if days is not None:
        entries = [e for e in entries if e.days.start < days.stop and days.start < e.days.stop]
    return entries
