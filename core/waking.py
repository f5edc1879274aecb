"""How anything that falls due tells the clock."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from core.play import Play
from core.state import State


class Activity(NamedTuple):
    stops_for: Literal["any timer", "alarms", "nothing"]
    recovery: Literal["none", "breaks", "rest", "bed rest"]


BUSY = Activity("any timer", "none")
CHASING = Activity("nothing", "none")
MARCHING = Activity("alarms", "breaks")
FORAGING = Activity("alarms", "none")
RESTING = Activity("alarms", "rest")
IN_BED = Activity("alarms", "bed rest")
WAITING = Activity("nothing", "rest")


class Waker(NamedTuple):
    """One subject's dealings with the active group's clock. It gives only the parts it needs."""

    due: Callable[[State, Activity], int | None] = lambda state, activity: None
    """The next moment at which it has something to do."""

    wake: Callable[[Play, Activity], bool] = lambda play, activity: False
    """That moment has come. True halts the action."""

    elapse: Callable[[Play, Activity, int], None] = lambda play, activity, start: None
    """The clock has moved on from `start`, with nothing due in between."""
