"""A log file's backup: its documents, one a line, in a file that fails in other ways.

It is gzip, which may have any number of members. A save adds a member of one line, and every so
often those are folded into one, which packs far better. Format 1 did not compress.
"""

import zlib
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from campaign_data.storage.files import read, stamp, write_atomically
from campaign_data.storage.folder import Folder
from core.refusal import Refusal

FOLD = 100  # Lines in a member, and so the most that one bad byte can cost.
_LARGE = 50_000  # A line as long as this packs well alone.
_GZIP, _MAGIC = 31, b"\x1f\x8b\x08"
_CUT, _SPOILED = b"?", b"?\n"  # What stands in the text for a member that is not whole.


class Unpacked(NamedTuple):
    text: bytes
    folded_bytes: int  # How much of the file is folded already,
    folded_lines: int  # and the lines in that part.


class Backup:
    """Keeps one backup level with its log file. A failure loses nothing; the next save retries."""

    def __init__(self, folder: Folder, index: int) -> None:
        self.folder = folder
        self.index = index
        self.path = folder.backup(index)
        self._size: int | None = None  # None until it is known to be level.
        self._folded_bytes = self._folded_lines = 0

    def add(self, lines: Sequence[bytes]) -> None:
        """The last of the lines is new."""
        if not self._as_left():
            self.level(lines[:-1])
        if self._size is None:
            return
        if len(lines) - self._folded_lines >= FOLD or len(lines[-1]) >= _LARGE:
            self._fold(lines)
            return
        size, self._size, member = self._size, None, _member(lines[-1:])
        with suppress(OSError):
            with self.path.open("ab") as file:
                file.write(member)
            self._size = size + len(member)

    def close(self, lines: Sequence[bytes]) -> None:
        if not self._as_left():
            self.level(lines)
        if self._size is not None and len(lines) - self._folded_lines > 1:
            self._fold(lines)

    def level(self, lines: Sequence[bytes]) -> None:
        self._size = None
        with suppress(OSError, Refusal):
            data = read(self.path) or b""
            found = unpacked(data)
            if found.text != joined(lines) or not data.startswith(_MAGIC):
                data = rewrite(self.folder, self.index, lines, compressed=True)
                found = unpacked(data)
            self._size = len(data)
            _, self._folded_bytes, self._folded_lines = found

    def _as_left(self) -> bool:
        now = stamp(self.path)
        return now is not None and now[0] == self._size

    def _fold(self, lines: Sequence[bytes]) -> None:
        self._size = None
        with suppress(OSError):
            data = self.path.read_bytes()[: self._folded_bytes]
            data += _member(lines[self._folded_lines :])
            write_atomically(self.path, data)
            self._size = self._folded_bytes = len(data)
            self._folded_lines = len(lines)


def rewrite(folder: Folder, index: int, lines: Sequence[bytes], *, compressed: bool) -> bytes:
    """A backup that is anything but behind is set aside first."""
    path, data = folder.backup(index), joined(lines)
    if not data.startswith(unpacked(read(path) or b"").text.removesuffix(_CUT)):
        folder.set_aside(path)
    if compressed:
        data = b"".join([_member(lines[at : at + FOLD]) for at in range(0, len(lines), FOLD)])
    path.parent.mkdir(exist_ok=True)
    write_atomically(path, data, like=folder.log(index))
    return data


def joined(lines: Sequence[bytes]) -> bytes:
    return b"\n".join([*lines, b""])


def unpacked(data: bytes) -> Unpacked:
    """All the text that can still be had."""
    if _MAGIC not in data:
        return Unpacked(data, 0, 0)
    texts: list[bytes] = []
    at, lines, folded = 0, 0, (0, 0)
    while at < len(data):
        member = zlib.decompressobj(_GZIP)
        try:
            text = member.decompress(memoryview(data)[at:])
        except zlib.error:
            text = _SPOILED
        if member.eof:
            at, count = len(data) - len(member.unused_data), text.count(b"\n")
            lines += count
            if count > 1 or len(text) >= _LARGE:
                folded = at, lines
        elif (at := data.find(_MAGIC, at + 1)) >= 0:
            text += _SPOILED
        else:
            at, text = len(data), text + _CUT
        texts.append(text)
    return Unpacked(b"".join(texts), *folded)


def _member(lines: Sequence[bytes]) -> bytes:
    return zlib.compress(joined(lines), level=9, wbits=_GZIP)
