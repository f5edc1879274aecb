"""The calendar, the sky and the DM's own tables."""

from typing import Annotated, NamedTuple

from core.calendar import calendars
from core.calendar.phrases import dates
from core.calendar.phrases.moments import read_coming_day
from core.calendar.reports import described
from core.grammar.arguments import read_file
from core.grammar.declaration import Argument, Topic
from core.grammar.reader import Reader
from core.outcomes import Answer, Load
from core.play import Play
from core.rulings import own_world
from core.state import State, day_of
from core.status.sky import sky_on
from core.tables import other_names
from core.tables.almanac import Date
from core.tables.rows import NO_CALENDAR

WORLD = Topic("World", "rule")


class Chosen(NamedTuple):
    name: str
    today: Date


class ToImport(NamedTuple):
    file: str
    today: str  # As typed: it cannot be read until the file has been.


def _read_calendar(reader: Reader, state: State) -> Chosen | ToImport | None:
    if reader.keyword("import"):
        named = reader.sees(r"[^\"“„'‘].*?\.[a-z]{2,5}(?= |$)")
        if named:
            reader.at = named.end()
        file = reader.untouched(named[0].strip()) if named else read_file(reader, r"\d|$")
        return ToImport(file, reader.rest())
    known = state.tables.calendars
    spellings = {name: name for name in known} | other_names(known)
    spellings |= dict.fromkeys(NO_CALENDAR, "plain")
    if (name := dates.Names("calendar", spellings.items()).choose(reader)) == "plain":
        return None
    book = calendars.almanac(calendars.called(state, name))
    year = reader.take(r"(\d{3,5}) *(?:dr|cy)? *$")
    usual = Date(int(year[1]) if year else book.row.year, book.proper_months[0], 1)
    return Chosen(name, dates.read_whole_date(reader, book, usual.year) if reader.left else usual)


def _calendar_words(state: State) -> list[str]:
    known = state.tables.calendars
    months = [month.name for calendar in known.values() for month in calendar.months]
    return [*known, "plain", "import", *months]


Wanted = Annotated[
    Chosen | ToImport | None,
    Argument(
        "harptos|greyhawk|plain|import FILE [TODAY'S DATE]",
        _read_calendar,
        _calendar_words,
        free_text=True,
    ),
]
AnyDay = Annotated[
    int | None, Argument("[DAY]", lambda r, s: read_coming_day(r, s) if r.left else None)
]
OwnFile = Annotated[
    str | None, Argument("[FILE]", lambda r, _: read_file(r) if r.left else None, free_text=True)
]


@WORLD.command(
    "calendar harptos 30 Hammer 1372",
    "calendar greyhawk 1 Needfest 576",
    "calendar import world.json",
)
def calendar(play: Play, wanted: Wanted) -> Load | None:
    """Choose a calendar, and say what today's date is.

    Every earlier day gets its date too. To move the clock to another date, use set date. import
    reads a file from Foundry's Simple Calendar or from donjon's calendar generator.
    """
    if isinstance(wanted, ToImport):
        from core.importers.own_files import take_calendar

        return Load(wanted.file, "rule", lambda play, text: take_calendar(play, text, *wanted))
    if wanted:
        own_world.choose_calendar(play, *wanted)
    else:
        own_world.drop_calendar(play)
    return None


@WORLD.command("sky", "sky tomorrow", aliases=["moon", "moons", "date"])
def sky(play: Play, day: AnyDay) -> Answer:
    """Tell the date, the season, the sun's hours and the moons."""
    day = day_of(play.clock) if day is None else day
    figures = sky_on(play.state, day)
    return Answer(described(play.state, day, figures["weather"]), figures)


@WORLD.command("tables", "tables my-world.toml")
def tables(play: Play, file: OwnFile) -> Load | Answer:
    """Add to the book's tables or overrule them, from a TOML file of your own.

    winded tables, in the shell, prints the book's to copy from. The campaign keeps the file's
    contents, so the file can go. With no file, this lists the rows that are yours.
    """
    from core.importers.own_files import own_rows, take_tables

    return Load(file, "rule", take_tables) if file else Answer(*own_rows(play.state))
