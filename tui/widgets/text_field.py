"""A place to type."""

import re

from textual import events
from textual.widgets import Input

from core.refusal import MAX_LINE

MOST_PASTED = 2 * MAX_LINE
"""A little too much can be trimmed in the field. Far too much would only make it crawl."""


class TextField(Input):
    """It takes the whole of a paste, and no character that a terminal would obey."""

    def validate_value(self, value: str) -> str:
        return re.sub(r"[\x00-\x1f\x7f-\x9f]", "�", value.replace("\t", " "))

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        event.prevent_default()
        self.paste(event.text)

    def paste(self, text: str) -> None:
        """Line breaks become spaces."""
        if len(self.value) + len(text) > MOST_PASTED:
            fault = f"That paste has {len(text):,} characters. A line's limit is {MAX_LINE:,}."
            self.notify(fault, severity="error")
            return
        first, *others = text.removeprefix("\ufeff").splitlines() or [""]
        line = " ".join(
            [first.rstrip() if others else first, *filter(None, map(str.strip, others))]
        )
        follows_a_word = self.value[: min(self.selection)][-1:].strip()
        self.replace(line if follows_a_word else line.lstrip(), *self.selection)
