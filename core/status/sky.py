"""The timers and the sky, as JSON."""

from typing import Any

from core.rules import timers
from core.state import State


def figures(state: State) -> dict[str, Any]:
    return {
        "timers": [
            {
                "name": timer.name,
                "bearer": timers.bearer_name(state, timer),
                "left_s": None if timer.permanent else timers.left_s(state, timer),
                "group": state.groups[timer.group].name,
                "running": not timer.snuffed,
            }
            for timer in timers.in_order(state)
        ],
    }
