"""Adding and removing characters, and their wounds."""

from functools import partial
from typing import Annotated

from core.grammar.arguments import File, Named, body_names, party_names
from core.grammar.declaration import Argument, Topic
from core.grammar.guards import a_party, no_chase
from core.grammar.names import read_one
from core.importers.characters import is_a_figure, read_character, read_character_name
from core.outcomes import Edit, Load
from core.party import bodies, dying, membership, wounds
from core.party.phrases.sheets import sheet_words
from core.party.phrases.wounds import Wounds, read_wounds
from core.party.sheets import Sheet, replaced_skills
from core.play import Play
from core.state import Person
from core.wording import as_typed

PARTY = Topic("Party", "party")


NewName = Annotated[str, Argument("NAME", lambda reader, _: read_character_name(reader))]
Figures = Annotated[
    Sheet,
    Argument(
        "[RACE CLASS lvl3 con14 hp20 ARMOUR]",
        lambda reader, _: read_character(reader),
        lambda state: sheet_words(state.tables),
    ),
]
Hurts = Annotated[
    Wounds, Argument("WHO POINTS ... [CAUSE]", partial(read_wounds, healing=False), body_names)
]
Cures = Annotated[
    Wounds, Argument("WHO POINTS|full ... [CAUSE]", partial(read_wounds, healing=True), body_names)
]
Someone = Annotated[
    Person | None,
    Argument(
        "[NAME]",
        lambda reader, state: read_one(reader, state.party, "character") if reader.left else None,
        party_names,
    ),
]


@PARTY.command(
    "add Torgar dwarf fighter lvl3 str18/50 dex12 con16 wis9 hp30 chain",
    'add "Old Tom" move 9 load 80 skill endurance-jogging',
    "add Sir Brand: AC 2; MV 9; F5; hp 38; S 18/51, D 12, C 16; chain mail",
)
def add(play: Play, name: NewName, sheet: Figures) -> None:
    """Add a character.

    Only the name is needed: the rest defaults to a level 1 human with scores of 10 and hit points
    untracked. In any order, give a race, a class, an armour, lvl, str, dex, con, wis, hp (30, or
    20/30), load in pounds, skill, bonus, or move for the figure on the character sheet. Or paste
    a stat line whole. race kender and class psionicist are kept as labels.
    """
    membership.add(play, name, sheet)
    for remark in replaced_skills((), sheet):
        play.tell(remark, "remark")
    # Bard is a fair name, but "add dwarf fighter" has left one out.
    if is_a_figure(name, play.state):
        mend = f"set {as_typed(name)} name NAME"
        play.tell(f'"{name}" came first, so it is the name. To change it: {mend}', "remark")


@PARTY.command("edit mike")
def edit(play: Play, who: Someone) -> Edit:
    """Open the form for a character, or for a new one."""
    return Edit(who.id if who else None)


@PARTY.command("import membership.csv")
def import_(play: Play, file: File) -> Load:
    """Add or update characters from a spreadsheet's CSV.

    All rows are taken or none, and one undo takes them all back.
    """
    return Load(file, "party", _take_roster)


def _take_roster(play: Play, text: str) -> None:
    from core.importers.rosters import read_roster

    roster = read_roster(text, play.state)
    membership.enrol(play, roster.rows)
    for remark in roster.remarks:
        play.tell(remark, "remark")


@PARTY.command("remove mike", needs=[a_party, no_chase])
def remove(play: Play, leavers: Named) -> None:
    """Take characters out of the party."""
    membership.remove(play, leavers)


@PARTY.command(
    "hurt darien 7",
    "hurt darien 8 mike 3",
    "hurt party 2d6 fireball",
    "darien -8",
    aliases=["damage", "dmg", "wound", "hit"],
    needs=[a_party],
)
def hurt(play: Play, hurts: Hurts) -> None:
    """Take hit points away.

    Dice are rolled once for all who share them.
    """
    for who, points in hurts.each:
        wounds.hurt(play, bodies.find(play.state, who.id), points or 0, hurts.cause)


@PARTY.command("heal darien 3", "heal party full", "darien +1d8", aliases=["cure"], needs=[a_party])
def heal(play: Play, cures: Cures) -> None:
    """Give hit points back, up to the maximum."""
    living = [cure for cure in cures.each if not dying.is_dead(cure[0], play.settings)]
    for who, points in living or cures.each:
        wounds.heal(play, bodies.find(play.state, who.id), points, cures.cause)
    for who, points in cures.each:
        if (who, points) not in living:
            play.tell(f"{who.name} is dead, and was passed over.", "remark")
