"""Questions about the past. None of them writes anything."""

from typing import Annotated

from core.calendar.moments import LAST_DAY
from core.grammar.arguments import optional
from core.grammar.declaration import Argument, Topic
from core.grammar.names import sees_name
from core.grammar.numbers import read_whole
from core.grammar.reader import Reader
from core.history.phrases.filters import PLAYERS, read_dates, read_filter, read_for_whom
from core.log_filter import LogFilter
from core.outcomes import Day, Journal, Map, Places, Recap, Search, Why
from core.play import Play
from core.refusal import Refusal

QUESTIONS = Topic("Questions", "note")


def _read_entry(reader: Reader) -> int:
    if sees_name(reader, reader.state.party) and not reader.sees(r"\d"):
        raise Refusal(f"For the sums behind a character's rates, type: show {reader.next_word}")
    return read_whole(reader, "the entry", 1, 10**9)


def _read_day(reader: Reader) -> int:
    if dates := read_dates(reader, alone=True):
        if len(dates) > 1:
            raise Refusal("That is more than one day. For several, type journal and the dates.")
        return dates.start
    return read_whole(reader, "the day", 1, LAST_DAY)


def _read_session(reader: Reader) -> int:
    return read_whole(reader, "the session", 1, 10**9)


def _read_players(reader: Reader) -> bool:
    reader.offer(["players"])
    return reader.take(PLAYERS) is not None


Entry = Annotated[int | None, Argument("[ENTRY]", optional(_read_entry))]
PastDay = Annotated[int, Argument("N | DATE", _read_day)]
Session = Annotated[int | None, Argument("[SESSION]", optional(_read_session))]
Filter = Annotated[
    LogFilter, Argument("[WHO] [KIND] [day 10-12] [session 4] [TEXT]", read_filter, free_text=True)
]
Told = Annotated[
    tuple[LogFilter, bool], Argument("[players] [FILTER]", read_for_whom, free_text=True)
]
ForPlayers = Annotated[bool, Argument("[players]", _read_players)]


@QUESTIONS.command("why", "why 2", asks=True)
def why(play: Play, entry: Entry) -> Why:
    """The dice and arithmetic of the last entry, each part marked with its origin.

    If it has none, as a note has not, the last entry that has is explained too.
    """
    return Why(entry)


@QUESTIONS.command("log", "log darien day 1-3", "log march session 1", asks=True)
def log(play: Play, wanted: Filter) -> Search:
    """Search the log.

    A kind is one of chase, group, march, mount, move, note, party, place, rest, rule, ruling,
    secret, session, surprise, time and timer. roll, supplies and weather find their kind and the
    word too, and amend lists the mendings. A date will do for a day, and group NAME picks one
    group. Other words, and any in quotes, are looked for as text.
    """
    return Search(wanted)


@QUESTIONS.command("day 1", asks=True)
def day(play: Play, number: PastDay) -> Day:
    """Where the party was on a day, how far it had come, and what happened."""
    return Day(number)


@QUESTIONS.command("recap", "recap 1", asks=True)
def recap(play: Play, number: Session) -> Recap:
    """A game session in about ten lines, to read aloud. It has only what the players may see."""
    return Recap(number)


@QUESTIONS.command("journal", "journal players", "journal day 1-3", aliases=["diary"], asks=True)
def journal(play: Play, wanted: Told) -> Journal:
    """The campaign, a line a day.

    It takes the same filter as log. What only the DM may see is in brackets, and players leaves it
    out.
    """
    return Journal(*wanted)


@QUESTIONS.command("places", "places players", aliases=["itinerary"], asks=True)
def places(play: Play, players: ForPlayers) -> Places:
    """Each stay at a named place: when, and how far from the last."""
    return Places(players)


@QUESTIONS.command("map", "map players", asks=True)
def map_(play: Play, players: ForPlayers) -> Map:
    """Draw the route. The players' map has only the track that they believe."""
    return Map(players)
