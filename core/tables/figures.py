"""Figures as a DM writes them in a table: "1/2", "3+3", "30 minutes", "2 rounds a level"."""

import re
from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import ClassVar, NamedTuple

A_NUMBER = 'a number from 0 to 1,000, such as 12, 1.5 or "1/2"'

_UNITS = {"second": 1, "minute": 60, "turn": 600, "hour": 3600, "day": 86400, "week": 604800}
_SHORT = {"s": "second", "sec": "second", "m": "minute", "min": "minute", "r": "round"}
_SHORT |= {"rd": "round", "t": "turn", "h": "hour", "hr": "hour", "d": "day"}
_TERM = (
    r" *(?:(\d{0,3})d([1-9]\d{0,2})(?= *[a-z]{2}| +[a-z]|[rt])|(\d{1,9}(?:\.\d{1,9})?)) *([a-z]+)"
    r"((?: +an? +| +per +| */ *)level)? *(?:\+|,|and )?"
)


class TableFigure:
    """A figure that keeps its text. Making one from bad text raises ValueError."""

    expected: ClassVar[str]

    def __init__(self, text: str) -> None:
        self.text = text

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TableFigure) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return self.text


class HitDice(TableFigure):
    expected = 'hit dice, such as 3, "3+3" or "1/2"'

    def __init__(self, text: str) -> None:
        super().__init__(text)
        found = re.fullmatch(r"1/[248]|0\.2?5|(100|\d\d?)([-+]\d\d?)?", text.replace(" ", ""))
        if not found:
            raise ValueError(self.expected)
        self.count = hit_dice(int(found[1] or 0), int(found[2] or 0))


def hit_dice(dice: int, bonus: int = 0) -> int:
    """Each 4 bonus points or part count as a die, and nothing has less than one."""
    return max(1, dice + ceil(max(0, bonus) / 4))


class Term(NamedTuple):
    times: Fraction
    sides: int  # 0 when it is a plain count, not dice.
    unit: str
    a_level: bool


class Lasting(TableFigure):
    """How long a spell or a task lasts, which may hang on a level, dice and the round."""

    expected = 'a time, such as "6 rounds", "1d6 turns + 1 turn a level" or "permanent"'

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.permanent = text.casefold() == "permanent"
        self.terms = () if self.permanent else self._read(text.casefold())

    def _read(self, text: str) -> tuple[Term, ...]:
        terms = []
        while found := re.match(_TERM, text):
            dice, sides, count, unit, a_level = found.groups()
            unit = unit.removesuffix("s") or "s"
            times = Fraction(count or dice or 1)
            terms.append(Term(times, int(sides or 0), _SHORT.get(unit, unit), bool(a_level)))
            text = text[found.end() :]
        known = all(term.unit in _UNITS or term.unit == "round" for term in terms)
        sound = all(t.times and (not t.sides or t.times <= 100) for t in terms)
        if text or not terms or not known or not sound:
            raise ValueError(self.expected)
        return tuple(terms)

    @property
    def needs_level(self) -> bool:
        return any(term.a_level for term in self.terms)

    @property
    def dice(self) -> list[int]:
        """The sides of each die to roll, in order."""
        return [term.sides for term in self.terms if term.sides for _ in range(int(term.times))]

    def seconds(self, round_s: int, level: int = 1, faces: Sequence[int] = ()) -> int:
        """`faces` has one face for each of `dice`."""
        rolled = iter(faces)
        total = Fraction(0)
        for count, sides, unit, a_level in self.terms:
            amount = sum(next(rolled) for _ in range(int(count))) if sides else count
            total += amount * _UNITS.get(unit, round_s) * (level if a_level else 1)
        return round(total)


class Duration(TableFigure):
    expected = 'a time, such as "30 minutes" or "29 days 12 hours"'

    def __init__(self, text: str) -> None:
        super().__init__(text)
        try:
            lasting = Lasting(text)
        except ValueError:
            raise ValueError(self.expected) from None
        self.seconds = 0 if lasting.dice or lasting.needs_level else lasting.seconds(round_s=60)
        if not self.seconds:
            raise ValueError(self.expected)


class TimeOfDay(TableFigure):
    expected = 'a time of day, such as "06:30"'

    def __init__(self, text: str) -> None:
        super().__init__(text)
        found = re.fullmatch(r"([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?", text)
        if not found:
            raise ValueError(self.expected)
        self.seconds = int(found[1]) * 3600 + int(found[2]) * 60 + int(found[3] or 0)


def read_figure(kind: type, value: object) -> object:
    """For msgspec, which calls this for each type that it does not know."""
    text = str(value).strip()
    if issubclass(kind, TableFigure):
        return kind(text)
    found = re.fullmatch(r"(?:(\d{1,6}) +)?(\d{1,6}/[1-9]\d{0,5})|(\d{0,9}\.?\d{1,17})", text)
    number = int(found[1] or 0) + Fraction(found[2] or found[3]) if found else None
    if number is None or not 0 <= number <= 1000:
        raise ValueError(A_NUMBER)
    return number
