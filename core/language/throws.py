"""Dice where an amount goes: 2d6, 1d4+4, 2d6x10, (1d6+1)x10, d%."""

import re

from core.dice import MAX_DICE, MAX_SIDES, Throw
from core.events import Die
from core.language.reader import Reader
from core.refusal import MAX_DIGITS, Refusal, shortened

_DIE = r"(?a:\d*d(?:\d+|%))"
_SIGN = r"(?:[-+−–]| [-+−–] )"
_PLAIN = r"(?a:\d+)(?![\d/]|[.,]\d)"
_SUM = rf"{_DIE}(?:{_SIGN}(?:{_DIE}|{_PLAIN}))*"
THROW = rf"(?>(?:\({_SUM}\)|{_SUM})(?: ?[x×*] ?{_PLAIN}(?:{_SIGN}{_PLAIN})?)?)(?![.,/]\d)"
_TERM = re.compile(r"([-+]?)(\d*)(?:d(\d+))?")


def read_throw(reader: Reader) -> Throw:
    """The faces are only looked at. The engine takes them from the cup once the line is read."""
    found = reader.take(THROW)
    if not found:
        raise reader.expected("dice, such as 2d6+1")
    text = found[0].strip()
    if re.search(rf"\d{{{MAX_DIGITS + 1}}}", text):
        raise _too_many(text)
    plain = re.sub("[−–]", "-", re.sub("[ ()]", "", text.lower())).replace("%", "100")
    summed, *scaled = re.split("[x×*]", plain)
    terms = [term.groups() for term in _TERM.finditer(summed) if term[0]]
    thrown = [(sign, int(count or 1), int(sides)) for sign, count, sides in terms if sides]
    earlier = sum(len(throw.dice) for throw in reader.throws)
    if earlier + sum(n for _, n, _ in thrown) > MAX_DICE or max(s for *_, s in thrown) > MAX_SIDES:
        raise _too_many(text)
    if not all(count and sides for _, count, sides in thrown):
        raise Refusal(f"{shortened(text)} is no roll. Give at least one die, such as 1d6.")
    if reader.cup is None:
        raise Refusal(f"Roll the {shortened(text)} yourself, and type the result.")

    total = sum(int(sign + count) for sign, count, sides in terms if not sides)
    dice: list[Die] = []
    faces: list[int] = []
    for sign, sides in ((sign, sides) for sign, count, sides in thrown for _ in range(count)):
        place = earlier + len(dice)
        dice.append(_die(reader, place, sides))
        faces.append(reader.cup.peek(dice[-1], place))
        total += -faces[-1] if sign == "-" else faces[-1]
    if scaled:
        times, *added = map(int, re.findall(r"[-+]?\d+", scaled[0]))
        total = total * times + sum(added)
    throw = Throw(shortened(text), tuple(dice), tuple(faces), total)
    reader.note(throw)
    return throw


def _die(reader: Reader, place: int, sides: int) -> Die:
    """Its place in the line seeds the roll, so that two dice of one size can differ."""
    now = reader.state.group.clock
    return Die(now, "The DM", f"die {place + 1}", sides, "opponent", kind="amount")


def read_rolled(reader: Reader, least: int = 1) -> int:
    """A roll that comes to less than an amount can be counts as the least."""
    throw = read_throw(reader)
    if throw.total < least:
        reader.note(f"{throw.text} came to {throw.total}, which counts as {least}.")
    return max(throw.total, least)


def _too_many(text: str) -> Refusal:
    limit = f"{MAX_DICE} dice of {MAX_SIDES:,} sides in one line"
    return Refusal(f"{shortened(text)} is past the limit, which is {limit}.")
