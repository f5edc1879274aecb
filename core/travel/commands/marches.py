"""Marches and voyages."""

from typing import Annotated

from msgspec.structs import replace

from core.country import atlas, places
from core.grammar.declaration import Argument, Topic
from core.grammar.guards import a_party, no_chase
from core.grammar.names import EVERYONE
from core.grammar.reader import Reader
from core.outcomes import Answer
from core.party.membership import called
from core.play import Play
from core.refusal import Refusal
from core.state import Marching, Means, State
from core.travel import march as marching
from core.travel.pace import usual_means
from core.travel.phrases import legs
from core.travel.phrases.routes import Route, read_place, read_route
from core.travel.reports import compare

OVERLAND = Topic("Overland", "march")


_TO_TRAVEL = [a_party, no_chase]


def _read_any_route(reader: Reader, state: State) -> Route:
    reader.take(EVERYONE)
    if called(state, reader.next_word) and not legs.sees_a_word(reader):
        raise Refusal("A group marches together. To send some of it, split them off first.")
    return _read_by(reader, state, usual_means(state))


def _read_forced_route(reader: Reader, state: State) -> Route:
    reader.take("march +(?=[^ ])")
    return _read_any_route(reader, state)


def _read_by(reader: Reader, state: State, means: Means) -> Route:
    route = read_route(reader, state, means)
    if means == "march" and any(leg.hours == "nonstop" for leg in route.legs):
        reader.note("Only a crew goes round the clock. On land, nonstop is a day's march at most.")
    if means == "sail" and any(leg.stream and leg.current is None for leg in route.legs):
        reader.note("Under sail the current was left out. To count it, add: current 1")
    return route


def _place_names(state: State) -> list[str]:
    return atlas.names(state.atlas)


def _route_words(state: State) -> list[str]:
    afloat = usual_means(state) != "march"
    return [*(legs.water_words if afloat else legs.land_words)(state.tables), *_place_names(state)]


def _voyage(means: Means) -> Argument:
    usage = "[LENGTH] [wind WIND]" if means == "sail" else "[LENGTH] [upstream|downstream]"
    return Argument(f"{usage} [to PLACE]", lambda r, state: _read_by(r, state, means), _route_words)


_ROUTE = "[LENGTH] TERRAIN [road|trail] [HEADING], ... [to PLACE]"
Way = Annotated[Route, Argument(_ROUTE, _read_any_route, _route_words)]
ForcedWay = Annotated[Route, Argument(_ROUTE, _read_forced_route, _route_words)]
Place = Annotated[str, Argument("PLACE", read_place, _place_names, free_text=True)]


@OVERLAND.command(
    "march plains",
    "march 3mi road, 10mi heavy forest trail, hills",
    "march plains 3d to Crow Ford",
    "march 2 hexes hills ne, forest until 16:00",
    "march 10mi cost 3",
    aliases=["travel", "ride"],
    needs=_TO_TRAVEL,
)
def march(play: Play, route: Way) -> None:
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
def force(play: Play, route: ForcedWay) -> None:
    """March at the forced pace, with a Con check each evening."""
    marching.march(play, replace(_trip(play, route), forced=True))


@OVERLAND.command("plan 40mi plains, 6mi marsh", needs=[a_party])
def plan(play: Play, route: Way) -> Answer:
    """Compare the normal and the forced pace for a trip. Changes nothing.

    It counts the weather to come, and gives what the trip eats and the chance of getting lost.
    """
    return compare(play.state, _trip(play, route))


@OVERLAND.command("here Crow Ford", aliases=["arrive"], kind="place")
def here(play: Play, place: Place) -> None:
    """Name the place that the group has reached."""
    places.arrive(play, place)


@OVERLAND.command("sail 30mi", "sail 2d wind strong", "sail 3d nonstop", needs=_TO_TRAVEL)
def sail(play: Play, route: Annotated[Route, _voyage("sail")]) -> None:
    """Travel under sail: ten hours a day, or nonstop with a crew in watches.

    With rule weather on, a leg that names no wind takes the day's, and waits out a calm.
    """
    marching.march(play, Marching(route.legs, "sail", destination=route.destination))


@OVERLAND.command("row 5mi", "row 9mi downstream current 2", aliases=["paddle"], needs=_TO_TRAVEL)
def row(play: Play, route: Annotated[Route, _voyage("row")]) -> None:
    """Travel under oars. Upstream and downstream count a current of 1 mph, unless you give it."""
    marching.march(play, Marching(route.legs, "row", destination=route.destination))


def _trip(play: Play, route: Route) -> Marching:
    return Marching(route.legs, usual_means(play.state), destination=route.destination)
