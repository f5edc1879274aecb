"""A digest of each closed log file, so that opening ten years of play reads only the last file.

The snapshot is only a cache. If it is missing, stale or damaged, the files are read again.
"""

import zlib
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime

import msgspec
from msgspec import Struct

from campaign_data.mileage import miles_by_day
from campaign_data.records import FORMAT, Summary, decode
from campaign_data.storage.files import Stamp, write_atomically
from campaign_data.storage.folder import Folder
from campaign_data.storage.logfile import LogFile


class Digest(Struct, frozen=True, array_like=True, gc=False):
    stamp: Stamp | None
    session: int
    first: int
    next_number: int
    marks: tuple[int, ...]  # In order: minus the target of each undo, and the target of each redo.
    title: str
    began: datetime | None  # This and the rest leave out what is undone; None if all is.
    first_day: int
    last_day: int
    miles: float


class _Snapshot(Struct):
    format: int
    crc: int  # Of the digests as they are written, which spares decoding them twice.
    digests: msgspec.Raw


def marks(file: LogFile) -> tuple[int, ...]:
    return tuple(-e.target if e.kind == "undo" else e.target for e in file.entries if e.target)


def stands(entry: Summary, undone: Collection[int]) -> bool:
    """Whether an entry is part of the story as it now stands."""
    rewinds = entry.target or entry.kind == "amend"
    return not rewinds and entry.number not in undone and bool(entry.events)


def digest(file: LogFile, undone: Collection[int]) -> Digest:
    live = [entry for entry in file.entries if stands(entry, undone)]
    played = file.entries[: live[-1].number - file.header.first + 1] if live else []
    titles = [change.now for entry in played for change in entry.changes if change.path == "title"]
    return Digest(
        file.stamp,
        file.header.session,
        file.header.first,
        file.next_number,
        marks(file),
        titles[-1] if titles else file.header.opening.title,
        live[0].written if live else None,
        min((entry.days[0] for entry in live), default=0),
        max((entry.days[-1] for entry in live), default=0),
        sum(day.miles for day in miles_by_day(live)),
    )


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
