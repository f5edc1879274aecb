"""Hexes with flat tops, so that north crosses a side. One is centred where headings began."""

from collections.abc import Iterable, Iterator
from itertools import count
from math import dist, floor, sqrt
from typing import NamedTuple

COLUMN = sqrt(3) / 2
"""From one column of hexes to the next, where a hex is 1 from side to side."""


class Point(NamedTuple):
    """In miles."""

    east: float
    north: float


class Hex(NamedTuple):
    column: int
    half_rows: int  # Northwards. Odd in an odd column.

    def centre(self, across: float) -> Point:
        return Point(self.column * COLUMN * across, self.half_rows * across / 2)


class Bounds(NamedTuple):
    west: float
    south: float
    east: float
    north: float

    @property
    def centre(self) -> Point:
        return Point((self.west + self.east) / 2, (self.south + self.north) / 2)

    @property
    def width(self) -> float:
        return self.east - self.west

    @property
    def height(self) -> float:
        return self.north - self.south


def bounds_of(points: Iterable[Point]) -> Bounds:
    easts, norths = zip(*points, strict=True)
    return Bounds(min(easts), min(norths), max(easts), max(norths))


def hex_at(point: Point, across: float) -> Hex:
    """The hex whose centre is nearest. A point on a border counts as in the eastern one."""
    western = floor(point.east / (COLUMN * across))
    nearest = []
    for column in (western + 1, western):
        odd = column % 2
        nearest.append(Hex(column, 2 * round(point.north / across - odd / 2) + odd))
    return min(nearest, key=lambda each: dist(each.centre(across), point))


def along(start: Point, end: Point, steps: int) -> Iterator[Point]:
    """Points evenly spaced on a straight line, with both its ends."""
    east, north = (end.east - start.east) / steps, (end.north - start.north) / steps
    return (Point(start.east + n * east, start.north + n * north) for n in range(steps + 1))


def multiples() -> Iterator[int]:
    """How many of the DM's hexes one drawn hex may span, when theirs would be too small to see."""
    yield 1
    for power in count():
        yield from (each * 10**power for each in (2, 3, 4, 5, 6, 8, 10, 15))
