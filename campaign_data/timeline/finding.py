"""Reading the pieces of the story for one question, with no file opened that cannot answer it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache, partial, reduce
from operator import and_, attrgetter
from typing import Any

from tinydb import where
from tinydb.queries import QueryLike

from campaign_data.records import Piece, Span, Summary
from campaign_data.storage.log import Log, Progress, quietly
from campaign_data.storage.snapshot import Digest

_NUMBER = attrgetter("number")


def within(days: range | None, sessions: range | None) -> list[QueryLike]:
    """An entry belongs to every day that it spans."""
    tests: list[QueryLike] = []
    if sessions is not None:
        tests.append(where("session").test(sessions.__contains__))
    if days is not None:
        tests.append(where("days").test(partial(_overlap, days)))
    return tests


def _overlap(days: range, own: Any) -> bool:
    return bool(own.start < days.stop and days.start < own.stop)


def all_of(tests: Sequence[QueryLike]) -> QueryLike | None:
    """None if there is nothing to test, which spares a call for each entry."""
    return reduce(and_, tests) if tests else None


def files(piece: Piece, digests: list[Digest]) -> range:
    """The log files that hold a piece of the log."""
    first = bisect_right(digests, piece.start, key=lambda digest: digest.next_number)
    last = bisect_left(digests, piece.stop, key=lambda digest: digest.first)
    return range(first + 1, last + 1)


class Finder:
    def __init__(
        self,
        log: Log,
        days: range | None = None,
        sessions: range | None = None,
        query: QueryLike | None = None,
        needles: Sequence[bytes] = (),
        progress: Progress = quietly,
    ) -> None:
        self.log, self.days, self.sessions, self.progress = log, days, sessions, progress
        self.query = all_of([*within(days, sessions), *([query] if query else [])])
        # Pieces in a row are mostly of one file, or of one mending.
        self._in_file = lru_cache(2)(lambda index: log.search(index, self.query, needles))
        self._versions = lru_cache(4)(log.versions)

    def forwards(self, piece: Piece) -> Iterator[Summary]:
        if piece.mend:
            yield from self._mended(piece)
            return
        for index in files(piece, self._digests):
            yield from self._logged(piece, index)

    def backwards(self, piece: Piece) -> Iterator[Summary]:
        if piece.mend:
            yield from reversed(self._mended(piece))
            return
        for index in reversed(files(piece, self._digests)):
            yield from reversed(self._logged(piece, index))

    @cached_property
    def _digests(self) -> list[Digest]:
        return self.log.digests

    def _logged(self, piece: Piece, index: int) -> list[Summary]:
        if not self._may_hold(self._digests[index - 1]):
            return []
        self.progress(index, len(self._digests))
        found = self._in_file(index)
        start, stop = (bisect_left(found, end, key=_NUMBER) for end in (piece.start, piece.stop))
        return found[start:stop]

    def _mended(self, piece: Piece) -> list[Summary]:
        """Those that did something. One that was passed over is kept only for later mendings."""
        outline = self.log.outline(piece.mend)
        if outline is None or not any(map(self._may_hold, outline.spans)):
            return []
        versions: Sequence[Any] = self._versions(piece.mend)[piece.start : piece.stop]
        return [each for each in versions if each.events and (not self.query or self.query(each))]

    def _may_hold(self, summed: Digest | Span) -> bool:
        days, sessions = self.days, self.sessions
        return (
            summed.began is not None
            and (sessions is None or summed.session in sessions)
            and (days is None or (summed.first_day < days.stop and days.start <= summed.last_day))
        )
