"""The whole log of a campaign. It only grows: an undo is one more entry."""

from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import chain
from typing import Any

from msgspec.structs import replace
from tinydb.queries import QueryLike

from campaign_data.records import FORMAT, Entry, Header, Summary
from campaign_data.storage import changes, parts, snapshot
from campaign_data.storage.database import Database, Skim
from campaign_data.storage.files import Damage, Stamp, read, stamp
from campaign_data.storage.folder import Folder, not_saved
from campaign_data.storage.logfile import LogFile
from campaign_data.storage.snapshot import Digest, Outline
from campaign_data.storage.survey import Progress as Progress
from campaign_data.storage.survey import Survey
from core.refusal import Refusal
from core.state import State

# A redo reads an undo, the entry that it took back and the one before each, all at once.
_OLDER_FILES_KEPT = 4
_FILES_HELD = 4


def quietly(done: int, total: int) -> None:
    """Progress for a caller with nowhere to show it."""


class Log:
    def __init__(
        self, folder: Folder, progress: Progress = quietly, *, read_only: bool = False
    ) -> None:
        """With `read_only`, not even the snapshot is written."""
        self.folder = folder
        self.read_only = read_only
        manifest_stamp, manifest = stamp(folder.manifest), folder.read_manifest()
        self.name, self.sky = manifest.name, manifest.sky
        survey = Survey(folder, manifest.files, progress)
        self.notices = survey.notices  # What the DM should be told on opening.
        self.open_file = survey.open_file
        self.state = self.open_file.closing()
        self.undone = survey.undone()
        self._closed = survey.closed
        self._unsettled = survey.unsettled
        self._stranded = survey.stranded
        self._why_not_to_play = survey.why_not_to_play
        self._neighbours = manifest_stamp, self._neighbours_now()[1]
        self._held: dict[int, bytes] = {}
        self._counted = manifest.files
        self.worked_out: dict[type, Any] = {}  # What readers keep for as long as this log is open.
        self._outlines: dict[int, Outline | None] = {}
        self._older_file = lru_cache(_OLDER_FILES_KEPT)(partial(LogFile, folder))

        left_out = set(chain.from_iterable([digest.left_out for digest in self._closed]))
        self._rewound = self.undone ^ left_out  # Undone or redone since their digests were made.
        self._sum_up_again()
        if self._closed != survey.cached and not read_only:
            snapshot.save(folder, self._closed)

    @property
    def next_number(self) -> int:
        return self.open_file.next_number

    @property
    def digests(self) -> list[Digest]:
        """One for each file, in order."""
        self._sum_up_again()
        return [*self._closed, snapshot.digest(self.open_file, self.undone)]

    def changed_on_disk(self) -> bool:
        return (
            stamp(self.open_file.path) != self.open_file.stored.stamp
            or self._overtaken()
            or self._neighbours_now() != self._neighbours
        )

    def check_whole(self) -> None:
        """Play would leave the entries beyond a gap with no past, and one may be a `hide`."""
        if self._why_not_to_play:
            raise Refusal(self._why_not_to_play)

    def hold(self) -> None:
        """Keep the latest closed files in memory, in case older ones are copied over them."""
        for index in range(self.open_file.index)[1:][-_FILES_HELD:]:
            self._held.setdefault(index, read(self.folder.log(index)) or b"")

    def held(self) -> dict[int, bytes]:
        """Each file that is in memory, as it was before anything else wrote to it."""
        return self._held | {self.open_file.index: self.open_file.stored.as_file()}

    def catch_up(self) -> bool:
        """Take in what has been added to the open file. If that is not all, open the log anew."""
        if self._overtaken() or self._why_not_to_play or self._neighbours_now() != self._neighbours:
            return False
        if (entries := self.open_file.stored.catch_up(self.next_number)) is None:
            return False
        try:
            self.state = changes.applied(self.state, (c for e in entries for c in e.changes))
        except changes.MISFITS:
            return False
        for entry in entries:
            self._heed(entry)
        return True

    def entry(self, number: int) -> Entry | None:
        if not 1 <= number < self.next_number:
            return None
        return self.file_of(number).entry(number)

    def state_after(self, number: int) -> State:
        return self.file_of(number).state_after(number)

    def file_of(self, number: int) -> LogFile:
        if number >= self.open_file.header.first or not self._closed:
            return self.open_file
        return self._closed_file(self._index_of(number))

    def search(
        self, index: int, query: QueryLike | None, needles: Sequence[bytes] = ()
    ) -> list[Summary]:
        """Those of one file's entries that match, without the undone ones or the undos."""
        table = self._table(index, needles=needles)
        found = table.search(query) if query else table.all()
        return [entry for entry in found if snapshot.stands(entry, self.undone)]

    def to_replay(self, index: int) -> list[Entry]:
        """One file's entries, with their changes and dice. Its mendings may be left out."""
        closed = self._closed[index - 1].outlines if index < self.open_file.index else ()
        entries: list[Entry] = self._table(
            index, whole=True, without={m.number for m in closed}
        ).all()
        return entries

    def outline(self, number: int) -> Outline | None:
        """Of the mending in an entry, if it has one."""
        if number in self._outlines:
            return self._outlines[number]
        if number < self.open_file.header.first and self._closed:
            outlines = self._closed[self._index_of(number) - 1].outlines
            self._outlines.update((each.number, each) for each in outlines)
        elif entry := self.entry(number):
            self._outlines[number] = snapshot.outline(entry)
        return self._outlines.get(number)

    def versions(self, number: int) -> Sequence[Summary]:
        """Those that the mending in an entry stores."""
        if number < self.open_file.header.first and self._skims(index := self._index_of(number)):
            found: list[Summary] = self._table(index, versions_of=number).all()
            return found
        entry = self.entry(number)
        return entry.mending.versions if entry and entry.mending else ()

    def append(self, entry: Entry, state: State) -> None:
        """The new state is adopted only once the entry is on disk."""
        self.check_whole()
        file = self.open_file
        if stamp(file.path) != file.stored.stamp:
            raise Refusal(f"Not saved: {file.path} was changed just now. Type the line again.")
        try:
            self._settle()
            if entry.session != file.header.session or file.full or file.outdated:
                self._start_file(entry.session)
            self.open_file.table.insert(entry)
        except OSError as error:
            raise not_saved(self.folder.path, error) from None
        finally:
            self._neighbours = self._neighbours_now()
        self.state = state
        self._heed(entry)

    def keep_sky(self, sky: int) -> None:
        try:
            self.folder.write_manifest(self.name, self.open_file.index, sky)
        except OSError as error:
            raise not_saved(self.folder.path, error) from None
        self.sky, self._neighbours = sky, self._neighbours_now()

    def _heed(self, entry: Entry) -> None:
        if entry.target:
            (self.undone.add if entry.kind == "undo" else self.undone.discard)(entry.target)
            self._rewound.add(entry.target)

    def _overtaken(self) -> bool:
        """Whether there is now a later file than the open one."""
        later = stamp(self.folder.log(self.open_file.index + 1))
        return later is not None and not self._stranded

    def _neighbours_now(self) -> tuple[Stamp | None, Stamp | None]:
        """An older folder, copied over this one, changes one of these if not the open file."""
        return stamp(self.folder.manifest), stamp(self.folder.log(self.open_file.index - 1))

    def _index_of(self, number: int) -> int:
        return max(1, bisect_right(self._closed, number, key=lambda digest: digest.first))

    def _closed_file(self, index: int) -> LogFile:
        file, digest = self._older_file(index), self._closed[index - 1]
        if (file.header.first, file.next_number) != (digest.first, digest.next_number):
            raise Damage(file.path, "was changed while Winded had it open")
        return file

    def _table(self, index: int, **skim: Any) -> Any:
        if index == self.open_file.index:
            return self.open_file.table
        if form := self._skims(index):
            return Database(self.folder, index, Skim(form, **skim)).table("entries")
        return self._closed_file(index).table

    def _skims(self, index: int) -> int:
        """A closed file's format, if it is tidy and untouched since it was verified; or 0."""
        digest = self._closed[index - 1]
        untouched = digest.stamp and stamp(self.folder.log(index)) == digest.stamp
        return digest.skims_as if untouched else 0

    def _sum_up_again(self) -> None:
        """The closed files that undos have reached into. An undo itself does not wait for this."""
        numbers, first = set(self._rewound), self.open_file.header.first
        for index in {self._index_of(number) for number in numbers if number < first}:
            digest = snapshot.digest(self._closed_file(index), self.undone)
            self._closed[index - 1] = replace(digest, stamp=self._closed[index - 1].stamp)
        self._rewound -= numbers

    def _settle(self) -> None:
        """Before writing to a folder that was copied in play, or left by a kill."""
        while self._unsettled:
            self._unsettled[-1].settle()
            file = self._unsettled.pop()
            self._closed[file.index - 1] = snapshot.digest(file, self.undone)
        self.open_file.settle()
        if self._counted != self.open_file.index and not self.open_file.outdated:
            self._count()

    def _start_file(self, session: int) -> None:
        closing = self.open_file
        index, follows = closing.index + 1, "".join(closing.stored.fingerprints)
        header = Header(FORMAT, self.name, session, self.next_number, self.state, index, follows)
        file = LogFile.create(
            self.folder, index, parts.set_apart(self.folder, header, closing.header.parts)
        )
        self._closed.append(snapshot.digest(closing, self.undone))
        self._held = dict(list(self.held().items())[-_FILES_HELD:])
        self.open_file = file
        closing.close()
        snapshot.save(self.folder, self._closed)
        self._count()

    def _count(self) -> None:
        with suppress(OSError):  # Opening looks past the count, and the next save tries again.
            self.folder.write_manifest(self.name, self.open_file.index, self.sky)
            self._counted = self.open_file.index
