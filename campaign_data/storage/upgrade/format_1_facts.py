"""The facts of what a line of format 1 set out to do, each under the index of its event."""

from collections.abc import Iterable, Iterator
from typing import get_args

from campaign_data.records import Entry
from core.facts import Fact, party, timers, travel
from core.facts.base import Who
from core.state import (
    DAY,
    MORNING,
    ZERO,
    InitiativeChase,
    Marching,
    Outcome,
    Person,
    Resting,
    Spending,
    StaminaChase,
    State,
)
from core.time.timers import about


def of_the_line(entry: Entry, before: State, after: State) -> dict[int, Fact]:
    told = [n for n, event in enumerate(entry.events) if event.tone != "remark"]
    plain = [n for n in told if entry.events[n].tone == "plain"]
    match entry.kind:
        case "party" if new := [who for who in after.party if who.id not in before.characters]:
            return _paired(plain, (party.Joined(Who.of(who)) for who in new))
        case "party" | "ruling":
            return _paired(told, _of_characters(entry, before, after))
        case "chase":
            return _paired(plain, _of_a_chase(entry, before, after))
        case "mount":
            return _paired(plain, _of_riders(before, after))
        case "timer":
            return _paired(plain, _of_timers(before, after))
        case "surprise":
            return _paired(told, (travel.Surprised(not roll.passed) for roll in entry.rolls[:1]))
        case "group":
            return _paired(reversed(plain), _of_groups(before, after))
        case "rest" | "time":
            at_the_end = [n for n in plain if entry.events[n].at == entry.end]
            return _paired(at_the_end, _of_time_spent(entry, before, after))
    return {}


def means(entry: Entry, before: State) -> travel.By:
    """How a march was made. Whether winged mounts flew was stored nowhere."""
    command, left = entry.line.lower().partition(" ")[0], before.group.remainder
    if command in ("resume", "continue") and isinstance(left, Marching):
        command = left.means
    if command in ("sail", "row", "paddle"):
        return "sail" if command == "sail" else "row"
    return "mount" if before.members and all(who.mount for who in before.members) else "foot"


def _paired(events: Iterable[int], facts: Iterable[Fact]) -> dict[int, Fact]:
    return dict(zip(events, facts, strict=False))


def _of_characters(entry: Entry, before: State, after: State) -> Iterator[Fact]:
    if gone := [Who.of(who) for who in before.party if who.id not in after.characters]:
        yield party.Left(tuple(gone))
    for was, now in _changed(before, after):
        # A score or a maximum that is typed anew moves the hit points too, and is no wound.
        same_body = (was.con, was.hp_full, was.hp_taken) == (now.con, now.hp_full, now.hp_taken)
        if was.hp is not None and now.hp is not None and was.hp != now.hp and same_body:
            yield _of_hit_points(was, now, now.hp - was.hp)
        elif was.load != now.load and entry.kind == "ruling":
            yield party.Laden(Who.of(now), was.load or ZERO, now.load or ZERO)


def _of_hit_points(was: Person, now: Person, gain: int) -> Fact:
    if gain < 0:
        return party.Wounded(Who.of(now), -gain, "down" if now.down and not was.down else None)
    whole = (now.hp or 0) + now.hp_taken >= now.hp_full
    return party.Healed(Who.of(now), gain, rose=was.down and not now.down, whole=whole)


def _changed(before: State, after: State) -> list[tuple[Person, Person]]:
    pairs = ((before.characters.get(now.id), now) for now in after.party)
    return [(was, now) for was, now in pairs if was is not None and was is not now]


def _of_riders(before: State, after: State) -> Iterator[Fact]:
    if not (riders := _changed(before, after)):
        return
    names, (was, now) = Who.all_of(who for _, who in riders), riders[0]
    if ridden := now.mount or now.vessel:
        yield party.Mounted(names, ridden.name, vessel=now.vessel is not None)
    else:
        yield party.Dismounted(names, vessel=was.vessel is not None)


def _of_a_chase(entry: Entry, before: State, after: State) -> Iterator[Fact]:
    was, now = before.chase, after.chase
    if now is not None:
        for name in _others(now)[len(_others(was)) if was else 0 :]:
            yield party.ChaseBegan(name, now.party_flees)
    elif was is not None:
        lanes = was.lanes.values() if isinstance(was, StaminaChase) else ()
        runners = (lane.pack or before.characters.get(lane.character or 0) for lane in lanes)
        fates = zip(runners, lanes, strict=True)
        caught = tuple(Who.of(who) for who, lane in fates if who and lane.state == "caught")
        # An outcome that the DM named was stored nowhere but in the line.
        named = [word for word in get_args(Outcome) if word in entry.line.lower().split()]
        outcome = named[0] if named else was.outcome or "abandoned"
        yield party.ChaseEnded(_others(was), was.party_flees, outcome, was.elapsed_s, caught)


def _others(chase: StaminaChase | InitiativeChase) -> tuple[str, ...]:
    if isinstance(chase, InitiativeChase):
        return (chase.others,)
    return tuple(lane.pack.name for _, lane in sorted(chase.lanes.items()) if lane.pack)


def _of_timers(before: State, after: State) -> Iterator[Fact]:
    for id_ in sorted(after.timers.keys() - before.timers.keys()):
        yield timers.TimerBegan(*about(after, after.timers[id_]))
    for id_ in sorted(before.timers.keys() - after.timers.keys()):
        yield timers.TimerEnded(*about(before, before.timers[id_]))
    for id_ in sorted(before.timers.keys() & after.timers.keys()):
        if before.timers[id_] != after.timers[id_]:
            yield timers.TimerChanged(*about(after, after.timers[id_]))


def _of_groups(before: State, after: State) -> Iterator[Fact]:
    if after.active not in before.groups:
        yield travel.Split(Who.all_of(after.members), after.group.name)
    elif gone := before.groups.keys() - after.groups.keys():
        others = sorted({*gone, after.active} - {before.active})
        yield travel.Rejoined(tuple(before.groups[id_].name for id_ in (before.active, *others)))


def _of_time_spent(entry: Entry, before: State, after: State) -> Iterator[Fact]:
    seconds, left = entry.end - entry.start, after.group.remainder
    if entry.kind == "time":
        # What the time went on was stored only where it was interrupted.
        if isinstance(left, Spending) and left.doing and left != before.group.remainder:
            yield travel.Spent(seconds, left.doing)
        return
    camp = left.camp if isinstance(left, Resting) else entry.end % DAY == MORNING and seconds < DAY
    yield travel.Rested(seconds, camp, in_bed=after.group.in_bed_since is not None)
    # Each who recovered has a sentence next, but that may be for Con or fatigue.
    for was, now in _changed(before, after):
        gain = ((now.hp or 0) + now.hp_taken) - ((was.hp or 0) + was.hp_taken)
        if gain > 0:
            yield _of_hit_points(was, now, gain)
