"""Entries of older formats are brought up to date as they are read. Their files stay as they are.

A change that old files cannot simply be read into raises FORMAT, and adds an upgrader here.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress

from campaign_data.records import FORMAT, Change, Entry
from campaign_data.storage import changes
from campaign_data.storage.upgrade import format_1
from campaign_data.storage.upgrade.format_1 import needs_the_table as needs_the_table
from core.state import State

Upgrader = Callable[[Entry, State, State], Entry]
"""Takes an entry to the next format, given the table before and after it."""

UPGRADERS: dict[int, Upgrader] = {1: format_1.upgraded}


def upgraded(opening: State, entries: Sequence[Entry], formats: Sequence[int]) -> list[Entry]:
    """Some entries in a row. One whose format is given as the present one is let be."""
    before = after = opening
    pending: list[Change] = []
    result = []
    for entry, form in zip(entries, formats, strict=True):
        if form < FORMAT and needs_the_table(entry):
            with suppress(*changes.MISFITS):  # Whoever replays the file reports that.
                before = _applied(after, pending)
                after = _applied(before, format_1.heeded(entry))
            pending = []
        else:
            pending += format_1.heeded(entry)
        for older in range(form, FORMAT):
            entry = UPGRADERS[older](entry, before, after)
        result.append(entry)
    return result


def _applied(state: State, some: list[Change]) -> State:
    return changes.applied(state, some) if some else state
