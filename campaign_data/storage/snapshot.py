"""A digest of each closed log file, so that opening ten years of play reads only the last file.

The snapshot is only a cache. If it is missing, stale or damaged, the files are read again.
"""

import zlib
from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import datetime

import msgspec
from msgspec import Struct

from campaign_data.mileage import miles_by_day
from campaign_data.records import FORMAT, Cut, Entry, Piece, Span, Summary, decode
from campaign_data.storage.files import Stamp, write_atomically
from campaign_data.storage.folder import Folder
from campaign_data.storage.logfile import LogFile


class Outline(Struct, frozen=True, array_like=True, gc=False):
    """A mending without its versions, so that following the story past it reads no file."""

    number: int
    cut: Cut
    under: int
    pieces: tuple[Piece, ...]
    lowest: int  # Of the numbers of the versions that it stores.
    spans: tuple[Span, ...]
    left: tuple[Span, ...]

    @property
    def count(self) -> int:
        """Of the entries in its story."""
        return sum(piece.stop - piece.start for piece in self.pieces)


class Digest(Struct, frozen=True, array_like=True, gc=False):
    stamp: Stamp | None
    skims_as: int  # The format of its documents; 0 if only a full reading will do.
    session: int
    first: int
    next_number: int
    follows: int  # A checksum of its header's `follows`, or 0.
    fingerprint: int  # What the next file's `follows` must be; 0 if a repair leaves that open.
    undid: tuple[int, ...]  # The entries, here or earlier, that this file leaves undone,
    redid: tuple[int, ...]  # and those that it leaves redone.
    left_out: tuple[int, ...]  # Its own entries that were undone when the rest was summed up.
    title: str
    began: datetime | None  # None if everything in it is undone.
    first_day: int
    last_day: int
    miles: float
    outlines: tuple[Outline, ...]
    tails: tuple[tuple[int, Span], ...]  # What stands after each mending, by its number.


class _Snapshot(Struct):
    format: int
    crc: int  # Of the digests as they are written, which spares decoding them twice.
    digests: msgspec.Raw


def stands(entry: Summary, undone: Collection[int]) -> bool:
    """Whether an entry is part of the story as it now stands."""
    rewinds = entry.target or entry.kind == "amend"
    return not rewinds and entry.number not in undone and bool(entry.events)


def digest(file: LogFile, undone: Collection[int]) -> Digest:
    entries = file.entries
    live = [entry for entry in entries if stands(entry, undone)]
    played = entries[: live[-1].number - file.header.first + 1] if live else []
    titles = [change.now for entry in played for change in entry.changes if change.path == "title"]
    undid, redid = rewound(file)
    repaired = any(entry.kind == "repair" for entry in entries)
    title = titles[-1] if titles else file.header.opening.title
    outlines = tuple(filter(None, map(outline, entries)))
    tails = ((each.number, [e for e in live if e.number > each.number]) for each in outlines)
    return Digest(
        stamp=file.stored.stamp,
        skims_as=file.header.format if file.condition.tidy and len(file.stored.formats) == 1 else 0,
        session=file.header.session,
        first=file.header.first,
        next_number=file.next_number,
        follows=zlib.crc32(file.header.follows.encode()),
        fingerprint=0 if repaired else zlib.crc32("".join(file.stored.fingerprints).encode()),
        undid=undid,
        redid=redid,
        left_out=tuple(entry.number for entry in entries if entry.number in undone),
        title=title,
        began=live[0].written if live else None,
        first_day=min((entry.days[0] for entry in live), default=0),
        last_day=max((entry.days[-1] for entry in live), default=0),
        miles=sum(day.miles for day in miles_by_day(live)),
        outlines=outlines,
        tails=tuple((number, span(tail, title)) for number, tail in tails if tail),
    )


def outline(entry: Entry) -> Outline | None:
    if not (mending := entry.mending):
        return None
    numbers = [version.number for version in mending.versions]
    lowest = min(numbers, default=entry.number)
    return Outline(
        entry.number,
        mending.cut,
        mending.under,
        mending.pieces,
        lowest,
        mending.spans,
        mending.left,
    )


def span(entries: Sequence[Summary], title: str) -> Span:
    return Span(
        entries[0].session,
        title,
        entries[0].written,
        min(entry.days[0] for entry in entries),
        max(entry.days[-1] for entry in entries),
        sum(day.miles for day in miles_by_day(entries)),
    )


def rewound(file: LogFile) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The entries that a file leaves undone, and those that it leaves redone."""
    last_word = {entry.target: entry.kind for entry in file.entries if entry.target}
    undid = tuple(number for number, kind in last_word.items() if kind == "undo")
    return undid, tuple(number for number, kind in last_word.items() if kind != "undo")


def load(folder: Folder) -> list[Digest]:
    with suppress(OSError, ValueError, RecursionError):
        snapshot = decode(folder.snapshot.read_bytes(), _Snapshot)
        data = bytes(snapshot.digests)
        if (snapshot.format, snapshot.crc) == (FORMAT, zlib.crc32(data)):
            return decode(data, list[Digest])
    return []


def save(folder: Folder, digests: list[Digest]) -> None:
    data = msgspec.json.encode(digests)
    snapshot = _Snapshot(FORMAT, zlib.crc32(data), msgspec.Raw(data))
    with suppress(OSError):
        write_atomically(folder.snapshot, msgspec.json.encode(snapshot))
