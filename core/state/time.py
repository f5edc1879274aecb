"""The units of the game clock, which counts whole seconds."""

from fractions import Fraction

MINUTE = 60
TURN = 10 * MINUTE
HOUR = 60 * MINUTE
DAY = 24 * HOUR
MORNING = 8 * HOUR
"""When a campaign starts, and each marching day. Clocks count from the midnight before day 1."""

ZERO = Fraction(0)


def day_of(clock: int) -> int:
    return clock // DAY + 1
