"""Resting and making camp."""

from typing import Annotated, NamedTuple

from msgspec.structs import replace

from core.amounts import Amount
from core.calendar.phrases.moments import MOMENT
from core.country import places
from core.country.phrases.places import read_place
from core.grammar.amounts import AMOUNT, TIME, read_time
from core.grammar.declaration import Argument, Topic, means
from core.grammar.forms import words
from core.grammar.guards import no_chase
from core.grammar.names import EVERYONE, sees_name
from core.grammar.numbers import read_whole
from core.grammar.reader import Reader
from core.outcomes import Answer
from core.play import Play
from core.refusal import Refusal, shortened
from core.state import State
from core.time import resting
from core.time.awaited import awaited_told
from core.time.phrases.timers import read_awaited
from core.time.resting import HalfDays, Rest, RestLength
from core.travel.phrases.legs import terrains
from core.wording import counted, moment, subject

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
        return read_awaited(reader)
    if reader.sees(AMOUNT):
        return read_time(reader)
    if reader.left and not reader.is_at(_IN_BED) and sees_name(reader, reader.state.party):
        raise Refusal("A group rests together. To rest some of it, split them off first.")
    return "fresh"


def _read_camp(reader: Reader) -> Camp:
    reader.optional("[here] [for the night]")
    reader.offer(["at", "until"])
    if not reader.is_at(_IN_BED) and reader.leading("at|in"):
        if reader.sees(f"(?:{MOMENT}|{TIME})$"):
            raise Refusal(
                f'A camp begins now, and "{shortened(reader.left)}" is no place. '
                "Pass the time first, and then type: camp",
                f"spend until {reader.left}",
            )
        ahead = reader.ahead()
        ahead.leading("the|a|some")
        if ahead.phrase(terrains(reader.state.tables)) and not ahead.left and reader.left.islower():
            reader.note(f'"{reader.rest()}" was not taken for the name of a place.')
            return Camp()
        return Camp(place=read_place(reader))
    if reader.take(f"{words(_IN_BED)}$"):
        return Camp(in_bed=True)
    timed = reader.sees(AMOUNT) or reader.is_at("for|until|till|overnight")
    return Camp(_read_rest(reader) if timed else None)


def _described(state: State, wanted: Rest) -> str:
    length = wanted.length
    if isinstance(length, Amount):
        time = f"for {length}"
    elif isinstance(length, HalfDays):
        time = f"for {counted(length.number, 'half day')}"
    else:
        time = "until morning" if length == "overnight" else f"until {awaited_told(state, length)}"
    return f"{subject(state)} rests{' in bed' * wanted.in_bed} {time}"


def _camp_described(state: State, wanted: Camp) -> str:
    if wanted.rest:
        return _described(state, wanted.rest)
    place = f" at {wanted.place}" if wanted.place else ""
    return f"{subject(state)} camps{place} until {moment(resting.camp(state.group).until)}"


Rested = Annotated[Rest, Argument("[TIME | until 14:00 | half day] [in bed]", _read_rest)]
Camped = Annotated[Camp, Argument("[at PLACE | TIME]", _read_camp)]


@means(
    "rest {time}",
    "rest break breather recover recuperate sleep nap relax sit lie-down lay-up catch-breath "
    "downtime hole-up lie-low stay-put ~heal ~stop ~inn",
)
@means("rest {time} in bed", "bed bedrest ~inn")
@means("rest until {hour}", "rest sleep nap break recover hole-up lie-low")
@means("rest", "rest breather breath recover catch-breath fresh sit ~break ~wind ~stop")
@means("rest 1 hour", "short-rest ~lunch ~break ~rest")
@REST.command(
    "rest",
    "rest 4min",
    "rest until 14:00",
    "rest half day",
    "rest 3d in bed",
    also="take a (break|breather|nap|rest)|nap|catch (our|their) breath",
    describe=_described,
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


@means(
    "camp",
    "camp sleep bed-down night overnight long-rest call-it-a-day call-it-a-night next-day "
    "next-morning new-day end-the-day end-of-day end-of-the-day tent bedroll stop-for-the-night "
    "turn-in hole-up ~morning ~tomorrow ~bed ~wake ~inn",
)
@means("camp at {named_place}", "camp sleep night")
@REST.command(
    "camp",
    "camp at Old Oak",
    "sleep 8 hours",
    aliases=["sleep"],
    also="(make|pitch|set up) [a] camp|go to (sleep|bed)|turn in|bed down|next (day|morning)",
    describe=_camp_described,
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
