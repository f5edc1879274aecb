"""The core rules' chase: a d10 a side each minute, and the lower gains ten times the difference."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from math import ceil

from msgspec.structs import replace

from core import units, waking, wording
from core.events import Die
from core.facts.party import ChaseBegan
from core.party import healing
from core.play import Play
from core.refusal import MAX_ESCAPE_MILES, Refusal
from core.state import MINUTE, ZERO, InitiativeChase
from core.time import clock

ROLLS_TO_LAST = 10
SWINGS = {swing: Fraction(10 - abs(swing), 100) for swing in range(-9, 10)}
"""The chance of each difference between two d10s."""


def start(play: Play, chase: InitiativeChase, count: int | None = None) -> None:
    set_up(play, chase)
    healing.strained(play, *play.state.members)
    them, fact = (
        f"{count or 'the'} {chase.others}",
        ChaseBegan(chase.others, chase.party_flees, count),
    )
    who, gap = wording.subject(play.state), told(chase, chase.gap)
    escape = f" It is an escape at {told(chase, chase.escape)}." if chase.escape else ""
    if chase.party_flees:
        play.tell(f"{who} fled from {them}, with a lead of {gap}.{escape}", fact=fact)
    else:
        play.tell(f"{who} went after {them}, {gap} ahead.{escape}", fact=fact)
    _explain(play, chase)


def set_up(play: Play, chase: InitiativeChase) -> None:
    if chase.escape is not None and chase.escape <= chase.gap:
        raise Refusal("The escape distance must be more than the gap.")
    if units.convert(chase.escape or 0, "foot", "mile") > MAX_ESCAPE_MILES:
        raise Refusal(f"The limit for an escape distance is {MAX_ESCAPE_MILES} miles.")
    play.change(chase=chase)


def go(play: Play, chase: InitiativeChase, rolls: int) -> None:
    while rolls and not chase.outcome:
        chase, rolls = _roll(play, chase), rolls - 1
    play.change(chase=chase)
    healing.strained(play, *play.state.members)
    _explain(play, chase)


def told(chase: InitiativeChase, feet: Fraction) -> str:
    if chase.unit == "foot":
        return wording.feet(feet)
    return f"{wording.number(units.convert(feet, 'foot', 'yard'))} yd"


def escape_chance(chase: InitiativeChase) -> float:
    """Of reaching the escape distance before a catch, or with none of lasting ten more rolls."""
    if chase.outcome:
        return float(chase.outcome == "escaped")
    lead = ceil(chase.gap / _pip(chase))
    if chase.escape is None:
        return _lasts(lead)
    room = ceil((chase.escape - chase.gap) / _pip(chase))
    return _escapes(lead + room)[lead]


def _roll(play: Play, chase: InitiativeChase) -> InitiativeChase:
    dice = [
        Die(play.clock, wording.subject(play.state), "initiative", 10, "player", kind="initiative"),
        Die(play.clock, f"The {chase.others}", "initiative", 10, "opponent", kind="initiative"),
    ]
    fleeing, pursuing = play.cup.roll(dice if chase.party_flees else dice[::-1])
    gained = ((pursuing.face or 0) - (fleeing.face or 0)) * _pip(chase)
    gap = max(ZERO, chase.gap + gained)
    clock.pass_time(play, MINUTE, waking.CHASING)
    winner = (fleeing if gained > 0 else pursuing).die.who
    result = f"{winner} gained {told(chase, abs(gained))}" if gained else "Nobody gained"
    play.tell(f"Initiative: {fleeing.face} against {pursuing.face}.", audience="dm")
    play.tell(f"{result}. Gap: {told(chase, gap)}.")
    chase = replace(chase, gap=gap, elapsed_s=chase.elapsed_s + MINUTE)
    if not gap:
        play.tell(f"{pursuing.die.who} caught up.", "alert" if chase.party_flees else "good")
        return replace(chase, outcome="caught")
    if chase.escape is not None and gap >= chase.escape:
        play.tell(f"{fleeing.die.who} got away.", "good" if chase.party_flees else "alert")
        return replace(chase, outcome="escaped")
    return chase


def _pip(chase: InitiativeChase) -> Fraction:
    """Feet for each point of difference."""
    return units.convert(10, chase.unit, "foot")


def _explain(play: Play, chase: InitiativeChase) -> None:
    pip = told(chase, _pip(chase))
    play.explain("core", f"Each minute both sides roll a d10; the lower gains {pip} a point.")


@lru_cache(maxsize=128)
def _lasts(lead: int) -> float:
    leads = {lead: 1}
    for _ in range(ROLLS_TO_LAST):
        ways: dict[int, int] = defaultdict(int)
        for before, count in leads.items():
            for swing in range(max(-9, 1 - before), 10):
                ways[before + swing] += count * (10 - abs(swing))
        leads = ways
    return float(Fraction(sum(leads.values()), 100**ROLLS_TO_LAST))


@lru_cache(maxsize=8)
def _escapes(far: int) -> list[float]:
    """The chance from each lead of reaching `far` before 0, by eliminating one lead at a time.

    Each row says where a lead goes next among the higher leads, with `far` standing for escape.
    """
    swings = {swing: float(chance) for swing, chance in SWINGS.items()}
    rows: list[dict[int, float]] = [{}]
    for lead in range(1, far):
        row: dict[int, float] = defaultdict(float)
        for swing, chance in swings.items():
            row[max(0, min(far, lead + swing))] += chance
        for lower in range(max(0, lead - 9), lead):
            share = row.pop(lower, 0.0)
            for higher, chance in rows[lower].items():
                row[higher] += share * chance
        leaves = 1 - row.pop(lead)
        rows.append({higher: chance / leaves for higher, chance in row.items()})
    chances = [0.0] * far + [1.0]
    for lead in range(far - 1, 0, -1):
        chances[lead] = sum(chance * chances[higher] for higher, chance in rows[lead].items())
    return chances
