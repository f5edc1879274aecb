"""One log file: an ordinary TinyDB database, which is only ever added to."""

from collections import ChainMap
from functools import cached_property
from itertools import count
from typing import TYPE_CHECKING, Self

import msgspec

from campaign_data.records import (
    FORMAT,
    Document,
    Entry,
    Header,
    Steps,
    from_tree,
    is_sound,
    sealed,
    unknown_field,
)
from campaign_data.storage import changes
from campaign_data.storage.backups import Backup
from campaign_data.storage.copies import Condition, Copies, read_both
from campaign_data.storage.documents import CLOSING, as_file, as_lines, fingerprint, record
from campaign_data.storage.files import Damage, read, stamp, write_atomically
from campaign_data.storage.folder import Folder
from core.state import State

if TYPE_CHECKING:
    from campaign_data.storage.appending import Entries

MOST_ENTRIES = 1_000
MOST_BYTES = 500_000  # Of entries. It bounds what opening a campaign must read.


class LogFile:
    def __init__(self, folder: Folder, index: int, copies: Copies) -> None:
        self.folder = folder
        self.index = index
        self.path = folder.log(index)
        opening, *documents = copies.documents
        _, self.lines, self.stamp, self.condition = copies
        self.steps: Steps = {}
        self.header = record(self.path, opening, Header, self.steps)
        self.entries = [record(self.path, each, Entry, self.steps) for each in documents]
        self.fingerprints = [fingerprint(each) for each in documents]
        self.formats = {each.get("format", 1) for each in copies.documents}
        if min(self.formats) < FORMAT:
            from campaign_data.storage.upgrade import upgraded

            formats = [each.get("format", 1) for each in documents]
            self.entries = upgraded(self.header.opening, self.entries, formats)
        self._backup = Backup(folder, index)

    @classmethod
    def create(cls, folder: Folder, index: int, header: Header) -> Self:
        path, documents = folder.log(index), [sealed(header)]
        lines = as_lines(documents)
        path.parent.mkdir(exist_ok=True)
        write_atomically(path, as_file(lines, ()), like=folder.log(index - 1))
        file = cls(folder, index, Copies(documents, lines, stamp(path), Condition()))
        file._backup.level(lines)
        return file

    @classmethod
    def read(cls, folder: Folder, index: int) -> Self:
        return cls(folder, index, read_both(folder, index))

    @classmethod
    def replayed(cls, folder: Folder, index: int) -> Self:
        """Read, and shown to lead from its header to a state."""
        file = cls.read(folder, index)
        file.closing()
        return file

    @property
    def next_number(self) -> int:
        return self.header.first + len(self.entries)

    @property
    def full(self) -> bool:
        size = self.stamp[0] - len(self.lines[0]) if self.stamp else 0
        return len(self.entries) >= MOST_ENTRIES or size >= MOST_BYTES

    @property
    def outdated(self) -> bool:
        """A file of an older format is read, and never written."""
        return self.header.format < FORMAT

    def closing(self) -> State:
        return self.state_after(self.next_number)

    def state_after(self, number: int) -> State:
        played = self.entries[: max(0, number - self.header.first + 1)]
        try:
            draft = changes.drafted(self.header.opening, (c for e in played for c in e.changes))
            state = from_tree(draft, State)
        except changes.MISFITS:
            self._check_known()
            raise Damage(self.path, "has entries that do not fit its header") from None
        if unknown_field(draft, state):
            self._check_known()
        return state

    def append(self, entry: Entry) -> None:
        steps = ChainMap({}, self.steps)  # None counts as spelled out until it is on disk.
        document = sealed(entry, steps)
        self._table.insert(document)
        self.stamp = stamp(self.path)
        self.steps.update(steps.maps[0])
        self._take(document, entry)
        self._backup.add(self.lines)

    def catch_up(self) -> list[Entry] | None:
        """The entries that another Winded has added; None if anything else has happened."""
        before, data = stamp(self.path), read(self.path) or b""
        known = self.as_file().removesuffix(CLOSING)
        if self.outdated or not (data.startswith(known) and data.endswith(CLOSING)):
            return None
        try:
            added = msgspec.json.decode(b"{" + data[len(known) : -2].removeprefix(b","))
        except (ValueError, RecursionError):
            return None
        for number, document in enumerate(added.values(), self.next_number):
            if not is_sound(document) or document.get("number") != number:
                return None
        entries = [record(self.path, document, Entry, self.steps) for document in added.values()]
        for document, entry in zip(added.values(), entries, strict=True):
            self._take(document, entry)
        self.stamp = before
        self.condition = self.condition._replace(tidy=data == self.as_file(), flaw="")
        return entries

    def settle(self) -> None:
        """Make both copies whole, after a kill, a copy made in play, or an editor."""
        if not self.condition.tidy and (self.stamp is None or not self.outdated):
            if self.condition.flaw:
                self.folder.set_aside(self.path)
            self.path.parent.mkdir(exist_ok=True)
            write_atomically(self.path, self.as_file())
            self.stamp = stamp(self.path)
            self.condition = self.condition._replace(tidy=True, flaw="")
        if not self.condition.level and not self.outdated:
            self._backup.level(self.lines)
            self.condition = Condition()

    def close(self) -> None:
        if not self.outdated:
            self._backup.close(self.lines)

    def _take(self, document: Document, entry: Entry) -> None:
        self.lines.append(msgspec.json.encode(document))
        self.fingerprints.append(fingerprint(document))
        self.entries.append(entry)

    def as_file(self) -> bytes:
        return as_file(self.lines, count(self.header.first))

    def _check_known(self) -> None:
        from campaign_data.storage.schema import check_changes

        check_changes(self.path, self.entries)

    @cached_property
    def _table(self) -> "Entries":
        from campaign_data.storage.appending import Entries  # A reader has no need of TinyDB.

        return Entries(self.path)
