"""The calendar in use, and where the campaign began in it."""

from msgspec import Struct


class Calendar(Struct, frozen=True):
    name: str
    first_day: int  # The campaign's day 1, in days since that calendar's year 0.
    own: str = ""  # The DM's row for it, as JSON, so that this alone can date any day.
