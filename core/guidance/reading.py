"""What a line will do when it is entered. No die is rolled for it, and no time is passed."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

from core import engine
from core.commands import Line
from core.dice import Cup
from core.events import Die, Roll
from core.outcomes import Played
from core.state import State
from core.wording import listed


class _NotYet(Exception):
    """The line needs a die or the clock, so it can only be described."""


def reading(state: State, line: Line) -> str:
    """Raises Refusal if it is plain already that the line would be refused."""
    command = line.command
    if command.describe:
        return f"{command.describe(state, *line.arguments)}."
    if line.writes and not line.dice:
        with suppress(_NotYet):
            outcome = engine.decide(state, line, _NoDice())
            if isinstance(outcome, Played) and outcome.events:
                return "Logs: " + " ".join(event.text for event in outcome.events[:3])
    dice = f" It rolls {listed([each.dice.text for each in line.dice])}." if line.dice else ""
    return f"{command.summary}{dice}"


def _not_yet(*_: object) -> NoReturn:
    raise _NotYet


class _NoDice(Cup):
    def __init__(self) -> None:
        super().__init__(_not_yet, on_pause=_not_yet)

    def roll(self, dice: Sequence[Die]) -> list[Roll]:
        return _not_yet() if dice else []
