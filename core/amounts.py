"""A length or a time as it was typed. Its size depends on the game: a round, a hex, a month."""

from fractions import Fraction
from typing import Literal, NamedTuple

from core import units
from core.calendar import calendars
from core.dice import Rolled, fixed
from core.refusal import Refusal, check_miles
from core.state import Settings, State
from core.wording import number

Dimension = Literal["length", "time"]


class Amount(NamedTuple):
    dimension: Dimension
    parts: tuple[tuple[Fraction | Rolled, str], ...]  # Counts of units: 1 hour 30 min is two.

    @property
    def unit(self) -> str:
        return self.parts[0][1]

    def size(self, state: State) -> Fraction:
        """In feet or seconds."""
        sizes = (_in_base(fixed(count), unit, self.dimension, state) for count, unit in self.parts)
        total = sum(sizes, Fraction(0))
        if self.dimension == "time":
            calendars.check_span(state, total)
        else:
            check_miles(units.convert(total, "foot", "mile"))
        return total

    def seconds(self, state: State) -> int:
        if not (seconds := units.nearest(self.size(state))):
            raise Refusal("That is less than a second, the smallest step of the clock.")
        return seconds

    def miles(self, state: State) -> Fraction:
        return units.convert(self.size(state), "foot", "mile")

    def __str__(self) -> str:
        """As the DM gave it, with any dice unrolled."""
        return " ".join(_part_told(*part) for part in self.parts)

    def counted_in(self, unit: str, state: State) -> Fraction:
        return self.size(state) / _in_base(Fraction(1), unit, self.dimension, state)


def figure_told(figure: int | Fraction | Rolled) -> str:
    return figure.dice.text if isinstance(figure, Rolled) else number(figure, 2)


def _part_told(count: Fraction | Rolled, unit: str) -> str:
    plural = {"foot": "feet", "hex": "hexes"}.get(unit, f"{unit}s")
    return f"{figure_told(count)} {unit if count == 1 else plural}"


def so_many(count: int | Rolled, unit: str) -> Amount:
    """Of a unit of time."""
    return Amount("time", ((count if isinstance(count, Rolled) else Fraction(count), unit),))


def in_pint(unit: str, settings: Settings) -> str:
    return f"round_{settings.round}" if unit == "round" else unit


def _in_base(count: Fraction, unit: str, dimension: Dimension, state: State) -> Fraction:
    if unit == "hex":
        return units.convert(count * state.settings.hex, "mile", "foot")
    if unit == "month":
        return calendars.long_time_s(state, count, "month")
    if unit == "year":
        return calendars.long_time_s(state, count, "year")
    base = "foot" if dimension == "length" else "second"
    return units.convert(count, in_pint(unit, state.settings), base)
