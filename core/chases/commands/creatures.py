"""Creatures of the DM's own, kept for later chases and mounts."""

from typing import Annotated

from msgspec.structs import replace

from core import wording
from core.grammar.arguments import optional
from core.grammar.declaration import Argument, Topic, means
from core.importers.creatures import read_creature
from core.outcomes import Answer
from core.party.kinds import Described, creature_of, listed_as
from core.play import Play
from core.refusal import Refusal
from core.state import Mount

MAX_KEPT = 200

Kept = Annotated[
    Described | None, Argument("[NAME move N hd N | STAT LINE]", optional(read_creature))
]


@means("creature {pack} {rate}", "monster creature bestiary")
@Topic("Chases", "ruling").command(
    "creature yak move 9 hd 3",
    "creature Sky eel: Armor Class 5 Movement 3, Fl 21 (C) Hit Dice 2",
    aliases=["monster", "creatures", "bestiary"],
    asks=lambda described: described is None,
)
def creature(play: Play, described: Kept) -> Answer | None:
    """Keep a creature for later chases and mounts, or list those kept.

    Type its figures, or paste its stat line whole. A second line of the same name changes it.
    """
    kept = play.state.bestiary
    if described is None:
        lines = [f"{each.name}: {_figures(each)}" for each in kept.values()]
        return Answer("\n".join(lines) or "No creature is kept yet. Try: creature yak move 9 hd 3")
    kind = replace(creature_of(play.state, described), name=described.name)
    earlier = listed_as(kind.name, kept)
    others = {name: each for name, each in kept.items() if each is not earlier}
    if len(others) >= MAX_KEPT:
        raise Refusal(f"{MAX_KEPT} creatures are kept already, the limit. See help tables.")
    play.change(bestiary=others | {kind.name.lower(): kind})
    was = f" It had {_figures(earlier)}." if earlier else ""
    play.tell(f"Kept for later: {kind.name}, {_figures(kind)}.{was}", audience="dm")
    play.explain("book", "Each 4 bonus hit points, or part of 4, count as one more hit die.")
    return None


def _figures(kind: Mount) -> str:
    rates = {"move": kind.move, "fly": kind.fly, "swim": kind.swim}
    told = [f"{key} {wording.number(rate, 2)}" for key, rate in rates.items() if rate is not None]
    return ", ".join([*told, wording.counted(kind.hit_dice, "hit die", plural="hit dice")])
