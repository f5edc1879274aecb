"""Healing by the book: a hit point at each midnight after an easy day, or three in bed."""

from msgspec.structs import replace

from core import tally
from core.facts.base import Who
from core.facts.party import Healed
from core.party import bodies, dying, stamina
from core.play import Play
from core.state import DAY, Body, State, day_of
from core.waking import Occupation, Waker

HP_A_DAY = 1
HP_A_DAY_IN_BED = 3
WEEK = 7


def wounds(who: Body, state: State) -> int:
    """Hit points lost to anything but drain."""
    return 0 if who.hp is None else (stamina.hp_max(who, state.tables) or 0) - who.hp


def nourished(who: Body) -> bool:
    return not (who.upkeep.hungry or who.upkeep.thirsty)


def strained(play: Play, *people: Body) -> None:
    """Today held a wound, a run, a chase or forcing for them, so it heals nothing."""
    day = day_of(play.clock)
    for each in people:
        who = play.state.characters.get(each.id) or play.state.animals.get(each.id)
        if who and wounds(who, play.state) > 0 and who.upkeep.strained_day != day:
            bodies.put(play, replace(who, upkeep=replace(who.upkeep, strained_day=day)))


def _patients(state: State) -> list[Body]:
    everyone: list[Body] = [*state.characters.values(), *state.animals.values()]
    hurt = (who for who in everyone if who.hp is not None and who.hp < who.hp_full)
    here = (who for who in hurt if who.group == state.active)
    return [who for who in here if dying.condition(who, state.settings) in ("up", "down")]


def _next_midnight(state: State, _: Occupation) -> int | None:
    if state.settings.healing == "book" and _patients(state):
        return day_of(state.group.clock) * DAY
    return None


def _heal(play: Play, _: Occupation) -> bool:
    day, since = day_of(play.clock) - 1, play.group.in_bed_since
    days_in_bed = 0 if since is None else (play.clock - since) // DAY
    for who in sorted(_patients(play.state), key=lambda who: who.id):
        if who.upkeep.strained_day == day:
            play.explain("book", f"{who.name}: a wound, a run, a chase or forcing spoils a day.")
        elif nourished(who):
            _mend(play, who, _points(play, who, days_in_bed))
    return False


WAKER = Waker(_next_midnight, _heal)


def _points(play: Play, who: Body, days_in_bed: int) -> int:
    if not days_in_bed:
        play.explain("book", f"Each midnight after an easy day heals {HP_A_DAY} hp.")
        return HP_A_DAY
    play.explain("book", f"A whole day in bed heals {HP_A_DAY_IN_BED} hp.")
    if days_in_bed % WEEK:
        return HP_A_DAY_IN_BED
    bonus = max(0, stamina.con_bonus(who, play.state.tables))
    play.explain("book", f"{who.name}: each seventh in a row adds the Con bonus, {bonus:+}.")
    return HP_A_DAY_IN_BED + bonus


def _mend(play: Play, who: Body, points: int) -> None:
    state = play.state
    now = stamina.healed(who, points, state.tables)
    if not (gained := wounds(who, state) - wounds(now, state)):
        return
    bodies.put(play, now)
    earlier = tally.withdraw(play, Healed, lambda fact: fact.who.id == who.id and not fact.rose)
    gained += earlier.points if earlier else 0
    fact = Healed(Who.of(who), gained, who.down and not now.down, whole=not wounds(now, state))
    total = f"{now.hp} of {stamina.hp_max(now, state.tables)}"
    up = ", and is up again" if fact.rose else ""
    play.tell(f"{who.name} healed {gained} hp, to {total}{up}.", fact=fact)
