"""Binding, carrying, dropping and picking up."""

from dataclasses import replace
from typing import Annotated, NamedTuple

from core.chases import orders, stamina_chase
from core.grammar.declaration import Argument, Topic, means
from core.grammar.forms import words
from core.grammar.guards import a_party
from core.grammar.names import (
    EVERYONE,
    Named,
    offer_names,
    present,
    read_characters,
    read_one,
    sees_name,
    take_doer,
)
from core.grammar.reader import Reader
from core.party import bodies, carrying, dying, effects
from core.play import Play
from core.refusal import NothingToDo, Refusal
from core.state import Body, Person, State, Timer
from core.time import lights, timers
from core.time.phrases.timers import read_timer, sees_bearer_first, skip_article

FALLEN = Topic("Party", "party")

_BY = "by|on|with|between"
_WOUNDS = "[the] wound[s] [of]"
_END = "[.!]? *$"


class Lift(NamedTuple):
    burdens: list[Body]
    carriers: list[Body] | None  # None is all the others who are able.


class PickedLight(NamedTuple):
    timer: Timer
    taker: Person


def _read_bleeding(reader: Reader) -> list[Body]:
    """Nobody named, or the party, is all here who are bleeding."""
    reader.optional(_WOUNDS)
    ours = bodies.ours(reader.state)
    named = [] if reader.take(EVERYONE) else read_characters(reader, words(_WOUNDS), ours)
    reader.optional(_WOUNDS)
    return named


def _read_lift(reader: Reader) -> Lift:
    ours = bodies.ours(reader.state)
    doer = take_doer(reader, "{rest} by {who}")
    burdens = read_characters(reader, f"{words(_BY)}|{_END}", ours)
    if not burdens or not (doer or (reader.optional(_BY) and reader.left)):
        raise Refusal("Say who is carried, and by whom, such as: carry mike by darien")
    present(reader.state, burdens)
    if (doer or reader).take(f"(?:{EVERYONE}|the +(?:rest|others)){_END}"):
        return Lift(burdens, None)
    return Lift(burdens, read_characters(doer or reader, _END, ours))


def _read_dropped(reader: Reader) -> list[Person] | Timer:
    """Nobody named, or the party, is all who are carried."""
    carried = [who for who in reader.state.members if who.carriers]
    skip_article(reader)
    if reader.left and _sees_light(reader, carried):
        return read_timer(reader, lambda t: bool(t.bearer and timers.light_of(t)))
    named = [] if reader.take(EVERYONE) else read_characters(reader, _END)
    if doer := take_doer(reader, "{rest}"):
        carriers = {who.id for who in read_characters(doer, choices=bodies.ours(reader.state))}
        if not_theirs := [who for who in named if carriers.isdisjoint(who.carriers)]:
            raise Refusal(f"{not_theirs[0].name} is not being carried by {reader.context.doer}.")
        named = named or [who for who in carried if carriers & {who.id, *who.carriers}]
        if not named:
            raise NothingToDo(f"Nobody is being carried by {reader.context.doer}.")
    return named


def _read_picked_up(reader: Reader) -> Lift | PickedLight:
    if not _sees_light(reader, reader.state.party):
        return _read_lift(reader)
    if doer := take_doer(reader, "{rest} by {who}"):
        words_for_it = reader.rest()
    elif found := reader.take(rf"(.+?) +(?:{words(_BY)} +)?(?=(?:[^ \"]+|\"[^\"]+\"){_END})"):
        words_for_it = found[1]
    else:
        raise Refusal("Say who picks it up, such as: pick up torch by mike")
    taker = read_one(doer or reader, reader.state.party, "character")
    named = Reader(words_for_it, reader.state, replace(reader.context, doer=""))
    named.leading("a|an")
    light = read_timer(named, lambda t: not t.bearer and bool(timers.light_of(t)))
    if named.left:
        raise named.expected("a light and then by")
    return PickedLight(light, taker)


