"""Telling Winded's own exports from every other file, so that an export destroys nothing.

An export says whom it is for, with a seal: a checksum that shows whether it has been changed.
"""

import re
import zlib
from pathlib import Path

_UNSEALED = b"0" * 8
_STAMP = re.compile(rb"Exported by Winded for the (players|DM), seal ([0-9a-f]{8})")
_ENDS = 1_000  # A stamp stands within so many bytes of the start or the end.


def stamp(*, players: bool) -> str:
    """For a format to put at its start or its end, where no user's text comes before it."""
    return f"Exported by Winded for the {'players' if players else 'DM'}, seal 00000000"


def sealed(data: bytes, *, at_the_end: bool) -> bytes:
    found = _find(data, at_the_end)
    assert found, "every format but the spreadsheet has a stamp"
    return data[: found.start(2)] + b"%08x" % zlib.crc32(data) + data[found.end(2) :]


def is_for_players(path: Path, *, at_the_end: bool) -> bool | None:
    """None unless the file is an export, and still as it was written."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _ENDS) if at_the_end else 0)
        if not _STAMP.search(file.read(_ENDS)):  # Somebody else's file may be of any size.
            return None
    data = path.read_bytes()
    if not (found := _find(data, at_the_end)):
        return None
    unsealed = data[: found.start(2)] + _UNSEALED + data[found.end(2) :]
    return found[1] == b"players" if int(found[2], 16) == zlib.crc32(unsealed) else None


def _find(data: bytes, at_the_end: bool) -> re.Match[bytes] | None:
    if not at_the_end:
        return _STAMP.search(data, 0, _ENDS)
    return next(reversed(list(_STAMP.finditer(data, max(0, len(data) - _ENDS)))), None)
