"""Format 1 had no facts, audiences or kinds of dice.

They are worked out from an entry's kind, changes, rolls, tones, times and names, and the order in
which release 1.0 told things. A sentence that may be the DM's alone is taken to be.
"""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from campaign_data.records import Entry
from campaign_data.storage.upgrade import format_1_facts as facts
from core.events import Die, DieKind, Event
from core.facts import Fact
from core.facts.timers import TimerEnded
from core.facts.travel import Encounter, Stopped
from core.state import Body, StaminaChase, State, Timer
from core.time import timers

_FOR_THE_DM = ("secret", "rule", "ruling", "undo", "redo", "repair", "amend")
# Most changes are to these, and nothing here depends on them.
_UNHEEDED = (
    *(".clock", ".distance_ft", ".miles", ".miles_day", ".miles_today", ".place", ".dark"),
    *(".number", ".used", ".forced", ".closed", ".resting_since", ".unchecked_s", "next_id"),
    *(".spent", ".passed", ".barred", ".days", ".failed", ".owes_check"),
    *(".position", ".order", ".stopped_s", ".gap"),
)
_SHINING = ("light", "continual light")


def needs_the_state(entry: Entry) -> bool:
    """Whether the states around it matter. If not, any will do."""
    if entry.kind in ("note", "secret", "session", "place", "rule", "undo", "redo", "repair"):
        return False
    if entry.kind in ("time", "move") and not entry.rolls:
        return any(not change.path.endswith(_UNHEEDED) for change in entry.changes)
    return True


def upgraded(entry: Entry, before: State, after: State) -> Entry:
    found: dict[int, Fact] = {}
    hidden = {n for n, event in enumerate(entry.events) if event.tone == "remark"}
    if entry.rolls:
        rolls = tuple(replace(roll, die=_known(roll.die, entry, before)) for roll in entry.rolls)
        entry = replace(entry, rolls=rolls)
    if entry.kind == "march":
        entry = _with_its_means(entry, before)
    if needs_the_state(entry):
        found = facts.of_the_line(entry, before, after) | _stop(entry, before, after)
        endings, unsure = _endings(entry, before, after)
        found |= endings
        hidden |= unsure | _about_creatures(entry, before) | _about_an_alarm(entry, before, after)
    if not (found or hidden or entry.kind in _FOR_THE_DM):
        return replace(entry, decided_in=1)
    events = []
    for n, event in enumerate(entry.events):
        if n in hidden or entry.kind in _FOR_THE_DM:
            event = replace(event, audience="dm")
        events.append(replace(event, fact=found[n]) if n in found and not event.fact else event)
    return replace(entry, events=tuple(events), decided_in=1)


def _with_its_means(entry: Entry, before: State) -> Entry:
    if (by := facts.means(entry, before)) == "foot":
        return entry
    events = (replace(e, fact=replace(e.travel, by=by)) if e.travel else e for e in entry.events)
    return replace(entry, events=tuple(events))


def _known(die: Die, entry: Entry, before: State) -> Die:
    kind: DieKind
    if entry.kind == "surprise":
        kind = "surprise"
    elif die.sides == 10:
        kind = "encounter" if die.owner == "dm" else "initiative"
    elif die.at_least is not None:
        kind = "death save"
    else:
        kind = "wisdom save" if entry.kind in ("chase", "move") else "con check"
    rollers: Sequence[Body] = before.party
    if die.owner != "player":
        lanes = before.chase.lanes.values() if isinstance(before.chase, StaminaChase) else ()
        rollers = [lane.pack for lane in lanes if lane.pack]
    ids = [who.id for who in rollers if who.name == die.who]
    return replace(die, kind=kind, of=ids[0] if ids and die.sides == 20 else 0)


def _stop(entry: Entry, before: State, after: State) -> dict[int, Fact]:
    left, was = after.group.remainder, before.groups.get(after.active)
    if left is None or was is None or left == was.remainder or entry.kind == "group":
        return {}
    remarks = [n for n, e in enumerate(entry.events) if e.tone == "remark" and e.at == entry.end]
    return {n: Stopped() for n in remarks[:1]}


