"""The top line: which game this is, and what time it is in it."""

from core.reports.party import elapsed
from core.rules import calendars
from core.state import State, day_of
from core.status import turns_and_rounds
from core.wording import time_of
from tui.widgets.pane import Pane
from tui.widgets.rows import Row, joined, spread, width_of

_TITLE_KEPT = 24


class ClockBar(Pane):
    def draw(self, state: State, name: str, width: int, *, read_only: bool) -> None:
        title: Row = [("READ-ONLY ", "alert")] if read_only else []
        if len(state.groups) > 1:
            title.append((f"▸ {state.group.name}  ", "strong"))
        title += [(name, "accent"), (f" · session {state.session}", "faint")]
        clock = _clock(state, elapsed(state))
        if width_of(clock) + min(width_of(title), _TITLE_KEPT) >= width:
            clock = _clock(state, "{:,}t {}r".format(*turns_and_rounds(state)))
        if state.title and width >= 100:
            title.append((f": {state.title}", "faint"))
        self.show([spread(title, clock, width)])


def _clock(state: State, count: str) -> Row:
    group = state.group
    parts: list[Row] = [
        [(calendars.day_and_date(state.calendar, day_of(group.clock)), "plain")],
        [(time_of(group.clock), "strong")],
        [(count, "faint")],
        [(group.pace, "warning" if group.pace == "brisk" else "faint")],
    ]
    return joined(parts, ("  ", "plain"))
