"""What all panes share: rows drawn through the line API, a title, scrolling and help."""

from collections.abc import Hashable, Sequence
from itertools import zip_longest
from typing import ClassVar

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tui.widgets.rows import Ink, Row, fitted, left
from tui.widgets.themes import inks

_MOST_PAINTED = 300


class Pane(Widget):
    """It scrolls by itself: a ScrollView would lay out the whole screen for each new log line."""

    HELP: ClassVar[str] = ""
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.rows: Sequence[Row] = ()
        self._in_view: Sequence[Row] = ()
        self.top = self._top_wanted = 0
        self._width_inside = self._height_inside = 0
        self.heading = ""
        self._title = ""
        self._inks: dict[Ink, Style] = {}
        self._painted: dict[Hashable, Strip] = {}

    def show(self, rows: Sequence[Row], heading: str = "", top: int | None = None) -> None:
        """Repaints only the rows that changed."""
        width, height = self.size
        before = self._in_view
        self.rows, self.heading = rows, heading
        self._top_wanted = self.top if top is None else top
        self._frame(height)
        pairs = enumerate(zip_longest(before, self._in_view))
        if changed := [y for y, (old, new) in pairs if old != new]:
            self.refresh(Region(0, changed[0], width, changed[-1] - changed[0] + 1))
        more = self.out_of_view(height) if heading and height else ""
        if more and width:  # The heading gives way, since a hidden row is easily forgotten.
            heading = left(heading, max(1, width - len(more) - 5)).rstrip()
        title = f"{heading} · {more}" if more else heading
        if not self.styles.border_left[0]:  # Textual spaces a title off only from a corner.
            title = title and f" {title} "
        if title != self._title:
            self._title = title
            self.border_title = Content(title)

    def out_of_view(self, height: int) -> str:
        below = len(self.rows) - height - self.top
        return f"↓ {below} more" if below > 0 else ""

    def scroll_rows(self, count: int) -> None:
        self.show(self.rows, self.heading, self.top + count)

    def steer(self, key: str) -> bool:
        """Obey an arrow or page key, if that is what it is."""
        page, far = max(1, self.size.height - 1), 10**9
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -far, "end": far}
        if key in steps:
            self.scroll_rows(steps[key])
        return key in steps

    def render_lines(self, crop: Region) -> list[Strip]:
        """A row that has only moved, as the log's do at each turn, keeps its painted strip."""
        self._width_inside, height = self.size
        if height != self._height_inside:  # It is painted at a new size before it is told of it.
            self._frame(height)
        if crop.x or crop.width != self.outer_size.width:
            return super().render_lines(crop)
        if len(self._painted) > _MOST_PAINTED:
            self._painted.clear()
        first = self.gutter.top
        keys = [self._key(y - first) for y in crop.line_range]
        if new := [y for y, key in enumerate(keys) if key not in self._painted]:
            region = Region(0, crop.y + new[0], crop.width, new[-1] - new[0] + 1)
            self._painted.update(zip(keys[new[0] :], super().render_lines(region), strict=False))
        return [self._painted[key] for key in keys]

    def render_line(self, y: int) -> Strip:
        if not self._inks:
            base = self.rich_style
            self._inks = {ink: base + style for ink, style in inks(self.app).items()}
        row = fitted(self._row(y), self._width_inside)
        segments = [Segment(text, self._inks[ink]) for text, ink in row if text]
        return Strip(segments, self._width_inside)

    def notify_style_update(self) -> None:
        self._painted, self._inks = {}, {}
        super().notify_style_update()

    def _row(self, y: int) -> Row:
        return self._in_view[y] if y < len(self._in_view) else []

    def _key(self, y: int) -> Hashable:
        """All that decides how a line of the pane looks, until its styles change."""
        if y < 0:
            return self._width_inside, "top", self._title
        if y >= self._height_inside:
            return self._width_inside, "bottom", self.border_subtitle
        return self._width_inside, *self._row(y)

    def _frame(self, height: int) -> None:
        self.top = max(0, min(self._top_wanted, len(self.rows) - height))
        self._height_inside, self._in_view = height, self.rows[self.top : self.top + height]

    def on_resize(self) -> None:
        self.show(self.rows, self.heading, self._top_wanted)

    def on_key(self, event: events.Key) -> None:
        if self.steer(event.key):
            event.stop()

    def on_mouse_scroll_up(self) -> None:
        self.scroll_rows(-1)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_rows(1)
