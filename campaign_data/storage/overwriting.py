"""Keeping what is in memory, when other files are copied over a campaign that is open."""

from itertools import count
from typing import NamedTuple

from campaign_data.storage import backups
from campaign_data.storage.documents import SoundDocuments, scan
from campaign_data.storage.files import how_to_repair, read, write_atomically
from campaign_data.storage.folder import Folder
from campaign_data.storage.rewriting import rewrite
from core.refusal import Refusal
from core.wording import counted


class Overwritten(Refusal):
    """Says what was copied over the campaign, and what was done about it."""


class Loss(NamedTuple):
    """The files in memory whose entries are no longer all on the disk."""

    files: dict[int, bytes]
    entries: int
    forked: bool  # The disk has other entries in their place.


def loss(folder: Folder, held: dict[int, bytes]) -> Loss | None:
    if not folder.is_campaign():  # It was moved or deleted, and must not come back.
        return None
    files, entries, forked = {}, 0, False
    for index, data in held.items():
        ours, theirs = scan(folder.log(index), data, index), _on_disk(folder, index)
        differs = any(map(ours.contradicts, theirs))
        kept = set().union(*(each.entries for each in theirs if not ours.contradicts(each)))
        if gone := ours.entries.keys() - kept:
            files[index], entries, forked = data, entries + len(gone), forked or differs
    return Loss(files, entries, forked) if files else None


def make_good(folder: Folder, lost: Loss) -> str:
    """Returns what the DM must be told. The lock must be held."""
    if lost.forked:
        for index, data in lost.files.items():
            copies = (folder.log(index).with_stem(f"{index:04} (kept {n})") for n in count(1))
            write_atomically(next(each for each in copies if read(each) in (None, data)), data)
        return (
            "Files from another game were copied over this campaign while it was open. Winded kept "
            "the entries that it had beside them. To make each game a campaign of its own, close "
            f"Winded and repair it. {how_to_repair(folder.path)}"
        )
    for index, data in lost.files.items():
        ours = scan(folder.log(index), data, index)
        folder.set_aside(folder.log(index))
        rewrite(folder, index, [ours.header or {}, *ours.entries.values()])
    newer = counted(lost.entries, "newer entry", plural="newer entries")
    return (
        f"Older files were copied over this campaign while it was open, and Winded put {newer} "
        "back. To go back to the older game, close Winded before you copy it."
    )


def _on_disk(folder: Folder, index: int) -> list[SoundDocuments]:
    paths = folder.log(index), folder.backup(index)
    return [scan(path, backups.unpacked(read(path) or b"").text, index) for path in paths]
