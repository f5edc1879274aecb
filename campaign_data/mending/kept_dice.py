"""A die already rolled keeps its face, though it may now fail, or fall in another entry."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from core.dice import Cup
from core.events import Die, Roll

_OF_ONE_LINE = ("amount", "initiative", "surprise")
"""These belong to the line that rolled them. Saves and checks belong to the whole scene."""


class Likeness(NamedTuple):
    """What identifies a die across a mending. Its time may change, so that is left out."""

    kind: str
    sides: int
    owner: str
    whose: int

    @classmethod
    def of(cls, die: Die) -> "Likeness":
        """The dice of an amount are told apart by their place in the line."""
        return cls(
            die.purpose if die.kind == "amount" else die.kind or die.purpose,
            die.sides,
            die.owner,
            die.of,
        )


Pool = dict[Likeness, deque[Roll]]


def pooled(rolls: Iterable[Roll], *, of_one_line: bool) -> Pool:
    pool: Pool = defaultdict(deque)
    for roll in rolls:
        if (roll.die.kind in _OF_ONE_LINE) == of_one_line:
            pool[Likeness.of(roll.die)].append(roll)
    return pool


def unused(pool: Pool) -> tuple[Roll, ...]:
    return tuple(roll for rolls in pool.values() for roll in rolls)


class KeptDice(Cup):
    """Gives each die the face that it had, and leaves the rest to the usual cup."""

    def __init__(
        self,
        usual: Cup,
        pools: Sequence[Pool],
        old_id: Callable[[int], int],
        called_then: int | None,
        on_pause: Callable[[], None],
    ) -> None:
        """Of the faces that the line gives, `called_then` are in the pools already.

        With None the line is a new one, and any faces that it gives come before the pools'.
        """
        super().__init__(usual.roller, usual.called, usual.sky, on_pause)
        self.pools, self.old_id, self.called_then = pools, old_id, called_then
        self.turned: list[Roll] = []  # Passed then and fail now, or the reverse.
        self.fresh: list[Roll] = []

    def roll(self, dice: Sequence[Die]) -> list[Roll]:
        retyped = self._retyped()
        kept: dict[int, Roll] = {}
        for place, die in enumerate(dice):
            then = waiting.popleft() if (waiting := self._waiting(die)) else None
            if retyped and die.owner != "dm":
                retyped -= 1
            elif then:
                kept[place] = self._again(then, die)
        earlier = len(self.rolls)
        fresh = super().roll([die for place, die in enumerate(dice) if place not in kept])
        self.fresh += fresh
        others = iter(fresh)
        self.rolls[earlier:] = rolls = [
            kept.get(place) or next(others) for place in range(len(dice))
        ]
        return rolls

    def check(self, die: Die) -> Roll | None:
        """Only one that was made at the table. A new one would invent what nobody played."""
        return super().check(die) if self._waiting(die) else None

    def _retyped(self) -> int:
        """How many faces in the line overrule the pools."""
        while self.called_then and self.typed:
            self.typed.popleft()
            self.called_then -= 1
        return len(self.typed) if self.called_then is None else 0

    def _waiting(self, die: Die) -> deque[Roll] | None:
        likeness = Likeness.of(die)._replace(whose=self.old_id(die.of))
        return next((pool[likeness] for pool in self.pools if pool.get(likeness)), None)

    def _again(self, then: Roll, die: Die) -> Roll:
        passed = then.passed if then.face is None else die.passes(then.face)
        roll = Roll(die, then.face, passed, then.by)
        if passed != then.passed:
            self.turned.append(roll)
        return roll
