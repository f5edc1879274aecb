"""A list with a cursor, which draws only the items in view, however many there are."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from textual import events
from textual.message import Message

from tui.widgets.pane import Pane
from tui.widgets.rows import Row, paragraphs

T = TypeVar("T")


class Picked(Message):
    def __init__(self, picker: Pane) -> None:
        super().__init__()
        self.picker = picker


class Picker(Pane, Generic[T]):
    def __init__(self) -> None:
        super().__init__()
        self.items: Sequence[T] = ()
        self.cursor = self.first = 0
        self.nothing = ""  # What it says when it is empty.
        self._item_at: list[int] = []

    @property
    def picked(self) -> T | None:
        return self.items[self.cursor] if self.items else None

    def rows_of(self, index: int, width: int) -> list[Row]:
        raise NotImplementedError

    def rows_above(self, index: int) -> list[Row]:
        """A heading that comes before an item, and is no part of it."""
        return []

    def fill(self, items: Sequence[T], cursor: int, heading: str) -> None:
        self.items, self.heading, self.first = items, heading, 0
        self.point_at(cursor)

    def point_at(self, cursor: int) -> None:
        self.cursor = max(0, min(cursor, len(self.items) - 1))
        width, height = self.size.width - 1, self.size.height
        self.first = max(min(self.first, self.cursor), self._first_to_show(width, height))
        rows: list[Row] = []
        self._item_at = []
        for index in range(self.first, min(len(self.items), self.first + height)):
            mark = "▌" if index == self.cursor else " "
            rows += ([(" ", "plain"), *row] for row in self.rows_above(index))
            rows += ([(mark, "accent"), *row] for row in self.rows_of(index, width))
            self._item_at += [index] * (len(rows) - len(self._item_at))
        self.show(rows[:height] or paragraphs(self.nothing, max(10, width), "faint"), self.heading)

    def scroll_rows(self, count: int) -> None:
        before = self.cursor
        self.point_at(self.cursor + count)
        if self.cursor != before:
            self.post_message(Picked(self))

    def go_round(self, count: int) -> None:
        """From the last item to the first."""
        self.scroll_rows((self.cursor + count) % len(self.items) - self.cursor)

    def on_resize(self) -> None:
        self.fill(self.items, self.cursor, self.heading)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset and offset.y < len(self._item_at):
            self.point_at(self._item_at[offset.y])
            self.post_message(Picked(self))

    def _first_to_show(self, width: int, height: int) -> int:
        """The earliest item from which the cursor is still in view."""
        for index in range(self.cursor, -1, -1) if self.items else ():
            height -= len(self.rows_above(index)) + len(self.rows_of(index, width))
            if height < 0:
                return min(self.cursor, index + 1)
        return 0
