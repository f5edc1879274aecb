"""Accounting for every log file when a campaign is opened, while reading as few as can be."""

from collections.abc import Callable
from itertools import pairwise

from msgspec.structs import replace

from campaign_data.storage import conflicted, snapshot
from campaign_data.storage.files import Damage, Forked, Stamp, how_to_repair, stamp
from campaign_data.storage.folder import Folder
from campaign_data.storage.logfile import LogFile
from campaign_data.storage.snapshot import Digest

Progress = Callable[[int, int], None]
"""Told how many files are done, and how many there are."""


class Survey:
    """A copy made in play may have caught the newest files at any stage, but not older ones."""

    def __init__(self, folder: Folder, counted: int, progress: Progress) -> None:
        self.folder = folder
        self.cached = snapshot.load(folder)
        self.closed: list[Digest] = []
        self.unsettled: list[LogFile] = []  # Closed files that the next save should make whole.
        self.stranded = False  # The last file's way back to the others is missing.
        self.gap = ""  # Says which entries are known to be elsewhere. Nobody may play meanwhile.
        self.findings: list[str] = []

        stamps = folder.listing()
        logs = self._count_logs(stamps)
        last = logs
        if logs != counted or stamp(folder.backup(logs + 1)):
            last = folder.last_index()
        self.young = first_young(logs, last)
        if counted > last:
            self.gap = missing_end(folder, counted)
        self.open_file = self._read(last)
        for index in range(1, last):
            self.closed.append(self._digest(index, stamps.get(f"{index:04}.json"), progress, last))
        self._join_the_last()

    @property
    def notices(self) -> list[str]:
        told = [f"{finding} {how_to_repair(self.folder.path)}" for finding in self.findings]
        return [*told, self.why_not_to_play] if self.gap else told

    @property
    def why_not_to_play(self) -> str:
        return self.gap and (
            f"{self.gap} You can read the campaign, but not play on or show it to the players. "
            "If it is being synced or copied, let that finish. "
            "If the file will never come, close Winded and repair it. "
            f"{how_to_repair(self.folder.path)}"
        )

    def undone(self) -> set[int]:
        undone: set[int] = set()
        rewinds = [(digest.undid, digest.redid) for digest in self.closed]
        for undid, redid in [*rewinds, snapshot.rewound(self.open_file)]:
            undone.difference_update(redid)
            undone.update(undid)
        return undone

    def _count_logs(self, stamps: dict[str, Stamp]) -> int:
        """The highest numbered log file. Anything else among them may be a conflicted copy."""
        highest = 0
        for name in stamps:
            number = name.removesuffix(".json")
            if number.isdecimal() and len(number) in (4, 5) and number != name:
                highest = max(highest, int(number))
            elif conflicted.copied_index(name):
                self.findings.append(conflicted.finding(self.folder.path / "log" / name))
        return highest

    def _digest(self, index: int, now: Stamp | None, progress: Progress, last: int) -> Digest:
        if now and index <= len(self.cached) and self.cached[index - 1].stamp == now:
            return self.cached[index - 1]
        progress(index, last)
        file = self._read(index)
        file.closing()
        digest = snapshot.digest(file, set(snapshot.rewound(file)[0]))
        needs_settling = file.condition.flaw or not (file.condition.level or file.of_format_1)
        if index >= self.young and needs_settling:
            self.unsettled.append(file)
            # With no stamp, it is read in full at each opening until it is settled.
            return replace(digest, stamp=None)
        return digest

    def _read(self, index: int) -> LogFile:
        file = LogFile(self.folder, index)
        if flaw := file.condition.flaw:
            if index < self.young or (file.of_format_1 and file.stored.stamp):
                raise Damage(file.path, flaw)
            self.findings.append(f"{file.path} {flaw}, so its backup was read.")
        return file

    def _join_the_last(self) -> None:
        last = self.open_file
        digests = [*self.closed, snapshot.digest(last, ())]
        if self.closed and self.closed[-1].next_number < last.header.first:
            before = self._read(last.index - 1)
            check_could_follow(before, last)
            self.gap = (
                f"{before.path} does not end where the next file begins, so the game stands at "
                f"entry {before.next_number - 1}."
            )
            self.open_file, self.stranded = before, True
            self.unsettled = [file for file in self.unsettled if file.index != before.index]
            del self.closed[-1], digests[-1]
        check_follows(self.folder, 1, None, digests[0])
        for index, (earlier, later) in enumerate(pairwise(digests), 2):
            check_follows(self.folder, index, earlier, later)


def first_young(logs: int, last: int) -> int:
    """The first file that may have been open while the folder was copied."""
    return min(logs, last - 1)


def missing_end(folder: Folder, counted: int) -> str:
    return f"{folder.log(counted)} is missing, so the newest entries are not here."


def check_follows(folder: Folder, index: int, earlier: Digest | None, later: Digest) -> None:
    if earlier is None:
        if later.first != 1:
            raise Damage(folder.log(1), "does not begin with the first entry")
    elif earlier.next_number < later.first:
        raise Damage(folder.log(index - 1), "does not end where the next file begins")
    elif earlier.next_number > later.first or (
        earlier.fingerprint != later.follows and earlier.fingerprint and later.follows
    ):
        raise Forked(folder.log(index - 1), folder.log(index))


def check_could_follow(earlier: LogFile, later: LogFile) -> None:
    """With entries missing between them."""
    follows = later.header.follows
    repaired = any(entry.kind == "repair" for entry in earlier.entries)
    if follows and not repaired and not follows.startswith("".join(earlier.stored.fingerprints)):
        raise Forked(earlier.path, later.path)