def _sees_light(reader: Reader, people: list[Person]) -> bool:
    ahead, running = reader.ahead(), timers.in_order(reader.state)
    ahead.leading("the|a|an")
    offer_names(ahead, (each for each in running if timers.light_of(each)))
    if sees_bearer_first(ahead):
        return True
    known: list[Named] = [*running, *reader.state.tables.lights.values()]
    return sees_name(ahead, known) and not sees_name(ahead, people)


Bleeding = Annotated[list[Body], Argument("WHO", _read_bleeding)]
Lifted = Annotated[Lift, Argument("WHO by WHO", _read_lift)]
Dropped = Annotated[list[Person] | Timer, Argument("WHO | LIGHT", _read_dropped)]
PickedUp = Annotated[Lift | PickedLight, Argument("LIGHT by WHO", _read_picked_up)]


@means(
    "bind {target}",
    "bind bandage stabilize stabilise first-aid staunch stop-the-bleeding patch",
)
@FALLEN.command("bind mike", aliases=["bandage", "stabilize", "stabilise"], needs=[a_party])
def bind(play: Play, named: Bleeding) -> None:
    """Stop someone bleeding at death's door."""
    here = (each.who for each in dying.countdowns(play.state))
    bleeding = [who for who in here if who.group == play.state.active]
    if not named and not bleeding:
        raise NothingToDo("Nobody here is bleeding.")
    if named and not any(dying.condition(who, play.settings) == "bleeding" for who in named):
        raise NothingToDo(dying.not_bleeding(named[0], play.settings))
    for who in named or bleeding:
        dying.bind(play, who)


@means("carry {target} {by}", "carry drag lift haul pick-up shoulder sling")
@FALLEN.command(
    "carry mike by darien",
    "carry mike by party",
    aliases=["lift"],
    after_name="carry",
    needs=[a_party],
)
def carry(play: Play, lift: Lifted) -> None:
    """Have someone carried, by one or by several who share the weight.

    The carriers' loads gain their weight and their load. An animal can carry too. In a chase they
    must be within 30 ft.
    """
    carriers = lift.carriers or [who for who in _able(play.state) if who not in lift.burdens]
    if not carriers:
        raise Refusal("Nobody else here can carry anyone.")
    for who in lift.burdens:
        if not isinstance(person := bodies.find(play.state, who.id), Person):
            raise Refusal(
                f"Only a character can be carried. To lay {who.name} on someone, set a load."
            )
        carrying.carry(play, person, carriers)
    stamina_chase.gather(play, [*lift.burdens, *carriers])


def _able(state: State) -> list[Body]:
    return [w for w in state.members if not (w.down or w.carriers or effects.holding(state, w))]


@means("drop {timer}", "drop put-down set-down throw toss leave")
@means("drop {target}", "put-down set-down lay-down ~drop")
@FALLEN.command(
    "drop mike", "drop torch", aliases=["put down", "set down"], after_name="drop|(put|set) down"
)
def drop(play: Play, dropped: Dropped) -> None:
    """Put down someone who is carried, or a light, which burns on where it lies."""
    if isinstance(dropped, Timer):
        play.kind = "timer"
        lights.drop(play, dropped)
        return
    if not (dropped := dropped or [who for who in play.state.members if who.carriers]):
        raise NothingToDo("Nobody is being carried. For a light, type: drop torch", "drop torch")
    for who in dropped:
        carrying.put_down(play, who)
    orders.keep_payable(play, dropped)


@means("pick up {light} {by}", "pick-up grab retrieve ~take")
@FALLEN.command("pick up torch by mike", aliases=["pickup"], after_name="pick up", needs=[a_party])
def pick_up(play: Play, picked: PickedUp) -> None:
    """Take up a light that was dropped, or someone who has fallen."""
    if isinstance(picked, Lift):
        carry(play, picked)
    else:
        play.kind = "timer"
        lights.give(play, *picked)
