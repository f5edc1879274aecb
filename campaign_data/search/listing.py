"""Entries as the log lists them, in text and in JSON."""

from itertools import groupby
from typing import Any

from campaign_data.records import Summary
from campaign_data.search import matching
from core import wording
from core.calendar import calendars
from core.state import State, day_of

_OVERRULED = {True: " (revealed)", False: " (hidden)", None: ""}


def as_text(state: State, entries: list[Summary], days: range | None = None) -> str:
    """An entry's number stands at its first sentence of each day."""
    lines, width = [], len(str(max((entry.number for entry in entries), default=0)))
    for day, sentences in groupby(matching.sentences(entries, days), lambda each: day_of(each[0])):
        lines.append(calendars.day_and_date(state.calendar, day))
        last = None
        for at, entry, event in sentences:
            number = "" if entry is last else entry.number
            mark = _OVERRULED[state.shown.get(entry.number)] if number else ""
            group = f"[{entry.group}] " if entry.apart else ""
            lines.append(f"  {number:>{width}}  {wording.time_of(at)}  {group}{event.text}{mark}")
            last = entry
    return "\n".join(lines)


def as_json(entry: Summary) -> dict[str, Any]:
    return {
        "number": entry.number,
        "session": entry.session,
        "day": day_of(entry.start),
        "time": wording.time_of(entry.start),
        "end_day": day_of(entry.end),
        "end_time": wording.time_of(entry.end),
        "group": entry.group,
        "kind": entry.kind,
        "line": entry.line,
        "text": entry.text,
    }
