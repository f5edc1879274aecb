"""What a mending changes, in words that serve both its preview and its entry."""

from collections.abc import Iterator, Sequence
from typing import Any

from campaign_data.records import Entry
from campaign_data.timeline.replay import Replay
from campaign_data.timeline.script import Cue
from core import wording
from core.events import DM_CHECKS, Event, Roll, Tone
from core.facts.party import ChaseEnded
from core.facts.travel import Encounter
from core.outcomes import Mend
from core.refusal import shortened
from core.reports.differences import differences
from core.state import State, day_of

_MOST_OF_A_KIND = 4


def report(
    request: Mend,
    number: int,
    was: State,
    script: Sequence[Cue],
    replay: Replay,
    *,
    previewing: bool,
) -> tuple[tuple[Event, ...], dict[str, Any]]:
    outcomes = replay.outcomes
    old = {cue.entry.number: cue for cue in script}
    own = number if request.how == "insert" else request.entries[0][0]
    later = [entry for entry in replay.versions if entry.number != own]
    corrected = [cue for entry in later if (cue := old[entry.number]).corrected]
    changes = [
        *_some(_arrivals(replay.versions, old)),
        *_some(_chases(replay.versions, old)),
        *differences(was, replay.state, most=12),
    ]
    turned = [
        (e, roll) for e, roll in outcomes.turned if roll.die.kind not in DM_CHECKS or not previewing
    ]
    sentences: list[tuple[str, Tone]] = [
        (_heading(request, number, old, len(later)), "plain"),
        (f"{wording.capital('; '.join(changes)) or 'The table stands as it did'}.", "plain"),
    ]
    warnings = [
        *_some(_turned(entry, roll) for entry, roll in turned),
        *_some(_new_die(e, roll) for e, roll in outcomes.fresh if _for_a_player(roll)),
        *_some(
            f"{_named(entry)} has nothing to do, and is passed over."
            for entry in outcomes.passed_over
        ),
        *_some(_stop(entry, stops, previewing) for entry, stops in outcomes.resumed),
        *_some(_corrected(cue) for cue in corrected),
    ]
    sentences += [(text, "warning") for text in warnings]
    at = replay.state.group.clock
    result = {
        "entry": own,
        "replayed": len(later),
        "changes": changes,
        "passed_over": [entry.number for entry in outcomes.passed_over],
        "resumed": [entry.number for entry, _ in outcomes.resumed],
        "corrected": [cue.entry.number for cue in corrected],
    }
    return tuple(Event(at, text, tone, audience="dm") for text, tone in sentences), result


def _heading(request: Mend, number: int, old: dict[int, Cue], later: int) -> str:
    first, line = request.entries[0][0], f'"{shortened(request.line)}"'
    if request.how == "amend":
        told = f"{_named(old[first].entry)} becomes {line}"
    elif request.how == "insert":
        told = f"Entry {number}, {line}, goes {f'after entry {first}' if first else 'first'}"
    elif sum(map(len, request.entries)) == 1:
        told = f"{_named(old[first].entry)} is struck"
    else:
        told = f"{wording.capital(wording.entries(request.entries))} are struck"
    replayed = wording.counted(later, "later entry", plural="later entries")
    return f"{told}, with {replayed} played again." if later else f"{told}."


def _arrivals(versions: Sequence[Entry], old: dict[int, Cue]) -> Iterator[str]:
    for entry in versions:
        before = old[entry.number].entry.events if entry.number in old else ()
        then = {event.place: day_of(event.at) for event in before if event.place}
        for event in entry.events if then else ():
            if event.place in then and (days := day_of(event.at) - then[event.place]):
                sooner = "later" if days > 0 else "sooner"
                yield f"{event.place} is reached {wording.counted(abs(days), 'day')} {sooner}"


def _chases(versions: Sequence[Entry], old: dict[int, Cue]) -> Iterator[str]:
    """A chase that is over leaves nothing on the table to compare."""
    for entry in versions:
        before = old[entry.number].entry.events if entry.number in old else ()
        for then, now in zip(_endings(before), _endings(entry.events), strict=False):
            if _how_it_ended(then) != _how_it_ended(now):
                yield f"chase in entry {entry.number} {_how_it_ended(then)} → {_how_it_ended(now)}"


def _endings(events: Sequence[Event]) -> list[ChaseEnded]:
    return [event.fact for event in events if isinstance(event.fact, ChaseEnded)]


def _how_it_ended(end: ChaseEnded) -> str:
    if end.outcome == "mixed" and end.caught:
        return f"{wording.listed(end.caught)} caught"
    return "undecided" if end.outcome == "abandoned" else end.outcome


def _named(entry: Entry) -> str:
    return f'Entry {entry.number}, "{shortened(entry.line)}",'


def _turned(entry: Entry, roll: Roll) -> str:
    return f"In entry {entry.number} a die now {'passes' if roll.passed else 'fails'}. {roll}."


def _for_a_player(roll: Roll) -> bool:
    return roll.die.owner == "player" and roll.by == "winded"


def _new_die(entry: Entry, roll: Roll) -> str:
    return f"Entry {entry.number} needs a new die. {roll}."


def _stop(entry: Entry, stops: list[Event], previewing: bool) -> str:
    seen = [stop for stop in stops if not (previewing and isinstance(stop.fact, Encounter))]
    cause = f" On {wording.moment(seen[0].at)}: {seen[0].text}" if seen else ""
    times = f" {len(stops)} times" if len(stops) > 1 else ""
    return f"{_named(entry)} is now stopped{times}, and resumed.{cause}"


def _corrected(cue: Cue) -> str:
    return (
        f"Apart from the mending, a rule corrected since changes entry {cue.entry.number}, "
        f'"{shortened(cue.entry.line)}": {"; ".join(cue.corrected)}.'
    )


def _some(sentences: Iterator[str]) -> list[str]:
    told = list(sentences)
    if (more := len(told) - _MOST_OF_A_KIND) <= 1:
        return told
    return [*told[: _MOST_OF_A_KIND - 1], f"{told[_MOST_OF_A_KIND - 1]} ({more:,} more like it)"]
