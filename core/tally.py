"""One sentence for what many midnights did, so that a long march stays at a line a day."""

from collections.abc import Callable
from typing import TypeVar

from core.facts.base import BaseFact
from core.play import Play

F = TypeVar("F", bound=BaseFact)


def withdraw(play: Play, kind: type[F], same: Callable[[F], bool]) -> F | None:
    """Take back the sentence that told the total so far, and return its figures."""
    for place in reversed(range(len(play.events))):
        fact = play.events[place].fact
        if isinstance(fact, kind) and same(fact):
            del play.events[place]
            return fact
    return None
