"""Lights, effects and alarms beginning and ending."""

from typing import Literal

from core.facts.base import BaseFact


class TimerBegan(BaseFact, frozen=True):
    name: str
    kind: Literal["light", "effect", "alarm"]
    bearer: str | None = None


class TimerEnded(BaseFact, frozen=True):
    name: str
    kind: Literal["light", "effect", "alarm"]
    bearer: str | None = None


TimerFact = TimerBegan | TimerEnded
