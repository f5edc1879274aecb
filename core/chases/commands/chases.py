"""Chases of both kinds, their odds, races and surprise."""

from fractions import Fraction
from typing import Annotated, Literal, get_args

from core import wording
from core.chases import ending, initiative_chase, reports, stamina_chase, step
from core.chases.surprise import roll_surprise
from core.grammar.amounts import TIME, read_feet
from core.grammar.arguments import Present, one_of
from core.grammar.declaration import Argument, Topic
from core.grammar.guards import a_chase, a_party, running_on, undecided
from core.grammar.numbers import read_whole
from core.grammar.reader import Reader, Vocabulary, same
from core.importers.creatures import PACK_FIGURES, NewPack, known, listed_as, read_pack
from core.outcomes import Answer
from core.party import bodies
from core.play import Play
from core.refusal import MAX_STEPS, Refusal
from core.state import ZERO, InitiativeChase, Outcome, Pack, StaminaChase, State

CHASES = Topic("Chases", "chase")

_SIDES = Vocabulary(
    "side",
    same(("us", "them")),
    {"party": "us"} | dict.fromkeys(("others", "monsters", "enemy", "foes"), "them"),
    r"(?![a-z])",
)


def _read_modifiers(reader: Reader, _: State) -> tuple[int, int]:
    modifiers = {"us": 0, "them": 0}
    while reader.take(",? *(?=[^ ])"):
        if reader.sees(r"[-+\d]"):
            raise Refusal("Say whose modifier it is: surprise us -1 them +2")
        side = reader.choose(_SIDES)
        modifiers[side] += read_whole(reader, "a modifier", -20, 20)
    return modifiers["us"], modifiers["them"]


def _read_steps(reader: Reader, _: State) -> int:
    if reader.sees(TIME):
        raise Refusal(
            "Give a count of steps, such as go 3. Each is 10 s, or by initiative a minute."
        )
    return read_whole(reader, "steps", 1, MAX_STEPS) if reader.left else 1


def _a_kind_of_chase(state: State) -> str | None:
    if isinstance(state.chase, InitiativeChase):
        return "A chase by initiative has only two sides. Type end to stop this one first."
    return running_on(state) if state.settings.chase == "stamina" else None


def has_orders(state: State) -> str | None:
    if isinstance(state.chase, InitiativeChase):
        return "A chase by initiative has no orders. Type go to roll, or end to stop it."
    return undecided(state)


Others = Annotated[
    NewPack,
    Argument(
        "CREATURES gap DISTANCE [goal DISTANCE] [move N hd N]",
        lambda reader, state: read_pack(reader, state.settings),
        lambda state: [*PACK_FIGURES.words, *known(state)],
    ),
]
Ending = Annotated[
    Outcome | None, one_of(Vocabulary("outcome", same(get_args(Outcome))), optional=True)
]
Distance = Annotated[Fraction, Argument("DISTANCE", lambda r, state: read_feet(r, state.settings))]
Modifiers = Annotated[
    tuple[int, int], Argument("[us -1] [them +2]", _read_modifiers, lambda _: _SIDES.words)
]
_TO_ORDER = [a_chase, has_orders]
_TO_START = [a_party, undecided, _a_kind_of_chase]


@CHASES.command(
    "chase worgs gap 200ft goal 600ft",
    "chase bandits move 12 hd 2 gap 50yd",
    aliases=["flee"],
    needs=_TO_START,
)
def chase(play: Play, pack: Others) -> None:
    """The party flees from a pack. To run one down instead, type pursue.

    The goal is how far off safety lies. A creature that is not on the list needs move, and takes
    hd, con and wis. A second chase line adds a pack. By initiative, escape DISTANCE is the lead
    that ends the chase.
    """
    _start(play, pack, flee=True)


@CHASES.command("pursue goblin gap 90ft goal 300ft", needs=_TO_START)
def pursue(play: Play, pack: Others) -> None:
    """The party goes after a quarry."""
    _start(play, pack, flee=False)


