"""Characters, and what they ride."""

from fractions import Fraction

from msgspec import Struct

from core.state.time import ZERO
from core.state.travel import Gait, Upkeep


class Fatigue(Struct, frozen=True):
    """What forced marching has done to a walker or a mount."""

    days: int = 0
    failed: bool = False
    owes_check: bool = False


class Mount(Struct, frozen=True):
    """What a character rides. A named animal keeps its own figures, and this only points to it."""

    name: str
    move: Fraction | None = None
    fly: Fraction | None = None
    swim: Fraction | None = None
    hit_dice: int = 1
    wagon: bool = False
    fatigue: Fatigue = Fatigue()
    spent: Fraction = ZERO
    passed: Gait | None = None
    barred: Gait | None = None
    animal: int | None = None


class Vessel(Struct, frozen=True):
    name: str
    sail_mph: Fraction | None = None
    oar_mph: Fraction | None = None
    house_sail_mph: Fraction | None = None


class Character(Struct, frozen=True):
    """A character, an animal, or the one body that stands for a whole pack in a chase."""

    id: int
    name: str
    group: int = 1
    race: str = "human"
    classes: tuple[str, ...] = ()
    level: int = 1
    strength: int = 10
    percentile: int | None = None  # The xx of 18/xx; 18/00 is 100.
    dex: int = 10
    con: int = 10
    wis: int = 10
    hp: int | None = None
    hp_full: int = 0  # The maximum with no Con drained.
    hp_taken: int = 0  # Lost to drain, and so owed back.
    armour: str = "none"
    load: Fraction | None = None
    skills: tuple[str, ...] = ()
    bonus: Fraction = ZERO
    move: Fraction | None = None  # These three are typed figures, which overrule the rules.
    run: Fraction | None = None
    swim: Fraction | None = None
    spent: Fraction = ZERO
    passed: Gait | None = None
    barred: Gait | None = None
    fatigue: Fatigue = Fatigue()
    mount: Mount | None = None
    vessel: Vessel | None = None
    distance_ft: Fraction = ZERO
    upkeep: Upkeep = Upkeep()
    kind: str | None = None  # An animal's: mule.
    fly: Fraction | None = None  # On wings of its own.
    weight: Fraction | None = None  # Typed, in pounds.
    carriers: tuple[int, ...] = ()
    bound: bool = False  # Since the last wound.
    bled_s: int = 0  # The part of a round that has passed since the last hit point was lost.

    @property
    def down(self) -> bool:
        return self.hp is not None and self.hp <= 0
