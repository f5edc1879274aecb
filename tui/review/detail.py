"""One entry in full: its dice, its arithmetic, and the table as it stood afterwards."""

from campaign_data.queries.answers import explained
from campaign_data.timeline.story import Timeline
from core import wording
from core.reports.party import roster
from core.rules import calendars
from core.state import day_of
from tui.widgets.pane import Pane
from tui.widgets.rows import Row, paragraphs
from tui.widgets.track import chase_heading, chase_rows


class Detail(Pane):
    has_a_chase = False

    def draw(self, timeline: Timeline, number: int | None, width: int) -> None:
        entry = timeline.entry(number) if number else None
        if entry is None:
            self.show([])
            return
        state = timeline.state_after(entry.number)
        self.has_a_chase = state.chase is not None
        where = [
            calendars.day_and_date(timeline.state.calendar, day_of(entry.end)),
            entry.place or "",
            f"{wording.miles(entry.miles)} in all" if entry.miles else "",
        ]
        typed, *arithmetic = explained(entry).split("\n")
        header, *party = roster(state).split("\n")
        rows: list[Row] = [
            *chase_rows(state, width),
            *paragraphs(typed, width, "strong"),
            *paragraphs("\n".join(arithmetic), width),
            [(header, "faint")],
        ]
        rows += ([(line, "plain")] for line in party)
        self.show(rows, chase_heading(state) or " · ".join(filter(None, where)), top=0)
