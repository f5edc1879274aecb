"""Exact numbers as JSON has them."""

from fractions import Fraction


def plain(value: Fraction | None) -> int | float | None:
    if value is None:
        return None
    return int(value) if value.denominator == 1 else float(value)
