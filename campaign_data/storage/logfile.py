"""One log file: an ordinary TinyDB database, with a storage that cannot leave it half written."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Self, TypeVar

import msgspec
from msgspec import Struct
from tinydb import Storage, TinyDB
from tinydb.table import Document

from campaign_data.records import Entry, Header, Summary, decode, sealed, unsealed
from campaign_data.storage import backups, changes
from campaign_data.storage.files import Damage, read, stamp, write_atomically
from campaign_data.storage.folder import Folder, check_format, read_json
from core.state import State

T = TypeVar("T")

MOST_ENTRIES = 1_000
MOST_BYTES = 2_000_000

Tables = dict[str, dict[str, Any]]


class AtomicStorage(Storage):
    """Keeps each stored document as its line of JSON, so a save encodes only the new one."""

    def __init__(self, path: Path, tables: Tables) -> None:
        self.path = path
        self.tables = _as_lines(tables)

    def read(self) -> Tables:
        return {name: dict(table) for name, table in self.tables.items()}

    def write(self, data: Tables) -> None:
        tables = _as_lines(data)
        write_atomically(self.path, _as_file(tables))
        self.tables = tables


class LogFile:
    def __init__(
        self, folder: Folder, index: int, header: Header, entries: list[Entry], tables: Tables
    ) -> None:
        self.folder = folder
        self.index = index
        self.path = folder.log(index)
        self.header = header
        self.entries = entries
        self._tables = tables
        self._backup_is_level = False
        self.stamp = stamp(self.path)

    @classmethod
    def create(cls, folder: Folder, index: int, header: Header) -> Self:
        folder.log(index).parent.mkdir(exist_ok=True)
        file = cls(folder, index, header, [], {"header": {}, "entries": {}})
        file._insert("header", 1, header)
        return file

    @classmethod
    def read(cls, folder: Folder, index: int) -> Self:
        """Verifies every document."""
        path = folder.log(index)
        # A writer may be at work, and writes in the other order: the file, then its backup.
        backed_up = backups.last_entry(folder, index)
        before = stamp(path)
        tables = read_json(path)
        try:
            opening, documents = tables["header"]["1"], list(tables["entries"].values())
        except (LookupError, TypeError, AttributeError):
            raise Damage(path, "is not a Winded log") from None
        check_format(path, opening)
        header = _verified(path, "its header", opening, Header)
        if not header.heads(index):
            raise Damage(path, f"is a copy of {folder.log(header.file).name}")
        entries = [
            _verified(path, f"entry {number}", document, Entry)
            for number, document in enumerate(documents, header.first)
        ]
        numbers = list(range(header.first, header.first + len(entries)))
        keys = [str(number) for number in numbers]
        if [entry.number for entry in entries] != numbers or list(tables["entries"]) != keys:
            raise Damage(path, "has lost entries, or has them out of order")
        if backed_up >= header.first + len(entries):
            raise Damage(path, "has lost entries that its backup holds")
        file = cls(folder, index, header, entries, {k: tables[k] for k in ("header", "entries")})
        file.stamp = before
        return file

    @property
    def next_number(self) -> int:
        return self.header.first + len(self.entries)

    @property
    def full(self) -> bool:
        return len(self.entries) >= MOST_ENTRIES or (self.stamp or (0,))[0] >= MOST_BYTES

    @property
    def lines(self) -> list[bytes]:
        """Each document as it is stored."""
        return _lines_of(self._database.storage.read() or {})

    def state_after(self, number: int) -> State:
        played = self.entries[: number - self.header.first + 1]
        try:
            return changes.applied(self.header.opening, (c for e in played for c in e.changes))
        except (LookupError, TypeError, ValueError):
            raise Damage(self.path, "has entries that do not fit its header") from None

    def append(self, entry: Entry) -> None:
        if not self._backup_is_level:  # A kill may have left it behind.
            self.level_backup()
        self._insert("entries", entry.number, entry)
        self.entries.append(entry)

    def level_backup(self) -> None:
        backups.level(self.folder, self.index, self.lines)
        self._backup_is_level = True

    @cached_property
    def _database(self) -> TinyDB:
        tables, self._tables = self._tables, {}
        return TinyDB(self.path, tables, storage=AtomicStorage)

    def _insert(self, table: str, number: int, record: Header | Entry) -> None:
        self._database.table(table, cache_size=0).insert(Document(sealed(record), number))
        self.stamp = stamp(self.path)
        backups.add(self.folder, self.index, self.lines)


def _as_file(tables: Tables) -> bytes:
    """One document a line, so that a cut or garbled file still gives up the rest."""
    header, entries = (
        b",\n".join([b'"%s": %s' % (key.encode(), line) for key, line in tables[name].items()])
        for name in ("header", "entries")
    )
    return b'{"header": {\n%s\n},\n"entries": {\n%s\n}}\n' % (header, entries)


def rewrite(folder: Folder, index: int, header: Header, entries: list[Entry]) -> None:
    """Only a repair writes a file anew."""
    documents = {str(entry.number): sealed(entry) for entry in entries}
    tables = _as_lines({"header": {"1": sealed(header)}, "entries": documents})
    folder.log(index).parent.mkdir(exist_ok=True)
    write_atomically(folder.log(index), _as_file(tables))
    backups.rewrite(folder, index, _lines_of(tables))


class _Skimmed(Struct):
    entries: dict[str, Summary]


def skim(path: Path, needles: Sequence[bytes] = ()) -> list[Summary]:
    """The readable part of a verified file's entries; none if the file lacks a needle."""
    data = read(path) or b""
    # These bytes are in ß and in a PDF's ligatures, which match plain letters in a search.
    plain = bool(needles) and b"\x9f" not in data and b"\xef" not in data
    if plain and not all(map(data.lower().__contains__, needles)):
        return []
    try:
        return list(decode(data, _Skimmed).entries.values())
    except (ValueError, RecursionError):
        raise Damage(path, "was damaged while Winded had it open") from None


def _lines_of(tables: Tables) -> list[bytes]:
    return [*tables["header"].values(), *tables["entries"].values()]


def _as_lines(tables: Tables) -> Tables:
    encode = msgspec.json.encode
    return {
        name: {key: each if type(each) is bytes else encode(each) for key, each in table.items()}
        for name, table in tables.items()
    }


def _verified(path: Path, what: str, document: Any, kind: type[T]) -> T:
    try:
        return unsealed(document, kind)
    except ValueError:
        raise Damage(path, f"has been altered at {what}") from None
