"""The live log: the latest entries, in plain sentences."""

from campaign_data.records import Told
from campaign_data.timeline.story import Timeline
from core.state import Calendar, day_of
from core.wording import time_of
from tui.widgets.pane import Pane
from tui.widgets.rows import Row
from tui.widgets.sentences import day_rule, sentence_rows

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

    def draw(self, timeline: Timeline, width: int) -> None:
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
        rows = rows or [[(line, "faint")] for line in WELCOME]
        self.show(rows, "Log", top=len(rows))

    def on_resize(self) -> None:
        self.steer("end")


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
