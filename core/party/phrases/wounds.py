"""Hit points as they are called out: aldric 8 hob 3, party 2d6 fireball, 3 to mike."""

from core.dice import Rolled
from core.grammar.amounts import AMOUNT
from core.grammar.forms import words
from core.grammar.names import (
    EVERYONE,
    in_party_order,
    offer_names,
    read_next,
    sees_name,
    sees_name_like_dice,
    take_doer,
)
from core.grammar.numbers import MINUS, PLUS, SIGN, read_count
from core.grammar.reader import Reader
from core.grammar.throws import refuse_range
from core.party import bodies
from core.party.phrases.causes import BEFORE_A_CAUSE, HIT_POINTS
from core.party.phrases.fields import MAX_HP
from core.refusal import Refusal
from core.state import Body

_AGAIN = rf"{words('take[s]|took')} +"  # As in: mike takes 3, ann takes 2
_FULL = "full[y]|to full"
_POINTS = rf"(?:{words('for|by')} *)?(?:{SIGN} ?)?(?:{AMOUNT}|{words(_FULL)})"


Wounds = list[tuple[Body, int | Rolled | None]]
"""None is all that they have lost."""


def read_wounds(reader: Reader, *, healing: bool) -> Wounds:
    doer = take_doer(reader)
    signed = bool(doer and reader.sees(SIGN))
    points_first = not doer and _sees_points(reader)
    each: Wounds = []
    while not each or _sees_another(reader, points_first=points_first):
        if points_first:
            points = _read_points(reader, healing=healing)
            reader.take(", *|to +(?=[^ ])")
            named = _read_whom(reader, strictly=False)
        else:
            named = _read_whom(doer if doer and not each else reader, strictly=True)
            if signed:
                _skip_sign(reader, healing=healing)
            points = _read_points(reader, healing=healing)
        each += [(who, points) for who in named]
        reader.take(r"[,;] *(?:and )?|and ")
    offer_names(reader, bodies.named(reader.state))
    return each


def _skip_sign(reader: Reader, *, healing: bool) -> None:
    """As in: aldric -8 hob -3"""
    if not reader.omit(rf"{PLUS if healing else MINUS} ?(?=[\dd(])") and reader.sees(SIGN):
        raise Refusal("One line either hurts or heals. Type the - and the + on two lines.")


def _sees_points(reader: Reader) -> bool:
    return bool(reader.sees(_POINTS)) and not sees_name_like_dice(reader)


def _sees_another(reader: Reader, *, points_first: bool) -> bool:
    """A cause has no number in it, so one further on belongs to another name."""
    if points_first:
        return _sees_points(reader)
    cause = rf'{words(BEFORE_A_CAUSE)}|"[^"]*" *$'
    return not reader.sees(cause) and bool(
        reader.sees(rf".*?(?:\d|\bd%|\b{words(_FULL)} *(?:,|$))")
    )


def _read_whom(reader: Reader, *, strictly: bool) -> list[Body]:
    """Not strictly, the names end at the first word that is none."""
    choices = bodies.named(reader.state)
    named: list[Body] = []
    while reader.left and not _sees_points(reader):
        if named and reader.context.verb == "hurt" and reader.omit(_AGAIN):
            break
        if named and not strictly and not (reader.sees(EVERYONE) or sees_name(reader, choices)):
            break
        named += read_next(reader, choices)
    if not named:
        raise reader.expected("one or more names, or party")
    return in_party_order(named)


def _read_points(reader: Reader, *, healing: bool) -> int | Rolled | None:
    if healing and reader.keyword(_FULL):
        return None
    reader.optional("for|by")
    refuse_range(reader)
    points = read_count(reader, "hit points", 1, MAX_HP)
    reader.take(HIT_POINTS)
    if reader.sees(r"(?<! )[^ ,;.]"):
        raise reader.expected("only a number of hit points")
    return points
