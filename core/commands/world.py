"""The calendar, the sky and the DM's own tables."""

from typing import Annotated, Literal

from core.commands.declaration import Argument, Topic
from core.language.moments import periods, read_date
from core.language.reader import Reader, Vocabulary
from core.play import Play
from core.rules import calendars
from core.state import Calendar, State, day_of

WORLD = Topic("World", "rule")

_CALENDARS: Vocabulary[Literal["harptos", "greyhawk", "plain"]] = Vocabulary(
    "calendar",
    {"harptos": "harptos", "greyhawk": "greyhawk", "plain": "plain"},
    {"none": "plain", "off": "plain", "days": "plain", "forgotten realms": "harptos"},
)
_USUAL_START = {"harptos": (1372, "Hammer"), "greyhawk": (576, "Fireseek")}


def _read_calendar(reader: Reader, state: State) -> Calendar | None:
    name = reader.choose(_CALENDARS)
    if name == "plain":
        return None
    year, month = _USUAL_START[name]
    today = (
        read_date(reader, name, year) if reader.left else calendars.ordinal(name, year, month, 1)
    )
    return Calendar(name, today - day_of(state.group.clock) + 1)


Dated = Annotated[
    Calendar | None,
    Argument(
        "harptos|greyhawk|plain [TODAY'S DATE]",
        _read_calendar,
        lambda _: [*_CALENDARS.words, *periods("harptos").words, *periods("greyhawk").words],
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
