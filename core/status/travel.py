"""The journey, as JSON."""

from typing import Any

from core.rules.overland.pace import outlook
from core.state import State
from core.status.figures import plain


def figures(state: State) -> dict[str, Any]:
    points_left = outlook(state).points_left
    return {"travel": {"miles": plain(state.group.miles), "points_left": plain(points_left)}}
