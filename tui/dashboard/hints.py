"""What the line being typed takes, and what it could go on to be."""

from core.commands.completion import command_of, completions
from core.state import State
from tui.widgets.rows import Row, joined


def hint(state: State, typed: str) -> Row:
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
