"""The game sessions down the side, and the entries beside them."""

from itertools import groupby, islice

from campaign_data.queries.search import Sentence
from campaign_data.timeline.sessions import Session
from core import wording
from core.state import Calendar, day_of
from tui.review.picker import Picker
from tui.widgets.rows import Row, fitted, spread
from tui.widgets.sentences import day_rule, sentence_rows


class SessionList(Picker[Session | None]):
    """None stands for all sessions."""

    def rows_of(self, index: int, width: int) -> list[Row]:
        session = self.items[index]
        if session is None:
            return [[("All sessions", "strong")]]
        title: Row = [(f"{session.number} ", "accent"), (session.title or "Untitled", "strong")]
        days = wording.days(session.first_day, session.last_day)
        miles: Row = [(f"{wording.number(session.miles, 0)} mi" if session.miles else "", "plain")]
        return [
            fitted(title, width),
            [(f"  {session.real_date}", "faint")],
            spread([(f"  {days}", "faint")], miles, width),
        ]


class EntryList(Picker[Sentence]):
    calendar: Calendar | None = None

    def step(self, direction: int) -> None:
        """To the last sentence of the next or the previous entry."""
        numbers = range(self.cursor, len(self.items) if direction > 0 else -1, direction)
        runs = groupby(numbers, lambda index: self.items[index][1].number)
        for _, indexes in islice(runs, 1, 2):
            self.scroll_rows(max(indexes) - self.cursor)

    def rows_of(self, index: int, width: int) -> list[Row]:
        at, entry, event = self.items[index]
        opens_a_day = index == 0 or day_of(self.items[index - 1][0]) != day_of(at)
        rule = [day_rule(self.calendar, day_of(at))] if opens_a_day else []
        return rule + sentence_rows(
            entry, event, width, wording.time_of(at)[: 8 if width > 60 else 5]
        )
