"""Bridging the gap that lost entries leave, so that the rest of the log still plays."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import UTC, datetime

from msgspec.structs import replace

from campaign_data.records import Change, Entry, Header
from campaign_data.storage import changes
from core.events import Event
from core.state import State
from core.status import status


def bridged(
    header: Header, saved: Mapping[int, Entry], end: int, mend: int
) -> tuple[list[Entry], State]:
    """A lost entry leaves a mark in its place. One that built on it keeps what still fits.

    `mend` is the mending that stood when the file began.
    """
    state, entries = header.opening, list[Entry]()
    written = min((entry.written for entry in saved.values()), default=None)
    for number in range(header.first, end):
        if entry := saved.get(number):
            state, kept = _fitted(state, entry.changes)
            entries.append(replace(entry, changes=kept))
            written, mend = entry.written, entry.mend
        else:
            opens_gap = number == header.first or number - 1 in saved
            text = "Part of the log is lost here." if opens_gap else ""
            entries.append(replace(_mark(number, header.session, state, text, written), mend=mend))
    return entries, state


def undo_stop(latest: Entry | None, session: int, state: State) -> tuple[Entry, State]:
    """The last entry of a repair with losses. It ends overdue timers and restores the session."""
    timers = {
        id_: timer
        for id_, timer in state.timers.items()
        if timer.ends is None or timer.ends > state.groups[timer.group].clock
    }
    title = state.title if session == state.session else ""
    after = replace(state, session=session, title=title, timers=timers)
    text = "The log was repaired, and some of it is lost. Undo stops here."
    number, written, mend = (latest.number, latest.written, latest.mend) if latest else (0, None, 0)
    mark = _mark(number + 1, session, after, text, written)
    return replace(mark, mend=mend, changes=changes.between(state, after)), after


def _mark(number: int, session: int, state: State, text: str, written: datetime | None) -> Entry:
    """Dated as the play around it, so that the next game still starts a session of its own."""
    group = state.group
    return Entry(
        number,
        session,
        "check --repair",
        "repair",
        written or datetime.now(UTC).replace(microsecond=0),
        group.name,
        group.clock,
        group.clock,
        (Event(group.clock, text, "warning"),) if text else (),
        float(group.miles),
        group.place,
        apart=len(state.groups) > 1,
        next_undo=number,
    )


def _fitted(state: State, wanted: tuple[Change, ...]) -> tuple[State, tuple[Change, ...]]:
    if after := _tried(state, wanted):
        return after, wanted
    kept: list[Change] = []
    for change in wanted * 2:  # Twice, since a character joins a group before the group exists.
        if change not in kept and (after := _tried(state, [change])):
            state = after
            kept.append(change)
    return state, tuple(kept)


def _tried(state: State, wanted: Iterable[Change]) -> State | None:
    with suppress(ArithmeticError, LookupError, TypeError, ValueError):
        if changes.hangs_together(after := changes.applied(state, wanted)):
            status(after)  # The rules must be able to read it: drain may outlive a lost Con score.
            return after
    return None
