"""What the players may see. Every players' output is made from what this module lets through.

It works by allowing. A new kind of entry, fact, field or key stays hidden until it is listed here.
"""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from campaign_data.records import Summary
from campaign_data.timeline.story import Timeline
from core.events import Event
from core.facts import party, timers, travel
from core.state import Character, StaminaChase, State
from core.status import status

S = TypeVar("S", bound=Struct)

KINDS = frozenset(
    {"chase", "group", "march", "mount", "move", "note", "party", "place", "rest", "session"}
    | {"supplies", "surprise", "time", "timer"}
)
FACTS = (
    *(party.Joined, party.Left, party.Wounded, party.Healed, party.Laden),
    *(party.ChaseBegan, party.ChaseEnded),
    *(timers.TimerBegan, timers.TimerEnded),
    *(travel.Spent, travel.Rested, travel.RanLate),
)
STATE = ("settings", "session", "characters", "animals", "active", "calendar", "own_tables")
GROUP = ("id", "name", "clock", "pace", "place", "miles", "day", "miles_day", "miles_today")
GROUP += ("ground", "dark")


def is_hidden_event(entry: Summary, event: Event, state: State) -> bool:
    """The one decision. `hide` and `reveal` have the last word."""
    if event.tone == "remark":
        return True
    if (shown := state.shown.get(entry.number)) is not None:
        return not shown
    known = event.fact is None or isinstance(event.fact, FACTS)
    return not (known and entry.kind in KINDS and event.audience == "all")


def is_hidden(entry: Summary, state: State) -> bool:
    """Whether the players see nothing of it."""
    return all(is_hidden_event(entry, event, state) for event in entry.events)


def entries_for_players(timeline: Timeline, entries: Iterable[Summary]) -> Iterator[Summary]:
    state, number = timeline.state, 0
    for entry in entries:
        events = tuple(e for e in entry.events if not is_hidden_event(entry, e, state))
        if events:
            number += 1
            yield Summary(
                *(number, entry.session, "", entry.kind, entry.written, entry.group),
                *(entry.start, entry.end, events, entry.miles, entry.place, entry.apart),
                pinned=entry.pinned,
            )


def state_for_players(timeline: Timeline, state: State | None = None) -> State:
    state = state or timeline.state
    running = {id_: t for id_, t in state.timers.items() if t.kind != "alarm" and not t.hidden}
    chase = state.chase
    if isinstance(chase, StaminaChase):
        lanes = {
            n: replace(lane, pack=lane.pack and Character(lane.pack.id, lane.pack.name))
            for n, lane in chase.lanes.items()
        }
        chase = replace(chase, lanes=lanes)
    groups = {id_: _only(group, GROUP) for id_, group in state.groups.items()}
    return replace(
        _only(state, STATE), groups=groups, timers=running, chase=chase, title=state.title
    )


def status_for_players(timeline: Timeline) -> dict[str, Any]:
    return status(state_for_players(timeline))


def _only(record: S, fields: Iterable[str]) -> S:
    return type(record)(**{name: getattr(record, name) for name in fields})
