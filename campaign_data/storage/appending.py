"""The TinyDB storage of the open log file. A save costs the same however long the file is."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from tinydb import Storage, TinyDB
from tinydb.table import Document

from campaign_data.storage.documents import CLOSING
from campaign_data.storage.files import patiently

Tables = dict[str, dict[str, Any]]


class AppendingStorage(Storage):
    """TinyDB copies a whole table to insert into it, so it is shown only the newest entry."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.newest: dict[str, Any] = {}

    def read(self) -> Tables:
        return {"entries": self.newest}

    def write(self, data: Tables) -> None:
        for key, document in data["entries"].items():
            if key not in self.newest:
                self._append(b'"%s": %s' % (key.encode(), msgspec.json.encode(document)))
                self.newest = {key: document}

    def _append(self, line: bytes) -> None:
        """The line goes over the closing braces, and new ones follow it."""
        with patiently(lambda: self.path.open("r+b", buffering=0)) as file:
            file.seek(-len(CLOSING) - 1, os.SEEK_END)
            separator = b",\n" if file.read(1) == b"}" else b""
            end = file.tell()
            try:
                left = memoryview(separator + line + CLOSING)
                while left:
                    left = left[file.write(left) :]
                os.fsync(file.fileno())
            except BaseException:
                with suppress(OSError):
                    file.truncate(end + len(CLOSING))
                    file.seek(end)
                    file.write(CLOSING)
                raise


class Entries:
    """The table of entries of a file that is laid out as Winded writes it."""

    def __init__(self, path: Path) -> None:
        self.table = TinyDB(path, storage=AppendingStorage).table("entries", cache_size=0)

    def insert(self, document: dict[str, Any]) -> None:
        self.table.insert(Document(document, document["number"]))
