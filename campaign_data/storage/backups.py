"""A log file's backup: one document a line, only appended to, so it fails in other ways."""

from collections.abc import Sequence
from contextlib import suppress

import msgspec

from campaign_data.records import Entry, unsealed
from campaign_data.storage.files import read, stamp, write_atomically
from campaign_data.storage.folder import Folder
from core.refusal import Refusal


def add(folder: Folder, index: int, lines: Sequence[bytes]) -> None:
    """Append the last of a file's lines, if the backup has the others."""
    path = folder.backup(index)
    if (stamp(path) or (None,))[0] == sum(map(len, lines[:-1])) + len(lines) - 1:
        with suppress(OSError), path.open("ab") as file:
            file.write(lines[-1] + b"\n")
    else:
        level(folder, index, lines)


def level(folder: Folder, index: int, lines: Sequence[bytes]) -> None:
    """A failure here loses nothing, and the next save tries again."""
    with suppress(OSError, Refusal):
        rewrite(folder, index, lines)


def rewrite(folder: Folder, index: int, lines: Sequence[bytes]) -> None:
    """A backup that is anything but behind is set aside first."""
    path, whole = folder.backup(index), b"\n".join([*lines, b""])
    found = read(path) or b""
    if found != whole:
        if not whole.startswith(found):
            folder.set_aside(path)
        path.parent.mkdir(exist_ok=True)
        write_atomically(path, whole)


def last_entry(folder: Folder, index: int) -> int:
    """The number of the last whole entry, or 0. The log file must reach at least that far."""
    with suppress(Refusal):
        for line in reversed((read(folder.backup(index)) or b"").rsplit(b"\n", 3)[1:]):
            with suppress(ValueError, RecursionError):
                return unsealed(msgspec.json.decode(line), Entry).number
    return 0
