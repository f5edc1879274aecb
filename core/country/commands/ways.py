"""Known ways between named places."""

from typing import Annotated, NamedTuple

from core import wording
from core.country import atlas, places, reports
from core.country.places import Stated
from core.grammar.arguments import read_file
from core.grammar.declaration import Argument, Topic
from core.grammar.reader import Reader
from core.outcomes import Answer, Load
from core.play import Play
from core.refusal import Refusal, unknown
from core.state import State
from core.travel.phrases.ways import read_ends, read_sheet, read_stated

WAYS = Topic("Overland", "ruling")


class Forgetting(NamedTuple):
    start: str
    end: str


def _read_way(reader: Reader, _: State) -> Stated | Forgetting:
    if reader.take("forget +(?!to )"):
        return Forgetting(*read_ends(reader))
    return read_stated(reader)


def _read_ways(reader: Reader, state: State) -> Load | str | None:
    if reader.keyword("import"):
        return Load(read_file(reader), "ruling", _take_sheet)
    reader.take("(?:from|to) +")
    return _key(state, reader.title()) if reader.left else None


def _key(state: State, name: str) -> str:
    if not atlas.find(state.atlas, name):
        raise unknown("place", name, atlas.names(state.atlas))
    return atlas.key(state.atlas, name)


def _take_sheet(play: Play, text: str) -> None:
    sheet = read_sheet(text, play.state)
    places.state_ways(play, sheet.ways)
    ends = {atlas.spelling(name) for way in sheet.ways for name in (way.start, way.end)}
    play.tell(f"Imported {wording.counted(len(sheet.ways), 'way')} between {len(ends):,} places.")
    for remark in sheet.remarks:
        play.tell(remark, "remark")


def _names(state: State) -> list[str]:
    return atlas.names(state.atlas)


Statement = Annotated[
    Stated | Forgetting, Argument("[forget] PLACE to PLACE [LEGS]", _read_way, _names)
]
Wanted = Annotated[
    Load | str | None,
    Argument("[PLACE | import FILE]", _read_ways, lambda s: ["import", *_names(s)], free_text=True),
]


@WAYS.command("way Oakhollow to Crow Ford 10mi road, 8mi hills")
def way(play: Play, stated: Statement) -> None:
    """State the way between two places, in both directions.

    A way over the same ground replaces the old one, and one over other ground is a second choice.
    Marching from one named place to another teaches a way too, but never replaces one that you
    stated. way forget drops them all.
    """
    if isinstance(stated, Forgetting):
        start, end = (_key(play.state, name) for name in stated)
        if not atlas.between(play.state.atlas, start, end):
            raise Refusal(f"No way is known between {stated.start} and {stated.end}.")
        play.change(atlas=atlas.without_ways(play.state.atlas, start, end))
        play.tell(f"The way between {stated.start} and {stated.end} is forgotten.")
        return
    places.state_ways(play, [stated])
    play.tell(f"The way from {stated.start} to {stated.end}: {reports.legs_told(stated.legs)}.")
    known = atlas.between(play.state.atlas, *(_key(play.state, name) for name in stated[:2]))
    if len(known) > 1:
        play.tell(
            f"That makes {len(known)} ways between them. A march takes the quickest.", "remark"
        )


@WAYS.command("ways", "ways import roads.csv")
def ways(play: Play, wanted: Wanted) -> Answer | Load:
    """List the known ways, or import them from a From, To, Miles, Terrain spreadsheet."""
    return wanted if isinstance(wanted, Load) else reports.known_ways(play.state, wanted)
