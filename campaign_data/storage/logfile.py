"""One log file, verified: its entries, and the states that they lead through."""

from functools import cached_property
from typing import Any, Self, cast

from campaign_data.records import FORMAT, Entry, Header, from_tree, unknown_field
from campaign_data.storage import changes, parts
from campaign_data.storage.copies import Condition, Copies
from campaign_data.storage.database import Database, LogStorage
from campaign_data.storage.documents import as_file, as_lines
from campaign_data.storage.files import Damage, stamp, write_atomically
from campaign_data.storage.folder import Folder
from campaign_data.storage.sealing import sealed
from core.state import State

MOST_ENTRIES = 1_000
MOST_BYTES = 500_000  # Of entries. It bounds what opening a campaign must read.


class LogFile:
    def __init__(self, folder: Folder, index: int, copies: Copies | None = None) -> None:
        self.folder, self.index, self.path = folder, index, folder.log(index)
        database = Database(folder, index, copies=copies)
        self.stored = cast(LogStorage, database.storage)
        self.table: Any = database.table("entries")
        self.header = cast(Header, database.table("header").get(doc_id=1))

    @classmethod
    def create(cls, folder: Folder, index: int, header: Header) -> Self:
        path, documents = folder.log(index), [sealed(header)]
        lines = as_lines(documents)
        path.parent.mkdir(exist_ok=True)
        write_atomically(path, as_file(lines, ()), like=folder.log(index - 1))
        file = cls(folder, index, Copies(documents, lines, stamp(path), Condition()))
        file.stored.backup.level(lines)
        return file

    @classmethod
    def replayed(cls, folder: Folder, index: int) -> Self:
        """Read, and shown to lead from its header to a state."""
        file = cls(folder, index)
        file.closing()
        return file

    @property
    def entries(self) -> list[Entry]:
        entries: list[Entry] = self.table.all()
        return entries

    def entry(self, number: int) -> Entry:
        entry: Entry = self.table.get(doc_id=number)
        return entry

    @property
    def next_number(self) -> int:
        return self.header.first + len(self.table)

    @property
    def condition(self) -> Condition:
        return self.stored.condition

    @property
    def full(self) -> bool:
        size = self.stored.stamp[0] - len(self.stored.lines[0]) if self.stored.stamp else 0
        return len(self.table) >= MOST_ENTRIES or size >= MOST_BYTES

    @property
    def outdated(self) -> bool:
        """A file of an older format is never added to."""
        return self.header.format < FORMAT

    @property
    def of_format_1(self) -> bool:
        """Such a file has no fingerprints, and is left as it is unless it is repaired."""
        return self.header.format == 1

    @cached_property
    def opening(self) -> State:
        return parts.opening(self.folder, self.header)

    def closing(self) -> State:
        return self.state_after(self.next_number)

    def state_after(self, number: int) -> State:
        played = self.entries[: max(0, number - self.header.first + 1)]
        try:
            draft = changes.drafted(self.opening, (c for e in played for c in e.changes))
            state = from_tree(draft, State)
        except changes.MISFITS:
            self._check_known()
            raise Damage(self.path, "has entries that do not fit its header") from None
        if unknown_field(draft, state):
            self._check_known()
        return state

    def settle(self) -> None:
        """Make both copies whole, after a kill, a copy made in play, or an editor."""
        stored = self.stored
        if not stored.condition.tidy and (stored.stamp is None or not self.of_format_1):
            stored.tidy()
        if not stored.condition.level and not self.of_format_1:
            stored.backup.level(stored.lines)
            stored.condition = Condition()

    def close(self) -> None:
        if not self.outdated:
            self.stored.backup.close(self.stored.lines)

    def _check_known(self) -> None:
        from campaign_data.storage.schema import check_changes

        check_changes(self.path, self.entries)
