"""Encounter checks: by the hour in a dungeon, and by the watch in the wilderness."""

from core.events import Die
from core.facts.travel import Encounter
from core.play import Play
from core.rules.tables import lands
from core.rules.waking import BUSY, Activity, Waker
from core.state import DAY, HOUR, State
from core.wording import span

WATCH = 4 * HOUR


def _checked(state: State, activity: Activity) -> bool:
    return state.settings.encounters == "on" and activity.stops_for != "nothing"


def _wilds(state: State, activity: Activity) -> str | None:
    """The row of the wilderness table that applies, or None for the dungeon's checks."""
    ground = state.group.ground
    if activity is BUSY or ground is None:
        return None
    return lands.TERRAINS[ground.terrain or "plains"].wilds


def _next_check(state: State, activity: Activity) -> int | None:
    if not _checked(state, activity):
        return None
    now = state.group.clock
    if wilds := _wilds(state, activity):
        middles = (hour * HOUR + WATCH // 2 for hour in lands.WILDERNESS[wilds].watches)
        return now + min((middle - now) % DAY or DAY for middle in middles)
    return now + max(1, state.settings.encounter_interval - state.group.unchecked_s)


def _count_the_time(play: Play, activity: Activity, start: int) -> None:
    if _checked(play.state, activity) and not _wilds(play.state, activity):
        play.change_group(unchecked_s=play.group.unchecked_s + play.clock - start)


def _check(play: Play, activity: Activity) -> bool:
    """A quiet check leaves no sentence: it shows only among the entry's dice."""
    wilds = _wilds(play.state, activity)
    chance = _in_the_wilds(play, wilds) if wilds else _in_the_dungeon(play)
    die = Die(play.clock, "DM", "encounter check", 10, "dm", at_most=chance, kind="encounter")
    (roll,) = play.cup.roll([die])
    if roll.passed:
        text = f"An encounter{f' ({wilds})' if wilds else ''}! The check {roll.told}."
        play.tell(text, "alert", fact=Encounter(wilds), audience="dm")
    return roll.passed


def _in_the_dungeon(play: Play) -> int:
    interval, chance = play.settings.encounter_interval, play.settings.encounter_chance
    play.change_group(unchecked_s=0)
    play.explain("book", f"A d10 every {span(interval)}; an encounter on {chance} or less.")
    return chance


def _in_the_wilds(play: Play, name: str) -> int:
    wilds = lands.WILDERNESS[name]
    chance = play.settings.wilderness_chance or wilds.chance
    hours = ", ".join(f"{hour:02}:00" for hour in wilds.watches)
    play.explain("book", f"Encounters, {name}: {chance} in 10 in the watches from {hours}.")
    play.explain("ruling", "A watch is checked at its middle.")
    return chance


WAKER = Waker(_next_check, _check, _count_the_time)
