"""Which light is meant, who bears it and how much fuel it has."""

from typing import NamedTuple

from core.grammar.amounts import AMOUNT, TIME, read_seconds
from core.grammar.names import read_characters, read_one, sees_name
from core.grammar.reader import Reader, Vocabulary, same
from core.refusal import NothingToDo, Refusal
from core.state import Person, State, Timer
from core.tables import other_names
from core.time import timers
from core.time.phrases.timers import ALL, read_all, read_timer


class NewLight(NamedTuple):
    kind: str
    bearers: list[Person]
    fuel_s: int | None


def read_bearers(reader: Reader, state: State) -> list[Person]:
    reader.take(rf"(?:for|by) +(?!{AMOUNT})")
    return read_characters(reader, state, f"{AMOUNT}|for ")


def read_fuel(reader: Reader, state: State) -> int | None:
    reader.take(rf"for +(?={AMOUNT})")
    return read_seconds(reader, state.settings) if reader.sees(AMOUNT) else None


def _burning(timer: Timer) -> bool:
    return timer.kind == "light" and not timer.snuffed


def read_lit(reader: Reader, state: State) -> list[Timer]:
    if not reader.take(ALL):
        return [read_timer(reader, state, _burning)]
    if lit := [t for t in read_all(reader, state) if _burning(t) and t.group == state.active]:
        return lit
    raise NothingToDo("No light is burning here.")


def read_unlit(reader: Reader, state: State) -> Timer | NewLight:
    """A snuffed light; or a new one, if those named have none of that kind."""
    ahead, known = reader.ahead(), state.tables.lights
    ahead.take("(?:an?|the) +")
    another = ahead.keyword("another|new|fresh")
    kind = ahead.phrase(Vocabulary("light", same(known), other_names(known)))
    if kind and "timer:" not in reader.meanings.then and not ahead.sees(rf"(?!{TIME})\d"):
        bearers = read_bearers(ahead, state)
        holders = {who.id for who in bearers}
        held = (t for t in state.timers.values() if not holders or t.bearer in holders)
        if another or not any(timers.light_of(timer) == kind for timer in held):
            fuel = read_fuel(ahead, state)
            reader.follow(ahead)
            return NewLight(kind, bearers, fuel)
    return read_timer(reader, state, lambda timer: timer.snuffed)


def read_gift(reader: Reader, state: State) -> tuple[Timer, Person]:
    """torch to bo, ann's torch to bo, or bo the torch"""
    if found := reader.take(r"(.+?) +to +(?=[^ ])"):
        words, to = reader.within(found[1]), read_one(reader, state.party, "character")
    elif sees_name(reader, state.party) and not sees_name(reader, timers.in_order(state)):
        to = read_one(reader, state.party, "character")
        words = reader.within(reader.rest())
    else:
        raise Refusal("Say what and to whom, such as: give torch to bo")

    def can_go(timer: Timer) -> bool:
        return bool(timers.light_of(timer)) and timer.bearer != to.id and timer.group == to.group

    given = read_timer(words, state, can_go)
    if words.left:
        raise words.expected("a light and then to")
    return given, to