@CHASES.command("go", "go 3 dice 7 12", aliases=["step"], needs=[a_chase, undecided])
def go(play: Play, steps: Annotated[int, Argument("[STEPS]", _read_steps)]) -> None:
    """Run ten seconds of the chase, or one roll of initiative."""
    match play.state.chase:
        case StaminaChase() as by_stamina:
            step.go(play, by_stamina, steps)
        case InitiativeChase() as by_initiative:
            initiative_chase.go(play, by_initiative, steps)


@CHASES.command("odds", needs=[a_chase])
def odds(play: Play) -> Answer:
    """Each runner's exact chance of escape, under every order."""
    return reports.odds(play.state)


@CHASES.command("advise", aliases=["advice"], needs=[a_chase])
def advise(play: Play) -> Answer:
    """The best plan for each of the party, and its exact chance.

    A plan is one gait for some steps, then another to the end. The best has the best chance; among
    equals, the most Con left, then the soonest safe.
    """
    from core.chases import advice_report

    return advice_report.report(play.state)


@CHASES.command(
    "advise take", aliases=["advice take", "take advice", "take the advice"], needs=_TO_ORDER
)
def advise_take(play: Play) -> None:
    """Give each of the party the order that advise finds best for this step."""
    from core.chases import advice_report

    advice_report.take(play)


@CHASES.command("end", "end escaped", needs=[a_chase])
def end(play: Play, named: Ending) -> None:
    """Close the chase, naming the outcome if you like."""
    ending.close(play, named)


@CHASES.command("race 1mi", "race darien mike 40yd", needs=[a_party, running_on], any_order=True)
def race(play: Play, runners: Present, feet: Distance) -> Answer:
    """Who is faster over a distance. Changes nothing."""
    return reports.race(play.state, runners, feet)


@CHASES.command("surprise", "surprise us -1 them +2 dice 4 3", kind="surprise")
def surprise(play: Play, modifiers: Modifiers) -> None:
    """Roll a d10 for each side; 3 or less is surprised."""
    roll_surprise(play, *modifiers)


def _figures(pack: NewPack) -> str:
    """So that the DM can see what was taken from a pasted stat line."""
    figures = {"move": pack.move, "fly": pack.fly, "swim": pack.swim, "hit dice": pack.hit_dice}
    told = (
        f"{key} {wording.number(value, 2)}"
        for key, value in (figures | {"hp": pack.hp}).items()
        if value
    )
    return ", ".join(told)


def _start(play: Play, pack: NewPack, *, flee: bool) -> None:
    gap, under_way = pack.gap.value, play.state.chase
    if play.settings.chase == "initiative":
        unit: Literal["foot", "yard"] = "yard" if pack.gap.unit == "yard" else "foot"
        initiative_chase.start(
            play, InitiativeChase(flee, pack.name, gap, unit, pack.escape), pack.count
        )
        if pack.goal:
            play.tell("Only rule chase stamina has a goal. Try: set escape DISTANCE", "remark")
        return
    kind = listed_as(pack.name, known(play.state))
    body = Pack(
        play.new_id(),
        pack.name,
        play.state.active,
        race=kind.name if kind else "",
        level=pack.hit_dice,
        con=pack.con or bodies.BASE_CON + pack.hit_dice,
        wis=pack.wis,
        move=pack.move or ZERO,
        fly=pack.fly,
        swim=pack.swim,
        hp=pack.hp,
        hp_full=pack.hp or 0,
    )
    if not isinstance(under_way, StaminaChase):
        stamina_chase.start(play, body, pack.count, gap, pack.goal, flee)
    elif under_way.party_flees == flee:
        stamina_chase.add_pack(play, body, pack.count, gap, pack.goal)
    else:
        raise Refusal("The party cannot flee and pursue at once. Type end first.")
    if kind is None or pack.hp or (kind.move, kind.hit_dice) != (pack.move, pack.hit_dice):
        play.tell(f"Read as: {_figures(pack)}.", "remark", audience="dm")
    if pack.escape:
        play.tell(
            "Only rule chase initiative has an escape distance. Try: set goal DISTANCE", "remark"
        )
