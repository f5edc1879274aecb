"""The entries that stand, in the order of play. Every question about the past reads only this.

The log only grows, so the story is a chain of runs: the log's tail, the story that the last mending
left after its cut, the part of the log before that cut, and so back to the start. A mending's story
is made of pieces, each of which is stored in the log or among some mending's versions.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice, takewhile
from typing import NamedTuple

from msgspec.structs import replace
from tinydb.queries import QueryLike

from campaign_data.records import Cut, Entry, Piece, Span, Summary
from campaign_data.storage import changes
from campaign_data.storage.log import Log, Progress, quietly
from campaign_data.storage.snapshot import stands
from campaign_data.timeline.finding import Finder, files
from core.state import State


class Run(NamedTuple):
    """Entries in a row: numbers in the log, or indexes in one mending's story."""

    mend: int
    places: range
    cut_by: int = 0  # The mending whose cut ends it.


class Timeline:
    def __init__(self, log: Log) -> None:
        self.log = log
        self._indexes: dict[int, dict[int, int]] = {}
        self._tail: tuple[Cut, list[Entry]] | None = None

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
        *,
        query: QueryLike | None = None,
        needles: Sequence[bytes] = (),
        progress: Progress = quietly,
    ) -> Iterator[Summary]:
        """Oldest first. The needles are bytes without which no entry can match the query."""
        finder = Finder(self.log, days, sessions, query, needles, progress)
        for run in reversed(list(self.runs())):
            for piece in self.pieces(run):
                yield from finder.forwards(piece)

    def newest_first(
        self, by_day: int | None = None, cut: Cut | None = None, progress: Progress = quietly
    ) -> Iterator[Summary]:
        """With a day, only those that began on it or before. With a cut, only those before it."""
        finder = Finder(self.log, None if by_day is None else range(by_day + 1), progress=progress)
        for run in self.runs(cut):
            for piece in reversed(self.pieces(run)):
                yield from finder.backwards(piece)

    def recent(self, count: int) -> list[Summary]:
        """For the live log, oldest first: the story, with its undos and what they took back."""

        def backwards() -> Iterator[Summary]:
            for depth, run in enumerate(self.runs()):
                if run.mend and depth == 1:
                    yield from filter(None, [self.log.entry(run.mend)])
                if run.mend:
                    for piece in reversed(self.pieces(run)):
                        yield from finder.backwards(piece)
                else:
                    yield from filter(None, map(self.log.entry, reversed(run.places)))

        finder = Finder(self.log)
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
            (piece,) = self.pieces(Run(cut.mend, range(cut.before, cut.before + 1)))
            if piece.mend:
                return self._versions(piece)[0]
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
        return [entry for _, entry in self.stored_since(cut)]

    def stored_since(self, cut: Cut) -> list[tuple[Cut, Entry]]:
        """The same, each with where it is stored."""
        pieces: list[Piece] = []
        for run in self.runs():
            reached = run.mend == cut.mend and run.places.start <= cut.before
            places = range(cut.before, run.places.stop) if reached else run.places
            pieces += reversed(self.pieces(Run(run.mend, places)))
            if reached:
                break
        return list(self._whole(reversed(pieces)))

    def state_at(self, cut: Cut) -> State:
        """Worked back from a mending's end, so that the log before it costs nothing."""
        if not cut.mend:
            return self.log.file_of(max(1, cut.before - 1)).state_after(cut.before - 1)
        later = reversed(self._rest_of_its_story(cut))
        back = (change for entry in later for change in changes.inverse(entry.changes))
        end = self.log.state_after(cut.mend)
        with suppress(*changes.MISFITS):  # A repair has lost one of those entries.
            return changes.applied(end, back)
        return end

    def state_after(self, number: int) -> State:
        cut = self.find(number) or Cut(0, number)
        return self.state_at(Cut(cut.mend, cut.before + 1))

    def states(self, entries: Iterable[Summary]) -> Iterator[tuple[Summary, State]]:
        """The state after each of some entries that stand, which must be in order."""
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

    def pieces(self, run: Run) -> list[Piece]:
        """Where a run's entries are stored, in order."""
        if not run.mend:
            return [Piece(0, run.places.start, run.places.stop)]
        found, index, outline = [], 0, self.log.outline(run.mend)
        for piece in outline.pieces if outline else ():
            start = max(piece.start, piece.start + run.places.start - index)
            stop = min(piece.stop, piece.start + run.places.stop - index)
            found += [Piece(piece.mend, start, stop)] if start < stop else []
            index += piece.stop - piece.start
        return found

    def before(self, cut: Cut) -> tuple[int, tuple[Span, ...], Sequence[Summary]]:
        """The mending under a cut, and what the cut leaves of the file or mending that it is in.

        That is the whole game sessions, summed up, and then the entries of the last.
        """
        if not cut.mend:
            under = self._mend_after(cut.before - 1)
            entries = self.log.file_of(max(1, cut.before - 1)).entries
            kept = (each for each in entries if under < each.number < cut.before)
            return under, (), [each for each in kept if stands(each, self.log.undone)]
        finder, outline = Finder(self.log), self.log.outline(cut.mend)
        pieces = reversed(self.pieces(Run(cut.mend, range(cut.before))))
        earlier = (entry for piece in pieces for entry in finder.backwards(piece))
        if outline is None or (last := next(earlier, None)) is None:
            return 0, (), ()
        others = list(takewhile(lambda entry: entry.session == last.session, earlier))
        whole = tuple(each for each in outline.spans if each.session < last.session)
        return 0, whole, [*reversed(others), last]

    def _rest_of_its_story(self, cut: Cut) -> list[Entry]:
        """The last that was read is kept, since the log screen asks for one state after another."""
        kept = self._tail
        if kept is None or kept[0].mend != cut.mend or kept[0].before > cut.before:
            outline = self.log.outline(cut.mend)
            run = Run(cut.mend, range(cut.before, outline.count if outline else 0))
            kept = self._tail = (
                cut,
                [entry for _, entry in self._whole(self.pieces(run), every=True)],
            )
        return kept[1][cut.before - kept[0].before :]

    def _whole(
        self, pieces: Iterable[Piece], *, every: bool = False
    ) -> Iterator[tuple[Cut, Entry]]:
        """A file with nothing left standing is not read: it may hold a long, undone mending."""
        digests, read = self.log.digests, lru_cache(2)(self.log.to_replay)
        for piece in pieces:
            if piece.mend:
                for index, entry in enumerate(self._versions(piece), piece.start):
                    yield Cut(piece.mend, index), entry
                continue
            for index in files(piece, digests):
                for entry in read(index) if every or digests[index - 1].began else ():
                    wanted = piece.start <= entry.number < piece.stop
                    if wanted and (every or stands(entry, self.log.undone)):
                        yield Cut(0, entry.number), entry

    def _versions(self, piece: Piece) -> Sequence[Entry]:
        """If a repair has lost the mending, its mark stands for each of them."""
        entry = self.log.entry(piece.mend)
        if entry and entry.mending:
            return entry.mending.versions[piece.start : piece.stop]
        return [entry] * (piece.stop - piece.start) if entry else ()

    def _index_in(self, mend: int, number: int) -> int:
        """Where an entry is in a mending's story, or -1."""
        index, outline = 0, self.log.outline(mend)
        for piece in outline.pieces if outline else ():
            place = self._place_among(piece.mend, number) if piece.mend else number
            if piece.start <= place < piece.stop:
                return index + place - piece.start
            index += piece.stop - piece.start
        return -1

    def _place_among(self, mend: int, number: int) -> int:
        """Where an entry is among the versions that a mending stores, or -1."""
        if mend not in self._indexes:
            if (outline := self.log.outline(mend)) is None or not outline.lowest <= number <= mend:
                return -1
            self._indexes[mend] = {each.number: n for n, each in enumerate(self.log.versions(mend))}
        return self._indexes[mend].get(number, -1)

    def _mend_after(self, number: int) -> int:
        entry = self.log.entry(number)
        return entry.mend if entry else 0
