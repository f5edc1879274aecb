"""A panel under the log for an answer, a preview or a call for dice. The prompt keeps the focus."""

import sys
from collections.abc import Callable, Sequence
from functools import partial

from textual.content import Content

from tui.widgets.pane import Pane
from tui.widgets.rows import Row, paragraphs

_FRAME = 2


class AnswerPane(Pane):
    def __init__(self) -> None:
        super().__init__()
        self.display = False
        self._rows_at: Callable[[int], Sequence[Row]] = lambda width: ()
        self._width = self._first = 0
        self._footing = ""

    def open(
        self, heading: str, text: str, footing: str = "Esc closes", *, at_the_end: bool = False
    ) -> None:
        self.open_rows(heading, partial(paragraphs, text), footing, sys.maxsize * at_the_end)

    def open_rows(
        self, heading: str, rows_at: Callable[[int], Sequence[Row]], footing: str, first: int = 0
    ) -> None:
        """`rows_at` gives the rows for a width, and `first` is the one to put at the top."""
        self.display, self.heading, self._footing = True, heading, footing
        self._rows_at, self._first, self._width = rows_at, first, 0

    def close(self) -> None:
        self.display = False

    def draw(self, width: int, most: int) -> int:
        """Returns its height, which is never over the most."""
        if not self.display:
            return 0
        if width != self._width:
            self._width = width
            self.show(self._rows_at(width - 2 * _FRAME), self.heading, top=self._first)
        self.styles.height = height = min(len(self.rows) + _FRAME, max(most, 1 + _FRAME))
        more = "Page Up and Down scroll · " if len(self.rows) + _FRAME > height else ""
        self.border_subtitle = Content(more + self._footing)
        return height