def _endings(entry: Entry, before: State, after: State) -> tuple[dict[int, Fact], set[int]]:
    """The alerts of one second were an encounter, then each timer that ended, then any others."""
    due: dict[int, list[Fact]] = defaultdict(list)
    for roll in entry.rolls:
        if roll.die.kind == "encounter" and roll.passed:
            due[roll.die.at].append(Encounter(_wilds(entry, after)))
    last_light: dict[int, int] = {}
    for id_ in sorted(before.timers.keys() - after.timers.keys()):
        timer = before.timers[id_]
        if timer.ends is not None and entry.kind != "timer":
            due[timer.ends].append(TimerEnded(*timers.about(before, timer)))
            if _shines(timer):
                last_light[timer.ends] = len(due[timer.ends])

    found: dict[int, Fact] = {}
    hidden: set[int] = set()
    for at, ended in due.items():
        alerts = [n for n, e in enumerate(entry.events) if e.at == at and e.tone == "alert"]
        told = list(alerts)
        if len(alerts) > len(ended) and at in last_light:
            del alerts[last_light[at]]  # That the party was left in the dark.
        # Only where nothing but time passed is one more alert sure to be that one.
        sure = alerts if entry.kind in ("time", "rest") else told
        if len(sure) == len(ended) and entry.kind != "group":
            hidden |= {n for n, fact in zip(alerts, ended, strict=True) if _is_secret(fact)}
        elif any(map(_is_secret, ended)):
            hidden.update(told)
        found |= dict(zip(alerts, ended, strict=False))
    return found, hidden


def _wilds(entry: Entry, after: State) -> str | None:
    from core.tables import tables_with

    ground = after.group.ground
    if ground is None or entry.kind not in ("march", "rest"):
        return None
    terrain = tables_with({}).terrain.get(ground.terrain or "plains")
    return terrain.wilderness if terrain else "plains"


def _shines(timer: Timer) -> bool:
    return timer.kind == "light" or (timer.kind == "effect" and timer.name.casefold() in _SHINING)


def _is_secret(fact: Fact) -> bool:
    return isinstance(fact, Encounter) or (isinstance(fact, TimerEnded) and fact.kind == "alarm")


def _about_creatures(entry: Entry, before: State) -> set[int]:
    """The sentences that may give their dice or figures."""
    if entry.kind == "surprise":
        return set(range(1, len(entry.events)))
    theirs = [roll.die for roll in entry.rolls if roll.die.owner != "player"]
    seconds = {die.at for die in theirs if die.kind in ("wisdom save", "death save")}
    opposed = any(die.kind == "initiative" for die in theirs)
    pack_tired = entry.kind == "chase" and any(".pack." in each.path for each in entry.changes)
    if not (theirs or pack_tired):
        return set()
    # In a chase, a runner's own saves, wind and wounds were told under their name.
    own = tuple(f"{who.name}{end}" for who in before.party for end in " :" if who.name != "The")

    def may_tell(event: Event) -> bool:
        if event.tone == "alert" or event.travel or event.place:
            return False
        if entry.kind == "chase" and not opposed and event.text.startswith(own):
            return False
        return opposed or event.at in seconds or (pack_tired and event.tone == "warning")

    suspects = [n for n, event in enumerate(entry.events) if may_tell(event)]
    # The walkers' checks of a forced march were told before their mounts' saves.
    for roll in entry.rolls:
        earliest = [n for n in suspects if entry.events[n].at == roll.die.at][:1]
        if earliest and roll.die.kind == "con check":
            suspects.remove(earliest[0])
    return set(suspects)


def _about_an_alarm(entry: Entry, before: State, after: State) -> set[int]:
    """A line that set one or cancelled one."""
    either = before.timers | after.timers
    set_or_cancelled = [either[id_] for id_ in before.timers.keys() ^ after.timers.keys()]
    if entry.kind == "timer" and any(timer.kind == "alarm" for timer in set_or_cancelled):
        return set(range(len(entry.events)))
    return set()
