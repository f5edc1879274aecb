"""The entries, the table and the status, with all that the players may not see taken out."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from campaign_data.queries import party_words, players, road_words
from campaign_data.queries.overruled import Overruled, overruled_in
from campaign_data.records import Mark, Summary
from campaign_data.timeline.story import Timeline
from core.events import Event, Kind
from core.facts import party, travel
from core.reports.party import overview
from core.rules.expedition import weather
from core.state import (
    TURN,
    ZERO,
    Character,
    Group,
    InitiativeChase,
    Lane,
    StaminaChase,
    State,
    day_of,
)
from core.state.travel import Atlas
from core.status import status
from core.wording import feet, span, table

S = TypeVar("S", bound=Struct)

_WORDS: dict[type, Callable[[Any], str]] = {
    party.Wounded: party_words.wounds,
    party.Healed: party_words.healing,
    party.Laden: party_words.loading,
    travel.Encounter: party_words.meeting,
    travel.Surprised: party_words.surprise,
    travel.Entered: road_words.entering,
    travel.Found: road_words.finding,
    travel.Stocked: road_words.stocking,
    travel.Weather: road_words.weather,
}
_A_MEETING = (travel.Surprised, party.ChaseBegan, party.Wounded)


def entries_for_players(timeline: Timeline, entries: Iterable[Summary]) -> Iterator[Summary]:
    """In the order of play."""
    state, overruled = timeline.state, overruled_in(timeline)
    checked: Event | None = None
    places: dict[str, str | None] = {}
    namesakes: set[Hashable] = set()
    revealed: set[Hashable] = set()
    for entry in entries:
        seen = (
            replace(event, audience="all")
            if overruled.ends_a_revealed_timer(entry, event, revealed)
            else _seen(entry, event, state)
            for event in entry.events
        )
        events = list(filter(None, seen))
        events = [
            event for event in events if not overruled.follows_a_hidden_timer(event, namesakes)
        ]
        # An encounter is only a check until the party has had to deal with it.
        if checked and events and _is_a_meeting(entry, events):
            events.insert(0, _reworded(replace(checked, at=entry.start)))
            checked = None
        if events and entry.kind in ("march", "rest", "move"):
            checked = None
        checked = _untold_encounter(entry, state) or checked
        named = [event.place for event in events if event.place]
        if entry.place in named or entry.place not in overruled.places:
            places[entry.group] = entry.place
        if events:
            yield _copy(entry, events, overruled, places.get(entry.group))


def state_for_players(timeline: Timeline, state: State | None = None) -> State:
    """The present table, or one that it held earlier. It is for showing, and not for playing on."""
    state, overruled = state or timeline.state, overruled_in(timeline)
    running = {
        id_: replace(timer, hidden=False)
        for id_, timer in state.timers.items()
        if overruled.timers.get(id_, timer.kind != "alarm" and not timer.hidden)
    }
    return replace(
        _only(state, players.STATE),
        title=overruled.title(state.title),
        groups={id_: _group(timeline, group) for id_, group in state.groups.items()},
        timers=running,
        chase=_chase(state.chase),
        atlas=Atlas(weather=_todays_weather(state)),
    )


def status_for_players(timeline: Timeline) -> dict[str, Any]:
    state = state_for_players(timeline)
    figures: dict[str, Any] = _keys(status(state), players.STATUS)
    if isinstance(state.chase, StaminaChase):
        lanes = (lane for _, lane in sorted(state.chase.lanes.items()))
        for lane, runner in zip(lanes, figures["chase"]["runners"], strict=True):
            if lane.pack:
                del runner["con"]
    return figures


def overview_for_players(timeline: Timeline) -> str:
    """A chase has no forecast here, since that would tell what the pack can do."""
    state, chase = state_for_players(timeline), status_for_players(timeline)["chase"]
    if not isinstance(state.chase, StaminaChase):
        return "\n".join([overview(state), _sky(state)])
    lanes = [
        (f"  {each['name']}", each["order"], f"gap {feet(each['gap_ft'])}", each["state"])
        for each in chase["runners"]
    ]
    heading = f"Chase, {span(state.chase.elapsed_s)} in"
    return "\n".join([overview(replace(state, chase=None)), heading, table(lanes)])


def _sky(state: State) -> str:
    sky = status(state)["sky"]
    moons = (f"{moon['name']} {moon['phase']}" for moon in sky["moons"])
    return f"Sky: {', '.join([sky['weather'], *moons])}. Sun {sky['sunrise']} to {sky['sunset']}."


def _seen(entry: Summary, event: Event, state: State) -> Event | None:
    sight = players.sight(entry, event, state)
    if sight == "in other words":
        return reworded if (reworded := _reworded(event)).text else None
    if sight == "hidden":
        return None
    if event.travel:
        return _as_marched(event, event.travel)
    return Event(event.at, event.text, event.tone, None, event.place, event.fact)


def _as_marched(event: Event, leg: travel.Travel) -> Event:
    """The leg as they believe it. A typed cost is a ruling, and stands in the terrain's name."""
    name = " ".join(filter(None, [leg.bare_terrain, leg.way])) or "open country"
    figures = {field: getattr(leg, field) for field in players.TRAVEL}
    seen = travel.Travel(terrain=name, **figures)
    text = event.text if name == leg.terrain else road_words.march([seen])
    return Event(event.at, text, event.tone, seen, event.place, event.fact)


