"""Making the entry for what a line did."""

from datetime import datetime
from typing import Any, NamedTuple

from campaign_data.records import Entry, Mark
from campaign_data.storage import changes
from core.events import Event, Kind
from core.outcomes import Undo
from core.state import State


class Draft(NamedTuple):
    """An entry and the state after it. Nothing has happened until it is stored."""

    entry: Entry
    state: State
    result: dict[str, Any]
    then: Undo | None = None  # What is left of a line that undoes or redoes several entries.


def entry_for(
    number: int,
    line: str,
    kind: Kind | Mark,
    written: datetime,
    before: State,
    after: State,
    events: tuple[Event, ...],
) -> Entry:
    group = after.group
    start = before.groups.get(group.id, group).clock
    touched = (id_ for id_, who in after.characters.items() if who != before.characters.get(id_))
    return Entry(
        number,
        after.session,
        line,
        kind,
        written,
        group.name,
        min([start, *(event.at for event in events)]),
        group.clock,
        events,
        float(group.miles),
        group.place,
        apart=len(after.groups) > 1,
        who=tuple(who.id for who in after.members) if kind == "chase" else tuple(touched),
        changes=changes.between(before, after),
    )
