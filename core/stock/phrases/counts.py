"""Supplies as they are called out: food 40, water +10, 12 torches."""

import re
from typing import NamedTuple

from core.dice import Rolled
from core.grammar.amounts import AMOUNT
from core.grammar.forms import words
from core.grammar.numbers import read_count, read_sign
from core.grammar.reader import Reader
from core.refusal import Refusal, checked, nearest, shortened
from core.state import State
from core.stock.supplies import MAX_COUNT, in_order, usual_names
from core.wording import listed

_OTHER_NAMES = {
    **dict.fromkeys(("ration", "rations", "provisions"), "food"),
    **dict.fromkeys(("feed", "animal feed", "horse feed"), "fodder"),
    **dict.fromkeys(("lamp oil", "lantern oil"), "oil"),
}
_RATIONS = {
    "water": r"\bwater\b",
    "fodder": r"\b(?:animal|horse|mule|pony|mount|feed|fodder)s?\b",
    "food": "",
}
"""Which supply a kind of ration is, by the other words in its name."""

_MEASURES = rf"{words('pint[s]|flask[s]')}(?: +of\b)?"
_DAYS = r"(?:d|days?|weeks?)\b"
_COUNT = rf"[-+−]? *(?:\d|{AMOUNT})"
_NAME = rf"(?:(?![=:]| *{_COUNT}| +(?:and|&) )[^,;])+"
_BETWEEN = r"[,;]+ *(?:and )?|and |& "


class Count(NamedTuple):
    name: str
    number: int | Rolled | None  # None asks for it.
    sign: int = 0
    kind: str = ""  # Of ration, if one was named: iron rations.


def sees_a_supply(reader: Reader) -> bool:
    """One that is stocked or usual. With a capital letter it could be a name."""
    word = reader.next_word.strip(".?!")
    known = (*reader.state.group.stock, *usual_names(reader.state))
    return word.islower() and _meant(word, reader.state) in known


def read_counts(reader: Reader) -> list[Count]:
    counts, state = [], reader.state
    reader.cut_ending(
        "[do|does|have] (we|they|the party) [have] [got] [left]|[is|are] [there] (left|remaining)"
    )
    while reader.left:
        counts.append(_read_count(reader, state))
        reader.take(_BETWEEN)
    asked = [count.name for count in counts if count.number is None]
    if asked and len(asked) < len(counts):
        raise Refusal(f"Give a count for {listed(asked)} too, such as: stock {asked[0]} 10")
    for count in counts:
        _check_name(reader, state, count)
    return counts


def read_stocked(reader: Reader) -> list[str]:
    """Names of what is being counted, or all."""
    state, stock = reader.state, reader.state.group.stock
    if not stock:
        raise Refusal("Nothing is being counted. Try: stock food 40, water 20")
    if reader.take(r"(?:all|everything) *$"):
        return in_order(stock)
    names: list[str] = []
    while reader.left or not names:
        reader.offer(stock)
        typed = _read_name(reader)
        phrase = typed if typed in stock else _meant(typed, state)
        parts = [phrase] if phrase in stock else [_meant(word, state) for word in phrase.split()]
        if not all(part in stock for part in parts):
            raise _not_stocked(phrase, state)
        names += parts
        reader.take(_BETWEEN)
    return list(dict.fromkeys(names))


def _read_count(reader: Reader, state: State) -> Count:
    if reader.sees(_COUNT):
        number, sign = _read_number(reader)
        reader.leading("x|of")
        return _named(reader, state)._replace(number=number, sign=sign)
    count = _named(reader, state)
    reader.take(r"[=:]|x(?=\d)")
    if not reader.sees(_COUNT):
        return count
    number, sign = _read_number(reader)
    return count._replace(number=number, sign=sign)


def _named(reader: Reader, state: State) -> Count:
    """A slip in a name that the clock uses would feed nobody, so it needs quotes to stand."""
    reader.offer([*state.group.stock, *usual_names(state)])
    quoted = reader.sees("[\"“'‘]")
    typed = _read_name(reader)
    name, usual = _meant(typed, state), usual_names(state)
    is_new = name not in usual and name not in state.group.stock
    if is_new and not quoted and (near := nearest(name, [*usual, "rations"], 0.85)):
        raise Refusal(
            f'There is no stock of "{name}". Did you mean {near[0]}? If it is another supply, '
            f'put it in quotes: stock "{name}" 10'
        )
    return Count(name, None, kind=typed if _is_a_kind_of_ration(typed) else "")


def _is_a_kind_of_ration(name: str) -> bool:
    return name not in _OTHER_NAMES and bool(re.search(r"\brations?\b", name))


def _read_number(reader: Reader) -> tuple[int | Rolled, int]:
    sign = read_sign(reader)
    number = read_count(reader, "a count", 0, MAX_COUNT)
    if reader.sees(_DAYS):
        raise Refusal(
            "Give a count, not a time. One food lasts one person a day, so a week for four is: "
            "stock food 28"
        )
    reader.take(_MEASURES)
    return number, sign


def _read_name(reader: Reader) -> str:
    name = reader.quoted()
    if name is None:
        found = reader.take(_NAME)
        name = found[0] if found else ""
    if not any(map(str.isalpha, name)):
        raise reader.expected("the name of a supply")
    return checked(name, "supply's name").casefold()


def _meant(name: str, state: State) -> str:
    """Rations are food, and a torch is one of the torches."""
    if _is_a_kind_of_ration(name):
        return next(supply for supply, sign in _RATIONS.items() if re.search(sign, name))
    name = _OTHER_NAMES.get(name, name)
    known = [*state.group.stock, *usual_names(state)]
    forms = (name, f"{name}s", f"{name}es", name.removesuffix("s"))
    return next((form for form in forms if form in known), name)


def _check_name(reader: Reader, state: State, count: Count) -> None:
    stock, usual = state.group.stock, usual_names(state)
    if count.name in stock:
        return
    if count.number is None or (count.sign and count.name not in usual):
        raise _not_stocked(count.name, state)
    if count.name not in usual and (near := nearest(count.name, [*stock, *usual], 0.75)):
        reader.note(f'"{count.name}" is a new supply, counted apart from {near[0]}.')


def _not_stocked(name: str, state: State) -> Refusal:
    stock = in_order(state.group.stock)
    choices = f" Choose {listed(stock[:12], 'or')}." if stock else ""
    start = f"To start counting it, type: stock {shortened(name)} 10"
    advice = f"Did you mean {near[0]}?" if (near := nearest(name, stock)) else start
    return Refusal(f'There is no stock of "{shortened(name)}".{choices} {advice}')
