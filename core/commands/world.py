"""The calendar, the sky and the DM's own tables."""

from typing import Annotated

from msgspec.structs import replace

from core.commands.declaration import Argument, Topic
from core.language import dates
from core.language.reader import Reader, same
from core.play import Play
from core.rules import calendars
from core.state import Calendar, State, day_of
from core.tables import other_names
from core.tables.almanac import Date

WORLD = Topic("World", "rule")


def _read_calendar(reader: Reader, state: State) -> Calendar | None:
    known = state.tables.calendars
    names = dates.Names(
        "calendar",
        [
            *other_names(known).items(),
            *same([*known, "plain"]).items(),
            *dict.fromkeys(("none", "off", "days"), "plain").items(),
        ],
    )
    if (name := names.choose(reader)) == "plain":
        return None
    chosen = calendars.called(state, name)
    book = calendars.almanac(chosen)
    today = Date(book.row.year, book.proper_months[0], 1)
    if reader.left:
        today = dates.whole_date(book, dates.read_written(reader, book, today.year), today.year)
    return replace(chosen, first_day=book.ordinal(today) - day_of(state.group.clock) + 1)


Dated = Annotated[
    Calendar | None,
    Argument(
        "harptos|greyhawk|plain [TODAY'S DATE]",
        _read_calendar,
        lambda state: [*state.tables.calendars, "plain"],
    ),
]


@WORLD.command("calendar harptos 30 Hammer 1372", "calendar greyhawk 1 Needfest 576")
def calendar(play: Play, chosen: Dated) -> None:
    """Choose a calendar, and say what today's date is."""
    play.change(calendar=chosen)
    if chosen:
        date = calendars.date(chosen, day_of(play.clock))
        play.tell(f"Today is {date}, by the calendar of {chosen.name.capitalize()}.")
    else:
        play.tell("Days now go by plain numbers.")
