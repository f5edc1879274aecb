"""What befell the characters."""

from fractions import Fraction
from typing import Literal

from core.facts.base import BaseFact
from core.state import Outcome


class Joined(BaseFact, frozen=True):
    who: str
    kind: str = ""  # An animal's.


class Left(BaseFact, frozen=True):
    who: tuple[str, ...]


class Wounded(BaseFact, frozen=True):
    who: str
    points: int
    became: Literal["down", "dead"] | None = None
    cause: str = ""


class Healed(BaseFact, frozen=True):
    """By magic, by rest or by the DM's ruling."""

    who: str
    points: int
    rose: bool = False
    whole: bool = False  # No wound is left.


class Laden(BaseFact, frozen=True):
    """Gear was taken up or dropped. Both figures are pounds."""

    who: str
    was: Fraction
    now: Fraction


class Mounted(BaseFact, frozen=True):
    who: tuple[str, ...]
    on: str  # A kind of animal, a named one, or a vessel.
    vessel: bool = False
    named: bool = False


class Dismounted(BaseFact, frozen=True):
    who: tuple[str, ...]
    vessel: bool = False


class Carried(BaseFact, frozen=True):
    who: str
    by: tuple[str, ...]  # Nobody, on being put down.


class ChaseBegan(BaseFact, frozen=True):
    """Or one more pack joined it."""

    others: str
    party_flees: bool
    count: int | None = None


class ChaseEnded(BaseFact, frozen=True):
    others: tuple[str, ...]
    party_flees: bool
    outcome: Outcome
    seconds: int
    caught: tuple[str, ...] = ()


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
