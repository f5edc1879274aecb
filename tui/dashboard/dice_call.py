"""A line that is waiting for the players' own dice."""

import re
from dataclasses import dataclass, field

from rich.cells import cell_len

from core.dice import ROLL_IT, read_call
from core.events import Die
from core.refusal import Refusal
from core.state import State, day_of
from core.wording import counted, moment, time_of
from tui.widgets.rows import Row, Run, left, width_of
from tui.widgets.vitals import told_apart

HOW_TO_CALL = "Type the faces (7 12 4), or pass or fail. Enter alone rolls; Esc cancels."
_LONGEST_NAME = 16
_SHORTHAND = {"r": ROLL_IT, "p": "pass", "f": "fail"}


@dataclass
class DiceCall:
    line: str
    called: dict[str, str] = field(default_factory=dict)
    dice: tuple[Die, ...] = ()

    @property
    def waiting(self) -> list[Die]:
        return [die for die in self.dice if die.key not in self.called]

    def hear(self, typed: str) -> None:
        """Faces go to the waiting dice in order. With nothing typed, Winded rolls them all."""
        words = [word for word in re.split(r"[\s,;]+", typed.lower()) if word not in ("", "dice")]
        calls = [_SHORTHAND.get(word, word) for word in words] or [ROLL_IT] * len(self.waiting)
        if not all(call.lstrip("+-").isdecimal() or call in _SHORTHAND.values() for call in calls):
            raise Refusal("Dice are due first: type faces, pass or fail, or cancel with Esc.")
        if len(calls) > len(self.waiting):
            raise Refusal(
                f"Only {counted(len(self.waiting), 'die', plural='dice')} to call just now."
            )
        for die, call in zip(self.waiting, calls, strict=False):
            if call != ROLL_IT:
                read_call(die, call)
        self.called |= {die.key: call for die, call in zip(self.waiting, calls, strict=False)}

    def heading(self, state: State) -> str:
        first, last = min(die.at for die in self.dice), max(die.at for die in self.dice)
        if state.chase and first < last:
            return f"Dice · seconds {_second(state, first)} to {_second(state, last)} of the chase"
        if state.chase:
            return f"Dice · second {_second(state, first)} of the chase"
        today = day_of(first) == day_of(state.group.clock)
        return f"Dice · {time_of(first) if today else moment(first)}"

    def rows(self, state: State, width: int) -> list[Row]:
        """Where there is too little room, the purpose gives way and the target does not."""
        names = told_apart([*{die.who for die in self.dice}], _LONGEST_NAME)
        named = max(map(cell_len, names.values()))
        spread_out = len({die.at for die in self.dice}) > 1
        rows: list[Row] = []
        for die in self.dice:
            due, call = die == self.waiting[0], self.called.get(die.key, "")
            when = f"{_second(state, die.at):>3} s" if state.chase else time_of(die.at)
            start: Row = [
                (
                    f"{'▸' if due else ' '} {left(names[die.who], named)}",
                    "strong" if due else "plain",
                ),
                (f"  {when}  " if spread_out else "  ", "plain"),
            ]
            end: Row = [
                (f": d{die.sides}, needing {die.target}", "accent" if due else "plain"),
                _called(die, call),
            ]
            purpose = left(die.purpose, max(0, width - width_of([*start, *end]))).rstrip()
            rows.append([*start, (purpose, "faint"), *end])
        return rows


def _called(die: Die, call: str) -> Run:
    if not call:
        return "", "plain"
    if call == ROLL_IT or (die.at_most is None and die.at_least is None):
        return f"  → {call}", "plain"
    roll = read_call(die, call)
    verdict = "" if roll.face is None else " pass" if roll.passed else " fail"
    return f"  → {call}{verdict}", "good" if roll.passed else "warning"


def _second(state: State, at: int) -> int:
    return (state.chase.elapsed_s if state.chase else 0) + at - state.group.clock
