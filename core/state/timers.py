"""Lights, effects and alarms."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct


class Effect(Struct, frozen=True, omit_defaults=True):
    """What a timer does to its bearer's rates while it runs."""

    factor: Fraction | None = None
    move: Fraction | None = None
    fly: Fraction | None = None


class Timer(Struct, frozen=True):
    id: int
    name: str
    kind: Literal["light", "effect", "alarm"]
    group: int
    ends: int | None  # On its group's clock; None while snuffed.
    bearer: int | None = None
    fuel_s: int = 0  # Kept while snuffed.
    effect: Effect | None = None
    permanent: bool = False  # It has no end, though it is not snuffed.
    hidden: bool = False  # From the players.
