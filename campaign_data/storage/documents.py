"""The documents of one log file: how they are laid out, and finding them in a file in any state."""

import re
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec

from campaign_data.records import Document
from campaign_data.storage.files import Newer, as_utf8
from campaign_data.storage.folder import check_format
from campaign_data.storage.packing import Steps
from campaign_data.storage.sealing import Unknown, is_sound, record_in

T = TypeVar("T")

CLOSING = b"\n}}\n"
FINGERPRINT_LENGTH = 4


class SoundDocuments(NamedTuple):
    """The sound documents of a log file or a backup."""

    header: Document | None
    entries: dict[int, Document]
    between: str = ""  # All else that stood before the last of them.
    tail: str = ""

    def run_from(self, number: int) -> list[Document]:
        """The entries from one onwards, as far as the first that is missing."""
        run: list[Document] = []
        while entry := self.entries.get(number + len(run)):
            run.append(entry)
        return run

    def contradicts(self, other: "SoundDocuments") -> bool:
        if self.header and other.header and self.header["crc"] != other.header["crc"]:
            return True
        shared = self.entries.keys() & other.entries.keys()
        return any(fingerprint(self.entries[n]) != fingerprint(other.entries[n]) for n in shared)


def fingerprint(entry: Document) -> str:
    """Tells an entry from one played elsewhere under the same number. A repair leaves it alone."""
    texts = [event["text"] for event in entry["events"]]
    played = "\n".join([entry["written"], entry["line"], *texts])
    return f"{zlib.crc32(played.encode()) & 0xFFFF:04x}"


def as_lines(documents: Iterable[Document]) -> list[bytes]:
    return [msgspec.json.encode(document) for document in documents]


def as_file(lines: Sequence[bytes], numbers: Iterable[int]) -> bytes:
    """The header, then the entries. With one a line, a cut or garbled file gives up the rest."""
    entries = b",\n".join([b'"%d": %s' % pair for pair in zip(numbers, lines[1:], strict=False)])
    return b'{"header": {\n"1": %s\n},\n"entries": {\n%s%s' % (lines[0], entries, CLOSING)


def record(path: Path, document: Document, kind: type[T], steps: Steps) -> T:
    try:
        return record_in(document, kind, steps)
    except Unknown as what:
        raise Newer(path, what) from None


def scan(path: Path, data: bytes, index: int) -> SoundDocuments:
    """Every JSON object that matches its checksum, wherever it begins."""
    import json  # Only a damaged file needs it.

    text, decoder = as_utf8(data).decode(errors="replace"), json.JSONDecoder()
    header, entries, between, reached = None, {}, [], 0
    opening = re.compile(r'\{\s*"')
    start = opening.search(text)
    while start:
        document, end = {}, start.end()
        with suppress(ValueError, RecursionError):
            whole, after = decoder.raw_decode(text, start.start())
            if is_sound(whole):
                document, end = whole, after
        if document:
            check_format(path, document)
            if "opening" in document:
                header = document
            elif document.keys() >= {"number", "written", "line", "events"}:
                entries[document["number"]] = document
            else:
                raise Newer(path, "one of its documents")
            between.append(text[reached : start.start()])
            reached = end
        start = opening.search(text, end)
    if header and header.get("file", 0) not in (0, index):
        return SoundDocuments(None, {}, text)
    return SoundDocuments(header, dict(sorted(entries.items())), "".join(between), text[reached:])
