"""What the line being typed takes, and what it could go on to be."""

from typing import get_args

from core.chases.reports import step_cost
from core.commands import Command, command_of, completions, parse
from core.refusal import Refusal
from core.state import Order, State
from tui.widgets.rows import Row, joined


def hint(state: State, typed: str) -> Row:
    command, lines = command_of(typed, state), completions(state, typed)
    start = typed.rfind(" ") + 1
    choices = "  ".join(line[start:] for line in lines[:12])
    if " " not in typed.strip() and not typed.endswith(" "):
        command = command or (command_of(lines[0], state) if len(lines) == 1 else None)
        choices = command.summary if command else choices
    if command is None:
        return [(choices, "faint")]
    if reason := command.unavailable(state):
        return [(f"! {reason}", "warning")]
    usage = command.usage
    if state.chase and command.topic.title == "Moving" and command.name != "pace":
        usage = f"{command.name} [WHO]"
    if cost := _step_cost(state, command, lines[0] if len(lines) == 1 else typed):
        return [(f"{command.name}: ", "accent"), (cost, "plain")]
    mid_word = " " in typed.strip() and not typed.endswith(" ") and len(lines) > 1
    parts: list[Row] = [
        [(usage, "accent")],
        [(choices, "faint")] if choices and lines != [typed] else [],
    ]
    return joined(reversed(parts) if mid_word else parts, ("   ", "plain"))


def _step_cost(state: State, command: Command, line: str) -> str:
    """Nothing, unless the line is a gait and whoever it names can be made out."""
    if not state.chase or command.name not in get_args(Order):
        return ""
    try:
        return step_cost(state, command.name, parse(state, line).arguments[0])
    except Refusal:
        return ""
