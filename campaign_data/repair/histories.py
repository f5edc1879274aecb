"""Telling apart the histories in a folder where two machines' files are mixed.

The copies of each log file are sorted into versions that agree. Each version is then joined to the
version of the file before that it follows. Every loose end of that tree is one history.
"""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from campaign_data.repair.surviving_entries import Salvage, documents_in, gathered
from campaign_data.storage import changes
from campaign_data.storage.documents import FINGERPRINT_LENGTH, SoundDocuments, fingerprint
from campaign_data.storage.folder import Folder


@dataclass(eq=False)
class Version:
    """The copies of one log file that agree with each other."""

    index: int
    paths: list[Path] = field(default_factory=list)
    end: int = 0  # The number after its last entry; 0 if it has none.
    parent: "Version | None" = None
    leaves_parent_at: int = 0  # The parent's entries from this one on are not in its past.
    children: list["Version"] = field(default_factory=list)

    def read(self) -> Salvage:
        return gathered(self.paths, self.index) if self.paths else _NOTHING


class HistoryPart(NamedTuple):
    """As much of a version as belongs to one history."""

    version: Version
    before: int


class _Fit(NamedTuple):
    """How well one version of a file follows another. A greater value is a better fit."""

    agrees: bool
    shared_until: int
    seamless: bool
    unclaimed: bool


History = list[HistoryPart]

_NOTHING = Salvage(SoundDocuments(None, {}), None, {}, ends_whole=False)
_NO_END = 2**62


def histories(
    folder: Folder, start: int, copies: dict[Path, int], *, repaired: bool
) -> list[History]:
    """From one file onwards. First comes the history that the folder's own last file is in.

    `copies` are any other files to take in, with the number of the log file that each one is.
    """
    every: list[Version] = []
    earlier: dict[Version, Salvage] = {}
    for index in range(start, max([folder.last_index(), *copies.values()]) + 1):
        others = [path for path, copied in copies.items() if copied == index]
        versions = _versions([folder.log(index), folder.backup(index), *others], index)
        later = {version: version.read() for version in versions}
        for version, held in later.items():
            version.end = max(held.entries, default=-1) + 1
            if earlier:
                _attach(version, held, earlier, repaired)
        every += versions
        earlier = later
    ends = [version for version in every if _is_loose_end(version)]
    ends.sort(key=lambda version: (folder.log(version.index) not in version.paths, -version.index))
    return [_history(version) for version in ends]


def _versions(paths: list[Path], index: int) -> list[Version]:
    groups: list[tuple[Version, list[SoundDocuments]]] = []
    for path in paths:
        copy = documents_in(path, index)
        if not (copy.header or copy.entries):
            continue
        agreeing = [each for each in groups if not any(map(copy.contradicts, each[1]))]
        if not agreeing:
            groups.append((Version(index), []))
        version, members = (agreeing or groups[-1:])[0]
        version.paths.append(path)
        members.append(copy)
    return [version for version, _ in groups] or [Version(index)]


def _attach(child: Version, held: Salvage, parents: dict[Version, Salvage], repaired: bool) -> None:
    fits = {}
    for parent, before in parents.items():
        first = held.header.first if held.header else min(held.entries, default=_NO_END)
        if held.header and held.header.follows:
            until = _shared_until(before, held.header.follows, first)
        else:
            until = first if _leads_to(before, held, repaired) else _first_of(before, first)
        fits[parent] = _Fit(until == first, until, parent.end == first, not parent.children)
    child.parent = max(fits, key=fits.__getitem__)
    child.leaves_parent_at = fits[child.parent].shared_until
    child.parent.children.append(child)


def _shared_until(parent: Salvage, follows: str, first: int) -> int:
    """The first entry of a version that a header does not follow, going by their fingerprints."""
    size = FINGERPRINT_LENGTH
    wanted = [follows[at : at + size] for at in range(0, len(follows), size)]
    begins = first - len(wanted)
    if parent.header and parent.header.first != begins:
        return min(begins, parent.header.first)
    for number, expected in enumerate(wanted, begins):
        found = parent.found.entries.get(number)
        if found and found["kind"] != "repair" and fingerprint(found) != expected:
            return number
    return first


def _leads_to(parent: Salvage, child: Salvage, repaired: bool) -> bool:
    """Format 1 has no fingerprints, so all there is to go by is the state."""
    if parent.header is None or child.header is None:
        return True
    numbers = range(parent.header.first, child.header.first)
    if child.header.first < parent.header.first:
        return False
    if any(number not in parent.entries for number in numbers):
        # A file that is whole, and yet too short, is some other history's.
        has_holes = len(parent.found.run_from(numbers.start)) < len(parent.entries)
        return has_holes or not parent.ends_whole
    played = (change for number in numbers for change in parent.entries[number].changes)
    try:
        return repaired or changes.applied(parent.header.opening, played) == child.header.opening
    except changes.MISFITS:
        return repaired


def _first_of(version: Salvage, at_most: int) -> int:
    return min(version.header.first if version.header else at_most, at_most)


def _is_loose_end(version: Version) -> bool:
    """It has entries that no later file follows, or it is the only way on from those before."""
    if version.children:
        return all(child.leaves_parent_at < version.end for child in version.children)
    return version.end > 0 or version.parent is None or _is_only_heir(version, version.parent)


def _is_only_heir(version: Version, parent: Version) -> bool:
    heirs = [child for child in parent.children if child.leaves_parent_at >= parent.end]
    return heirs[:1] == [version] and not any(each.end or each.children for each in heirs)


def _history(last: Version) -> History:
    parts = [HistoryPart(last, _NO_END)]
    while parent := parts[-1].version.parent:
        version, before = parts[-1]
        parts.append(HistoryPart(parent, min(before, version.leaves_parent_at)))
    return parts[::-1]
