"""The log's sentences as rows, for any screen that lists them."""

from campaign_data.records import Summary
from core.calendar import calendars
from core.events import Event
from core.state import Calendar
from tui.widgets.rows import SIGNS, Ink, Row, wrapped

HIDDEN = "⊘"
"""The sign of a sentence that the players never see."""


def day_rule(calendar: Calendar | None, day: int) -> Row:
    return [("── ", "faint"), (calendars.day_and_date(calendar, day), "accent")]


def sentence_rows(
    entry: Summary, event: Event, width: int, stamp: str, undone: bool = False, hidden: bool = False
) -> list[Row]:
    ink: Ink = "undone" if undone else event.tone
    if ink == "plain" and entry.kind in ("note", "secret", "session", "place"):
        ink = "accent" if event.place or entry.kind == "session" else "remark"
    group = f"[{entry.group}] " if entry.apart and entry.kind != "group" else ""
    mark = f"{HIDDEN} " if hidden and event.tone != "remark" else ""
    text = f"{mark}{SIGNS.get(event.tone, '')}{group}{event.text}{' (undone)' * undone}"
    lines = wrapped(text, max(10, width - len(stamp) - 1))
    return [
        [(f"{' ' * len(stamp) if n else stamp} ", "faint"), (line, ink)]
        for n, line in enumerate(lines)
    ]
