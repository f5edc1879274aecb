"""Hit points lost and won back."""

from functools import partial
from typing import Annotated

from core.dice import fixed
from core.grammar.amounts import AMOUNT
from core.grammar.declaration import Argument, Form, Topic
from core.grammar.guards import a_party
from core.grammar.numbers import MINUS, PLUS
from core.party import bodies, dying, wounds
from core.party.phrases.wounds import Wounds, read_cause, read_wounds
from core.play import Play

WOUNDS = Topic("Party", "party")

Hurts = Annotated[Wounds, Argument("WHO POINTS ...", partial(read_wounds, healing=False))]
Cures = Annotated[Wounds, Argument("WHO POINTS|full ...", partial(read_wounds, healing=True))]
Cause = Annotated[str, Argument("[CAUSE]", read_cause)]


@WOUNDS.command(
    "hurt darien 7",
    "hurt darien 8 mike 3",
    "hurt party 2d6 fireball",
    "darien -8",
    aliases=["damage", "dmg", "wound", "hit"],
    after_name="take|took|lose|lost|suffer|[is|are|was|gets] (hit|hurt|wounded)",
    forms=[Form(then=f"{MINUS} ?{AMOUNT}", stands="after a name")],
    needs=[a_party],
)
def hurt(play: Play, hurts: Hurts, cause: Cause) -> None:
    """Take hit points away.

    Dice are rolled once for all who share them.
    """
    for who, points in hurts:
        wounds.hurt(play, bodies.find(play.state, who.id), fixed(points) or 0, cause)


@WOUNDS.command(
    "heal darien 3",
    "heal party full",
    "darien +1d8",
    aliases=["cure"],
    after_name="heal|regain|recover|gain|(is|are) healed",
    forms=[Form(then=f"{PLUS} ?{AMOUNT}", stands="after a name")],
    needs=[a_party],
)
def heal(play: Play, cures: Cures, cause: Cause) -> None:
    """Give hit points back, up to the maximum."""
    living = [cure for cure in cures if not dying.is_dead(cure[0], play.settings)]
    for who, points in living or cures:
        wounds.heal(play, bodies.find(play.state, who.id), fixed(points), cause)
    for who, points in cures:
        if (who, points) not in living:
            play.tell(f"{who.name} is dead, and was passed over.", "remark")
