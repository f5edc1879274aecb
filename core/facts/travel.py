"""How a group spent its time, and what it met."""

from fractions import Fraction

from msgspec import Struct

from core.facts.base import BaseFact


class Travel(Struct, frozen=True, omit_defaults=True):
    """Miles over one kind of ground within one calendar day. It has its own field in an event."""

    day: int
    miles: Fraction
    terrain: str
    forced: bool = False


class Spent(BaseFact, frozen=True):
    """Time given to a named activity, ending at the event."""

    seconds: int
    doing: str


class Rested(BaseFact, frozen=True):
    """It ended at the event."""

    seconds: int
    camp: bool = False
    in_bed: bool = False


class Encounter(BaseFact, frozen=True):
    wilds: str | None = None  # None in a dungeon.


class RanLate(BaseFact, frozen=True):
    """A march went on past the end of the marching day."""


class Stopped(BaseFact, frozen=True):
    """An action was cut short, and `resume` would do the remainder."""


TravelFact = Spent | Rested | Encounter | RanLate | Stopped
