"""Converting a distance, a time or a speed."""

from fractions import Fraction
from typing import Annotated, NamedTuple

from core import units, wording
from core.amounts import Amount, Dimension, in_pint
from core.dice import Rolled, fixed
from core.grammar.amounts import (
    UNITS,
    dimension_of,
    meant_by,
    read_amount,
    read_how_many,
    read_unit,
)
from core.grammar.declaration import Argument, Topic
from core.grammar.numbers import NUMBER
from core.grammar.reader import Reader
from core.grammar.vocabulary import Vocabulary
from core.outcomes import Answer
from core.play import Play
from core.refusal import Refusal, shortened, unknown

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
    sides = reader.take(r"(.+?) +(?:to|in|into|as|=|->) +(.+)$")
    if not sides:
        raise Refusal("Give an amount and a unit, such as: convert 12 ft/s to mph")
    source, target = reader.within(sides[1]), reader.within(sides[2])
    if source.sees(rf"{NUMBER} *(?:{_SPEEDS.pattern}|[^\d/]+?(?:/| per | an? ))"):
        given: Amount | Speed = Speed(read_how_many(source, "a speed"), _read_speed(source))
        unit = _read_speed(target)
    elif target.sees(rf"{_SPEEDS.pattern}|.*(?:/| per )"):
        raise Refusal(f"{shortened(sides[1])} is not a speed, as {shortened(sides[2])} is.")
    else:
        unit = read_unit(target) or target.choose(UNITS)
        fits: tuple[Dimension, ...] = ("length", "time") if unit == "m" else (dimension_of(unit),)
        given = read_amount(source, *fits)
        unit = meant_by(unit, given.dimension)
    if stray := source.next_word or target.next_word:
        raise unknown("unit", stray, UNITS.spellings)
    reader.adopt(source)
    return Conversion(given, unit, (sides[1], sides[2]))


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


@Topic("Questions", "note").command(
    "convert 12 ft/s to mph", "convert 3 miles 200 yd to km", "convert 2h to turns", asks=True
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
