"""The second copy that a sync tool leaves of a file that two machines have changed.

Each tool has its own spelling, but all keep the file's name somewhere in the new one:

    0003 (Ann's conflicted copy 2026-03-07).json    0003.sync-conflict-20260307-201500-ABCDEFG.json
    0003-LAPTOP.json    0003 (1).json    0003 2.json    0003_conflict-20260307-201500.json
"""

import re
from pathlib import Path

from campaign_data.storage.files import read
from campaign_data.storage.folder import Folder


def copied_index(name: str) -> int | None:
    """The number of the log file or backup that a file of this name is a second copy of."""
    if name.startswith((".", "~")) or re.fullmatch(r"\d+\.(json|bak)", name):
        return None  # A temporary file, or the file itself.
    found = re.search(r"(?<!\d)(\d{4,5})(?!\d).*\.(json|bak)", name)
    return int(found[1]) if found else None


def of_log_files(folder: Folder) -> dict[Path, int]:
    """With the number of each. A whole folder may be doubled too, as `log 2`."""
    found = {}
    for path in sorted([*folder.path.glob("log*/*"), *folder.path.glob("backups*/*")]):
        doubled = re.fullmatch(r"(log|backups)[\W_].*", path.parent.name)
        if doubled or path.parent.name in ("log", "backups"):
            index = copied_index(f"{path.stem} 2{path.suffix}" if doubled else path.name)
            if index and path.is_file():
                found[path] = index
    return found


def of_other_files(folder: Folder) -> list[Path]:
    """Of the manifest and the snapshot. They hold no play, but show that two machines wrote."""
    found = []
    for own, key in ((folder.manifest, b'"files":'), (folder.snapshot, b'"digests":')):
        for path in sorted(folder.path.glob(f"{own.stem}*.json*")):
            data = (read(path) or b"") if path != own and path.is_file() else b""
            if re.match(rb'\{\s*"format":', data) and key in data[:500]:  # It is not an export.
                found.append(path)
    return found


def finding(path: Path) -> str:
    return f"{path} is a conflicted copy, which a sync tool leaves when two machines write."
