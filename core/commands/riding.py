"""Mounts, vessels and the party's own animals."""

from typing import Annotated

from msgspec.structs import replace

from core import wording
from core.commands.arguments import Present, party_names
from core.commands.declaration import Argument, Topic
from core.commands.guards import a_party, no_chase
from core.language.creatures import (
    MOUNT_FIGURES,
    VESSEL_FIGURES,
    listed_as,
    read_mount,
    read_vessel,
)
from core.language.names import (
    EVERYONE,
    in_party_order,
    present,
    read_next,
    sees_misspelt_name,
    sees_name,
)
from core.language.reader import Reader
from core.play import Play
from core.refusal import Refusal
from core.rules.party import called
from core.rules.tables.creatures import CREATURES, VESSELS
from core.state import ZERO, Character, Mount, State, Vessel

RIDING = Topic("Riding", "mount")

_TO_TRAVEL = [a_party, no_chase]
_CONVEYANCE_END = (
    f"$|{MOUNT_FIGURES.pattern}|{VESSEL_FIGURES.pattern}|(?:and|with) (?:a )?(?:wagon|cart)"
)
_BEFORE_CONVEYANCE = r"(?:on|onto|in|aboard) +(?:(?:the|an?) +)?|(?:the|an?) +(?!party)"


def _read_riders(reader: Reader, state: State) -> list[Character]:
    """Names, up to the words that name what is ridden."""
    named: list[Character] = []
    while not reader.take(_BEFORE_CONVEYANCE) and _sees_rider(reader, state, first=not named):
        named += read_next(reader, state)
    return present(state, in_party_order(named))


def _sees_rider(reader: Reader, state: State, *, first: bool) -> bool:
    ahead = reader.ahead()
    words = ahead.words_until(_CONVEYANCE_END)
    if reader.sees(EVERYONE) or not ahead.sees(_CONVEYANCE_END):
        return True
    if not words or listed_as(words, CREATURES | VESSELS):
        return False
    if words == reader.next_word or reader.sees('"'):
        return called(state, words) is not None
    # Several unknown words with no rider before them could hide a misspelt name.
    return first or sees_name(reader, state.party) or sees_misspelt_name(reader, state.party)


Riders = Annotated[list[Character], Argument("[WHO]", _read_riders, party_names)]
Animal = Annotated[
    Mount,
    Argument(
        "ANIMAL [wagon] [move N]", lambda r, _: read_mount(r), lambda _: [*CREATURES, "wagon"]
    ),
]
Craft = Annotated[Vessel, Argument("VESSEL", lambda r, _: read_vessel(r), lambda _: VESSELS)]


@RIDING.command(
    "mount darien pony",
    "mount party draft horse wagon",
    "mount party yak move 9",
    needs=_TO_TRAVEL,
)
def mount(play: Play, riders: Riders, animal: Animal) -> None:
    """Put some or all of the group on mounts, or in a wagon.

    An animal that is not on the list needs move, fly or swim, and takes hd. Riders of the same
    kind of animal keep theirs, fatigue and all: dismount first to change to fresh ones.
    """
    for who in riders:
        own = who.mount if who.mount and who.mount.name == animal.name else animal
        play.put(replace(who, mount=replace(animal, fatigue=own.fatigue), vessel=None))
    rates = {"rate": animal.move, "flying": animal.fly, "swimming": animal.swim}
    if animal.wagon:
        rates = {"rate": (animal.move or ZERO) / 2}
    told = ", ".join(f"{key} {wording.number(rate, 2)}" for key, rate in rates.items() if rate)
    wagon = " and wagon" if animal.wagon else ""
    party = wording.subject(play.state, riders)
    play.tell(f"{party} mounted: {animal.name}{wagon}, {told or 'rate 0'}.")
    play.explain("book", "Overland, a rider has the mount's rate. A wagon halves it.")


@RIDING.command("board caravel", "board skiff sail 3 row 2", aliases=["embark"], needs=_TO_TRAVEL)
def board(play: Play, crew: Riders, vessel: Craft) -> None:
    """Go aboard a boat or ship, leaving any mounts."""
    play.put(*(replace(who, vessel=vessel, mount=None) for who in crew))
    play.tell(f"{wording.subject(play.state, crew)} boarded the {vessel.name}.")


@RIDING.command("dismount", aliases=["disembark"], needs=_TO_TRAVEL)
def dismount(play: Play, named: Present) -> None:
    """Leave mounts or a vessel, and go on foot."""
    if not (riders := [who for who in named if who.mount or who.vessel]):
        raise Refusal("Nobody there is mounted or aboard, so there is nothing to leave.")
    play.put(*(replace(who, vessel=None, mount=None) for who in riders))
    play.tell(f"{wording.subject(play.state, riders)} went back on foot.")
