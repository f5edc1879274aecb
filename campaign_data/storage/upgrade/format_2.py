"""Format 2 named people and timers in its facts. Their ids are found in the states around them.

It kept nothing of how a line was read, so how much of one is public is found from its text.
"""

import re
from typing import Any

from msgspec.structs import replace

from campaign_data.records import Entry
from campaign_data.storage.upgrade.reshaping import UNKNOWN_ID
from core.facts import Fact
from core.facts.base import Who
from core.facts.timers import AboutTimer, TimerBegan
from core.party import bodies
from core.state import State
from core.time import timers

_THE_DMS_FIGURES = re.compile(r"(?<![a-z])d[\d%]|\bdice\b|\bcost|^secret\b", re.IGNORECASE)
_BEFORE_A_PLACE = {"march": " to ", "group": " at "}


def needs_the_state(entry: Entry) -> bool:
    facts = (event.fact for event in entry.events if event.fact)
    return any(isinstance(fact, AboutTimer) or _people(fact) for fact in facts)


def upgraded(entry: Entry, before: State, after: State) -> Entry:
    entry = replace(entry, decided_in=min(entry.decided_in, 2), command="", public=_public(entry))
    if not needs_the_state(entry):
        return entry
    everyone = (who for state in (before, after) for who in (*bodies.named(state), *_mounts(state)))
    ids = {who.name: who.id for who in everyone}
    events = (
        replace(event, fact=_with_ids(event.fact, ids, before, after)) if event.fact else event
        for event in entry.events
    )
    return replace(entry, events=tuple(events))


def _public(entry: Entry) -> int | None:
    if _THE_DMS_FIGURES.search(entry.line):
        return 0
    word = _BEFORE_A_PLACE.get(entry.kind)
    found = re.search(word, entry.line, re.IGNORECASE) if word else None
    return found.start() if found else None


def _mounts(state: State) -> list[Any]:
    return [steed for who in state.party if (steed := bodies.steed(state, who))]


def _people(fact: Fact) -> dict[str, Any]:
    fields = {name: getattr(fact, name) for name in fact.__struct_fields__}
    firsts = {
        name: each[0] if each and type(each) is tuple else each for name, each in fields.items()
    }
    return {name: fields[name] for name, first in firsts.items() if isinstance(first, Who)}


def _with_ids(fact: Fact, ids: dict[str, int], before: State, after: State) -> Fact:
    def known(who: Who) -> Who:
        return Who(who.id or ids.get(who.name, UNKNOWN_ID), who.name)

    found: dict[str, Any] = {
        name: known(each) if isinstance(each, Who) else tuple(map(known, each))
        for name, each in _people(fact).items()
    }
    if isinstance(fact, AboutTimer) and not fact.timer:
        found["timer"] = _timer_id(fact, before, after)
    return replace(fact, **found) if found else fact


def _timer_id(fact: AboutTimer, before: State, after: State) -> int:
    """No two timers had the same name and bearer at once."""
    told = fact.name, fact.kind, fact.bearer.name if fact.bearer else None
    for state in (after,) if isinstance(fact, TimerBegan) else (before, after):
        for timer in state.timers.values():
            if (timer.name, timer.kind, timers.bearer_name(state, timer)) == told:
                return timer.id
    return UNKNOWN_ID
