"""Groups on the move: their ground, their day, and the action that they may resume."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

from core.state.time import MORNING, ZERO

Gait = Literal["jog", "run", "sprint", "swim"]
Means = Literal["march", "sail", "row"]


class Extent(Struct, frozen=True):
    """How long or how far to go. Exactly one field is set."""

    seconds: int | None = None
    feet: Fraction | None = None
    until: Literal["safe", "max"] | None = None


class Ground(Struct, frozen=True):
    terrain: str | None = None
    cost: Fraction | None = None  # A typed figure, which overrules the terrain's.
    way: Literal["road", "trail"] | None = None
    conditions: tuple[str, ...] = ()
    wind: str = "light"


class Leg(Struct, frozen=True):
    """Part of a route. With no miles, days or seconds it lasts for the rest of the day."""

    ground: Ground
    miles: Fraction | None = None
    days: Fraction | None = None
    seconds: int | None = None
    toll_paid: Fraction = ZERO  # The share of its rivers and ridges already crossed.


class Spending(Struct, frozen=True, tag="spend"):
    seconds: int
    doing: str = ""


class Walking(Struct, frozen=True, tag="walk"):
    walkers: tuple[int, ...]
    extent: Extent


class Running(Struct, frozen=True, tag="run"):
    gait: Gait
    extents: dict[int, Extent]


class Resting(Struct, frozen=True, tag="rest"):
    until: int
    in_bed: bool = False
    camp: bool = False
    seconds: int | None = None  # Set when the DM gave a length, which a break does not shorten.


class Marching(Struct, frozen=True, tag="march"):
    legs: tuple[Leg, ...]
    means: Means = "march"
    forced: bool = False
    destination: str | None = None


Action = Spending | Walking | Running | Resting | Marching


class MarchingDay(Struct, frozen=True):
    number: int = 1
    used: Fraction = ZERO  # In normal days, so a forced day ends above 1.
    forced: bool = False
    closed: bool = False  # To forcing: by a half day's rest, or because its forcing is over.


class Group(Struct, frozen=True):
    id: int = 1
    name: str = "main"
    clock: int = MORNING
    pace: Literal["cautious", "brisk"] = "cautious"
    place: str | None = None
    miles: Fraction = ZERO
    day: MarchingDay = MarchingDay()
    miles_day: int = 1  # The calendar day that `miles_today` belongs to.
    miles_today: Fraction = ZERO
    ground: Ground | None = None  # That of the last march, until the group next walks.
    resting_since: int | None = None
    in_bed_since: int | None = None
    unchecked_s: int = 0  # Time since the last dungeon encounter check.
    dark: bool = False  # Its last light has gone.
    remainder: Action | None = None


class Upkeep(Struct, frozen=True, omit_defaults=True):
    """How one character has fared on the road."""

    hungry: int = 0  # Days in a row.
    thirsty: int = 0


class Atlas(Struct, frozen=True, omit_defaults=True):
    """The named places, and the ways known between them."""
