"""Recovering all that can be recovered of a damaged campaign."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from campaign_data.records import FORMAT, Entry, Header
from campaign_data.repair import forks, lost_entries, stranded
from campaign_data.repair.check import Check, backup_flaw
from campaign_data.repair.surviving_entries import Salvage, only_a_save_was_torn, salvage
from campaign_data.storage import parts, upgrade
from campaign_data.storage.files import Damage, cause
from campaign_data.storage.folder import Folder
from campaign_data.storage.log import Log, Progress, quietly
from campaign_data.storage.logfile import LogFile
from campaign_data.storage.rewriting import rewrite, rewrite_backup
from campaign_data.storage.sealing import format_of, sealed
from core import wording
from core.refusal import Refusal, shortened
from core.state import PRESETS, new_state

_LOCK_WAIT_S = 2
_GONE = "Gone for good"


def repair(folder: Folder, progress: Progress = quietly) -> Iterator[str]:
    """Yields each fault, what was done, and what is gone for good. A sound campaign is let be."""
    check = Check(folder, progress)
    if not check.faults:
        return
    yield from check.faults
    lock = folder.lock(_LOCK_WAIT_S)
    try:
        folder.snapshot.unlink(missing_ok=True)
        told, others = forks.part(check)
        yield from told
        for side in (folder, *others):
            yield from (lines := list(_Repair(side).run(progress)))
            if any(line.startswith(_GONE) for line in lines):
                yield "If a lost line hid something from the players, hide it again."
        stranded.mark_as_dealt_with(folder)
    except OSError as error:
        raise Refusal(
            f"The repair stopped: {cause(error)} in {folder.path}. Mend that and run it again."
        ) from None
    finally:
        lock.release()


class _Repair:
    """Goes through the files in order, carrying what each leaves for the next."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.last = folder.last_index()
        self.name = folder.path.name
        self.state = new_state(PRESETS["standard"])
        self.sky: int | None = None
        self.format = 1  # Release 1.0 is shut out only if something newer has to be written.
        self.next_number = 1
        self.mend = 0
        self.broken = False  # Entries are lost that later ones built on, so undo cannot pass them.

    def run(self, progress: Progress) -> Iterator[str]:
        following = self._read(1)
        for index in range(1, self.last + 1):
            progress(index, self.last)
            found, following = following, self._read(index + 1)
            if found.header and (mended := list(parts.mend(self.folder, found.header, self.state))):
                yield from (f"Rebuilt {path}." for path in mended)
                found = self._read(index)
            end = following.header.first if following.header else None
            if isinstance(found, LogFile) and self._fits(found, end):
                yield from self._pass(found)
            else:
                yield from self._rebuild(index, end)
            self.sky = self.sky if self.state.sky is None else self.state.sky
        yield from self._mend_manifest()
        if self.broken:
            log = Log(self.folder)
            latest, session = log.entry(log.next_number - 1), log.open_file.header.session
            log.append(*lost_entries.undo_stop(latest, session, log.state))
            yield "Undo stops at this repair. Look over the party and the clock: set mends them."

    def _read(self, index: int) -> LogFile | Salvage:
        with suppress(Damage):
            return LogFile.replayed(self.folder, index)
        return salvage(self.folder, index)

    def _fits(self, file: LogFile, end: int | None) -> bool:
        behind = not (file.condition.tidy or file.condition.level or file.of_format_1)
        joins = file.header.first == self.next_number and file.next_number >= (end or 0)
        return joins and not file.condition.flaw and not behind

    def _pass(self, file: LogFile) -> Iterator[str]:
        self._go_on(file.header, file.entries, max(file.stored.formats))
        self.state = file.closing()
        if backup_flaw(file, self.last):
            kept = self._keep(path := self.folder.backup(file.index))
            rewrite_backup(self.folder, file.index, file.stored.lines, file.header.format)
            yield f"Rebuilt {path} from its log file.{kept}"

    def _rebuild(self, index: int, end: int | None) -> Iterator[str]:
        found, first = salvage(self.folder, index), self.next_number
        stored = {number: each for number, each in found.found.entries.items() if number >= first}
        header, opening = found.header, found.found.header
        if header is None or opening is None or header.first != first:
            session = next((each["session"] for each in stored.values()), self.state.session)
            header = Header(FORMAT, self.name, session, first, self.state, index)
            opening = sealed(header)
        elif header.parts:  # Both copies are lost, so the log so far must do.
            fields = {field: getattr(self.state, field) for field in header.parts}
            header = replace(header, opening=replace(header.opening, **fields), parts={})
            opening = sealed(header)
        formats = [format_of(each) for each in stored.values()]
        upgraded = upgrade.upgraded(header.opening, [found.entries[n] for n in stored], formats)
        saved = dict(zip(stored, upgraded, strict=True))
        end = max(first, end or 0, max(saved, default=0) + 1)
        entries, self.state = lost_entries.bridged(header, saved, end, self.mend)
        documents = [opening]
        documents += [stored[e.number] if e == saved.get(e.number) else sealed(e) for e in entries]
        self._go_on(header, entries, max(map(format_of, documents)))

        torn = only_a_save_was_torn(self.folder, index)
        kept = self._keep(path := self.folder.log(index))
        rewrite(self.folder, index, documents)
        count = wording.counted(len(saved), "entry", plural="entries")
        yield f"Rebuilt {path} with {count}.{kept}"
        if gone := {number for number in range(first, end) if number not in saved}:
            yield self._loss(wording.entries(wording.runs(gone)))
        if index == 1 and found.header is None:
            yield self._loss("the choice of rules at the start (type rules to see them)")
        if index == self.last and not found.ends_whole:
            yield self._torn_save(entries) if torn else _gone(self._the_end)

    def _torn_save(self, entries: list[Entry]) -> str:
        """Such a line was never shown as done. The DM is told the last one, to be sure."""
        last = f', "{shortened(entries[-1].line)}"' if entries else ""
        return (
            f"The log ended in half a line, as a power cut leaves it. Its last whole entry is "
            f"{self.next_number - 1}{last}. If you typed anything after that, type it again."
        )

    def _go_on(self, header: Header, entries: list[Entry], form: int) -> None:
        self.name, self.next_number = header.campaign, header.first + len(entries)
        self.mend = entries[-1].mend if entries else self.mend
        self.format = max(self.format, form)

    def _mend_manifest(self) -> Iterator[str]:
        try:
            manifest = self.folder.read_manifest()
        except Damage:
            kept = self._keep(self.folder.manifest)
            self.folder.write_manifest(self.name, self.last, self.sky, self.format)
            yield f"Rebuilt {self.folder.manifest}.{kept}"
            return
        if manifest.files > self.last:
            self.folder.set_aside(self.folder.manifest)
            yield _gone(f"{self.folder.log(manifest.files)}, so {self._the_end}")
        sky = manifest.sky if self.sky is None else self.sky
        self.folder.write_manifest(manifest.name, self.last, sky, max(self.format, manifest.format))

    @property
    def _the_end(self) -> str:
        last = self.next_number - 1
        return f"whatever came after entry {last}" if last else "every entry"

    def _loss(self, what: str) -> str:
        self.broken = True
        return _gone(what)

    def _keep(self, path: Path) -> str:
        copy = self.folder.set_aside(path)
        return f" The damaged file is kept as {copy}." if copy else ""


def _gone(what: str) -> str:
    return f"{_GONE}: {what}."
