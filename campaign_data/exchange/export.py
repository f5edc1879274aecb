"""The log as Markdown, CSV, JSON or a travel journal. In each, users' text stays text."""

import csv
import html
import io
import json
import os
import re
from collections.abc import Callable
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from campaign_data.mileage import DayMarched, by_period, miles_by_day
from campaign_data.queries import search
from campaign_data.queries.answers import NO_MATCH, as_json
from campaign_data.queries.itinerary import Stop, itinerary
from campaign_data.queries.search import Sentence
from campaign_data.records import Summary
from campaign_data.storage.files import cause, write_atomically
from campaign_data.storage.folder import Folder
from campaign_data.storage.log import Progress
from campaign_data.timeline.sessions import Session, sessions
from campaign_data.timeline.story import Timeline
from core import wording
from core.language.filters import LogFilter
from core.refusal import Refusal
from core.rules import calendars
from core.state import Calendar, day_of

_SUFFIXES = {".markdown": "md", ".htm": "html"}
_MOST_BARS = 60
_CSV_HEADER = "number,session,day,date,time,group,kind,line,text,miles,terrain,place"


class Story(NamedTuple):
    name: str
    calendar: Calendar | None
    sessions: dict[int, Session]
    entries: list[Summary]
    days: range | None

    @property
    def stops(self) -> list[Stop]:
        return [stop for stop in itinerary(self.entries) if self._covers(stop.day)]

    @property
    def marched(self) -> list[DayMarched]:
        return [each for each in miles_by_day(self.entries) if self._covers(each.day)]

    def _covers(self, day: int) -> bool:
        """A long march runs on past the days asked for."""
        return self.days is None or day in self.days

    def by_day(self) -> list[tuple[str, list[Sentence]]]:
        days = groupby(search.sentences(self.entries, self.days), lambda each: day_of(each[0]))
        return [(calendars.day_and_date(self.calendar, day), list(told)) for day, told in days]


def export(
    form: str, timeline: Timeline, wanted: LogFilter, players: bool, progress: Progress
) -> str:
    found = search.search(timeline, wanted, progress)
    entries = [entry for entry in found if not (players and entry.kind == "secret")]
    if not entries and wanted != LogFilter():
        raise Refusal(NO_MATCH)
    by_number = {session.number: session for session in sessions(timeline)}
    return FORMATS[form](
        Story(timeline.name, timeline.state.calendar, by_number, entries, wanted.days)
    )


def export_to(
    file: str,
    form: str | None,
    timeline: Timeline,
    wanted: LogFilter,
    players: bool,
    progress: Progress,
) -> str:
    """Returns a sentence that says where it went."""
    path = Path(os.path.realpath(os.path.expanduser(file)))  # noqa: PTH111 - never raises
    suffix = Path(file).suffix.lower()
    form = form or _SUFFIXES.get(suffix, suffix[1:])
    if form not in FORMATS:
        raise Refusal("Give a file that ends in .md, .html, .csv or .json, such as journal.html")
    if any(Folder(parent).owns(path) for parent in path.parents[:2]):
        raise Refusal(f"{path} is among a campaign's own files. Export to another folder.")
    # Excel reads a CSV as UTF-8 only if it begins with the mark.
    data = export(form, timeline, wanted, players, progress).encode(
        "utf-8-sig" if form == "csv" else "utf-8"
    )
    try:
        if path.exists() and not path.is_file():
            raise Refusal(f"{path} is not a file.")
        write_atomically(path, data)
    except OSError as error:
        raise Refusal(f"Could not write {path}: {cause(error)}. Nothing was changed.") from None
    return f"Exported to {path}, {'without' if players else 'with'} secrets."


def _markdown(story: Story) -> str:
    lines = [f"# {_inert(story.name)}"]
    if stops := story.stops:
        lines += ["", "| Place | Reached | Days | Miles |", "|---|---|--:|--:|"]
        for stop in stops:
            place = _inert(f"{stop.place} ({stop.group})" if stop.group else stop.place)
            date = calendars.day_and_date(story.calendar, stop.day)
            lines.append(f"| {place} | {date} | {stop.days} | {wording.number(stop.miles)} |")
    for date, sentences in story.by_day():
        lines += ["", f"## {date}", ""]
        for at, entry, event in sentences:
            group = f"({entry.group}) " if entry.apart else ""
            lines.append(f"- {wording.time_of(at)} {_inert(group + event.text)}")
    return "\n".join(lines) + "\n"


def _inert(text: str) -> str:
    markup = r"[\\`*_\[\]#|~$@{}]|:(?=//)|(?<=www)\.|(?<=\])\("
    return re.sub(markup, r"\\\g<0>", html.escape(text, quote=False))


def _csv(story: Story) -> str:
    """One row a sentence, so that each day's miles can be summed."""
    output = io.StringIO()
    writer = csv.writer(output, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_CSV_HEADER.split(","))
    for at, entry, event in search.sentences(story.entries, story.days):
        travel = event.travel
        day = travel.day if travel else day_of(at)
        time = wording.time_of(at) if day == day_of(at) else "24:00:00"
        cells = [
            *(entry.number, entry.session, day, calendars.date(story.calendar, day)),
            *(time, entry.group, entry.kind, entry.line, event.text),
            *((float(travel.miles), travel.terrain) if travel else ("", "")),
            event.place or "",
        ]
        # A spreadsheet would run a cell that starts like a formula.
        writer.writerow(re.sub(r"^(?=[-=+@])", "'", c) if isinstance(c, str) else c for c in cells)
    return output.getvalue()


def _json(story: Story) -> str:
    def dated(record: dict[str, Any]) -> dict[str, Any]:
        return record | {"date": calendars.date(story.calendar, record["day"])}

    numbers = dict.fromkeys(entry.session for entry in story.entries)
    sessions = [story.sessions[number] for number in numbers]
    document = {
        "campaign": story.name,
        "sessions": [
            {"session": s.number, "title": s.title, "played": s.real_date} for s in sessions
        ],
        "itinerary": [dated(stop._asdict()) for stop in story.stops],
        "days": [dated(day._asdict()) for day in story.marched],
        "entries": [dated(as_json(entry)) for entry in story.entries],
    }
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


def _html(story: Story) -> str:
    from jinja2 import Environment, PackageLoader, StrictUndefined

    pages = Environment(
        loader=PackageLoader("campaign_data.exchange", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    marched = story.marched
    days_a_bar, bars = by_period(marched, _MOST_BARS)
    return pages.get_template("journal.html").render(
        story=story,
        marched=marched,
        bars=bars,
        days_a_bar=days_a_bar,
        stops=story.stops,
        wording=wording,
        date=lambda day: calendars.day_and_date(story.calendar, day),
    )


FORMATS: dict[str, Callable[[Story], str]] = {
    "md": _markdown,
    "html": _html,
    "csv": _csv,
    "json": _json,
}
