"""What can be waited for: a moment, the end of a timer, or everyone's getting their breath back."""

from typing import Literal

from core.calendar import moments
from core.calendar.moments import When
from core.party import stamina
from core.refusal import Refusal
from core.state import State, Timer
from core.time import recovery, timers

Awaited = When | Timer | Literal["fresh"]


def awaited_clock(state: State, awaited: Awaited) -> int:
    if isinstance(awaited, When):
        return moments.clock_of(state, awaited)
    if not isinstance(awaited, Timer):
        return state.group.clock + max(map(stamina.fresh_in_s, recovery.everyone(state)), default=0)
    if awaited.permanent:
        raise Refusal(
            f"{timers.subject(state, awaited)} has no end. It lasts until it is cancelled."
        )
    return state.group.clock + timers.left_s(state, awaited)


def awaited_told(state: State, awaited: Awaited) -> str:
    if isinstance(awaited, When):
        return moments.told(state, awaited)
    return f"{timers.title(state, awaited)} ends" if isinstance(awaited, Timer) else "all are fresh"
