"""Reading only what a search needs of a file that has been verified, and not touched since."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TypeVar

from msgspec import Raw, Struct

from campaign_data.records import FORMAT, Document, Entry, Header, Steps, Summary, decode, record_in
from campaign_data.storage.files import Damage, read

S = TypeVar("S", bound=Summary)

_FIRST_ENTRY = 4  # The line that it is on.
# These bytes are in ß and in a PDF's ligatures, which match plain letters in a search.
_MATCH_OTHERWISE = (b"\x9f", b"\xef")


class _Versions(Struct):
    versions: tuple[Summary, ...]


class _Mended(Struct):
    mending: _Versions


def skim_versions(path: Path, number: int) -> Sequence[Summary]:
    """Those of the mending in one entry."""
    entries = (read(path) or b"").partition(b'\n"entries": {')[2]
    line = entries.partition(b'\n"%d": ' % number)[2].partition(b"\n")[0]
    try:
        return decode(line.removesuffix(b","), _Mended).mending.versions
    except (ValueError, RecursionError):
        raise Damage(path, "was damaged while Winded had it open") from None


def whole_entries(path: Path, skipped: Collection[int]) -> list[Entry]:
    """Of a file in today's format. Their `why` may lack a step that a skipped one spelled out."""
    steps: Steps = {}
    try:
        lines = decode(read(path) or b"", dict[str, dict[int, Raw]])["entries"]
        wanted = (decode(bytes(line), Document) for n, line in lines.items() if n not in skipped)
        return [record_in(each, Entry, steps, vetted=True) for each in wanted]
    except (LookupError, ValueError, RecursionError):
        raise Damage(path, "was damaged while Winded had it open") from None


def skim(path: Path, form: int, needles: Sequence[bytes] = ()) -> Sequence[Summary]:
    """The entries whose lines in the file hold every needle, and perhaps some others."""
    data = read(path) or b""
    lines = _lines_with(data, needles) if needles else _entry_lines(data)
    try:
        if form == FORMAT or not lines:
            return _decoded(lines, Summary)
        return _upgraded(data, _decoded(lines, Entry), form)
    except (IndexError, ValueError, RecursionError):
        raise Damage(path, "was damaged while Winded had it open") from None


def _entry_lines(data: bytes) -> list[bytes]:
    return [line for line in data.split(b"\n")[_FIRST_ENTRY:-2] if line]


def _lines_with(data: bytes, needles: Sequence[bytes]) -> list[bytes]:
    lowered, longest = data.lower(), max(needles, key=len)
    spans = set()
    for needle in (longest, *_MATCH_OTHERWISE):
        end = data.find(b'\n"entries": {\n') + len(b'\n"entries": {')
        while (at := lowered.find(needle, end)) >= 0:
            start, end = data.rfind(b"\n", 0, at) + 1, data.find(b"\n", at) % (len(data) + 1)
            if needle is not longest or all(each in lowered[start:end] for each in needles):
                spans.add((start, end))
    return [data[start:end] for start, end in sorted(spans)]


def _decoded(lines: list[bytes], kind: type[S]) -> list[S]:
    table = b"{%s}" % b"".join(lines).removesuffix(b",")
    return list(decode(table, dict[str, kind]).values())  # type: ignore[valid-type]


def _upgraded(data: bytes, wanted: list[Entry], form: int) -> list[Entry]:
    from campaign_data.storage import upgrade

    header = decode(data.split(b"\n", 2)[1].removeprefix(b'"1": '), Header)
    entries, numbers = wanted, {entry.number for entry in wanted}
    skips = wanted[-1].number - header.first >= len(wanted)
    if skips and any(map(upgrade.needs_the_table, wanted)):
        entries = _decoded(_entry_lines(data)[: wanted[-1].number - header.first + 1], Entry)
    formats = [form if entry.number in numbers else FORMAT for entry in entries]
    upgraded = upgrade.upgraded(header.opening, entries, formats)
    return [entry for entry in upgraded if entry.number in numbers]
