"""The line the DM types in. It completes, and remembers."""

from collections.abc import Callable, Iterable
from typing import Protocol

from textual import events
from textual.suggester import Suggester

from tui.widgets.text_field import TextField


class Listener(Protocol):
    """The prompt calls it at once, with no message between, so fast typing keeps its order."""

    def completions(self, line: str) -> list[str]: ...

    def entered(self, *lines: str) -> None: ...

    def pressed(self, key: str) -> bool: ...


class _Ghost(Suggester):
    def __init__(self, complete: Callable[[str], list[str]]) -> None:
        super().__init__(use_cache=False, case_sensitive=True)
        self.complete = complete

    async def get_suggestion(self, value: str) -> str | None:
        lines = [] if value.endswith(" ") else self.complete(value)
        return lines[0] if lines else None


class Prompt(TextField):
    HELP = (
        "Tab completes, Up and Down recall earlier lines, and Esc clears. On an empty line Tab "
        "moves to the panes, and F1 then explains the one in focus."
    )

    def __init__(self, listener: Listener, earlier: Iterable[str]) -> None:
        super().__init__(
            suggester=_Ghost(listener.completions), select_on_focus=False, compact=True
        )
        self.cursor_blink = False
        self.listener = listener
        self.history = list(earlier)
        self._recalled = len(self.history)
        self._cycle: list[str] = []

    def fill(self, line: str) -> None:
        self.value = line
        self.cursor_position = len(line)

    def remember(self, line: str) -> None:
        if [line] != self.history[-1:]:
            self.history.append(line)
        self._recalled = len(self.history)

    def on_key(self, event: events.Key) -> None:
        if event.key == "enter":
            line, self.value = self.value, ""
            self.listener.entered(line)
        elif event.key == "backspace":
            self.action_delete_left()
        elif event.key in ("up", "down"):
            self._recall(-1 if event.key == "up" else 1)
        elif event.key == "tab" and self.value:
            self._complete()
        elif not self.listener.pressed(event.key):
            return
        event.stop()
        event.prevent_default()

    def on_paste(self, event: events.Paste) -> None:
        lines = [line for line in event.text.splitlines() if line.strip()]
        if len(lines) > 1:
            first, self.value = self.value + lines[0], ""
            self.listener.entered(first, *lines[1:])
            event.stop()
            event.prevent_default()

    def _recall(self, step: int) -> None:
        self._recalled = max(0, min(len(self.history), self._recalled + step))
        self.fill([*self.history, ""][self._recalled])

    def _complete(self) -> None:
        if self.value in self._cycle:
            self.fill(self._cycle[(self._cycle.index(self.value) + 1) % len(self._cycle)])
        elif lines := self.listener.completions(self.value):
            self._cycle = lines if len(lines) > 1 else []
            self.fill(lines[0] if self._cycle else f"{lines[0]} ")
