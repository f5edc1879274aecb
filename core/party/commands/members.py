"""Adding and removing characters."""

from typing import Annotated

from core.grammar.arguments import File, Named, optional
from core.grammar.declaration import Argument, Topic
from core.grammar.guards import a_party, no_chase
from core.grammar.names import read_characters, read_one
from core.grammar.reader import Reader
from core.importers.characters import is_a_figure, read_character, read_character_name
from core.outcomes import Answer, Edit, Load
from core.party import bodies, membership
from core.party.phrases.sheets import Figures, sheet_from
from core.party.sheets import replaced_skills
from core.play import Play
from core.state import Body, Person
from core.status import overview
from core.wording import as_typed

PARTY = Topic("Party", "party")


def _read_someone(reader: Reader) -> Person:
    return read_one(reader, reader.state.party, "character")


def _read_shown(reader: Reader) -> list[Body]:
    return read_characters(reader, choices=bodies.ours(reader.state))


NewName = Annotated[str, Argument("NAME", read_character_name)]
Given = Annotated[Figures, Argument("[RACE CLASS lvl3 con14 hp20 ARMOUR]", read_character)]
Someone = Annotated[Person | None, Argument("[NAME]", optional(_read_someone))]
Shown = Annotated[list[Body], Argument("[WHO]", _read_shown, doer=True)]


@PARTY.command(
    "add Torgar dwarf fighter lvl3 str18/50 dex12 con16 wis9 hp30 chain",
    'add "Old Tom" move 9 load 80 skill endurance-jogging',
    "add Sir Brand: AC 2; MV 9; F5; hp 38; S 18/51, D 12, C 16; chain mail",
)
def add(play: Play, name: NewName, given: Given) -> None:
    """Add a character.

    Only the name is needed: the rest defaults to a level 1 human with scores of 10 and hit points
    untracked. In any order, give a race, a class, an armour, lvl, str, dex, con, wis, hp (30, or
    20/30), load in pounds, skill, bonus, or move for the figure on the character sheet. Or paste
    a stat line whole. race kender and class psionicist are kept as labels.
    """
    sheet = sheet_from(given, play.state)
    membership.add(play, name, sheet)
    for remark in replaced_skills((), sheet):
        play.tell(remark, "remark")
    # Bard is a fair name, but "add dwarf fighter" has left one out.
    if is_a_figure(name, play.state):
        mend = f"set {as_typed(name)} name NAME"
        play.tell(f'"{name}" came first, so it is the name. To change it: {mend}', "remark")


@PARTY.command("edit mike", asks=True)
def edit(play: Play, who: Someone) -> Edit:
    """Open the form for a character, or for a new one."""
    return Edit(who.id if who else None)


@PARTY.command("import party.csv")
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


@PARTY.command("remove mike", after_name="(leave|left) the party", needs=[a_party, no_chase])
def remove(play: Play, leavers: Named) -> None:
    """Take characters out of the party."""
    membership.remove(play, leavers)


@Topic("Questions", "note").command("show darien", needs=[a_party], asks=True)
def show(play: Play, named: Shown) -> Answer:
    """A character's figures, and the sum behind each rate."""
    sheets = (overview.sheet(play.state, who) for who in named or play.state.members)
    return Answer("\n\n".join(sheets))
