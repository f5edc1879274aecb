"""The whole log of a campaign. It only grows: an undo is one more entry."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from campaign_data.records import FORMAT, Entry, Header, Summary
from campaign_data.storage import snapshot
from campaign_data.storage.files import Damage, stamp
from campaign_data.storage.folder import Folder, not_saved
from campaign_data.storage.logfile import LogFile, skim
from campaign_data.storage.snapshot import Digest
from core.state import State

Progress = Callable[[int, int], None]
"""Summary how many files are done, and how many there are."""


def quietly(done: int, total: int) -> None:
    """Progress for a caller with nowhere to show it."""


def check_follows(folder: Folder, index: int, first: int, expected: int) -> None:
    if first != expected and index == 1:
        raise Damage(folder.log(1), "does not begin with the first entry")
    if first != expected:
        raise Damage(folder.log(index - 1), "does not end where the next file begins")


class Log:
    def __init__(
        self, folder: Folder, progress: Progress = quietly, *, read_only: bool = False
    ) -> None:
        """With `read_only`, not even the snapshot is written."""
        self.folder = folder
        self.read_only = read_only
        self.notices: list[str] = []  # What the DM should be told on opening.
        manifest = folder.read_manifest()
        self.name, self.sky = manifest.name, manifest.sky
        cached, last = snapshot.load(folder), manifest.files
        # Listing the folders is spared when the count, the snapshot and the next name agree.
        if len(cached) + 1 != last or stamp(folder.log(last + 1)) or stamp(folder.backup(last + 1)):
            last = max(last, folder.last_index())
        self.open_file = self._older_file = LogFile.read(folder, last)
        self.state = self.open_file.state_after(self.open_file.next_number)
        self.undone: set[int] = set()
        self._closed = self._survey(cached, progress)

    @property
    def next_number(self) -> int:
        return self.open_file.next_number

    @property
    def digests(self) -> list[Digest]:
        """One for each file, in order."""
        return [*self._closed, snapshot.digest(self.open_file, self.undone)]

    def changed_on_disk(self) -> bool:
        file = self.open_file
        return stamp(file.path) != file.stamp or stamp(self.folder.log(file.index + 1)) is not None

    def catch_up(self) -> bool:
        """Take in what has been added to the open file. If that is not all, open the log anew."""
        return not self.changed_on_disk()

    def entry(self, number: int) -> Entry | None:
        if not 1 <= number < self.next_number:
            return None
        file = self.file_of(number)
        return file.entries[number - file.header.first]

    def state_after(self, number: int) -> State:
        return self.file_of(number).state_after(number)

    def file_of(self, number: int) -> LogFile:
        if number >= self.open_file.header.first:
            return self.open_file
        index = bisect_right(self._closed, number, key=lambda digest: digest.first)
        file = self._older_file
        if file.index != index:
            file = self._older_file = LogFile.read(self.folder, index)
        return file

    def standing(self, index: int, needles: Sequence[bytes] = ()) -> list[Summary]:
        """One file's entries, without the undone ones or the undos themselves."""
        entries = self._told(index, needles)
        return [entry for entry in entries if snapshot.stands(entry, self.undone)]

    def newest_first(self) -> Iterator[Summary]:
        """Every entry, undone or not."""
        for index in range(self.open_file.index, 0, -1):
            yield from reversed(self._told(index))

    def append(self, entry: Entry, state: State) -> None:
        """The new state is adopted only once the entry is on disk."""
        try:
            if entry.session != self.open_file.header.session or self.open_file.full:
                self._start_file(entry.session)
            self.open_file.append(entry)
        except OSError as error:
            raise not_saved(self.folder.path, error) from None
        self.state = state
        if entry.target:
            self.undone ^= {entry.target}
            if (file := self.file_of(entry.target)) is not self.open_file:
                self._closed[file.index - 1] = snapshot.digest(file, self.undone)

    def keep_sky(self, sky: int) -> None:
        try:
            self.folder.write_manifest(self.name, self.open_file.index, sky)
        except OSError as error:
            raise not_saved(self.folder.path, error) from None
        self.sky = sky

    def _told(self, index: int, needles: Sequence[bytes] = ()) -> Sequence[Summary]:
        if index == self.open_file.index:
            return self.open_file.entries
        path = self.folder.log(index)
        if stamp(path) != self._closed[index - 1].stamp:  # Touched since it was verified.
            return LogFile.read(self.folder, index).entries
        return skim(path, needles)

    def _start_file(self, session: int) -> None:
        closing = self.open_file
        closing.level_backup()
        header = Header(FORMAT, self.name, session, self.next_number, self.state, closing.index + 1)
        file = LogFile.create(self.folder, header.file, header)
        self._closed.append(snapshot.digest(closing, self.undone))
        self.open_file = file
        snapshot.save(self.folder, self._closed)
        with suppress(OSError):  # Opening looks past the count, and the next file mends it.
            self.folder.write_manifest(self.name, file.index, self.sky)

    def _survey(self, cached: list[Digest], progress: Progress) -> list[Digest]:
        """Account for every closed file, newest first, since later files undo earlier entries."""
        count = self.open_file.index - 1
        decided: set[int] = set()

        def heed(marks: tuple[int, ...]) -> int:
            for mark in reversed(marks):
                if mark < 0 and -mark not in decided:
                    self.undone.add(-mark)
                decided.add(abs(mark))
            return min(map(abs, marks), default=self.next_number)

        # No digest can be trusted that reaches an entry undone or redone since it was made.
        trusted_below = heed(snapshot.marks(self.open_file))
        following, digests = self.open_file.header.first, []
        logs = self.open_file.path.parent
        for index in range(count, 0, -1):
            digest = cached[index - 1] if index <= len(cached) else None
            same = digest is not None and digest.stamp == stamp(f"{logs}/{index:04}.json")
            if digest and same and digest.next_number <= trusted_below:
                heed(digest.marks)
            else:
                progress(count - index, count)
                file = LogFile.read(self.folder, index)
                earliest = heed(snapshot.marks(file))
                trusted_below = trusted_below if same else min(trusted_below, earliest)
                digest = snapshot.digest(file, self.undone)
            check_follows(self.folder, index + 1, following, digest.next_number)
            following = digest.first
            digests.append(digest)
        check_follows(self.folder, 1, following, 1)
        digests.reverse()
        if digests != cached and not self.read_only:
            snapshot.save(self.folder, digests)
        return digests
