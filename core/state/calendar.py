"""The calendar in use, and where the campaign began in it."""

from typing import Literal

from msgspec import Struct


class Calendar(Struct, frozen=True):
    name: Literal["harptos", "greyhawk"]
    first_day: int  # The campaign's day 1, in days since that calendar's year 0.
