"""Converting a distance, a time or a speed."""

from fractions import Fraction
from typing import Annotated, NamedTuple

from core import units, wording
from core.amounts import Amount, Dimension, in_pint
from core.dice import Rolled, fixed
from core.grammar.amounts import (
    AMOUNT,
    UNITS,
    dimension_of,
    meant_by,
    read_amount,
    read_how_many,
    read_unit,
)
from core.grammar.declaration import Argument, Form, Topic, means
from core.grammar.forms import words
from core.grammar.numbers import NUMBER
from core.grammar.reader import Reader
from core.grammar.vocabulary import Vocabulary
from core.outcomes import Answer
from core.play import Play
from core.refusal import Refusal, shortened, unknown

_A_UNIT = rf"{UNITS.pattern}|(?:mph|kph|fps)\b"
_ARE_IN = words("[are] [there] in|is|are|to|make")
_MAKES = r"(?:(?<= )(?:to|in|into|as|is how many|are how many)(?= )|= *(?:\?|how many)?|->)"
_SPEEDS = Vocabulary(
    "speed",
    {"mph": "mile/hour", "kph": "kilometre/hour", "fps": "foot/second"},
    {"kmh": "kph"},
)


class Speed(NamedTuple):
    size: Fraction | Rolled
    unit: str  # As pint has it.


class Conversion(NamedTuple):
    source: Amount | Speed
    unit: str
    typed: tuple[str, str]  # The two sides.


def _read_conversion(reader: Reader) -> Conversion:
    reader.text = reader.text.rstrip("? ")
    if asked := reader.take(rf"({_A_UNIT}) +{_ARE_IN} +(.+)$"):
        sides = (asked[2], asked[1])
    elif told := reader.take(rf"(.+?) *{_MAKES} *(?=[^ ])(.+)$"):
        sides = (told[1], told[2])
    else:
        raise Refusal("Give an amount and a unit, such as: convert 12 ft/s to mph")
    source, target = reader.within(sides[0]), reader.within(sides[1])
    if source.sees(rf"{NUMBER} *(?:{_SPEEDS.pattern}|[^\d/]+?(?:/| per | an? ))"):
        given: Amount | Speed = Speed(read_how_many(source, "a speed"), _read_speed(source))
        unit = _read_speed(target)
    elif target.sees(rf"{_SPEEDS.pattern}|.*(?:/| per )"):
        raise Refusal(f"{shortened(sides[0])} is not a speed, as {shortened(sides[1])} is.")
    else:
        unit = read_unit(target) or target.choose(UNITS)
        fits: tuple[Dimension, ...] = ("length", "time") if unit == "m" else (dimension_of(unit),)
        given = read_amount(source, *fits)
        unit = meant_by(unit, given.dimension)
    if stray := source.next_word or target.next_word:
        raise unknown("unit", stray, UNITS.spellings)
    reader.adopt(source)
    return Conversion(given, unit, sides)


def _read_speed(reader: Reader) -> str:
    if speed := reader.phrase(_SPEEDS):
        return speed
    length = meant_by(read_unit(reader) or reader.choose(UNITS), "length")
    time = meant_by(reader.choose(UNITS), "time") if reader.take(r"/|(?:per|an?) ") else "foot"
    if (dimension_of(length), dimension_of(time)) != ("length", "time"):
        raise Refusal("A speed converts only to a speed: a distance over a time, such as ft/s.")
    if length == "hex" or time == "month":
        raise Refusal("Give a speed in plain units, such as miles a day.")
    return f"{length}/{in_pint(time, reader.state.settings)}"


Converted = Annotated[Conversion, Argument("AMOUNT to UNIT", _read_conversion)]


@means("convert {amount} to {unit}", "convert how-many how-much equal ~in ~to ~be *")
@Topic("Questions", "note").command(
    "convert 12 ft/s to mph",
    "convert 3 miles 200 yd to km",
    "convert 2h to turns",
    "3 turns in minutes",
    forms=[
        Form(
            "[what's|what is|how (long|far) is]",
            rf"{AMOUNT}.{{0,40}}? ?{_MAKES} *(?:{_A_UNIT})[?. ]*$",
        ),
        Form("how many", rf"(?:{_A_UNIT}) +{_ARE_IN} +{AMOUNT}"),
    ],
    asks=True,
)
def convert(play: Play, conversion: Converted) -> Answer:
    """Convert a distance, a time or a speed."""
    source, unit, typed = conversion
    if isinstance(source, Speed):
        value = units.convert(fixed(source.size), source.unit, unit)
    else:
        value = source.counted_in(unit, play.state)
    told = wording.number(value, 2 if abs(value) >= 1 else 6)
    return Answer(f"{typed[0]} = {told} {typed[1]}", {"value": units.plain(value)})
