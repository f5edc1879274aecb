"""An entry stores results, not intentions: loading applies its changes and runs no rules."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from typing import Any

from msgspec import UNSET, Struct

from campaign_data.records import Change, as_tree, from_tree
from core.state import State


def between(before: State, after: State) -> tuple[Change, ...]:
    return tuple(_differences((), before, after))


def inverse(changes: Iterable[Change]) -> tuple[Change, ...]:
    return tuple(Change(change.path, change.now, change.was) for change in changes)


def applied(state: State, changes: Iterable[Change]) -> State:
    """Raises LookupError, TypeError or ValueError if the changes belong to some other state."""
    tree = as_tree(state)
    for change in changes:
        *parents, leaf = change.path.split(".")
        node = tree
        for key in parents:
            node = node[key]
        if change.now is UNSET:
            del node[leaf]
        else:
            node[leaf] = deepcopy(change.now)
    return from_tree(tree, State)


def _differences(path: tuple[str, ...], was: Any, now: Any) -> Iterator[Change]:
    if was is now or was == now:
        return
    if isinstance(was, Struct) and type(was) is type(now):
        for field in was.__struct_fields__:
            yield from _differences((*path, field), getattr(was, field), getattr(now, field))
    elif isinstance(was, dict) and isinstance(now, dict):
        for key in was | now:
            yield from _differences((*path, str(key)), was.get(key, UNSET), now.get(key, UNSET))
    else:
        yield Change(".".join(path), *(v if v is UNSET else as_tree(v) for v in (was, now)))
