"""Mounts, vessels and the party's own animals."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Annotated, NamedTuple

from core.chases import orders
from core.chases.commands.chases import has_orders
from core.grammar.arguments import party_names
from core.grammar.declaration import COMMANDS, Argument, Topic
from core.grammar.guards import a_chase, a_party, no_chase
from core.grammar.names import (
    EVERYONE,
    fitting,
    folded,
    in_party_order,
    present,
    read_characters,
    read_name,
    read_next,
    read_one,
    sees_misspelt_name,
    sees_name,
)
from core.grammar.parts import words
from core.grammar.reader import Reader
from core.importers.creatures import (
    MOUNT_FIGURES,
    VESSEL_FIGURES,
    NewAnimal,
    known,
    listed_as,
    read_animal,
    read_mount,
    read_vessel,
    vessels,
)
from core.party import bodies, membership
from core.play import Play
from core.refusal import MAX_NAME
from core.state import Animal, Body, Mount, Person, State, Vessel
from core.travel import riding
from core.wording import as_typed

RIDING = Topic("Riding", "mount")

_WAGON = f",? *{words('[(and|with)] [a] (wagon|cart)')}"
_CONVEYANCE_END = f"$|{MOUNT_FIGURES.pattern}|{VESSEL_FIGURES.pattern}|{_WAGON}"
_BEFORE_CONVEYANCE = r"(?:on|onto|in|aboard) +(?:(?:the|an?) +)?|(?:the|an?) +(?!party)"


def _read_riders(reader: Reader, state: State) -> list[Person]:
    """Names, up to the words that name what is ridden."""
    named: list[Person] = []
    while not reader.take(_BEFORE_CONVEYANCE) and _sees_rider(reader, state, first=not named):
        named += read_next(reader, state)
    return present(state, in_party_order(named))


def _sees_rider(reader: Reader, state: State, *, first: bool) -> bool:
    if _sees_animal(reader, state):
        return False
    ahead = reader.within(reader.left[: 2 * MAX_NAME])  # Or a long list would be read many times.
    typed = ahead.words_until(_CONVEYANCE_END)
    if reader.sees(EVERYONE) or not ahead.sees(_CONVEYANCE_END):
        return True
    listed: dict[str, Mount | Vessel] = {**known(state), **vessels(state.tables)}
    kind = listed_as(typed, listed)
    if kind or not typed:
        return False
    if typed == reader.next_word or reader.sees('"'):
        return membership.called(state, typed) is not None
    # Several unknown words with no rider before them could hide a misspelt name.
    return first or sees_name(reader, state.party) or sees_misspelt_name(reader, state.party)


class Steed(NamedTuple):
    animal: Animal
    wagon: bool


def _sees_animal(reader: Reader, state: State) -> bool:
    """One of the party's own, with at most a wagon after it. A kind beats the start of a name."""
    ahead, animals = reader.ahead(), bodies.animals(state)
    typed = read_name(ahead, animals)
    ahead.take(_WAGON)
    if ahead.left or not (found := fitting(typed, animals)):
        return False
    kind = listed_as(typed, known(state))
    return kind is None or folded(found[0].name) == folded(typed)


def _read_ridden(reader: Reader, state: State) -> Steed | Mount:
    if not _sees_animal(reader, state):
        return read_mount(reader)
    return Steed(read_one(reader, bodies.animals(state), "animal"), bool(reader.take(_WAGON)))


def _read_leavers(reader: Reader, state: State) -> list[Person]:
    """An animal stands for its rider."""
    named = read_characters(reader, state, "$", bodies.ours(state))
    riders: list[Body] = []
    for who in named:
        riders += bodies.riders(state, who) or (who,)
    return [who for who in present(state, in_party_order(riders)) if isinstance(who, Person)]


def _read_fliers(reader: Reader, state: State) -> list[Body]:
    if reader.take(f"{EVERYONE} *$"):
        return []
    return read_characters(reader, state, "$", bodies.named(state))


def _read_flight(reader: Reader, state: State) -> Callable[[Play], object]:
    """Outside a chase, the line is a march."""
    if state.chase:
        return partial(orders.choose_flight, named=_read_fliers(reader, state), aloft=True)
    march = COMMANDS["march"]
    march.check(state)
    route = march.read(reader, state)
    return lambda play: march.run(play, *route)


def _everyone(state: State) -> Iterable[str]:
    return [*(as_typed(who.name) for who in bodies.named(state)), "party"]


def _flight_words(state: State) -> Iterable[str]:
    return _everyone(state) if state.chase else COMMANDS["march"].arguments[0].suggest(state)


def _mount_words(state: State) -> Iterable[str]:
    return [*(as_typed(animal.name) for animal in bodies.herd(state)), *known(state), "wagon"]


Riders = Annotated[list[Person], Argument("[WHO]", _read_riders, party_names)]
Ridden = Annotated[Steed | Mount, Argument("ANIMAL [wagon] [move N]", _read_ridden, _mount_words)]
Craft = Annotated[
    Vessel, Argument("VESSEL", lambda r, _: read_vessel(r), lambda state: vessels(state.tables))
]
Acquired = Annotated[
    NewAnimal, Argument("NAME KIND [load N] [hp N]", lambda r, _: read_animal(r), known)
]
Leavers = Annotated[list[Person], Argument("[WHO]", _read_leavers, party_names)]
Fliers = Annotated[list[Body], Argument("[WHO]", _read_fliers, _everyone)]
Flight = Annotated[Callable[[Play], object], Argument("[WHO] | ROUTE", _read_flight, _flight_words)]


@RIDING.command("animal Bessie mule load 300 hp 14", "animal Shaggy yak move 9 hd 3", kind="party")
def animal(play: Play, new: Acquired) -> None:
    """Add a named animal to the group, to ride or to lead.

    Its load is all that it bears, rider included. It takes set, hurt, heal, show, split and remove,
    and when led it counts for the marching pace.
    """
    membership.add_animal(play, new.name, new.kind, new.sheet)


@RIDING.command(
    "mount darien pony",
    "mount party draft horse wagon",
    "mount party yak move 9",
    needs=[a_party],
)
def mount(play: Play, riders: Riders, ridden: Ridden) -> None:
    """Put some or all of the group on mounts, on a named animal, or in a wagon.

    A kind that is not on the list needs move, fly or swim, and takes hd. Riders of the same kind
    keep theirs, fatigue and all: dismount first to change to fresh ones.
    """
    if isinstance(ridden, Steed):
        riding.mount_animal(play, riders, *ridden)
    else:
        riding.mount(play, riders, ridden)


@RIDING.command(
    "board caravel", "board skiff sail 3 row 2", aliases=["embark"], needs=[a_party, no_chase]
)
def board(play: Play, crew: Riders, vessel: Craft) -> None:
    """Go aboard a boat or ship. Named animals come too, and other mounts are left."""
    riding.board(play, crew, vessel)


@RIDING.command("dismount", aliases=["disembark"], needs=[a_party])
def dismount(play: Play, named: Leavers) -> None:
    """Leave mounts or a vessel, and go on foot. A named animal stays with the group."""
    riding.dismount(play, named)


@RIDING.command("fly 30mi hills", needs=[a_party, has_orders], kind="march")
def fly(play: Play, flight: Flight) -> None:
    """In a chase, take to the air. At any other time, the same as march."""
    flight(play)


@RIDING.command("land mike", needs=[a_chase, has_orders], kind="chase")
def land(play: Play, fliers: Fliers) -> None:
    """Bring fliers in a chase down to the ground, until fly."""
    orders.choose_flight(play, fliers, aloft=False)
