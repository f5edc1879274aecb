"""Paragraphs that hang from their labels, as the journal's do from their dates."""

from collections.abc import Sequence

from rich.cells import cell_len

from tui.widgets.rows import Row, left, wrapped

_GAP = 2


def hanging(items: Sequence[tuple[str, str]], width: int) -> list[Row]:
    """A label too long for the margin has a row to itself."""
    fitting = (cell_len(label) for label, _ in items if cell_len(label) <= width // 4)
    margin = max(fitting, default=0) + _GAP
    rows: list[Row] = []
    for label, text in items:
        if cell_len(label) + _GAP > margin:
            rows.append([(label, "accent")])
            label = ""
        for n, line in enumerate(wrapped(text, width - margin)):
            rows.append([(left("" if n else label, margin), "accent"), (line, "plain")])
    return rows
