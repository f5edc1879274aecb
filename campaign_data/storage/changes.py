"""An entry stores results, not intentions: loading applies its changes and runs no rules."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from types import NoneType
from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import astuple

from campaign_data.records import Change, as_lean_tree, from_tree, unknown_field
from core.refusal import Refusal
from core.state import StaminaChase, State

MISFITS = (LookupError, TypeError, ValueError)
"""What comes of applying changes that belong to some other state."""

_PLAIN = (int, str, bool, NoneType)


class _Opened(dict[str, Any]):
    """A struct or a map of the state, copied so that it can be written to."""


def between(before: State, after: State) -> tuple[Change, ...]:
    found: list[Change] = []
    _compare("", before, after, found)
    return tuple(found)


def inverse(changes: Iterable[Change]) -> tuple[Change, ...]:
    return tuple(Change(change.path, change.now, change.was) for change in changes)


def applied(state: State, changes: Iterable[Change]) -> State:
    """Raises one of MISFITS if the changes belong to some other state."""
    return from_tree(drafted(state, changes), State)


def drafted(state: State, changes: Iterable[Change]) -> dict[str, Any]:
    """A tree of the changed state, in which whatever no change reaches is still its struct."""
    root = _opened(state)
    for change in changes:
        try:
            _write(root, change)
        except KeyError:  # The way may lie through a default that an earlier change left out.
            filled = from_tree(root, State)
            if field := unknown_field(root, filled):
                raise ValueError(field) from None
            root = _opened(filled)
            _write(root, change)
    return root


def taken_back(state: State, changes: Sequence[Change]) -> State:
    """The state before some changes. Refused unless it is the state that they left."""
    with suppress(*MISFITS):
        before = applied(state, inverse(changes))
        if applied(before, changes) == state and hangs_together(before):
            return before
    raise Refusal(
        "Undo stops here: the log before this does not lead to the game as it stands. "
        "Use set instead, and run winded check."
    )


def hangs_together(state: State) -> bool:
    """Nothing points at a character or a group that is not there."""
    lanes = state.chase.lanes.values() if isinstance(state.chase, StaminaChase) else ()
    timers, ours = state.timers.values(), state.characters | state.animals
    groups = {state.active, *(who.group for who in ours.values()), *(t.group for t in timers)}
    packs = (lane.pack.id for lane in lanes if lane.pack)
    steeds = (who.mount.animal for who in state.party if who.mount)
    carriers = (id_ for who in state.party for id_ in who.carriers)
    meant = {*(t.bearer for t in timers), *(lane.character for lane in lanes), *steeds, *carriers}
    return groups <= state.groups.keys() and meant <= {None, *ours, *packs}


def _write(node: _Opened, change: Change) -> None:
    *parents, leaf = change.parts
    for key in parents:
        if type(node[key]) is not _Opened:
            node[key] = _opened(node[key])
        node = node[key]
    if change.now is UNSET:
        node.pop(leaf, None)
    else:
        node[leaf] = change.now


def _opened(value: Any) -> _Opened:
    if isinstance(value, dict):
        return _Opened({str(key): each for key, each in value.items()})
    if not isinstance(value, Struct):
        raise TypeError(f"{value!r} has no parts")
    node = _Opened({field: getattr(value, field) for field in value.__struct_fields__})
    if tag_field := value.__struct_config__.tag_field:
        node[tag_field] = value.__struct_config__.tag
    return node


def _compare(path: str, was: Any, now: Any, found: list[Change]) -> None:
    """Whatever a line leaves alone is the same object, so most of the state is never looked at."""
    if isinstance(was, Struct) and type(was) is type(now) and not was.__struct_config__.array_like:
        for field, old, new in zip(was.__struct_fields__, astuple(was), astuple(now), strict=True):
            if old is not new:
                _compare(f"{path}.{field}", old, new, found)
    elif isinstance(was, dict) and isinstance(now, dict):
        for key in was | now:
            if (old := was.get(key, UNSET)) is not (new := now.get(key, UNSET)):
                part = str(key).replace("~", "~0").replace(".", "~1")
                _compare(f"{path}.{part}", old, new, found)
    elif was != now:
        found.append(Change(path.removeprefix("."), _side(was), _side(now)))


def _side(value: Any) -> Any:
    if type(value) is Fraction:
        return str(value)
    return value if value is UNSET or type(value) in _PLAIN else as_lean_tree(value)
