"""What all panes share: rows drawn through the line API, a title, scrolling and help."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import ClassVar

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tui.widgets.rows import Ink, Row, fitted
from tui.widgets.themes import inks


class Pane(Widget):
    """It scrolls by itself: a ScrollView would lay out the whole screen for each new log line."""

    HELP: ClassVar[str] = ""
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.rows: Sequence[Row] = ()
        self._in_view: Sequence[Row] = ()
        self.top = self._top_wanted = 0
        self.heading = ""
        self._title = ""
        self._inks: dict[Ink, Style] = {}

    def show(self, rows: Sequence[Row], heading: str = "", top: int | None = None) -> None:
        """Repaints only the rows that changed."""
        width, height = self.size
        lowest_top = max(0, len(rows) - height)
        before = self._in_view
        self.rows, self.heading = rows, heading
        self._top_wanted = self.top if top is None else top
        self.top = max(0, min(self._top_wanted, lowest_top))
        self._in_view = after = rows[self.top : self.top + height]
        if changed := [y for y, (a, b) in enumerate(zip_longest(before, after)) if a != b]:
            self.refresh(Region(0, changed[0], width, changed[-1] - changed[0] + 1))
        below = lowest_top - self.top
        title = f"{heading} · ↓ {below} more" if below and heading and height else heading
        if not self.styles.border_left[0]:  # Textual spaces a title off only from a corner.
            title = title and f" {title} "
        if title != self._title:
            self._title = title
            self.border_title = Content(title)

    def scroll_rows(self, count: int) -> None:
        self.show(self.rows, self.heading, self.top + count)

    def steer(self, key: str) -> bool:
        """Obey an arrow or page key, if that is what it is."""
        page, far = max(1, self.size.height - 1), 10**9
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -far, "end": far}
        if key in steps:
            self.scroll_rows(steps[key])
        return key in steps

    def render_line(self, y: int) -> Strip:
        if not self._inks:
            base = self.rich_style
            self._inks = {ink: base + style for ink, style in inks(self.app).items()}
        row = fitted(self._row(y), self.size.width)
        return Strip([Segment(text, self._inks[ink]) for text, ink in row if text])

    def notify_style_update(self) -> None:
        self._inks = {}
        super().notify_style_update()

    def _row(self, y: int) -> Row:
        return self._in_view[y] if y < len(self._in_view) else []

    def on_resize(self) -> None:
        self.show(self.rows, self.heading, self._top_wanted)

    def on_key(self, event: events.Key) -> None:
        if self.steer(event.key):
            event.stop()

    def on_mouse_scroll_up(self) -> None:
        self.scroll_rows(-1)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_rows(1)
