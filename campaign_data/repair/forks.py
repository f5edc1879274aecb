"""Parting the histories of a campaign that was played on two machines, so that each is whole."""

import os
import shutil
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from campaign_data.records import FORMAT, Document, Entry, Manifest
from campaign_data.repair.check import Check
from campaign_data.repair.histories import History, HistoryPart, histories
from campaign_data.storage import conflicted
from campaign_data.storage.documents import fingerprint
from campaign_data.storage.files import Damage, patiently, write_atomically
from campaign_data.storage.folder import Folder
from campaign_data.storage.rewriting import rewrite
from core.refusal import shortened
from core.state import day_of
from core.wording import counted


def part(check: Check) -> tuple[list[str], list[Folder]]:
    """Leaves one history in the folder. Returns what was done, and the others' new folders."""
    folder, told, others = check.folder, [], []
    copies = conflicted.of_log_files(folder)
    start = max(1, min(check.mixed, default=1) - 1)
    taken_in = copies | check.stranded
    found = histories(folder, start, taken_in, repaired=check.repaired) if check.mixed else []
    told += [f"Brought back the entries in {path}." for path in check.stranded]
    manifest = _manifest(folder)
    if len(found) > 1:
        shared = set.intersection(*(_fingerprints(history) for history in found))
        told.append(f"The folder held {len(found)} histories, and each is now a campaign.")
        told.append(_described(manifest.name, folder, found[0], shared))
        for history in found[1:]:
            name, other = _found_anew(folder, manifest, history)
            others.append(other)
            told.append(_described(name, other, history, shared))
    if len(found) > 1 or taken_in:
        _keep_only(folder, manifest, found[0], forked=len(found) > 1)
    for path in [*copies, *conflicted.of_other_files(folder)]:
        told.append(f"Moved {path} to {folder.move_aside(path)}.")
    return told, others


def _manifest(folder: Folder) -> Manifest:
    try:
        return folder.read_manifest()
    except Damage:
        return Manifest(FORMAT, folder.path.name, 0)


def _found_anew(folder: Folder, manifest: Manifest, history: History) -> tuple[str, Folder]:
    """Built aside and then renamed, so that it is a whole campaign or none."""
    here = folder.path.resolve()
    side = next(n for n in count(2) if not os.path.lexists(f"{here}-side-{n}"))
    name = f"{manifest.name[:50]} side {side}"
    draft = Folder(here.with_name(f".{here.name}.{os.getpid()}"))
    try:
        for part in ("log", "backups"):
            (draft.path / part).mkdir(parents=True, exist_ok=True)
        for index in range(1, history[0].version.index):
            _copy(folder.log(index), draft.log(index))
            _copy(folder.backup(index), draft.backup(index))
        for path in (*folder.path.glob("parts/*.json"), *folder.path.glob("backups/*.gz")):
            _copy(path, draft.path / path.relative_to(folder.path))
        for each in history:
            if documents := _documents(each):
                rewrite(draft, each.version.index, documents)
        draft.write_manifest(name, history[-1].version.index, manifest.sky, manifest.format)
        return name, Folder(patiently(lambda: draft.path.rename(f"{here}-side-{side}")))
    finally:
        shutil.rmtree(draft.path, ignore_errors=True)


def _copy(source: Path, target: Path) -> None:
    if source.exists():
        target.parent.mkdir(exist_ok=True)
        write_atomically(target, source.read_bytes(), like=source)


def _keep_only(folder: Folder, manifest: Manifest, history: History, *, forked: bool) -> None:
    """Whatever is written over, or taken away, is kept in damaged/."""
    for each in history:
        index, documents = each.version.index, _documents(each)
        own = [path for path in (folder.log(index), folder.backup(index)) if path.exists()]
        if each.version.paths == own and each.version.end <= each.before:
            continue
        for path in own:
            folder.set_aside(path)
        if documents:
            rewrite(folder, index, documents)
        else:
            for path in own:
                path.unlink()
    if forked:
        last = history[-1].version.index
        for index in range(folder.last_index(), last, -1):
            folder.move_aside(folder.log(index))
            folder.move_aside(folder.backup(index))
        folder.write_manifest(manifest.name, last, manifest.sky, manifest.format)


def _documents(part: HistoryPart) -> list[Document]:
    """With a blank in the place of a header that is lost, or that is another history's."""
    found = part.version.read().found
    entries = [each for number, each in found.entries.items() if number < part.before]
    if found.header and found.header["first"] <= part.before:
        return [found.header, *entries]
    return [{}, *entries] if entries else []


def _played(history: History) -> Iterator[tuple[tuple[int, str], Entry]]:
    for version, before in history:
        held = version.read()
        for number, entry in held.entries.items():
            if number < before:
                yield (number, fingerprint(held.found.entries[number])), entry


def _fingerprints(history: History) -> set[tuple[int, str]]:
    return {key for key, _ in _played(history)}


def _described(name: str, folder: Folder, history: History, shared: set[tuple[int, str]]) -> str:
    own = [entry for key, entry in _played(history) if key not in shared]
    if not own:
        return f"{name}, in {folder.path}, has no entries of its own."
    first, last = own[0], own[-1]
    lines = _told(first) if first is last else f"from {_told(first)} to {_told(last)}"
    entries = counted(len(own), "entry", plural="entries")
    return (
        f"{name}, in {folder.path}, has {entries} of its own: {lines}. "
        f"It ends on day {day_of(last.end)}."
    )


def _told(entry: Entry) -> str:
    typed = f"{entry.written.astimezone():%Y-%m-%d %H:%M}"
    return f'entry {entry.number} ("{shortened(entry.line)}", typed {typed})'
