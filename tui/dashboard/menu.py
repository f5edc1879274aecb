"""What can come next in the line, listed just above the prompt."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.cells import cell_len

from tui.widgets.pane import Pane
from tui.widgets.rows import Row, left, spread

if TYPE_CHECKING:
    from core.grammar.completion import Completion

_MOST_ROWS, _WIDTH, _WIDEST_WORD = 5, 60, 24


class CompletionMenu(Pane):
    """It lies over the other panes, so that opening it moves none of them."""

    def __init__(self) -> None:
        super().__init__()
        self.display = False

    def draw(self, choices: Sequence["Completion"], chosen: int | None, above: int) -> None:
        """`above` is the number of rows that it must leave clear at the bottom of the screen."""
        screen = self.app.size
        count = min(len(choices), _MOST_ROWS, screen.height // 4)
        self.display = count > 0
        if not count:
            return
        first = min(max(0, (chosen or 0) - count + 2), len(choices) - count)
        shown = choices[first : first + count]
        words = [each.line[each.start :] for each in shown]
        wide = min(_WIDEST_WORD, max(map(cell_len, words)))
        rows: list[Row] = [
            [
                ("▸ " if place == chosen else "  ", "accent"),
                (left(word, wide), "accent" if place == chosen else "strong"),
                (f"  {each.about}", "faint"),
            ]
            for place, (word, each) in enumerate(zip(words, shown, strict=True), first)
        ]
        if more := len(choices) - first - count:
            rows[-1] = spread(
                rows[-1], [(f"↓ {more} more", "faint")], min(_WIDTH, screen.width) - 2
            )
        self.styles.width, self.styles.height = min(_WIDTH, screen.width), count
        self.styles.offset = 0, screen.height - above - count
        self.show(rows)
