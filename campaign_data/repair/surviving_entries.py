"""What a log file and its backup still hold, whatever state they are in."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from campaign_data.records import Document, Entry, Header
from campaign_data.storage import backups, parts
from campaign_data.storage.documents import SoundDocuments, record, scan
from campaign_data.storage.files import Damage, read
from campaign_data.storage.folder import Folder
from campaign_data.storage.packing import Steps
from campaign_data.storage.schema import check_changes


class Salvage(NamedTuple):
    found: SoundDocuments  # As stored, so that what survives can be put back exactly.
    header: Header | None  # With its large parts in `opening`, unless one of them is lost.
    entries: dict[int, Entry]  # Each in the format that it was stored in.
    ends_whole: bool  # Nothing was cut off after the last document found.


def salvage(folder: Folder, index: int) -> Salvage:
    """Raises Newer if any of it is from a newer release."""
    return gathered([folder.log(index), folder.backup(index)], index)


def gathered(paths: list[Path], index: int) -> Salvage:
    """All that some copies of one file hold between them. The first has the last word."""
    copies = [documents_in(path, index) for path in paths]
    documents: dict[int, Document] = {}
    for copy in reversed(copies):
        documents |= copy.entries
    opening = next((copy.header for copy in copies if copy.header), None)
    found = SoundDocuments(opening, dict(sorted(documents.items())))

    steps: Steps = {}
    header = record(paths[0], opening, Header, steps) if opening else None
    if header:
        with suppress(Damage):
            whole = parts.opening(Folder(paths[0].parent.parent), header)
            header = replace(header, opening=whole, parts={})
    entries = {n: record(paths[0], each, Entry, steps) for n, each in found.entries.items()}
    check_changes(paths[0], entries.values())
    last = max(entries, default=0)
    ends_whole = any(_ends_whole(each) and max(each.entries, default=0) == last for each in copies)
    return Salvage(found, header, entries, ends_whole)


def documents_in(path: Path, index: int) -> SoundDocuments:
    return scan(path, backups.unpacked(read(path) or b"").text, index)


def only_a_save_was_torn(folder: Folder, index: int) -> bool:
    """As a power cut leaves them: at most half a line ends the log, and its backup was begun."""
    log = documents_in(folder.log(index), index)
    half_a_line = log.tail.strip(",\n").removesuffix("\n}}").count("\n") == 0
    return bool(log.header) and half_a_line and folder.backup(index).exists()


def _ends_whole(copy: SoundDocuments) -> bool:
    """As a log file does, with or without entries, or as a backup does."""
    ending = r'\s*\}\s*(,\s*"entries"\s*:\s*\{\s*\}\s*)?\}\s*|\s+'
    return bool((copy.header or copy.entries) and re.fullmatch(ending, copy.tail))
