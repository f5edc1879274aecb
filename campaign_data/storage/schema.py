"""Telling a change that a newer Winded made from one that merely does not fit."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from types import UnionType
from typing import Any, Union, get_args, get_origin

from msgspec import UNSET, Struct
from msgspec.structs import fields

from campaign_data.records import Entry, from_tree, unknown_field
from campaign_data.storage.files import Newer
from core.state import State


def check_changes(path: Path, entries: Iterable[Entry]) -> None:
    """Raises Newer for a change that no state of this release could take."""
    kinds: dict[str, list[Any]] = {}
    for entry in entries:
        for change in entry.changes:
            if change.path not in kinds:
                kinds[change.path] = list(_kinds_at(State, change.parts))
            if not any(_holds(kind, change.now) for kind in kinds[change.path]):
                raise Newer(path, f"what entry {entry.number} does to {change.path}")


def _kinds_at(kind: Any, parts: Sequence[str]) -> Iterator[Any]:
    """The types that a value may have, at the end of a path from one of this type."""
    if not parts:
        yield kind
    elif get_origin(kind) in (Union, UnionType):
        for option in get_args(kind):
            yield from _kinds_at(option, parts)
    elif get_origin(kind) is dict:
        yield from _kinds_at(get_args(kind)[1], parts[1:])
    elif isinstance(kind, type) and issubclass(kind, Struct):
        for field in fields(kind):
            if field.name == parts[0]:
                yield from _kinds_at(field.type, parts[1:])


def _holds(kind: Any, tree: Any) -> bool:
    with suppress(TypeError, ValueError):
        return tree is UNSET or not unknown_field(tree, from_tree(tree, kind))
    return False
