"""What befell the characters."""

from fractions import Fraction
from typing import Literal

from core.facts.base import OpenFact, Who
from core.state import Outcome


class Joined(OpenFact, frozen=True):
    who: Who
    kind: str = ""  # An animal's.


class Left(OpenFact, frozen=True):
    who: tuple[Who, ...]


class Wounded(OpenFact, frozen=True):
    felt = True

    who: Who
    points: int
    became: Literal["down", "dead"] | None = None
    cause: str = ""


class Healed(OpenFact, frozen=True):
    """By magic, by rest or by the DM's ruling."""

    felt = True

    who: Who
    points: int
    rose: bool = False
    whole: bool = False  # No wound is left.


class Laden(OpenFact, frozen=True):
    """Gear was taken up or dropped. Both figures are pounds."""

    felt = True

    who: Who
    was: Fraction
    now: Fraction


class Mounted(OpenFact, frozen=True):
    who: tuple[Who, ...]
    on: str  # A kind of animal, a named one, or a vessel.
    vessel: bool = False
    named: bool = False


class Dismounted(OpenFact, frozen=True):
    who: tuple[Who, ...]
    vessel: bool = False


class Carried(OpenFact, frozen=True):
    who: Who
    by: tuple[Who, ...]  # Empty when the person is put down.


class ChaseBegan(OpenFact, frozen=True):
    """A chase began, or another pack joined it."""

    others: str
    party_flees: bool
    count: int | None = None


class ChaseEnded(OpenFact, frozen=True):
    others: tuple[str, ...]
    party_flees: bool
    outcome: Outcome
    seconds: int
    caught: tuple[Who, ...] = ()


PartyFact = (
    Joined
    | Left
    | Wounded
    | Healed
    | Laden
    | Mounted
    | Dismounted
    | Carried
    | ChaseBegan
    | ChaseEnded
)
