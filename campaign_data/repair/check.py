"""Verifying a campaign, by reading every file in full. Nothing is written."""

from collections.abc import Iterator
from contextlib import contextmanager

from campaign_data.repair import stranded
from campaign_data.repair.surviving_entries import documents_in, salvage
from campaign_data.storage import conflicted, parts, snapshot
from campaign_data.storage.files import Damage, Forked
from campaign_data.storage.folder import Folder
from campaign_data.storage.log import Progress, quietly
from campaign_data.storage.logfile import LogFile
from campaign_data.storage.survey import check_could_follow, check_follows, missing_end


def findings(folder: Folder, progress: Progress = quietly) -> list[str]:
    """One sentence for each fault. Raises Refusal if any file is of a newer format."""
    return Check(folder, progress).faults


class Check:
    def __init__(self, folder: Folder, progress: Progress) -> None:
        self.folder = folder
        self.faults: list[str] = []
        self.mixed: list[int] = []  # The files where there may be more than one history.
        self.repaired = False  # Entries have been lost before, and marks left for them.
        self._leaps: list[int] = []  # Those of format 1 that do not open as the last one closed.
        self._parts: set[str] = set()
        counted = 0
        with self._noting(0):
            counted = folder.read_manifest().files
        self.last = folder.last_index()
        earlier = None
        for index in range(1, self.last + 1):
            progress(index, self.last)
            earlier = self._read(index, earlier)
        for index in self._leaps:
            with self._noting(index):
                raise Forked(folder.log(index - 1), folder.log(index))
        if counted > self.last:
            self.faults.append(missing_end(folder, counted))
        self._name_conflicted_copies()
        self.stranded = stranded.files(folder)
        self.mixed += self.stranded.values()
        self.faults += map(stranded.finding, self.stranded)

    def _read(self, index: int, earlier: LogFile | None) -> LogFile | None:
        file = None
        with self._noting(index):
            file = LogFile.replayed(self.folder, index)
        if file is None:
            salvage(self.folder, index)  # What is left may show a newer format.
            self.mixed.append(index)
            return None
        if flaw := file.condition.flaw:
            self.faults.append(f"{file.path} {flaw}.")
        elif flaw := backup_flaw(file, self.last):
            backup = self.folder.backup(index)
            self.faults.append(f"{backup} {flaw}, but the log file that it backs up is sound.")
        for name in sorted({part.file for part in file.header.parts.values()} - self._parts):
            self._parts.add(name)
            flawed = parts.flawed(self.folder, name)
            self.faults += [
                f"{path} is missing or altered, but its other copy is sound." for path in flawed
            ]
        if earlier or index == 1:
            with self._noting(index):
                self._join(earlier, file)
        if any(entry.kind == "repair" for entry in file.entries):
            self.repaired = True
            self._leaps.clear()  # A repair that lost entries leaves such leaps behind it.
        return file

    def _join(self, earlier: LogFile | None, file: LogFile) -> None:
        if earlier and earlier.next_number < file.header.first:
            self.mixed.append(file.index)
            check_could_follow(earlier, file)
        digest = snapshot.digest(earlier, ()) if earlier else None
        check_follows(self.folder, file.index, digest, snapshot.digest(file, ()))
        if earlier and file.of_format_1 and earlier.closing() != file.opening:
            self._leaps.append(file.index)

    def _name_conflicted_copies(self) -> None:
        copies = conflicted.of_log_files(self.folder)
        for path, index in copies.items():
            documents_in(path, index)  # It too may be of a newer format.
        self.mixed += copies.values()
        self.faults += map(conflicted.finding, [*copies, *conflicted.of_other_files(self.folder)])

    @contextmanager
    def _noting(self, index: int) -> Iterator[None]:
        try:
            yield
        except Damage as damage:
            if damage.finding not in self.faults:  # Many files may need one lost part.
                self.faults.append(damage.finding)
            if isinstance(damage, Forked):
                self.mixed.append(index)


def backup_flaw(file: LogFile, last: int) -> str:
    """The newest files are made level by the next save. Those of format 1 are let be."""
    settled = file.condition.level or file.of_format_1 or file.index >= last - 1
    return file.condition.backup_flaw or ("" if settled else "does not end where it should")
