"""Resting and making camp."""

from typing import Annotated, NamedTuple

from msgspec.structs import replace

from core.calendar.phrases.moments import MOMENT, read_when
from core.country import places
from core.country.phrases.places import read_place
from core.grammar.amounts import AMOUNT, TIME, read_time
from core.grammar.declaration import Argument, Topic
from core.grammar.forms import words
from core.grammar.guards import no_chase
from core.grammar.names import EVERYONE, sees_name
from core.grammar.numbers import read_whole
from core.grammar.reader import Reader
from core.outcomes import Answer
from core.play import Play
from core.refusal import Refusal, shortened
from core.time import resting
from core.time.resting import HalfDays, Rest, RestLength

REST = Topic("Time", "rest")

_IN_BED = "in bed|[in] bed[s]"


class Camp(NamedTuple):
    rest: Rest | None = None  # If it is for a time, as in: sleep 8 hours
    place: str | None = None
    in_bed: bool = False


def _read_rest(reader: Reader) -> Rest:
    reader.take(EVERYONE)
    in_bed = reader.keyword(_IN_BED)
    reader.optional("for")
    length = _read_length(reader)
    return Rest(length, bool(reader.keyword(_IN_BED) or in_bed))


def _read_length(reader: Reader) -> RestLength:
    reader.offer(["half day"])
    if reader.take(r"(?:a )?(?:half[ -]?(?:a )?|½ ?|1/2 )day\b"):
        return HalfDays(1)
    if reader.sees(r"\d+ half[ -]?days?\b"):
        count = read_whole(reader, "half days", 1, 10_000)
        reader.take(r"half[ -]?days?")
        return HalfDays(count)
    if reader.keyword("overnight|[through] the night|all night"):
        return "overnight"
    if reader.keyword("until|till"):
        return "until fresh" if reader.keyword("fresh") else read_when(reader)
    if reader.sees(AMOUNT):
        return read_time(reader)
    if reader.left and not reader.is_at(_IN_BED) and sees_name(reader, reader.state.party):
        raise Refusal("A group rests together. To rest some of it, split them off first.")
    return "until fresh"


def _read_camp(reader: Reader) -> Camp:
    reader.optional("[here] [for the night]")
    reader.offer(["at", "until"])
    if not reader.is_at(_IN_BED) and reader.leading("at|in"):
        if reader.sees(f"(?:{MOMENT}|{TIME})$"):
            raise Refusal(
                f'A camp begins now, and "{shortened(reader.left)}" is no place. '
                "Pass the time first, and then type: camp"
            )
        return Camp(place=read_place(reader))
    if reader.take(f"{words(_IN_BED)}$"):
        return Camp(in_bed=True)
    timed = reader.sees(AMOUNT) or reader.is_at("for|until|till|overnight")
    return Camp(_read_rest(reader) if timed else None)


Rested = Annotated[Rest, Argument("[TIME | until 14:00 | half day] [in bed]", _read_rest)]
Camped = Annotated[Camp, Argument("[at PLACE | TIME]", _read_camp)]


@REST.command(
    "rest",
    "rest 4min",
    "rest until 14:00",
    "rest half day",
    "rest 3d in bed",
    also="take a (break|breather|nap|rest)|nap|catch (our|their) breath",
    needs=[no_chase],
)
def rest(play: Play, wanted: Rested) -> Answer | None:
    """Rest for a time, or until all are fresh.

    Each minute gives back a point of Con, then of wind. Each full day heals 1 hit point, or 3 in
    bed, and each half day removes 1 fatigue.
    """
    if (action := resting.action_for(play.state, wanted)) is None:
        if any(who.fatigue.days for who in play.state.members):
            return Answer("Nobody is out of breath. To shed fatigue, type: rest half day")
        return Answer("Everyone is fresh. For a longer rest, give a time: rest 1h")
    resting.rest(play, action)
    return None


@REST.command(
    "camp",
    "camp at Old Oak",
    "sleep 8 hours",
    aliases=["sleep"],
    also="(make|pitch|set up) [a] camp|go to (sleep|bed)|turn in|bed down",
    needs=[no_chase],
)
def camp(play: Play, wanted: Camped) -> None:
    """Rest until the next marching day begins, at 08:00.

    at PLACE names the place first. With a time, it is the same as rest.
    """
    action = resting.action_for(play.state, wanted.rest) if wanted.rest else None
    if wanted.rest and action is None:
        raise Refusal("Everyone is fresh. Give a time, such as: sleep 8 hours")
    if wanted.place:
        places.arrive(play, wanted.place)
    resting.rest(play, action or replace(resting.camp(play.group), in_bed=wanted.in_bed))
