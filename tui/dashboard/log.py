"""The live log: the latest entries, in plain sentences."""

from campaign_data.records import Told
from campaign_data.timeline.story import Timeline
from core.events import Event
from core.rules import calendars
from core.state import Calendar, day_of
from core.wording import time_of
from tui.widgets.pane import Pane
from tui.widgets.rows import SIGNS, Ink, Row, wrapped

KEPT_ENTRIES = 60
KEPT_SENTENCES = 150
WELCOME = (
    "Type a line and press Enter. Everything is saved as it happens.",
    "Try: torch, walk 300, sprint 20s, rest, march plains, chase worgs gap 200ft",
    "F3 passes a turn, Ctrl+Z takes anything back, and why explains any number.",
)


class LogPane(Pane, can_focus=True):
    HELP = (
        "The latest entries; ! is a warning and !! an alert. Page Up scrolls back, and F5 opens "
        "the whole log with its dice, arithmetic and charts."
    )

    def __init__(self) -> None:
        super().__init__()
        self._basis: object = None
        self._drawn: dict[tuple[int, int, bool, int, Calendar | None], list[Row]] = {}

    def draw(self, timeline: Timeline, width: int, covered: int) -> None:
        """The latest lines move up, clear of the rows that an answer covers."""
        if (timeline, mend := timeline.revision[1]) != self._basis:
            self._basis, self._drawn = (timeline, mend), {}
        drawn, rows, day = {}, [], 0
        for entry in timeline.recent(KEPT_ENTRIES):
            key = (
                entry.number,
                width,
                timeline.is_undone(entry.number),
                day,
                timeline.state.calendar,
            )
            drawn[key] = self._drawn.get(key) or _entry_rows(entry, *key[1:])
            rows += drawn[key]
            day = day_of(entry.events[-1].at) if entry.events else day
        self._drawn = drawn
        rows = [*rows, *[[]] * covered] if rows else [[(line, "faint")] for line in WELCOME]
        self.show(rows, "Log", top=len(rows))

    def on_resize(self) -> None:
        self.steer("end")


def day_rule(calendar: Calendar | None, day: int) -> Row:
    return [("── ", "faint"), (calendars.day_and_date(calendar, day), "accent")]


def sentence_rows(
    entry: Told, event: Event, width: int, stamp: str, undone: bool = False
) -> list[Row]:
    ink: Ink = "undone" if undone else event.tone
    if ink == "plain" and entry.kind in ("note", "secret", "session", "place"):
        ink = "accent" if event.place or entry.kind == "session" else "remark"
    group = (
        f"[{entry.group}] "
        if entry.apart and f"group {entry.group}".lower() not in event.text.lower()
        else ""
    )
    text = f"{SIGNS.get(event.tone, '')}{group}{event.text}{' (undone)' * undone}"
    lines = wrapped(text, max(10, width - len(stamp) - 1))
    return [
        [(f"{' ' * len(stamp) if n else stamp} ", "faint"), (line, ink)]
        for n, line in enumerate(lines)
    ]


def _entry_rows(
    entry: Told, width: int, undone: bool, day: int, calendar: Calendar | None
) -> list[Row]:
    rows: list[Row] = []
    last = ""
    for event in entry.events[-KEPT_SENTENCES:]:
        if day_of(event.at) != day:
            day, last = day_of(event.at), ""
            rows.append(day_rule(calendar, day))
        time = time_of(event.at)
        rows += sentence_rows(
            entry, event, width, " " * len(time) if time == last else time, undone
        )
        last = time
    return rows