def _reworded(event: Event) -> Event:
    return Event(event.at, _WORDS[type(event.fact)]([event.fact]), fact=event.fact)


def _is_a_meeting(entry: Summary, events: list[Event]) -> bool:
    fighting = entry.kind == "time" and entry.end - entry.start < TURN and not events[0].fact
    return fighting or any(isinstance(event.fact, _A_MEETING) for event in events)


def _untold_encounter(entry: Summary, state: State) -> Event | None:
    if entry.number in state.shown:
        return None
    last = (event for event in entry.events if event.at == entry.end)  # A mending goes on past one.
    return next((event for event in last if isinstance(event.fact, travel.Encounter)), None)


def _copy(entry: Summary, events: list[Event], overruled: Overruled, place: str | None) -> Summary:
    return Summary(
        number=entry.number,
        session=entry.session,
        line=players.line_seen(entry),
        kind=_kind(entry, events),
        written=entry.written,
        group=entry.group,
        start=entry.start,
        end=entry.end,
        events=tuple(events),
        miles=entry.miles - float(overruled.miles_by(entry.end)),
        place=place,
        apart=entry.apart,
        who=entry.who,
        pinned=entry.pinned,
    )


def _kind(entry: Summary, events: list[Event]) -> Kind | Mark:
    """A secret that is revealed is one more note, and a ruling that is felt is the party's news."""
    if entry.kind == "ruling" and any(isinstance(event.fact, players.FELT) for event in events):
        return "party"
    was_secret = all(event.audience == "dm" for event in entry.events if event.tone != "remark")
    if was_secret or entry.kind not in {*players.KINDS, "weather"}:
        return "note"
    return entry.kind


def _todays_weather(state: State) -> dict[int, str]:
    """As if the DM had ruled it, so that it can be told without the dice for the days to come."""
    groups = (*state.all_groups, state.group)
    days = {day_of(group.clock): group.last_ground for group in groups}
    return {day: weather.on(state, day, ground).name for day, ground in days.items()}


def _group(timeline: Timeline, group: Group) -> Group:
    overruled = overruled_in(timeline)
    seen = replace(
        _only(group, players.GROUP),
        position=group.believed or group.position,
        miles=max(ZERO, group.miles - overruled.miles_by(group.clock)),
    )
    if (place := overruled.place(timeline, group)) != group.place:
        return replace(seen, place=place, beyond_mi=None)
    return seen


def _chase(chase: StaminaChase | InitiativeChase | None) -> StaminaChase | InitiativeChase | None:
    """A pack is only its name and its place on the track."""
    if not isinstance(chase, StaminaChase):
        return chase
    lanes = {n: _lane(lane) for n, lane in chase.lanes.items()}
    return replace(chase, lanes=lanes)


def _lane(lane: Lane) -> Lane:
    if lane.pack is None:
        return lane
    pack = Character(lane.pack.id, lane.pack.name)
    return Lane(
        None,
        pack,
        lane.flees,
        lane.position,
        lane.order,
        lane.state,
        lane.stopped_s,
        count=lane.count,
    )


def _only(record: S, fields: Iterable[str]) -> S:
    return type(record)(**{name: getattr(record, name) for name in fields})


def _keys(figures: Any, allowed: dict[str, Any] | None) -> Any:
    if allowed is None or figures is None:
        return figures
    if isinstance(figures, list):
        return [_keys(each, allowed) for each in figures]
    return {key: _keys(each, allowed[key]) for key, each in figures.items() if key in allowed}
