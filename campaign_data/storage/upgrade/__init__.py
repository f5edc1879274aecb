"""Entries of older formats are brought up to date as they are read. Their files stay as they are.

`reshaping` lays a document out as today's are. Each upgrader here then adds what its format lacked,
from the states before and after the entry.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from campaign_data.records import FORMAT, Change, Entry
from campaign_data.storage import changes
from campaign_data.storage.upgrade import format_1, format_2
from core.state import State

Upgrader = Callable[[Entry, State, State], Entry]
"""Takes an entry to the next format."""

UPGRADERS: dict[int, Upgrader] = {1: format_1.upgraded, 2: format_2.upgraded}
_NEEDS_THE_STATE = {1: format_1.needs_the_state, 2: format_2.needs_the_state}


def upgraded(opening: State, entries: Sequence[Entry], formats: Sequence[int]) -> list[Entry]:
    """Some entries in a row. The states are worked out only for those that need them."""
    before = after = opening
    pending: list[Change] = []
    result = []
    for entry, form in zip(entries, formats, strict=True):
        if form < FORMAT and (entry.mending or _NEEDS_THE_STATE[form](entry)):
            with suppress(*changes.MISFITS):  # Whoever replays the file reports that.
                before = changes.applied(after, pending) if pending else after
                after = changes.applied(before, entry.changes)
            pending = []
        else:
            pending += entry.changes
        for older in range(form, FORMAT):
            entry = UPGRADERS[older](entry, before, after)
        result.append(_with_its_versions(entry, after, form) if form < FORMAT else entry)
    return result


def _with_its_versions(entry: Entry, after: State, form: int) -> Entry:
    """The state before a mending's versions is worked out backwards from the state after it."""
    if not (mending := entry.mending):
        return entry
    back = (c for each in reversed(mending.versions) for c in changes.inverse(each.changes))
    with suppress(*changes.MISFITS):
        after = changes.applied(after, back)
    versions = upgraded(after, mending.versions, [form] * len(mending.versions))
    return replace(entry, mending=replace(mending, versions=tuple(versions)))
