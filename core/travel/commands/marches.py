"""Marches, voyages and foraging."""

from functools import partial
from typing import Annotated

from msgspec.structs import replace

from core.grammar.arguments import Present
from core.grammar.declaration import Argument, Form, Topic
from core.grammar.guards import a_party, no_chase
from core.grammar.names import EVERYONE
from core.grammar.reader import Reader
from core.outcomes import Answer
from core.party.membership import called
from core.play import Play
from core.refusal import Refusal
from core.state import Marching, Means
from core.state.travel import Foraging
from core.travel import foraging, routes
from core.travel import march as marching
from core.travel.pace import usual_means
from core.travel.phrases import legs
from core.travel.phrases.routes import read_route
from core.travel.reports import compare
from core.travel.routes import TypedRoute

OVERLAND = Topic("Overland", "march")

_TO_TRAVEL = [a_party, no_chase]


def read_any_route(reader: Reader) -> TypedRoute:
    reader.take(EVERYONE)
    if called(reader.state, reader.next_word) and not legs.sees_a_word(reader):
        raise Refusal("A group marches together. To send some of it, split them off first.")
    return read_route(reader, afloat=usual_means(reader.state) != "march")


def _read_forced_route(reader: Reader) -> TypedRoute:
    reader.leading("march")
    return read_any_route(reader)


_ROUTE = "[LENGTH] TERRAIN [road|trail] [HEADING], ... [to PLACE]"
_read_voyage = partial(read_route, afloat=True)
AnyRoute = Annotated[TypedRoute, Argument(_ROUTE, read_any_route)]
ForcedRoute = Annotated[TypedRoute, Argument(_ROUTE, _read_forced_route)]
Sailed = Annotated[TypedRoute, Argument("[LENGTH] [wind WIND] [to PLACE]", _read_voyage)]
Rowed = Annotated[TypedRoute, Argument("[LENGTH] [upstream|downstream] [to PLACE]", _read_voyage)]


@OVERLAND.command(
    "march plains",
    "march 3mi road, 10mi heavy forest trail, hills",
    "march plains 3d to Crow Ford",
    "march 2 hexes hills ne, forest until 16:00",
    "march 10mi cost 3",
    aliases=["travel", "ride"],
    needs=_TO_TRAVEL,
)
def march(play: Play, route: AnyRoute) -> None:
    """Travel overland, camping as often as it takes.

    A leg's length is miles, hexes, hours, days or until a time; with none it lasts the rest of the
    day. Add road or trail, a heading, weather or obstacles, by night, along the river, guide or
    landmark. With no terrain named, the last one goes on. From a named place, march to PLACE takes
    the quickest known way.
    """
    marching.march(play, _trip(play, route))


@OVERLAND.command(
    "force 60mi plains", "force plains 2d dice 7 12", aliases=["forced"], needs=_TO_TRAVEL
)
def force(play: Play, route: ForcedRoute) -> None:
    """March at the forced pace, with a Con check each evening."""
    marching.march(play, replace(_trip(play, route), forced=True))


@OVERLAND.command(
    "plan 40mi plains, 6mi marsh",
    forms=[Form("how (far|long) [is it]", "to ")],
    needs=[a_party],
    asks=True,
)
def plan(play: Play, route: AnyRoute) -> Answer:
    """Compare the normal and the forced pace for a trip. Changes nothing.

    It counts the weather to come, and gives what the trip eats and the chance of getting lost.
    """
    return compare(play.state, _trip(play, route))


@OVERLAND.command("sail 30mi", "sail 2d wind strong", "sail 3d nonstop", needs=_TO_TRAVEL)
def sail(play: Play, route: Sailed) -> None:
    """Travel under sail: ten hours a day, or nonstop with a crew in watches.

    With rule weather on, a leg that names no wind takes the day's, and waits out a calm.
    """
    marching.march(play, _trip(play, route, "sail"))


@OVERLAND.command("row 5mi", "row 9mi downstream current 2", aliases=["paddle"], needs=_TO_TRAVEL)
def row(play: Play, route: Rowed) -> None:
    """Travel under oars. Upstream and downstream count a current of 1 mph, unless you give it."""
    marching.march(play, _trip(play, route, "row"))


def _trip(play: Play, route: TypedRoute, means: Means | None = None) -> Marching:
    trip = routes.marching(play.state, route, means or usual_means(play.state))
    if trip.means == "march" and any(leg.hours == "nonstop" for leg in trip.legs):
        play.remarks.append(
            "Only a crew goes round the clock. On land, nonstop is a day's march at most."
        )
    if trip.means == "sail" and any(leg.stream and leg.current is None for leg in trip.legs):
        play.remarks.append("Under sail the current was left out. To count it, add: current 1")
    return trip


@Topic("Expedition", "supplies").command(
    "forage", "forage darien dice 7", needs=[a_party, no_chase]
)
def forage(play: Play, foragers: Present) -> None:
    """Look for food and water: five hours, and half the marching day.

    Each forager who rolls a d20 at or under Wis finds two days of both, or one in desert, barren
    or frozen land.
    """
    foraging.forage(play, Foraging(tuple(who.id for who in foragers), foraging.SECONDS))
