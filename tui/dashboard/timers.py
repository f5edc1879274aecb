"""Timers, in order of ending."""

import re
from functools import partial

from rich.cells import cell_len

from core.rules import timers
from core.state import State, Timer
from core.wording import span
from tui.widgets.pane import Pane
from tui.widgets.rows import Ink, Row, RowsOf, spread

_LEAST_WIDTH = 22


class TimersPane(Pane, can_focus=True):
    HELP = (
        "In order of ending, with r for rounds; a ! marks one about to end. Change them with "
        "set torch 12r, snuff torch, light torch and cancel bless."
    )

    def draw(self, state: State, width: int) -> None:
        warning: list[Timer | None] = [None] * _dark(state)
        listed = [*warning, *timers.in_order(state)]
        self.show(RowsOf(listed, partial(_row, state, width)), "Timers")


def width_wanted(state: State, most: int) -> int:
    """By the names alone, so that the pane does not breathe as the times run down."""
    names = (cell_len(f"{t.name} {_whose(state, t)}".rstrip()) for t in state.timers.values())
    wanted = max(names, default=0) + len("│  2h 39m │")
    return max(_LEAST_WIDTH, min(wanted, most)) if state.timers or _dark(state) else 0


def _dark(state: State) -> bool:
    """When the party is split, each group's heading says so instead."""
    return len(state.groups) == 1 and timers.in_the_dark(state, state.group)


def _whose(state: State, timer: Timer) -> str:
    if bearer := timers.bearer_name(state, timer):
        return bearer
    return state.groups[timer.group].name if len(state.groups) > 1 else ""


def _row(state: State, width: int, timer: Timer | None) -> Row:
    if timer is None:
        return [("! no light", "warning")]
    ours, soon = timer.group == state.active, timers.ends_soon(state, timer)
    ink: Ink = "warning" if soon else "plain" if ours and timer.ends else "faint"
    whose = _whose(state, timer)
    sign = "! " if soon else "" if timer.ends else "out "
    time = _time_left(timers.left_s(state, timer), state.settings.round_s)
    return spread([(timer.name, ink), (f" {whose}".rstrip(), "faint")], [(sign + time, ink)], width)


def _time_left(seconds: int, round_s: int) -> str:
    """In rounds, while they are few enough to count."""
    rounds, odd = divmod(seconds, round_s)
    if 0 < rounds < 60:
        return f"{rounds}r {odd}s" if odd else f"{rounds} r"
    return re.sub(r" ([dhms])[a-z]*", r"\1", span(seconds, 2))
