"""Calendars as other tools save them, turned into a row of the calendars table."""

import msgspec

from core.importers.calendars import donjon, simple_calendar
from core.importers.calendars.common import Imported
from core.tables.checking import Faults

_WANTED = "a calendar as Simple Calendar exports it, or as donjon's generator saves it"


def read_calendar(text: str) -> Imported:
    """Raises Faults."""
    try:
        saved = msgspec.json.decode(text.removeprefix("\ufeff"))
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise Faults(f"Expected {_WANTED}, which is JSON. {error}.") from None
    keys = saved.keys() if isinstance(saved, dict) else set()
    try:
        if keys & {"year_len", "month_len"}:
            return donjon.read(saved)
        if keys & {"calendars", "calendar", "monthSettings", "months"}:
            return simple_calendar.read(saved)
    except msgspec.ValidationError as error:
        expected, _, key = str(error).replace("`", "").partition(" - at $.")
        raise Faults(f"{key}: {expected}." if key else f"{expected}.") from None
    raise Faults(f"Expected {_WANTED}, but found neither calendars nor month_len in it.")
