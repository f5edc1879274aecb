"""A panel over the log for an answer or a call for dice. The prompt keeps the focus."""

from textual.content import Content

from tui.widgets.pane import Pane
from tui.widgets.rows import Row

_KEPT_IN_VIEW = 4  # The clock, the notice, the prompt and the keys.


class AnswerPane(Pane):
    covers = 0
    """How many rows it hides at the foot of the board."""

    def open(self, heading: str, rows: list[Row], footing: str = "Esc closes") -> None:
        room = self.app.size.height - _KEPT_IN_VIEW - 2
        self.styles.height = self.covers = min(len(rows), room) + 2
        self.display = True
        self.show(rows, heading, top=0)
        tall = len(rows) > room
        self.footing = f"Page Down for more · {footing}" if tall else footing
        self.border_subtitle = Content(self.footing)

    def close(self) -> None:
        self.display, self.covers = False, 0
