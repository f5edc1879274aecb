"""Where each die's face comes from: the line, the players, or Winded."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from core.events import Die, Roll
from core.refusal import Refusal, shortened

MAX_DICE = 100
MAX_SIDES = 1_000
ROLL_IT = "roll"
RULINGS = {"pass": True, "fail": False}

Roller = Callable[[Die], int]
"""Gives the same face for the same die however often a line is decided."""


class DiceNeeded(Exception):
    """Rolls due at one moment. Get them, and decide the line again from the start."""

    def __init__(self, dice: Sequence[Die]) -> None:
        self.dice = tuple(dice)


class Throw(NamedTuple):
    """Dice that stood for an amount, and how they fell."""

    text: str
    dice: tuple[Die, ...]
    faces: tuple[int, ...]
    total: int

    def __str__(self) -> str:
        if self.faces == (self.total,):
            return f"Rolled {self.text}: {self.total}."
        return f"Rolled {self.text}: {self.total} (dice {' '.join(map(str, self.faces))})."


class Cup:
    """The dice for one attempt at one line."""

    def __init__(
        self, roller: Roller, called: Mapping[str, str] | None = None, sky: int = 0
    ) -> None:
        """`called` holds the players' answers by die key. With None, nobody is there to ask."""
        self.roller = roller
        self.called = called
        self.sky = sky  # The campaign's weather is drawn from this.
        self.typed: deque[str] = deque()
        self.rolls: list[Roll] = []

    def roll(self, dice: Sequence[Die]) -> list[Roll]:
        calls = [self._call(die) for die in dice]
        rolls = [self._read(die, call) for die, call in zip(dice, calls, strict=True) if call]
        if len(rolls) < len(dice):
            raise DiceNeeded([die for die, call in zip(dice, calls, strict=True) if not call])
        self.rolls += rolls
        return rolls

    def check(self, die: Die) -> Roll | None:
        """A check for an encounter or for getting lost. None if it is not to be made."""
        return self.roll([die])[0]

    def pause(self) -> None:
        """The clock has paused on its way. A replay counts these, to stay within its limit."""

    def peek(self, die: Die, earlier: int = 0) -> int:
        """The face that a die will show, after so many others that may be typed. None is used."""
        call = self.typed[earlier] if earlier < len(self.typed) else ROLL_IT
        return self._read(die, call).face or 0

    def _call(self, die: Die) -> str | None:
        if die.owner != "dm" and self.typed:
            return self.typed.popleft()
        if die.owner == "player" and self.called is not None:
            return self.called.get(die.key)
        return ROLL_IT

    def _read(self, die: Die, call: str) -> Roll:
        if call != ROLL_IT:
            return read_call(die, call)
        face = self.roller(die)
        return Roll(die, face, die.passes(face), "winded")


def read_call(die: Die, call: str) -> Roll:
    """A face called at the table, or the DM's `pass` or `fail`."""
    if call in RULINGS:
        if die.at_most is None and die.at_least is None:
            roll = "An amount" if die.kind == "amount" else f"An {die.purpose} roll"
            raise Refusal(f"{roll} needs a number from 1 to {die.sides}.")
        return Roll(die, None, RULINGS[call], "ruling")
    face = int(call) if call.isdecimal() and len(call) < 5 else -1
    if face == 0 and die.sides in (10, 100):
        face = die.sides
    if not 1 <= face <= die.sides:
        raise Refusal(
            f"A d{die.sides} cannot show {shortened(call)} ({die.who}, {die.purpose}). "
            f"Give 1 to {die.sides}."
        )
    return Roll(die, face, die.passes(face), "table")
