"""Lights, effects and alarms beginning, changing and ending."""

from typing import Literal

from core.facts.base import OpenFact, Who


class AboutTimer(OpenFact, frozen=True):
    timer: int
    name: str
    kind: Literal["light", "effect", "alarm"]
    bearer: Who | None = None


class TimerBegan(AboutTimer, frozen=True):
    pass


class TimerChanged(AboutTimer, frozen=True):
    """It was snuffed, relit, handed over or overruled."""


class TimerRepeated(AboutTimer, frozen=True):
    """It came round, or was replaced as it burnt out, and goes on."""

    times: int = 1
    first: int = 0  # The clock at the first of them; the event is at the last.


class TimerEnded(AboutTimer, frozen=True):
    pass


TimerFact = TimerBegan | TimerChanged | TimerRepeated | TimerEnded
