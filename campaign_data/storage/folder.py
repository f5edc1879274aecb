"""Where everything lies within one campaign's folder."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from campaign_data.records import FORMAT, Manifest, from_tree
from campaign_data.storage.files import (
    Damage,
    Newer,
    Stamp,
    as_utf8,
    cause,
    read,
    stamp,
    write_atomically,
)
from core.refusal import Refusal

if TYPE_CHECKING:
    from filelock import BaseFileLock


class InUse(Refusal):
    """Another Winded holds the campaign's lock."""


@dataclass(frozen=True)
class Folder:
    path: Path

    @property
    def manifest(self) -> Path:
        return self.path / "campaign.json"

    @property
    def snapshot(self) -> Path:
        return self.path / "snapshot.json"

    def log(self, index: int) -> Path:
        return self.path / f"log/{index:04}.json"

    def backup(self, index: int) -> Path:
        return self.path / f"backups/{index:04}.bak"

    def part(self, name: str) -> tuple[Path, Path]:
        """Its file, and its backup."""
        return self.path / f"parts/{name}.json", self.path / f"backups/{name}.gz"

    def is_campaign(self) -> bool:
        return bool(stamp(self.manifest) or self._highest())

    def owns(self, path: Path) -> bool:
        """Whether this is a campaign, and writing to the path could harm it."""
        reserved = ("campaign.json", "snapshot.json", "lock", "log", "parts", "backups", "damaged")
        return path.relative_to(self.path).parts[0].lower() in reserved and self.is_campaign()

    def last_index(self) -> int:
        """The highest numbered log file or backup."""
        return max(1, self._highest())

    def listing(self) -> dict[str, Stamp]:
        """Everything in the folder of log files, by name."""
        found = {}
        with suppress(OSError), os.scandir(self.path / "log") as files:
            for file in files:
                try:
                    status = file.stat()
                except OSError:  # A temporary file, renamed meanwhile.
                    continue
                found[file.name] = status.st_size, status.st_mtime_ns
        return found

    def _highest(self) -> int:
        numbers = []
        for part, ending in (("log", "json"), ("backups", "bak")):
            with suppress(OSError):
                names = "\n".join(os.listdir(self.path / part))  # noqa: PTH208 - Paths are slow.
                numbers += re.findall(rf"(?m)^([0-9]{{4,5}})\.{ending}$", names)
        return max(map(int, numbers), default=0)

    def set_aside(self, path: Path) -> Path | None:
        """Keep a copy of a damaged file, if there is a file, and say where."""
        if (data := read(path)) is None:
            return None
        copies = (self.path / "damaged" / f"{path.name}.{n}" for n in count(1))
        copy = next(each for each in copies if read(each) in (None, data))
        copy.parent.mkdir(exist_ok=True)
        write_atomically(copy, data, like=path)
        return copy

    def move_aside(self, path: Path) -> Path | None:
        copy = self.set_aside(path)
        path.unlink(missing_ok=True)
        return copy

    def read_manifest(self) -> Manifest:
        tree = read_json(self.manifest)
        check_format(self.manifest, tree)
        with suppress(ValueError):
            manifest = from_tree(tree, Manifest)
            if manifest.format > 0 and manifest.files > 0 and manifest.name:
                return manifest
        raise Damage(self.manifest, "does not describe a campaign")

    def write_manifest(
        self, name: str, files: int, sky: int | None = None, form: int = FORMAT
    ) -> None:
        text = msgspec.json.format(msgspec.json.encode(Manifest(form, name, files, sky)))
        write_atomically(self.manifest, text + b"\n")

    def lock(self, wait_s: float) -> "BaseFileLock":
        """The system frees the lock when its holder dies, so none is ever left stale."""
        from filelock import FileLock, Timeout

        lock = FileLock(self.path / "lock", thread_local=False)
        try:
            lock.acquire(timeout=wait_s)
        except Timeout:
            raise InUse(
                "This campaign is open in another Winded, so it is read-only here. "
                "Type the line there, or close that one."
            ) from None
        except OSError as error:
            raise not_saved(self.path, error) from None
        return lock


def not_saved(path: Path, error: OSError) -> Refusal:
    return Refusal(f"Not saved, so nothing changed: {cause(error)} in {path}. Mend that and retry.")


def read_json(path: Path) -> Any:
    if (data := read(path)) is None:
        raise Damage(path, "is missing")
    try:
        return msgspec.json.decode(as_utf8(data))
    except (ValueError, RecursionError):
        raise Damage(path, "is cut short or garbled" if data.strip() else "is empty") from None


def check_format(path: Path, document: Any) -> None:
    found = document.get("format") if isinstance(document, dict) else None
    if isinstance(found, int) and found > FORMAT:
        raise Newer(path, f"format {found}")
