"""What Enter will do with the line being typed, or else what the line still needs."""

from typing import get_args

from core.chases.reports import step_cost
from core.commands import Command, Line, command_of, parse
from core.guidance.reading import reading
from core.refusal import Refusal
from core.state import Order, State
from tui.widgets.rows import Row


def hint(state: State, typed: str) -> Row:
    try:
        line = parse(state, typed)
    except Refusal:
        return _usage(state, command_of(typed, state))
    try:
        return [("Enter → ", "accent"), (_what_it_does(state, line), "plain")]
    except Refusal as refusal:
        return [(f"! {refusal.reason}".partition("\n")[0], "warning")]


def told(state: State, offer: str) -> str:
    try:
        return _what_it_does(state, parse(state, offer))
    except Refusal:  # Another Winded has moved the game on since it was tried.
        return ""


def _what_it_does(state: State, line: Line) -> str:
    name = line.command.name
    is_an_order = state.chase and name in get_args(Order)
    cost = step_cost(state, name, line.arguments[0]) if is_an_order else ""
    return f"{name}: {cost}" if cost else reading(state, line)


def _usage(state: State, command: Command | None) -> Row:
    if command is None:
        return []
    if reason := command.unavailable(state):
        return [(f"! {reason}", "warning")]
    is_an_order = state.chase and command.name in get_args(Order)
    return [(f"{command.name} [WHO]" if is_an_order else command.usage, "faint")]
