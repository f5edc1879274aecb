"""Reading a log file beside its backup.

A save adds to the file and then to the backup. A reader, a kill or a copying tool can catch either
of them at any point, so either may be the one that is ahead, or end in half a save.
"""

import re
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from campaign_data.records import Document, Header
from campaign_data.storage import backups
from campaign_data.storage.documents import CLOSING, SoundDocuments, as_file, as_lines, record, scan
from campaign_data.storage.files import Damage, Forked, Stamp, as_utf8, read, stamp
from campaign_data.storage.folder import Folder, check_format
from campaign_data.storage.sealing import is_sound

_GARBLED = "is cut short or garbled"


class Condition(NamedTuple):
    """How a log file and its backup stand, when between them they can be read."""

    tidy: bool = True  # The log file holds everything, laid out as Winded writes it.
    level: bool = True  # Each holds everything.
    flaw: str = ""  # What is wrong with the log file, beyond being behind or caught in a save.
    backup_flaw: str = ""


class Copies(NamedTuple):
    documents: list[Document]  # The header, and then the entries.
    lines: list[bytes]
    stamp: Stamp | None
    condition: Condition


def read_both(folder: Folder, index: int) -> Copies:
    """Verifies every document. Raises Damage if any may be lost."""
    path = folder.log(index)
    packed = read(folder.backup(index))  # First, so that a writer cannot take it ahead meanwhile.
    before, data = stamp(path), read(path)
    whole = None if data is None else _whole_file(folder, index, data)
    text = backups.unpacked(packed or b"").text
    if whole and whole.header:
        documents = [whole.header, *whole.entries.values()]
        lines = as_lines(documents)
        if text == backups.joined(lines):
            tidy = data == as_file(lines, whole.entries)
            return Copies(documents, lines, before, Condition(tidy))

    own, spare = whole or scan(path, data or b"", index), scan(folder.backup(index), text, index)
    documents = _together(folder, index, data, own, spare)
    entries, lines = len(documents) - 1, as_lines(documents)
    flaw = "" if whole else _flaw(path, data, own, spare)
    backup_flaw = _backup_flaw(packed, spare, entries)
    tidy = data == as_file(lines, count(documents[0]["first"]))
    level = bool(whole) and _is_clean(spare) and len(own.entries) == len(spare.entries)
    return Copies(documents, lines, before, Condition(tidy, level, flaw, backup_flaw))


def _whole_file(folder: Folder, index: int, data: bytes) -> SoundDocuments | None:
    """None if it is not JSON. No save leaves JSON that is wrong, so that is damage."""
    path = folder.log(index)
    try:
        tables: Any = msgspec.json.decode(as_utf8(data))
    except (ValueError, RecursionError):
        return None
    try:
        header, stored = tables["header"]["1"], dict(tables["entries"].items())
    except (LookupError, TypeError, AttributeError):
        raise Damage(path, "is not a Winded log") from None
    check_format(path, header)
    if not is_sound(header) or "first" not in header:
        raise Damage(path, "has been altered at its header")
    if header.get("file", 0) not in (0, index):
        raise Damage(path, f"is a copy of {folder.log(header['file']).name}")
    entries = {}
    for number in range(header["first"], header["first"] + len(stored)):
        entry = stored.get(str(number))
        if entry is not None and not is_sound(entry):
            raise Damage(path, f"has been altered at entry {number}")
        if entry is None or entry.get("number") != number:
            raise Damage(path, "has lost entries, or has them out of order")
        entries[number] = entry
    return SoundDocuments(header, entries)


def _together(
    folder: Folder, index: int, data: bytes | None, own: SoundDocuments, spare: SoundDocuments
) -> list[Document]:
    path = folder.log(index)
    header = spare.header if data is None else own.header
    if header is None:
        raise Damage(path, "is missing" if data is None else _GARBLED if data else "is empty")
    if own.contradicts(spare):
        # A file from a newer release is reported as newer, even if it is also damaged.
        record(path, header, Header, {})
        raise Forked(path, folder.backup(index))
    both = SoundDocuments(header, spare.entries | own.entries)
    run = both.run_from(header["first"])
    if len(run) < len(both.entries) and not _copied_across_a_save(data):
        raise Damage(
            path, "has lost entries that its backup holds" if not own.between else _GARBLED
        )
    return [header, *run]


def _flaw(path: Path, data: bytes | None, own: SoundDocuments, spare: SoundDocuments) -> str:
    """The flaw in a log file that is not whole. Only a sound backup shows that nothing is lost."""
    if _copied_across_a_save(data):
        return ""
    flaw = "is missing" if data is None else _GARBLED
    if not _is_clean(spare):
        raise Damage(path, flaw)
    half_saved = data is not None and spare.entries.keys() <= own.entries.keys()
    return "" if half_saved else flaw


def _copied_across_a_save(data: bytes | None) -> bool:
    """A copy made during a save has both the old ending and the new, or the new file cut short."""
    if data is None:
        return False
    two_ends = data.endswith(CLOSING) and data.count(CLOSING) > 1
    return two_ends or re.search(rb'(,\n"\d|\{\n"\d[\d":]{2})\Z', data[-8:]) is not None


def _backup_flaw(packed: bytes | None, spare: SoundDocuments, entries: int) -> str:
    if packed is None:
        return "is missing" if entries else ""  # It is made just after its log file.
    half_saved = (
        _in_a_row(spare) and len(spare.entries) >= entries - 1 and spare.tail.count("\n") < 2
    )
    if _is_clean(spare) or half_saved:
        return ""
    return "is cut short or altered" if packed else "is empty"


def _is_clean(backup: SoundDocuments) -> bool:
    return _in_a_row(backup) and not backup.tail.strip()


def _in_a_row(backup: SoundDocuments) -> bool:
    if backup.header is None or backup.between.strip():
        return False
    return len(backup.run_from(backup.header["first"])) == len(backup.entries)
