"""Every conversion of a length, time or speed, through pint and in exact fractions."""

from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pint import UnitRegistry

# Our own definitions: pint's take twenty times as long to load, and there a turn is an angle.
DEFINITIONS = """
foot = [length]
yard = 3 * foot
mile = 5280 * foot
league = 3 * mile
metre = 1250 / 381 * foot
kilometre = 1000 * metre
second = [time]
minute = 60 * second
hour = 60 * minute
day = 24 * hour
week = 7 * day
tenday = 10 * day
year = 365 * day
round_10s = 10 * second
round_1min = minute
turn = 10 * minute
"""


@cache
def load() -> "UnitRegistry[Any]":
    """Importing pint costs about half the first frame, so it waits until something needs it."""
    import pint

    return pint.UnitRegistry(DEFINITIONS.splitlines(), non_int_type=Fraction)


def loaded() -> bool:
    return load.cache_info().currsize > 0


@cache
def _factor(source: str, target: str) -> Fraction:
    return Fraction(load().Quantity(Fraction(1), source).m_as(target))


def convert(value: Fraction | int, source: str, target: str) -> Fraction:
    return Fraction(value) if source == target else value * _factor(source, target)


def mph(feet_per_second: Fraction) -> Fraction:
    return convert(feet_per_second, "foot/second", "mile/hour")


def nearest(value: Fraction) -> int:
    """Halves round up, as a DM would; `round` sends them to the even number."""
    return int(value + Fraction(1, 2))


def plain(value: Fraction | None) -> int | float | None:
    """As JSON has it."""
    if value is None:
        return None
    return int(value) if value.denominator == 1 else float(value)
