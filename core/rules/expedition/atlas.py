"""The named places, and the ways known between them. A way runs in both directions."""

import unicodedata
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from core.rules.expedition import bearings
from core.state import ZERO, Leg
from core.state.travel import Atlas, Place, Position, Reach

MOST_WAYS_A_PAIR = 4
_BETWEEN = "|"


class Way(NamedTuple):
    """From the place with one key to the place with another."""

    start: str
    end: str
    legs: tuple[Leg, ...]

    @property
    def miles(self) -> Fraction:
        return length(self.legs)

    def back(self) -> "Way":
        return Way(self.end, self.start, tuple(map(_walked_back, reversed(self.legs))))


def key(name: str) -> str:
    """The same for St. Éloi and st eloi, and for The Mill and mill."""
    letters = unicodedata.normalize("NFD", name.casefold().replace("’", "'"))
    kept = "".join(
        each for each in letters if not "\u0300" <= each <= "\u036f" and each not in ".|"
    )
    return " ".join(kept.split()).removeprefix("the ")


def length(legs: Iterable[Leg]) -> Fraction:
    return sum((leg.miles or ZERO for leg in legs), ZERO)


def find(atlas: Atlas, name: str) -> Place | None:
    return atlas.places.get(key(name))


def names(atlas: Atlas) -> list[str]:
    return [place.name for place in atlas.places.values()]


def with_place(atlas: Atlas, name: str, position: Position | None) -> Atlas:
    """A place keeps the first spelling and the first position that it is given."""
    known = find(atlas, name)
    if known and (known.position or not position):
        return atlas
    place = Place(known.name if known else name, position)
    return replace(atlas, places=atlas.places | {key(name): place})


def ways(atlas: Atlas) -> Iterator[Way]:
    """Each in one direction."""
    for pair, routes in sorted(atlas.ways.items()):
        start, _, end = pair.partition(_BETWEEN)
        yield from (Way(start, end, _legs(route)) for route in routes)


def between(atlas: Atlas, start: str, end: str) -> list[Way]:
    first, last = sorted((start, end))
    found = [Way(first, last, _legs(route)) for route in atlas.ways.get(_pair(start, end), ())]
    return found if start < end else [way.back() for way in found]


def with_way(atlas: Atlas, way: Way) -> Atlas:
    """It replaces one over the same ground. One over other ground is another way to go."""
    others = [each for each in between(atlas, way.start, way.end) if not alike(each, way)]
    kept = [*others, way][-MOST_WAYS_A_PAIR:]
    routes = tuple(_stored(each if each.start < each.end else each.back()) for each in kept)
    return replace(atlas, ways=atlas.ways | {_pair(way.start, way.end): routes})


def without_ways(atlas: Atlas, start: str, end: str) -> Atlas:
    gone = _pair(start, end)
    return replace(atlas, ways={pair: each for pair, each in atlas.ways.items() if pair != gone})


def alike(one: Way, other: Way) -> bool:
    return [leg.ground for leg in one.legs] == [leg.ground for leg in other.legs]


def _pair(start: str, end: str) -> str:
    return _BETWEEN.join(sorted((start, end)))


def _stored(way: Way) -> tuple[Reach, ...]:
    return tuple(Reach(e.ground, str(e.miles), e.heading, e.stream, e.current) for e in way.legs)


def _legs(route: tuple[Reach, ...]) -> tuple[Leg, ...]:
    return tuple(
        Leg(e.ground, Fraction(e.miles), heading=e.heading, stream=e.stream, current=e.current)
        for e in route
    )


def _walked_back(leg: Leg) -> Leg:
    heading = leg.heading and bearings.opposite(leg.heading)
    stream = leg.stream and ("upstream" if leg.stream == "downstream" else "downstream")
    return replace(leg, heading=heading, stream=stream)
