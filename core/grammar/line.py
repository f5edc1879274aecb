"""A typed line, once it has been read."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from core.dice import Rolled
from core.grammar.declaration import Command


@dataclass(frozen=True)
class Line:
    text: str  # As it was typed.
    command: Command
    arguments: tuple[Any, ...]
    wording: str  # As the manual would put it.
    dice: tuple[Rolled, ...]  # Those that stand among the arguments, in the order typed.
    faces: tuple[str, ...]  # Called at the table, and typed after the word dice.
    remarks: tuple[str, ...]  # On how it was read.
    meant: dict[str, int]  # The id that each name stood for.
    public: int | None  # How many of its letters the players may read, if not all.

    def __str__(self) -> str:
        return self.wording

    @property
    def writes(self) -> bool:
        asks = self.command.asks
        return not (asks(*self.arguments) if callable(asks) else asks)

    def arguments_with(self, totals: Mapping[Rolled, int]) -> tuple[Any, ...]:
        """With each throw's total in the place of its dice."""

        def filled(value: Any) -> Any:
            if isinstance(value, Rolled):
                return totals[value] if value.whole else Fraction(totals[value])
            if isinstance(value, dict):
                return {key: filled(each) for key, each in value.items()}
            if isinstance(value, list | tuple):
                return getattr(value, "_make", type(value))(map(filled, value))
            return value

        return tuple(map(filled, self.arguments)) if totals else self.arguments
