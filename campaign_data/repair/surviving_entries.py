"""Picking the whole documents out of a log file or a backup, whatever state it is in."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from campaign_data.records import Entry, Header, unsealed
from campaign_data.storage.files import read
from campaign_data.storage.folder import Folder, check_format

_OBJECT = re.compile(r'\{\s*"')
_CLOSING = {".json": re.compile(r"\s*\}\s*\}\s*"), ".bak": re.compile(r"\s+")}


class Salvage(NamedTuple):
    header: Header | None
    entries: dict[int, Entry]
    ends_whole: bool  # Nothing was cut off after the last document found.


def salvage(folder: Folder, index: int) -> Salvage:
    """What a log file and its backup still hold between them."""
    copies = [documents_in(path, index) for path in (folder.log(index), folder.backup(index))]
    own, backed_up = copies
    entries = backed_up.entries | own.entries
    last = max(entries, default=0)
    ends_whole = any(each.ends_whole and max(each.entries, default=0) == last for each in copies)
    return Salvage(own.header or backed_up.header, entries, ends_whole)


def documents_in(path: Path, index: int) -> Salvage:
    """Every JSON object that matches its checksum, wherever it begins."""
    text, decoder = (read(path) or b"").decode(errors="replace"), json.JSONDecoder()
    header, entries, reached = None, {}, 0
    for start in _OBJECT.finditer(text):
        if start.start() < reached:
            continue
        with suppress(ValueError, RecursionError):
            document, end = decoder.raw_decode(text, start.start())
            check_format(path, document)
            if "opening" in document:
                header = unsealed(document, Header)
            else:
                entry = unsealed(document, Entry)
                entries[entry.number] = entry
            reached = end
    if header and not header.heads(index):
        return Salvage(None, {}, ends_whole=False)
    return Salvage(
        header, entries, bool(reached and _CLOSING[path.suffix].fullmatch(text, reached))
    )
