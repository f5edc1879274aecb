"""Picking lines out of a tidy log file, so that only what a reader needs is decoded."""

from collections.abc import Collection, Sequence

from msgspec import Raw, Struct

from campaign_data.records import Document, Summary, decode

_FIRST_ENTRY = 4  # The line that it is on.
_ENTRIES = b'\n"entries": {'
# These bytes are in ß and in a PDF's ligatures, which match plain letters in a search.
_MATCH_OTHERWISE = (b"\x9f", b"\xef")


class _Versions(Struct):
    versions: tuple[Summary, ...]


class _Mended(Struct):
    mending: _Versions


def summaries(data: bytes, needles: Sequence[bytes], versions_of: int) -> dict[str, Summary]:
    """The entries whose lines hold every needle, and perhaps others; or one mending's versions."""
    if versions_of:
        line = (
            data.partition(_ENTRIES)[2].partition(b'\n"%d": ' % versions_of)[2].partition(b"\n")[0]
        )
        versions = decode(line.removesuffix(b","), _Mended).mending.versions
        return {str(index): each for index, each in enumerate(versions)}
    lines = _lines_with(data, needles) if needles else data.split(b"\n")[_FIRST_ENTRY:-2]
    return decode(b"{%s}" % b"".join(lines).removesuffix(b","), dict[str, Summary])


def may_hold(data: bytes, needles: Sequence[bytes]) -> bool:
    return bool(_lines_with(data, needles))


def documents(data: bytes, without: Collection[int]) -> list[Document]:
    """The header and the entries. A `why` may then lack a step that one left out spelled out."""
    tables = decode(data, dict[str, dict[int, Raw]])
    entries = (line for number, line in tables["entries"].items() if number not in without)
    return [decode(bytes(line), Document) for line in (tables["header"][1], *entries)]


def _lines_with(data: bytes, needles: Sequence[bytes]) -> list[bytes]:
    lowered, longest = data.lower(), max(needles, key=len)
    spans = set()
    for needle in (longest, *_MATCH_OTHERWISE):
        end = data.find(_ENTRIES + b"\n") + len(_ENTRIES)
        while (at := lowered.find(needle, end)) >= 0:
            start, end = data.rfind(b"\n", 0, at) + 1, data.find(b"\n", at) % (len(data) + 1)
            if needle is not longest or all(each in lowered[start:end] for each in needles):
                spans.add((start, end))
    return [data[start:end] for start, end in sorted(spans)]
