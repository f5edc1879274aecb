"""Questions about the present and the past. None of them writes anything."""

from typing import Annotated

from core import wording
from core.calendar.phrases.moments import LAST_DAY
from core.grammar.amounts import Conversion, read_conversion
from core.grammar.arguments import party_names, whole_number
from core.grammar.declaration import Argument, Topic
from core.grammar.guards import a_party
from core.grammar.names import read_characters, sees_name
from core.grammar.numbers import read_whole
from core.grammar.reader import Reader
from core.history.phrases.filters import (
    KINDS,
    PLAYERS,
    WORDS_FOR_KINDS,
    LogFilter,
    read_dates,
    read_filter,
    read_for_whom,
)
from core.outcomes import Answer, Day, Journal, Map, Places, Recap, Search, Why
from core.party import bodies
from core.play import Play
from core.refusal import Refusal
from core.state import Body, Person, State
from core.status import overview as reports
from core.status import plain
from core.status import status as as_json
from core.wording import as_typed

QUESTIONS = Topic("Questions", "note")


def _read_entry(reader: Reader, state: State) -> int | None:
    if sees_name(reader, state.party) and not reader.sees(r"\d"):
        raise Refusal(f"For the sums behind a character's rates, type: show {reader.next_word}")
    return read_whole(reader, "the entry", 1, 10**9) if reader.left else None


def _read_day(reader: Reader, state: State) -> int:
    if dates := read_dates(reader, state, alone=True):
        if len(dates) > 1:
            raise Refusal("That is more than one day. For several, type journal and the dates.")
        return dates.start
    return read_whole(reader, "the day", 1, LAST_DAY)


def _filter_words(state: State) -> list[str]:
    return [*party_names(state), *KINDS.words, *WORDS_FOR_KINDS, "day", "group"]


def _with_a_sheet(state: State) -> list[Body]:
    return bodies.ours(state)


Shown = Annotated[
    list[Person],
    Argument(
        "[WHO]",
        lambda reader, state: read_characters(reader, state, choices=_with_a_sheet(state)),
        lambda state: [*(as_typed(who.name) for who in _with_a_sheet(state)), "party"],
    ),
]
Filter = Annotated[
    LogFilter,
    Argument(
        "[WHO] [KIND] [day 10-12] [session 4] [TEXT]", read_filter, _filter_words, free_text=True
    ),
]
Told = Annotated[
    Journal,
    Argument(
        "[players] [FILTER]",
        lambda reader, state: Journal(*read_for_whom(reader, state)),
        lambda state: ["players", *_filter_words(state)],
        free_text=True,
    ),
]
ForPlayers = Annotated[
    bool, Argument("[players]", lambda r, _: r.take(PLAYERS) is not None, lambda _: ["players"])
]
Converted = Annotated[
    Conversion, Argument("AMOUNT to UNIT", lambda r, state: read_conversion(r, state.settings))
]


@QUESTIONS.command("status", aliases=["party", "timers", "time", "groups"])
def status(play: Play) -> Answer:
    """The clock, the party and the timers."""
    return Answer(reports.overview(play.state), as_json(play.state))


@QUESTIONS.command("show darien", needs=[a_party])
def show(play: Play, named: Shown) -> Answer:
    """A character's figures, and the sum behind each rate."""
    return Answer(
        "\n\n".join(reports.sheet(play.state, who) for who in named or play.state.members)
    )


@QUESTIONS.command("why", "why 2")
def why(play: Play, entry: Annotated[int | None, Argument("[ENTRY]", _read_entry)]) -> Why:
    """The dice and arithmetic of the last entry, each part marked with its origin.

    If it has none, as a note has not, the last entry that has is explained too.
    """
    return Why(entry)


@QUESTIONS.command("log", "log darien day 1-3", "log march session 1")
def log(play: Play, wanted: Filter) -> Search:
    """Search the log.

    A kind is one of chase, group, march, mount, move, note, party, place, rest, rule, ruling,
    secret, session, surprise, time and timer. roll, supplies and weather find their kind and the
    word too, and amend lists the mendings. A date will do for a day, and group NAME picks one
    group. Other words, and any in quotes, are looked for as text.
    """
    return Search(wanted)


@QUESTIONS.command("day 1")
def day(play: Play, number: Annotated[int, Argument("N | DATE", _read_day)]) -> Day:
    """Where the party was on a day, how far it had come, and what happened."""
    return Day(number)


@QUESTIONS.command("recap", "recap 1")
def recap(
    play: Play, number: Annotated[int | None, whole_number("[SESSION]", "the session", 10**9)]
) -> Recap:
    """A game session in about ten lines, to read aloud. It has only what the players may see."""
    return Recap(number)


@QUESTIONS.command("journal", "journal players", "journal day 1-3", aliases=["diary"])
def journal(play: Play, wanted: Told) -> Journal:
    """The campaign, a line a day.

    It takes the same filter as log. What only the DM may see is in brackets, and players leaves it
    out.
    """
    return wanted


@QUESTIONS.command("places", "places players", aliases=["itinerary"])
def places(play: Play, players: ForPlayers) -> Places:
    """Each stay at a named place: when, and how far from the last."""
    return Places(players)


@QUESTIONS.command("map", "map players")
def map_(play: Play, players: ForPlayers) -> Map:
    """Draw the route. The players' map has only the track that they believe."""
    return Map(players)


@QUESTIONS.command("convert 12 ft/s to mph", "convert 3 miles 200 yd to km", "convert 2h to turns")
def convert(play: Play, conversion: Converted) -> Answer:
    """Convert a distance, a time or a speed."""
    source, value, target = conversion
    told = wording.number(value, 2 if abs(value) >= 1 else 6)
    return Answer(f"{source} = {told} {target}", {"value": plain(value)})
