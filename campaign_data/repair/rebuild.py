"""Recovering all that can be recovered of a damaged campaign."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from campaign_data.records import FORMAT, Header
from campaign_data.repair import lost_entries
from campaign_data.repair.check import check_backup, findings
from campaign_data.repair.surviving_entries import Salvage, salvage
from campaign_data.storage import backups, logfile
from campaign_data.storage.files import Damage
from campaign_data.storage.folder import Folder
from campaign_data.storage.log import Log, Progress, quietly
from campaign_data.storage.logfile import LogFile
from core.state import PRESETS, new_state
from core.wording import counted

_LOCK_WAIT_S = 2


def repair(folder: Folder, progress: Progress = quietly) -> Iterator[str]:
    """Yields each fault, what was done, and what is gone for good. A sound campaign is let be."""
    if faults := findings(folder, progress):
        yield from faults
        lock = folder.lock(_LOCK_WAIT_S)
        try:
            yield from _Repair(folder).run(progress)
        finally:
            lock.release()


class _Repair:
    """Goes through the files in order, carrying what each leaves for the next."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.last = folder.last_index()
        self.name = folder.path.name
        self.state = new_state(PRESETS["standard"])
        self.next_number = 1
        self.lost = False

    def run(self, progress: Progress) -> Iterator[str]:
        self.folder.snapshot.unlink(missing_ok=True)
        following = self._read(1)
        for index in range(1, self.last + 1):
            progress(index, self.last)
            found, following = following, self._read(index + 1)
            end = following.header.first if following.header else None
            if isinstance(found, LogFile) and self._fits(found, end):
                yield from self._pass(found)
            else:
                yield from self._rebuild(index, end)
        yield from self._mend_manifest()
        if self.lost:
            log = Log(self.folder)
            latest = log.entry(log.next_number - 1)
            session, written = log.open_file.header.session, latest.written if latest else None
            log.append(*lost_entries.undo_stop(log.next_number, session, log.state, written))
            yield "Undo stops at this repair. Look over the party and the clock: set mends them."

    def _read(self, index: int) -> LogFile | Salvage:
        with suppress(Damage):
            file = LogFile.read(self.folder, index)
            file.state_after(file.next_number)
            return file
        return salvage(self.folder, index)

    def _fits(self, file: LogFile, end: int | None) -> bool:
        return file.header.first == self.next_number and file.next_number >= (end or 0)

    def _pass(self, file: LogFile) -> Iterator[str]:
        self.name, self.next_number = file.header.campaign, file.next_number
        self.state = file.state_after(file.next_number)
        try:
            check_backup(self.folder, file, still_open=file.index == self.last)
        except Damage:
            kept = self._keep(path := self.folder.backup(file.index))
            backups.rewrite(self.folder, file.index, file.lines)
            yield f"Rebuilt {path} from its log file.{kept}"

    def _rebuild(self, index: int, end: int | None) -> Iterator[str]:
        found, first = salvage(self.folder, index), self.next_number
        saved = {number: entry for number, entry in found.entries.items() if number >= first}
        header = found.header
        if header is None or header.first != first:
            session = next((entry.session for entry in saved.values()), self.state.session)
            header = Header(FORMAT, self.name, session, first, self.state, index)
        end = max(first, end or 0, max(saved, default=0) + 1)
        entries, self.state = lost_entries.bridged(header, saved, end)
        self.name, self.next_number = header.campaign, end

        kept = self._keep(path := self.folder.log(index))
        logfile.rewrite(self.folder, index, header, entries)
        yield f"Rebuilt {path} with {counted(len(saved), 'entry', plural='entries')}.{kept}"
        if gone := [number for number in range(first, end) if number not in saved]:
            yield self._loss(_runs(gone))
        if index == 1 and found.header is None:
            yield self._loss("the choice of rules at the start (type rules to see them)")
        if index == self.last and not found.ends_whole:
            yield self._loss(self._the_end)

    def _mend_manifest(self) -> Iterator[str]:
        try:
            manifest = self.folder.read_manifest()
        except Damage:
            kept = self._keep(self.folder.manifest)
            self.folder.write_manifest(self.name, self.last)
            yield f"Rebuilt {self.folder.manifest}.{kept}"
            return
        if manifest.files > self.last:
            self.folder.set_aside(self.folder.manifest)
            yield self._loss(f"{self.folder.log(manifest.files)}, so {self._the_end}")
        self.folder.write_manifest(manifest.name, self.last)

    @property
    def _the_end(self) -> str:
        last = self.next_number - 1
        return f"whatever came after entry {last}" if last else "every entry"

    def _loss(self, what: str) -> str:
        self.lost = True
        return f"Gone for good: {what}."

    def _keep(self, path: Path) -> str:
        copy = self.folder.set_aside(path)
        return f" The damaged file is kept as {copy}." if copy else ""


def _runs(numbers: list[int]) -> str:
    """entries 4-9, 12"""
    known = set(numbers)
    firsts = [n for n in numbers if n - 1 not in known]
    lasts = [n for n in numbers if n + 1 not in known]
    runs = (str(a) if a == b else f"{a}-{b}" for a, b in zip(firsts, lasts, strict=True))
    return f"{'entry' if len(numbers) == 1 else 'entries'} {', '.join(runs)}"
