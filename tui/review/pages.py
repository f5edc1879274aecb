"""The views that are only text: the journal, the places and the totals."""

from campaign_data.journal.stays import Stay, stays
from campaign_data.journal.telling import JournalLine, journal_of
from campaign_data.journal.totals import totals
from campaign_data.players.secrets import secrets_of
from campaign_data.storage.log import Progress
from core import wording
from core.calendar import calendars
from core.state import Calendar
from tui.review.enquiry import Enquiry
from tui.review.view import View
from tui.widgets.hanging import hanging
from tui.widgets.rows import Row, joined, paragraphs

_NO_PLACE = "No place is named in what is listed. Name one with: here Crow Ford"


class JournalView(View[list[JournalLine]]):
    def gather(self, enquiry: Enquiry, progress: Progress) -> list[JournalLine]:
        return journal_of(enquiry.timeline, enquiry.wanted, progress=progress).lines

    def draw(self, gathered: list[JournalLine], width: int, height: int) -> None:
        rows = hanging([(line.when, line.text) for line in gathered], width)
        nothing = paragraphs("Nothing for the journal in what is listed.", width, "faint")
        self.pane.show(rows or nothing, self.heading, top=len(rows))


class PlacesView(View[list[Row]]):
    def gather(self, enquiry: Enquiry, progress: Progress) -> list[Row]:
        rows: list[Row] = []
        for stay in stays(enquiry.entries(progress), secrets_of(enquiry.timeline).hides):
            if rows or stay.miles:
                days = wording.counted(stay.days, "day") if stay.days else "the same day"
                rows.append([(f"│  {wording.miles(stay.miles)}, {days}", "faint")])
            rows.append(_stay_row(stay, enquiry.timeline.state.calendar))
        return rows

    def draw(self, gathered: list[Row], width: int, height: int) -> None:
        rows = gathered or paragraphs(_NO_PLACE, width, "faint")
        self.pane.show(rows, self.heading, top=len(rows))


class TotalsView(View[list[tuple[str, str]]]):
    def gather(self, enquiry: Enquiry, progress: Progress) -> list[tuple[str, str]]:
        return totals(enquiry.entries(progress), enquiry.wanted.days).told()

    def draw(self, gathered: list[tuple[str, str]], width: int, height: int) -> None:
        nothing = paragraphs("There is nothing to add up in what is listed.", width, "faint")
        self.pane.show(hanging(gathered, width) or nothing, self.heading, top=0)


def _stay_row(stay: Stay, calendar: Calendar | None) -> Row:
    group = f" [{stay.group}]" if stay.group else ""
    stayed = ""
    if stay.left_day is not None and stay.left_day > stay.arrived_day:
        stayed = f"left on day {stay.left_day}"
    parts = (
        calendars.day_and_date(calendar, stay.arrived_day),
        stayed,
        f"{wording.number(stay.miles_total)} mi in all",
    )
    place: Row = [("● ", "accent"), (stay.marked, "strong"), (group, "plain")]
    facts: list[Row] = [[(part, "plain")] for part in parts if part]
    return joined([place, *facts])
