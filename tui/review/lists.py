"""The game sessions down the side, and the entries beside them."""

from itertools import groupby, islice

from campaign_data.players.secrets import secrets_of
from campaign_data.search.matching import Sentence
from campaign_data.timeline.sessions import Session
from campaign_data.timeline.timeline import Timeline
from core import wording
from core.state import day_of
from tui.review.picker import Picker
from tui.widgets.rows import Row, Run, fitted, spread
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
    def __init__(self, timeline: Timeline) -> None:
        super().__init__()
        self.timeline, self.state = timeline, timeline.state
        self._digits = len(str(timeline.revision[0]))

    def step(self, direction: int) -> None:
        """To the last sentence of the next or the previous entry."""
        numbers = range(self.cursor, len(self.items) if direction > 0 else -1, direction)
        runs = groupby(numbers, lambda index: self.items[index][1].number)
        for _, indexes in islice(runs, 1, 2):
            self.scroll_rows(max(indexes) - self.cursor)

    def rows_above(self, index: int) -> list[Row]:
        day = day_of(self.items[index][0])
        opens_a_day = index == 0 or day_of(self.items[index - 1][0]) != day
        return [day_rule(self.state.calendar, day)] if opens_a_day else []

    def rows_of(self, index: int, width: int) -> list[Row]:
        """An entry's number stands by its first sentence, and by the one under the cursor."""
        at, entry, event = self.items[index]
        goes_on = index not in (0, self.cursor) and self.items[index - 1][1] is entry
        number = f"{'' if goes_on else entry.number:>{self._digits}} "
        stamp = wording.time_of(at)[: 8 if width > 70 else 5]
        hidden = entry.kind != "amend" and secrets_of(self.timeline).hides(entry, event)
        first, *rest = sentence_rows(entry, event, width - len(number), stamp, hidden=hidden)
        margin: Run = (" " * len(number), "plain")
        return [[(number, "accent"), *first], *([margin, *row] for row in rest)]
