"""The timers and the sky, as JSON."""

from typing import Any

from core.rules import timers
from core.state import State


def figures(state: State) -> dict[str, Any]:
    return {
        "timers": [
            {
                "name": timer.name,
                "bearer": state.characters[timer.bearer].name if timer.bearer else None,
                "left_s": timers.left_s(state, timer),
                "group": state.groups[timer.group].name,
                "running": timer.ends is not None,
            }
            for timer in timers.in_order(state)
        ],
    }
