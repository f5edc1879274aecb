"""Hit points lost and won back."""

from functools import partial
from typing import Annotated

from core.amounts import figure_told
from core.dice import Rolled, fixed
from core.grammar.amounts import AMOUNT
from core.grammar.arguments import Named
from core.grammar.declaration import Argument, Form, Topic, means
from core.grammar.forms import words
from core.grammar.guards import a_party
from core.grammar.numbers import FIGURE, MINUS, PLUS, read_count
from core.grammar.reader import Reader
from core.party import bodies, dying, membership, stamina, wounds
from core.party.phrases.causes import read_cause
from core.party.phrases.wounds import Wounds, read_wounds
from core.party.sheets import Sheet
from core.play import Play
from core.state import State

WOUNDS = Topic("Party", "party")

_CON = words("[more] [point[s] of] con[stitution] [point[s]]")
_MOST_DESCRIBED = 4


def _read_drain(reader: Reader) -> int | Rolled:
    reader.omit(MINUS)
    points = read_count(reader, "Con", 1, 25)
    reader.take(_CON)
    return points


def _described(state: State, each: Wounds, cause: str, sign: int) -> str:
    told, hp = [], {who.id: who.hp for who, _ in each}
    for who, points in each[:_MOST_DESCRIBED]:
        amount = "all" if points is None else figure_told(points)
        text = f"{who.name} takes {amount} damage" if sign < 0 else f"{who.name} heals {amount}"
        if (was := hp[who.id]) is not None and isinstance(points, int):
            most = stamina.hp_max(who, state.tables) or was
            hp[who.id] = min(most, was + sign * points)
            text += f": hp {was} → {hp[who.id]}"
        told.append(text)
    more = f", and {len(each) - len(told)} more" if len(each) > len(told) else ""
    return "; ".join(told) + more + (f" ({cause})" if cause else "")


Drained = Annotated[int, Argument("POINTS", _read_drain)]
Hurts = Annotated[Wounds, Argument("WHO POINTS ...", partial(read_wounds, healing=False))]
Cures = Annotated[Wounds, Argument("WHO POINTS|full ...", partial(read_wounds, healing=True))]
Cause = Annotated[str, Argument("[CAUSE]", read_cause)]


@means("hurt {wounds}", "hit hurt damage dmg take wound *")
@means(
    "hurt {target} {n}",
    "hit hurt damage dmg wound stab slash shoot bite claw strike smash bash burn blast sting "
    "crush cut maul gore zap deal injure suffer attack fireball trap poison crit knock-off deduct "
    "subtract minus ~take ~lose ~fall ~for ~hp ~hit-point ~point ~from ~off ~down *",
)
@WOUNDS.command(
    "hurt darien 7",
    "hurt darien 8 mike 3",
    "hurt party 2d6 fireball",
    "darien -8",
    aliases=["damage", "dmg", "wound", "hit"],
    after_name="take|took|lose|lost|suffer|(is|are|was|were|get|got) (hit|hurt|wounded)",
    forms=[
        Form(then=f"{MINUS} ?{AMOUNT}", stands="after a name"),
        # In "mike hits for 8", it is not Mike who is hurt.
        Form(
            "hit|hurt|wounded", stands="after a name", when=lambda r: r.next_word[-1:] not in "sS"
        ),
    ],
    describe=partial(_described, sign=-1),
    needs=[a_party],
)
def hurt(play: Play, hurts: Hurts, cause: Cause) -> None:
    """Take hit points away.

    Dice are rolled once for all who share them.
    """
    for who, points in hurts:
        wounds.hurt(play, bodies.find(play.state, who.id), fixed(points) or 0, cause)


@means("heal {wounds}", "heal cure restore regain recover")
@means(
    "heal {target} {n=1d8}",
    "heal cure restore regain recover get-back mend patch bandage potion lay-on-hands healing clw "
    "regenerate ~gain ~back ~give ~add ~plus ~up ~hp ~hit-point cure-light-wounds "
    "cure-serious-wounds cure-light",
)
@means(
    "heal {target=party} full",
    "full fully max maximum all-wounds completely ~heal ~restore ~cure",
)
@WOUNDS.command(
    "heal darien 3",
    "heal party full",
    "darien +1d8",
    aliases=["cure"],
    after_name="heal|regain|recover|gain|(is|are) healed",
    forms=[Form(then=f"{PLUS} ?{AMOUNT}", stands="after a name")],
    describe=partial(_described, sign=1),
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


@means("drain {target} {count}", "drain con constitution")
@WOUNDS.command(
    "drain mike 2",
    "mike loses 2 con",
    forms=[
        Form("lose|lost|take|took|is drained [of]", f"{FIGURE} *{_CON}", "after a name"),
        Form(then=f"{MINUS} ?{FIGURE} *{_CON}", stands="after a name"),
    ],
    needs=[a_party],
    kind="ruling",
)
def drain(play: Play, named: Named, points: Drained) -> None:
    """Drain points of Con, as running too hard does. Rest gives them back.

    To lower the score itself for good, type set with the new figure: set mike con 12
    """
    for who in named:
        membership.amend(play, who, Sheet(con=(stamina.con_now(who) - points, who.con)))
