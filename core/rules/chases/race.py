"""Who is faster over a distance, from each runner's present state and with every save passed."""

from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from msgspec.structs import replace

from core.rules import stamina
from core.rules.chases.course import PAID
from core.rules.moving import seconds_for
from core.rules.runners import speed
from core.state import ZERO, Character, Settings, State
from core.units import nearest


class Times(NamedTuple):
    """Whole seconds; None where the runner cannot do it."""

    name: str
    run_s: int | None = None
    run_con: int | None = None
    best_s: int | None = None
    kick_s: int | None = None
    exact_best_s: Fraction | None = None  # Parts runners whose whole seconds are level.


def race(runners: list[Character], feet: Fraction, settings: Settings) -> list[Times]:
    times = [_times(who, feet, settings) for who in runners]
    return sorted(times, key=lambda each: (each.exact_best_s is None, each.exact_best_s or 0))


def _times(who: Character, feet: Fraction, settings: Settings) -> Times:
    run = speed(replace(who, mount=None), State(settings), "run")
    if not run:
        return Times(who.name)
    steady = seconds_for(feet, run)
    lasts = steady <= stamina.most_s(who, "run")
    best = _best(who, feet, settings)
    if lasts and best is not None:
        best = min(best, feet / run)  # The steady run was rounded down to fit the limit.
    return Times(
        who.name,
        steady if lasts else None,
        stamina.con_now(stamina.exert(who, "run", steady)) if lasts else None,
        None if best is None else max(1, nearest(best)),
        _kick(who, feet, run),
        best,
    )


def _best(who: Character, feet: Fraction, settings: Settings) -> Fraction | None:
    """With one limit to meet, the best mix is one gait, or two that use up all the effort."""
    effort = stamina.limit(who) - who.spent
    paces = [(speed(replace(who, mount=None), State(settings), "walk"), ZERO)] + [
        (
            speed(replace(who, mount=None), State(settings), gait),
            Fraction(1, stamina.unit_s(who, gait)),
        )
        for gait in PAID.values()
        if stamina.most_s(who, gait)
    ]
    # The time and the effort that each gait would need to cover the distance alone.
    alone = [(feet / feet_s, cost * feet / feet_s) for feet_s, cost in paces if feet_s]
    times = [time for time, cost in alone if cost <= effort]
    for (time_a, cost_a), (time_b, cost_b) in combinations(alone, 2):
        if min(cost_a, cost_b) < effort < max(cost_a, cost_b):
            share = (effort - cost_b) / (cost_a - cost_b)
            times.append(share * time_a + (1 - share) * time_b)
    return min(times, default=None)


def _kick(who: Character, feet: Fraction, run: Fraction) -> int | None:
    """A steady run and a whole fresh sprint, which do not share a limit."""
    fresh = replace(who, spent=ZERO, barred=None)
    sprint_s = min(Fraction(stamina.most_s(fresh, "sprint")), feet / (2 * run))
    run_s = feet / run - 2 * sprint_s
    return max(1, nearest(run_s + sprint_s)) if run_s <= stamina.most_s(who, "run") else None
