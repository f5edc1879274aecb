"""Hit points as they are called out: aldric 8 hob 3, party 2d6 fireball, 3 to mike."""

import re
from typing import NamedTuple

from core.grammar.amounts import AMOUNT
from core.grammar.names import (
    EVERYONE,
    checked,
    fitting,
    folded,
    in_party_order,
    read_next,
    sees_name,
    sees_name_like_dice,
)
from core.grammar.numbers import read_whole
from core.grammar.parts import words
from core.grammar.reader import Reader
from core.grammar.throws import refuse_range
from core.importers.stat_lines import MAX_HP
from core.party import bodies
from core.refusal import Refusal, shortened
from core.state import Body, State

_FULL = words("[to] full|fully")
_POINTS = rf"(?:{words('for|by')} *)?(?:{AMOUNT}|{_FULL})"
_UNIT = r"(?:(?:hit points?|hps?|points?|pts)\b(?: +of +damage\b)?|(?:damage|dmg)\b)"
_BEFORE_CAUSE = words("from|by|with")


class Wounds(NamedTuple):
    each: list[tuple[Body, int | None]]  # None is all that they have lost.
    cause: str


def read_wounds(reader: Reader, state: State, *, healing: bool) -> Wounds:
    points_first = _sees_points(reader)
    each: list[tuple[Body, int | None]] = []
    while not each or _sees_another(reader, points_first=points_first):
        if points_first:
            points = _read_points(reader, healing=healing)
            reader.take(", *|to +(?=[^ ])")
            named = _read_whom(reader, state, strictly=False)
        else:
            named = _read_whom(reader, state, strictly=True)
            points = _read_points(reader, healing=healing)
        each += [(who, points) for who in named]
        reader.take(r"[,;] *(?:and )?|and ")
    return Wounds(each, _read_cause(reader, state))


def _sees_points(reader: Reader) -> bool:
    return bool(reader.sees(_POINTS)) and not sees_name_like_dice(reader, reader.state)


def _sees_another(reader: Reader, *, points_first: bool) -> bool:
    """A cause has no number in it, so one further on belongs to another name."""
    if points_first:
        return _sees_points(reader)
    cause = rf'{_BEFORE_CAUSE}|"[^"]*" *$'
    return not reader.sees(cause) and bool(reader.sees(rf".*?(?:\d|\bd%|\b{_FULL} *(?:,|$))"))


def _read_whom(reader: Reader, state: State, *, strictly: bool) -> list[Body]:
    """Not strictly, the names end at the first word that is none."""
    choices = bodies.named(state)
    named: list[Body] = []
    while reader.left and not _sees_points(reader):
        if named and not strictly and not (reader.sees(EVERYONE) or sees_name(reader, choices)):
            break
        named += read_next(reader, state, choices)
    if not named:
        raise reader.expected("one or more names, or party")
    return in_party_order(named)


def _read_points(reader: Reader, *, healing: bool) -> int | None:
    if healing and reader.take(_FULL):
        return None
    reader.keyword("for|by")
    refuse_range(reader)
    points = read_whole(reader, "hit points", 1, MAX_HP)
    reader.take(_UNIT)
    if reader.sees(r"(?<! )[^ ,;.]"):
        raise reader.expected("only a number of hit points")
    return points


def _read_cause(reader: Reader, state: State) -> str:
    marked = reader.take(rf"{_BEFORE_CAUSE} +(?=[^ ])")
    if (quoted := reader.quoted()) is not None:
        return checked(quoted, "cause")
    cause = re.sub(r"(?i) +(?:damage|dmg)$", "", reader.rest().strip(" ()."))
    names = {word for who in state.party for word in folded(who.name).split() if len(word) > 3}
    names |= {folded(who.name) for who in state.party}
    strays = [word for word in re.split("[ ,;]+", cause) if folded(word) in names]
    if not marked and (fitting(cause, state.party) or Reader(cause).sees(f"{EVERYONE}$")):
        strays.append(cause)
    if strays or re.search(r"\d", cause):
        problem = f"Give {strays[0]} a number too" if strays else "A cause has no number in it"
        raise Refusal(
            f'{problem}. To keep the words as the cause, quote them: "{shortened(cause)}"'
        )
    return checked(cause, "cause") if cause else ""
