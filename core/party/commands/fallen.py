"""Binding, carrying, dropping and picking up."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from core.chases import orders, stamina_chase
from core.grammar.arguments import party_names
from core.grammar.declaration import Argument, Topic
from core.grammar.guards import a_party
from core.grammar.names import (
    EVERYONE,
    Named,
    in_party_order,
    present,
    read_characters,
    read_one,
    sees_name,
)
from core.grammar.parts import words
from core.grammar.reader import Reader
from core.party import bodies, carrying, dying, effects
from core.play import Play
from core.refusal import NothingToDo, Refusal
from core.state import Body, Person, State, Timer
from core.time import lights, timers
from core.time.phrases.timers import read_timer, sees_bearer_first
from core.wording import as_typed

FALLEN = Topic("Party", "party")

_BY = words("by|on|with|between")
_END = "[.!]? *$"


class Lift(NamedTuple):
    burdens: list[Body]
    carriers: list[Body]


class Light(NamedTuple):
    timer: Timer
    taker: Person


def _ours(state: State) -> list[Body]:
    return bodies.ours(state)


def _our_names(state: State) -> Iterable[str]:
    return [*party_names(state), *(as_typed(each.name) for each in bodies.animals(state))]


def _names_and_lights(state: State) -> Iterable[str]:
    shining = (as_typed(timer.name) for timer in state.timers.values() if timers.light_of(timer))
    return [*shining, *party_names(state)]


def _read_bleeding(reader: Reader, state: State) -> list[Body]:
    """Nobody named, or the party, is all here who are bleeding."""
    wounds = words("[the] wound[s] [of]")
    reader.take(wounds)
    named = [] if reader.take(EVERYONE) else read_characters(reader, state, wounds, _ours(state))
    reader.take(wounds)
    bleeding = [each.who for each in dying.countdowns(state) if each.who.group == state.active]
    if not named and not bleeding:
        raise NothingToDo("Nobody here is bleeding.")
    if reader.meanings.then and not any(who in bleeding for who in named):
        raise NothingToDo("They are no longer bleeding.")
    return named or bleeding


def _read_lift(reader: Reader, state: State) -> Lift:
    burdens = read_characters(reader, state, _BY, _ours(state))
    if not burdens or not reader.take(_BY) or not reader.left:
        raise Refusal("Say who is carried, and by whom, such as: carry mike by darien")
    if reader.take(f"(?:{EVERYONE}|the +(?:rest|others)){_END}"):
        able = (w for w in state.members if not (w.down or w.carriers or effects.holding(state, w)))
        carriers: list[Body] = [who for who in able if who not in burdens]
    else:
        carriers = read_characters(reader, state, _END, _ours(state))
    if not carriers:
        raise Refusal("Nobody else here can carry anyone.")
    return Lift(present(state, burdens), in_party_order(carriers))


def _read_dropped(reader: Reader, state: State) -> list[Person] | Timer:
    carried = [who for who in state.members if who.carriers]
    if not reader.left or reader.take(EVERYONE):
        if not carried:
            raise NothingToDo("Nobody is being carried. For a light, type: drop torch")
        return carried
    if _sees_light(reader, state, carried):
        return read_timer(reader, state, lambda t: bool(t.bearer and timers.light_of(t)))
    return read_characters(reader, state, _END)


def _read_picked_up(reader: Reader, state: State) -> Lift | Light:
    if not _sees_light(reader, state, state.party):
        return _read_lift(reader, state)
    found = reader.take(rf"(.+?) +(?:{_BY} +)?(?=(?:[^ \"]+|\"[^\"]+\"){_END})")
    if not found:
        raise Refusal("Say who picks it up, such as: pick up torch by mike")
    named, taker = reader.within(found[1]), read_one(reader, state.party, "character")
    light = read_timer(named, state, lambda t: not t.bearer and bool(timers.light_of(t)))
    if named.left:
        raise named.expected("a light and then by")
    return Light(light, taker)


def _sees_light(reader: Reader, state: State, people: list[Person]) -> bool:
    ahead = reader.ahead()
    ahead.take("(?:the|an?) +")
    if sees_bearer_first(ahead, state):
        return True
    known: list[Named] = [*timers.in_order(state), *state.tables.lights.values()]
    return sees_name(ahead, known) and not sees_name(ahead, people)


@FALLEN.command("bind mike", aliases=["bandage", "stabilize", "stabilise"], needs=[a_party])
def bind(
    play: Play, named: Annotated[list[Body], Argument("WHO", _read_bleeding, _our_names)]
) -> None:
    """Stop someone bleeding at death's door."""
    for who in named:
        dying.bind(play, who)


@FALLEN.command("carry mike by darien", "carry mike by party", aliases=["lift"], needs=[a_party])
def carry(
    play: Play, lift: Annotated[Lift, Argument("WHO by WHO", _read_lift, _our_names)]
) -> None:
    """Have someone carried, by one or by several who share the weight.

    The carriers' loads gain their weight and their load. An animal can carry too. In a chase they
    must be within 30 ft.
    """
    for who in lift.burdens:
        if not isinstance(person := bodies.find(play.state, who.id), Person):
            raise Refusal(
                f"Only a character can be carried. To lay {who.name} on someone, set a load."
            )
        carrying.carry(play, person, lift.carriers)
    stamina_chase.gather(play, [*lift.burdens, *lift.carriers])


@FALLEN.command("drop mike", "drop torch", aliases=["put down", "set down"])
def drop(
    play: Play,
    dropped: Annotated[
        list[Person] | Timer, Argument("WHO | LIGHT", _read_dropped, _names_and_lights)
    ],
) -> None:
    """Put down someone who is carried, or a light, which burns on where it lies."""
    if isinstance(dropped, Timer):
        play.kind = "timer"
        lights.drop(play, dropped)
        return
    for who in dropped:
        carrying.put_down(play, who)
    orders.keep_payable(play, dropped)


@FALLEN.command("pick up torch by mike", aliases=["pickup"], needs=[a_party])
def pick_up(
    play: Play,
    picked: Annotated[Lift | Light, Argument("LIGHT by WHO", _read_picked_up, _names_and_lights)],
) -> None:
    """Take up a light that was dropped, or someone who has fallen."""
    if isinstance(picked, Lift):
        carry(play, picked)
    else:
        play.kind = "timer"
        lights.give(play, *picked)
