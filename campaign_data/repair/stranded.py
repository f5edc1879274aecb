"""Files in damaged/ that hold entries which are in no campaign.

A half-finished sync could leave a whole game session there. A repair takes them back in, as it does
a conflicted copy, and then lists them as dealt with.
"""

import re
from glob import escape
from pathlib import Path

from campaign_data.repair.surviving_entries import documents_in
from campaign_data.storage.documents import SoundDocuments, fingerprint
from campaign_data.storage.files import read, write_atomically
from campaign_data.storage.folder import Folder


def files(folder: Folder) -> dict[Path, int]:
    """With the number of the log file that each one was."""
    here = folder.path.resolve()
    sides = [Folder(path) for path in here.parent.glob(f"{escape(here.name)}-side-*")]
    return _missing_from([folder, *sides], folder)


def mark_as_dealt_with(folder: Folder) -> None:
    """So that they are not brought back again after the DM deletes the side that was not wanted."""
    if names := [path.name for path in _missing_from([folder], folder)]:
        text = "".join(f"{name}\n" for name in (*_dealt_with(folder), *names))
        write_atomically(_list(folder), text.encode())


def finding(path: Path) -> str:
    return f"{path} holds entries that are not in the campaign."


def _missing_from(campaigns: list[Folder], folder: Folder) -> dict[Path, int]:
    found, dealt_with = {}, _dealt_with(folder)
    for path in sorted(_list(folder).parent.glob("*")):
        named = re.fullmatch(r"(\d{4,5})\.(?:json|bak)\.\d+", path.name)
        if named and path.name not in dealt_with and path.is_file():
            index = int(named[1])
            left = _entries(documents_in(path, index))
            for each in campaigns:
                for copy in (each.log(index), each.backup(index)):
                    left = left and left - _entries(documents_in(copy, index))
            if left:
                found[path] = index
    return found


def _entries(copy: SoundDocuments) -> set[tuple[int, str]]:
    played = ((n, each) for n, each in copy.entries.items() if each["kind"] != "repair")
    return {(number, fingerprint(each)) for number, each in played}


def _list(folder: Folder) -> Path:
    return folder.path / "damaged" / "repaired.txt"


def _dealt_with(folder: Folder) -> list[str]:
    return (read(_list(folder)) or b"").decode(errors="replace").splitlines()
