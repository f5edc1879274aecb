"""The live log: the latest entries, in plain sentences."""

from typing import get_args

from campaign_data.queries.players import is_hidden_event
from campaign_data.records import Mark, Summary
from campaign_data.timeline.story import Timeline
from core.state import State, day_of
from core.wording import time_of
from tui.widgets.pane import Pane
from tui.widgets.rows import Row
from tui.widgets.sentences import HIDDEN, day_rule, sentence_rows

KEPT_ENTRIES = 60
KEPT_SENTENCES = 150
WELCOME = (
    "Type a line and press Enter. Everything is saved as it happens.",
    "Try: torch, walk 300, sprint 20s, rest, march plains, chase worgs gap 200ft",
    "F3 passes a turn, Ctrl+Z takes anything back, and why explains any number.",
)


class LogPane(Pane, can_focus=True):
    HELP = (
        f"The latest entries, by number. ! is a warning, !! an alert, and {HIDDEN} is hidden from "
        "the players. amend 12 LINE corrects entry 12, and strike 12 removes it. Page Up scrolls "
        "back, and F5 or log opens the whole log with its dice, arithmetic and charts."
    )

    def __init__(self) -> None:
        super().__init__()
        self._basis: object = None
        self._newest = -1
        self._drawn: dict[tuple[int, bool, int], list[Row]] = {}

    def draw(self, timeline: Timeline, width: int) -> None:
        """It stays scrolled back until there is news."""
        (newest, mend), state = timeline.revision, timeline.state
        digits = max(2, len(str(newest)))
        basis = (timeline, mend, width, digits, state.calendar, state.shown)
        if basis != self._basis:
            self._basis, self._drawn = basis, {}
        elif newest == self._newest:
            return
        drawn, rows, day = {}, [], 0
        for entry in timeline.recent(KEPT_ENTRIES):
            undone = timeline.is_undone(entry.number)
            key = (entry.number, undone, day)
            drawn[key] = self._drawn.get(key) or _rows(entry, state, width, digits, undone, day)
            rows += drawn[key]
            day = day_of(entry.events[-1].at) if entry.events else day
        self._newest, self._drawn = newest, drawn
        rows = rows or [[(line, "faint")] for line in WELCOME]
        self.show(rows, "Log", top=len(rows))


def _rows(
    entry: Summary, state: State, width: int, digits: int, undone: bool, day: int
) -> list[Row]:
    """An undo or a mend is no part of the story, so it has neither number nor mark."""
    in_story = entry.kind not in get_args(Mark)
    rows: list[Row] = []
    number, last = str(entry.number) if in_story else "", ""
    for event in entry.events[-KEPT_SENTENCES:]:
        if day_of(event.at) != day:
            day, last = day_of(event.at), ""
            rows.append(day_rule(state.calendar, day))
        time = time_of(event.at)
        stamp = f"{number:>{digits}} {' ' * len(time) if time == last else time}"
        hidden = in_story and is_hidden_event(entry, event, state)
        rows += sentence_rows(entry, event, width, stamp, undone, hidden)
        number, last = "", time
    return rows
