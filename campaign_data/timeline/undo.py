"""Undo takes back an entry, and redo an undo. Each is one more entry, with the reverse changes."""

from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

from campaign_data.records import Entry, Mark
from campaign_data.storage import changes
from campaign_data.timeline.entries import entry_for
from campaign_data.timeline.story import Timeline
from core.events import Event
from core.refusal import Refusal, shortened
from core.reports.differences import differences
from core.state import State


class Reversal(NamedTuple):
    entry: Entry
    state: State
    target: Entry


def undo(timeline: Timeline, written: datetime) -> Reversal:
    if (entry := timeline.last_played) is None:
        raise Refusal("There is nothing to undo.")
    if entry.kind == "repair":
        raise Refusal("Undo stops here: some of the log before this was lost. Use set instead.")
    return _reverse(timeline, "undo", entry, entry, written)


def redo(timeline: Timeline, written: datetime) -> Reversal:
    log = timeline.log
    last = log.entry(log.next_number - 1)
    taken_back = log.entry(last.next_redo) if last else None
    if taken_back is None or (entry := log.entry(taken_back.target)) is None:
        raise Refusal("There is nothing to redo.")
    return _reverse(timeline, "redo", taken_back, entry, written)


def _reverse(
    timeline: Timeline, mark: Mark, reversed_: Entry, target: Entry, written: datetime
) -> Reversal:
    number, now = timeline.log.next_number, timeline.state
    state = changes.applied(now, changes.inverse(reversed_.changes))
    told = "; ".join(differences(now, state))
    verb = "Undid" if mark == "undo" else "Redid"
    text = f'{verb} "{shortened(target.line)}"{f": {told}" if told else ""}.'
    events = (Event(state.group.clock, text, "remark"),)
    entry = replace(
        entry_for(number, mark, mark, written, now, state, events), target=target.number
    )
    if before := timeline.log.entry(reversed_.number - 1):
        entry = replace(
            entry, next_undo=before.next_undo, next_redo=before.next_redo, mend=before.mend
        )
    return Reversal(replace(entry, next_redo=number) if mark == "undo" else entry, state, target)
