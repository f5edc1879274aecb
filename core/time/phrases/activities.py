"""Things that take a usual time, such as searching a room."""

from functools import lru_cache
from typing import NamedTuple

from core.grammar.amounts import AMOUNT, TIME, read_seconds
from core.grammar.names import present, read_characters
from core.grammar.numbers import read_whole
from core.grammar.reader import Reader, Vocabulary
from core.refusal import Refusal, shortened
from core.state import Person, State
from core.tables import Tables, other_names
from core.tables.rows import Activity

MAX_LEVELS = 1_000


class Task(NamedTuple):
    activity: Activity
    doers: list[Person]  # Empty for the whole group.
    about: str  # The DM's own words, such as: the room
    seconds: int | None
    levels: int | None


@lru_cache(maxsize=8)
def activities(tables: Tables) -> Vocabulary[Activity]:
    """pick lock is also pick the lock, and pick a lock."""
    rows = tables.activities
    names = {name: name for name in rows} | other_names(rows)
    for phrase, name in list(names.items()):
        verb, _, thing = phrase.rpartition(" ")
        names |= {f"{verb} {article} {thing}": name for article in ("the", "a") if verb}
    return Vocabulary("activity", rows, names)


def read_task(reader: Reader, state: State) -> Task:
    known = activities(state.tables)
    typed = shortened(reader.left)
    if not reader.sees(f"(?:.* )?{known.pattern}"):
        raise Refusal(
            f"Give one of {', '.join(known.words)}. For any other: spend 1 turn on {typed or 'it'}"
        )
    doers = read_characters(reader, state, known.pattern)
    present(state, doers)
    activity = reader.choose(known)
    levels = seconds = None
    if activity.lasts.needs_level and reader.sees(f"(?!{TIME}){AMOUNT}"):
        levels = read_whole(reader, "spell levels", 1, MAX_LEVELS)
        reader.take(r"(?:spell +)?levels?(?: +of +spells)?\b")
        if reader.sees(r"spells?\b"):
            raise Refusal(f"Add up the spells' levels, and give that: {activity.name} 9 levels")
    a_time = rf"(?:, *)?(?:for +)?(?={TIME})"
    about = "" if reader.sees(f"$|{a_time}|{AMOUNT}") else reader.words_until(f"$|{a_time}")
    if reader.take(a_time) or reader.sees(AMOUNT):
        seconds = read_seconds(reader, state.settings)
        about = about or reader.rest()
    if levels and seconds:
        raise Refusal("That gives the spell levels and a time. Keep one.")
    if activity.lasts.needs_level and not (levels or seconds):
        raise Refusal(f"Give the spell levels in all, or a time: {activity.name} 9")
    return Task(activity, doers, about.rstrip("."), seconds, levels)
