"""Saying no, and the limits past which Winded does."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from core.state import DAY
from core.wording import listed, number

MAX_LINE = 2_000
MAX_NAME = 60
MAX_PARTY = 200
MAX_TIMERS = 200
MAX_RATE = 1_000
MAX_SECONDS = 10 * 365 * DAY
MAX_MILES = 100_000
MAX_STEPS = 10_000
MAX_DIGITS = 15
MAX_PACKS = 20
MAX_ESCAPE_MILES = 10


class Refusal(Exception):
    """A sentence for the DM that names the cause. A refused line changes nothing."""

    offers: Sequence[str] = ()
    """Whole lines that have been tried and would be accepted, best first."""

    def __init__(self, reason: str, *readings: str) -> None:
        """`readings` are lines that the refused one may have meant. They are tried first."""
        super().__init__(reason)
        self.reason, self.readings = reason, readings

    def __str__(self) -> str:
        return self.reason

    @property
    def with_offers(self) -> str:
        told = {part.partition(", or")[0] for part in self.reason.split(": ")[1:]}
        untold = [line for line in self.offers if line not in told]
        leads = ("Try:", "Or: ", "Or: ")
        return "\n".join([self.reason, *map(" ".join, zip(leads, untold, strict=False))])


class NotUnderstood(Refusal):
    """No command fits the line, or the one that seemed to would have misread it."""


class NothingToDo(Refusal):
    """What the line asks is done already, so a mending that plays it again may pass it over."""


class Limits(NamedTuple):
    what: str
    least: int
    most: int

    def check(self, value: Fraction | int) -> None:
        if not self.least <= value <= self.most:
            raise Refusal(
                f"The limits for {self.what} are {self.least:,} to {self.most:,}, "
                f"not {number(value, 2)}."
            )


def nearest(word: str, choices: Iterable[str], likeness: float = 0.7) -> list[str]:
    """Up to three spellings that the word may be a slip for, the likeliest first."""
    from difflib import get_close_matches

    known = {choice.casefold(): choice for choice in choices}
    return [known[each] for each in get_close_matches(word.casefold(), known, 3, likeness)]


def unknown(noun: str, word: str, choices: Iterable[str], advice: str = "") -> Refusal:
    """Refuse a word, with the nearest spellings or else the advice."""
    known = list(dict.fromkeys(choices))
    typed = word.casefold()
    holding = [each for each in known if len(typed) > 2 and typed in each.casefold()]
    near = list(dict.fromkeys(nearest(word, known) + holding))[:3] or nearest(word, known, 0.65)[:1]
    if near:
        advice = f"Did you mean {listed(near, 'or')}?"
    elif not advice and 0 < len(known) <= 12:
        advice = f"Choose {listed(known, 'or')}."
    return Refusal(f'There is no {noun} "{shortened(word)}". {advice}'.strip())


def shortened(text: str) -> str:
    return text if len(text) <= MAX_NAME else text[:MAX_NAME] + "…"


def checked(name: str, noun: str = "name") -> str:
    name = " ".join(name.split())
    if not name:
        raise Refusal(f"The {noun} is missing.")
    if len(name) > MAX_NAME:
        raise Refusal(f"That {noun} has {len(name):,} characters. The limit is {MAX_NAME}.")
    return name


def check_duration(seconds: int | Fraction) -> None:
    if seconds > MAX_SECONDS:
        raise Refusal("That would take over 10 years, the limit for one action.")


def check_miles(miles: Fraction) -> None:
    if miles > MAX_MILES:
        raise Refusal(f"That is over {MAX_MILES:,} miles, the limit for one action.")
