"""The line above the prompt: a refusal, a hint for what is being typed, or a nudge."""

from core.commands.completion import command_of, completions
from core.rules import groups
from core.state import State
from tui.widgets.pane import Pane
from tui.widgets.rows import Ink, Row, fitted, joined, paragraphs

_MOST_ROWS = 5


class Notice(Pane):
    def __init__(self) -> None:
        super().__init__()
        self._said: tuple[str, Ink] | None = None

    def say(self, text: str, ink: Ink = "remark") -> None:
        """It stays until the next line is entered or edited."""
        self._said = (f"✗ {text}" if ink == "alert" else text, ink) if text else None

    def draw(self, state: State, typed: str, width: int) -> None:
        if self._said:
            self.show(paragraphs(self._said[0], width, self._said[1])[:_MOST_ROWS])
        else:
            self.show([fitted(_hint(state, typed) if typed.strip() else _nudge(state), width)])


def _hint(state: State, typed: str) -> Row:
    command, lines = command_of(typed), completions(state, typed)
    start = typed.rfind(" ") + 1
    choices = "  ".join(line[start:] for line in lines[:12])
    if " " not in typed.strip() and not typed.endswith(" "):
        command = command or (command_of(lines[0]) if len(lines) == 1 else None)
        choices = command.summary if command else choices
    if command is None:
        return [(choices, "faint")]
    if reason := command.unavailable(state):
        return [(f"! {reason}", "warning")]
    usage = command.usage
    if state.chase and command.topic == "Moving" and command.name != "pace":
        usage = f"{command.name} [WHO]"
    mid_word = " " in typed.strip() and not typed.endswith(" ") and len(lines) > 1
    parts: list[Row] = [
        [(usage, "accent")],
        [(choices, "faint")] if choices and lines != [typed] else [],
    ]
    return joined(reversed(parts) if mid_word else parts, ("   ", "plain"))


def _nudge(state: State) -> Row:
    chase, behind = state.chase, groups.behind(state)
    if chase and chase.outcome:
        return [("The chase is decided. F4 closes it.", "remark")]
    if chase and state.settings.chase == "stamina":
        return [
            ("F2 runs ten seconds. Orders: sprint, run, jog, walk or stand, then a name.", "faint")
        ]
    if chase:
        return [("F2 rolls a minute of the chase, and end stops it.", "faint")]
    if state.group.remainder:
        return [("Interrupted. F6 resumes the remainder.", "remark")]
    if behind and behind != state.group:
        return [(f"Group {behind.name} is behind. F8 switches to it.", "remark")]
    return []
