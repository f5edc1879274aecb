"""Adding and removing characters, and their wounds."""

from typing import Annotated

from core.commands.arguments import File, Named, party_names
from core.commands.declaration import Argument, Topic
from core.commands.guards import a_party, no_chase
from core.language.characters import is_a_figure, read_character, read_character_name
from core.language.names import as_typed, read_one
from core.language.numbers import read_whole
from core.language.reader import Reader
from core.language.sheets import sheet_words
from core.language.stat_lines import MAX_HP
from core.outcomes import Edit, Import
from core.play import Play
from core.rules import party
from core.rules.sheets import Sheet, replaced_skills
from core.state import Character, State

PARTY = Topic("Party", "party")


def _read_points(reader: Reader, _: State) -> int:
    reader.keyword("for|by")
    points = read_whole(reader, "hit points", 1, MAX_HP)
    reader.take(r"(?:hit points?|hps?|points?|pts|damage|dmg)\b")
    if reader.sees(r"(?<! )[^ ,]"):
        raise reader.expected("only a number of hit points")
    reader.take("to +(?=[^ ])")
    return points


def _read_healing(reader: Reader, state: State) -> int | None:
    return None if reader.keyword("full|fully") else _read_points(reader, state)


NewName = Annotated[str, Argument("NAME", lambda reader, _: read_character_name(reader))]
Figures = Annotated[
    Sheet,
    Argument(
        "[RACE CLASS lvl3 con14 hp20 ARMOUR]",
        lambda reader, _: read_character(reader),
        lambda state: sheet_words(state.tables),
    ),
]
Points = Annotated[int, Argument("POINTS", _read_points)]
Healing = Annotated[int | None, Argument("POINTS | full", _read_healing)]
Someone = Annotated[
    Character | None,
    Argument(
        "[NAME]",
        lambda reader, state: read_one(reader, state.party, "character") if reader.left else None,
        party_names,
    ),
]


@PARTY.command(
    "add Torgar dwarf fighter lvl3 str18/50 dex12 con16 wis9 hp30 chain",
    'add "Old Tom" move 9 load 80 skill endurance-jogging',
)
def add(play: Play, name: NewName, sheet: Figures) -> None:
    """Add a character.

    Only the name is needed: the rest defaults to a level 1 human with scores of 10 and hit points
    untracked. In any order, give a race, a class, an armour, lvl, str, dex, con, wis, hp (30, or
    20/30), load in pounds, skill, bonus, or move for the figure on the character sheet.
    """
    party.add(play, name, sheet)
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


@PARTY.command("import party.csv")
def import_(play: Play, file: File) -> Import:
    """Add or update characters from a spreadsheet's CSV.

    All rows are taken or none, and one undo takes them all back.
    """
    return Import(file)


def take_roster(play: Play, text: str) -> None:
    from core.language.rosters import read_roster

    roster = read_roster(text)
    party.enrol(play, roster.rows)
    for remark in roster.remarks:
        play.tell(remark, "remark")


@PARTY.command("remove mike", needs=[a_party, no_chase])
def remove(play: Play, leavers: Named) -> None:
    """Take characters out of the party."""
    party.remove(play, leavers)


@PARTY.command(
    "hurt darien 7", aliases=["damage", "dmg", "wound", "hit"], needs=[a_party], any_order=True
)
def hurt(play: Play, named: Named, points: Points) -> None:
    """Take hit points away."""
    for who in named:
        party.hurt(play, who, points)


@PARTY.command("heal darien 3", aliases=["cure"], needs=[a_party], any_order=True)
def heal(play: Play, named: Named, points: Healing) -> None:
    """Give hit points back, up to the maximum."""
    for who in named:
        party.heal(play, who, points)
