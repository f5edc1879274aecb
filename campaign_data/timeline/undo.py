"""Undo takes back an entry, and redo an undo. Each is one more entry, with the reverse changes."""

from datetime import datetime

from msgspec.structs import replace

from campaign_data.records import Entry, Mark
from campaign_data.storage import changes
from campaign_data.timeline.entries import Draft, entry_for
from campaign_data.timeline.timeline import Timeline
from core.events import Event
from core.outcomes import Undo
from core.refusal import Refusal, shortened
from core.status.differences import differences


def undo(timeline: Timeline, written: datetime) -> Draft:
    if (entry := timeline.last_played) is None:
        raise Refusal("There is nothing to undo.")
    if entry.kind == "repair":
        raise Refusal("Undo stops here: some of the log before this was lost. Use set instead.")
    return _reverse(timeline, "undo", entry, entry, written)


def redo(timeline: Timeline, written: datetime) -> Draft:
    log = timeline.log
    last = log.entry(log.next_number - 1)
    taken_back = log.entry(last.next_redo) if last else None
    if taken_back is None or (entry := log.entry(taken_back.target)) is None:
        raise Refusal("There is nothing to redo.")
    return _reverse(timeline, "redo", taken_back, entry, written)


def check_count(timeline: Timeline, request: Undo) -> None:
    """So that a line which asks for too many changes nothing."""
    log = timeline.log
    last, count = log.entry(log.next_number - 1), 0
    while last and count < request.times:
        step = log.entry(last.next_redo if request.redo else last.next_undo)
        if step is None or step.kind == "repair":
            break
        last, count = log.entry(step.number - 1), count + 1
    if 0 < count < request.times:
        verb = "redo" if request.redo else "undo"
        raise Refusal(
            f"There {'is' if count == 1 else 'are'} only {count} to {verb}.", f"{verb} {count}"
        )


def _reverse(
    timeline: Timeline, mark: Mark, reversed_: Entry, target: Entry, written: datetime
) -> Draft:
    number, now = timeline.log.next_number, timeline.state
    state = changes.taken_back(now, reversed_.changes)
    told = "; ".join(differences(now, state))
    verb = "Undid" if mark == "undo" else "Redid"
    text = f'{verb} "{shortened(target.line)}"{f": {told}" if told else ""}.'
    events = (Event(state.group.clock, text, "remark", audience="dm"),)
    entry = replace(
        entry_for(number, mark, mark, written, now, state, events), target=target.number
    )
    if before := timeline.log.entry(reversed_.number - 1):
        entry = replace(
            entry, next_undo=before.next_undo, next_redo=before.next_redo, mend=before.mend
        )
    if mark == "undo":
        entry = replace(entry, next_redo=number)
    return Draft(entry, state, {"entry": target.number, "line": target.line})
