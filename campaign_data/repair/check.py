"""Verifying a campaign, by reading every file in full. Nothing is written."""

from collections.abc import Iterator
from contextlib import contextmanager

from campaign_data.repair import surviving_entries
from campaign_data.storage.files import Damage, read
from campaign_data.storage.folder import Folder
from campaign_data.storage.log import Progress, check_follows, quietly
from campaign_data.storage.logfile import LogFile


def findings(folder: Folder, progress: Progress = quietly) -> list[str]:
    """One sentence for each fault. Raises Refusal if any file is of a newer format."""
    faults: list[str] = []
    counted = 0
    with _noting(faults):
        counted = folder.read_manifest().files
    last = folder.last_index()
    expected: int | None = 1
    for index in range(1, last + 1):
        progress(index, last)
        previous_end, expected = expected, None
        with _noting(faults):
            file = LogFile.read(folder, index)
            file.state_after(file.next_number)
            expected = file.next_number
            check_follows(folder, index, file.header.first, previous_end or file.header.first)
            check_backup(folder, file, still_open=index == last)
        if expected is None:
            surviving_entries.salvage(folder, index)  # What is left may show a newer format.
    if counted > last:
        faults.append(f"{folder.log(counted)} is missing.")
    return faults


def check_backup(folder: Folder, file: LogFile, *, still_open: bool) -> None:
    path, lines = folder.backup(file.index), file.lines
    data, whole = read(path), b"\n".join([*lines, b""])
    if data == whole:
        return
    if still_open:
        # A kill can leave it one document behind, and a writer at work can take it ahead.
        found = (data or b"")[: len(whole)]
        if whole.startswith(found) and len(found) >= len(whole) - len(lines[-1]) - 1:
            return
    saved = surviving_entries.documents_in(path, file.index)  # Either may be reformatted.
    if saved != (file.header, {entry.number: entry for entry in file.entries}, True):
        fault = "is missing" if data is None else "is cut short or altered" if data else "is empty"
        raise Damage(path, f"{fault}, but the log file that it backs up is sound")


@contextmanager
def _noting(faults: list[str]) -> Iterator[None]:
    try:
        yield
    except Damage as damage:
        faults.append(damage.finding)
