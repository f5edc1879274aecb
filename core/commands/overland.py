"""Marches and voyages."""

from typing import Annotated

from msgspec.structs import replace

from core.commands.arguments import free_text
from core.commands.declaration import Argument, Topic
from core.commands.guards import a_party, no_chase
from core.language.names import (
    EVERYONE,
)
from core.language.reader import Reader
from core.language.routes import CONDITIONS, ROUTE_WORDS, TERRAINS, WIND, Route, read_route
from core.outcomes import Answer
from core.play import Play
from core.refusal import Refusal
from core.reports.plans import compare
from core.rules.overland import march as marching
from core.rules.overland.pace import usual_means
from core.rules.party import called
from core.state import Marching, State

OVERLAND = Topic("Overland", "march")


_TO_TRAVEL = [a_party, no_chase]


def _read_any_route(reader: Reader, state: State) -> Route:
    reader.take(EVERYONE)
    ground = f"{TERRAINS.pattern}|{CONDITIONS.pattern}|(?:road|trail)\\b"
    if called(state, reader.next_word) and not reader.sees(ground):
        raise Refusal("A group marches together. To send some of it, split them off first.")
    return read_route(reader, state, afloat=usual_means(state) != "march")


def _read_forced_route(reader: Reader, state: State) -> Route:
    reader.take("march +(?=[^ ])")
    return _read_any_route(reader, state)


_ROUTE = "[LENGTH] TERRAIN [road|trail], ... [to PLACE]"
Way = Annotated[Route, Argument(_ROUTE, _read_any_route, lambda _: ROUTE_WORDS)]
ForcedWay = Annotated[Route, Argument(_ROUTE, _read_forced_route, lambda _: ROUTE_WORDS)]
Place = Annotated[str, free_text("PLACE", "the name of the place", Reader.title)]
Voyage = Annotated[
    Route,
    Argument(
        "[LENGTH] [wind WIND] [to PLACE]",
        lambda reader, state: read_route(reader, state, afloat=True),
        lambda _: ["wind", *WIND.words],
    ),
]


@OVERLAND.command(
    "march plains",
    "march 3mi road, 10mi heavy forest trail, hills",
    "march plains 3d to Crow Ford",
    "march 10mi cost 3",
    aliases=["travel", "ride", "fly"],
    needs=_TO_TRAVEL,
)
def march(play: Play, route: Way) -> None:
    """Travel overland, camping as often as it takes.

    A leg's length is miles, hours or days; with none it lasts the rest of the day. Add road or
    trail, and any weather or obstacles. With no terrain named, the last one goes on.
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
    """Compare the normal and the forced pace for a trip. Changes nothing."""
    return compare(play.state, _trip(play, route))


@OVERLAND.command("here Crow Ford", aliases=["arrive"], kind="place")
def here(play: Play, place: Place) -> None:
    """Name the place that the group has reached."""
    marching.arrive(play, place)


@OVERLAND.command("sail 30mi", "sail 2d wind strong", needs=_TO_TRAVEL)
def sail(play: Play, route: Voyage) -> None:
    """Travel under sail."""
    marching.march(play, Marching(route.legs, "sail", destination=route.destination))


@OVERLAND.command("row 5mi", aliases=["paddle"], needs=_TO_TRAVEL)
def row(play: Play, route: Voyage) -> None:
    """Travel under oars."""
    marching.march(play, Marching(route.legs, "row", destination=route.destination))


def _trip(play: Play, route: Route) -> Marching:
    return Marching(route.legs, usual_means(play.state), destination=route.destination)
