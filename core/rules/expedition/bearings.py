"""Headings, and the reckoning of a position from them: the true one and the believed one."""

from fractions import Fraction
from math import atan2, hypot, tau
from typing import NamedTuple, get_args

from core import wording
from core.facts.travel import Astray, Spot
from core.play import Play
from core.state.travel import Heading, Position, Veer

COMPASS: tuple[Heading, ...] = get_args(Heading)

# The root of a half, to twelve places. As a fraction it lets there and back come to exactly 0.
_SLANT = Fraction(470_832, 665_857)
_NORTHING = (1, _SLANT, 0, -_SLANT, -1, -_SLANT, 0, _SLANT)
_EASTING = (0, _SLANT, 1, _SLANT, 0, -_SLANT, -1, -_SLANT)


class Piece(NamedTuple):
    """One straight piece of the track, as the group believes it and as it was."""

    start: Spot | None = None
    end: Spot | None = None
    astray: Astray | None = None


def steer(play: Play, heading: Heading) -> None:
    """The first heading of all makes this spot the origin."""
    play.change_group(heading=heading, position=play.group.position or Position())


def advance(play: Play, miles: Fraction) -> Piece:
    group = play.group
    if group.position is None or group.heading is None:
        return Piece(astray=Astray() if group.lost else None)
    if group.veer is None:
        end = _moved(group.position, group.heading, miles)
        play.change_group(position=end)
        return Piece(spot(group.position), spot(end))
    start = group.believed or group.position
    believed = _moved(start, group.heading, miles)
    truly = _moved(group.position, _veered(group.heading, group.veer), miles)
    play.change_group(position=truly, believed=believed)
    return Piece(spot(start), spot(believed), Astray(spot(group.position), spot(truly)))


def opposite(heading: Heading) -> Heading:
    return _turned(heading, 4)


def towards(start: Position, end: Position) -> Heading:
    """The nearest of the eight."""
    eighths = round(8 * atan2(end.east - start.east, end.north - start.north) / tau)
    return COMPASS[eighths % 8]


def apart(start: Position, end: Position) -> float:
    return hypot(end.north - start.north, end.east - start.east)


def offset(start: Position, end: Position) -> str:
    """7.7 miles east"""
    return f"{wording.miles(apart(start, end))} {towards(start, end)}"


def spot(position: Position) -> Spot:
    return Spot(round(float(position.north), 2), round(float(position.east), 2))


def _moved(start: Position, heading: Heading, miles: Fraction) -> Position:
    point = COMPASS.index(heading)
    return Position(start.north + miles * _NORTHING[point], start.east + miles * _EASTING[point])


def _veered(heading: Heading, veer: Veer) -> Heading:
    return _turned(heading, 1 if veer == "right" else -1)


def _turned(heading: Heading, eighths: int) -> Heading:
    return COMPASS[(COMPASS.index(heading) + eighths) % 8]
