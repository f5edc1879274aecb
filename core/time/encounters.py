"""Encounter checks: by the hour in a dungeon, and by the watch in the wilderness."""

from core.events import Die, Roll
from core.facts.base import Who
from core.facts.travel import Encounter
from core.play import Play
from core.state import DAY, HOUR, State
from core.time import watches
from core.waking import Occupation, Waker
from core.wording import names, span

WATCH = 4 * HOUR


def _checked(state: State, activity: Occupation) -> bool:
    on = state.settings.encounters == "on"
    return on and activity.stops_for != "nothing" and state.group.told_where != "town"


def _wilds(state: State) -> str | None:
    """The row of the wilderness table that applies, or None for the dungeon's checks."""
    group = state.group
    if group.where == "dungeon":
        return None
    ground = group.last_ground
    return state.tables.terrain[(ground and ground.terrain) or "plains"].wilderness


def _next_check(state: State, activity: Occupation) -> int | None:
    if not _checked(state, activity):
        return None
    now = state.group.clock
    if wilds := _wilds(state):
        middles = [hour * HOUR + WATCH // 2 for hour in state.tables.wilderness[wilds].watches]
        return min([now + ((middle - now) % DAY or DAY) for middle in middles], default=None)
    return now + max(1, state.settings.encounter_interval - state.group.unchecked_s)


def _count_the_time(play: Play, activity: Occupation, start: int) -> None:
    if _checked(play.state, activity) and not _wilds(play.state):
        play.change_group(unchecked_s=play.group.unchecked_s + play.clock - start)


def _check(play: Play, activity: Occupation) -> bool:
    """A quiet check leaves no sentence: it shows only among the entry's dice."""
    wilds = _wilds(play.state)
    chance = _in_the_wilds(play, wilds) if wilds else _in_the_dungeon(play)
    die = Die(play.clock, "DM", "encounter check", 10, "dm", at_most=chance, kind="encounter")
    roll = play.cup.check(die)
    if roll and roll.passed:
        _tell(play, activity, wilds, roll)
    return bool(roll and roll.passed)


def _tell(play: Play, activity: Occupation, wilds: str | None, roll: Roll) -> None:
    text = f"An encounter{f' ({wilds})' if wilds else ''}! The check {roll.told}."
    awake = None
    if activity.recovery in ("rest", "bed rest") and watches.kept(play.state):
        if watch := watches.on_watch(play.state):
            number, keepers = watch
            awake = Who.all_of(keepers)
            text += f" Awake: {names(keepers)}, on the {watches.SPOKEN[number - 1]} watch."
        else:
            text += " Everyone is awake."
    play.tell(text, "alert", fact=Encounter(wilds, awake), audience="dm")


def _in_the_dungeon(play: Play) -> int:
    interval, chance = play.settings.encounter_interval, play.settings.encounter_chance
    play.change_group(unchecked_s=0)
    play.explain("book", f"A d10 every {span(interval)}; an encounter on {chance} or less.")
    return chance


def _in_the_wilds(play: Play, name: str) -> int:
    wilds = play.state.tables.wilderness[name]
    chance = play.settings.wilderness_chance or wilds.chance
    hours = ", ".join(f"{hour:02}:00" for hour in wilds.watches)
    origin = wilds.origin("chance", wilds.origin("watches"))
    play.explain(origin, f"Encounters, {name}: {chance} in 10 in the watches from {hours}.")
    play.explain("ruling", "A watch is checked at its middle.")
    return chance


WAKER = Waker(_next_check, _check, _count_the_time)
